#include "paper/rules_page.h"

#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "paper/briefing.h"
#include "paper/documents.h"
#include "paper/pdf_paper.h"

namespace sandtable {

namespace {
/// A procedure chooses how many columns there are. The last has the most to say.
void writeTypes(Paper& paper, const Rows& rows, double middleShare, double lastShare) {
    std::vector<double> shares{4, 3};
    shares.resize(rows.front().size(), middleShare);
    shares.back() = lastShare;
    paper.table(rows, shares);
}
} // namespace

void writeRulesInBrief(Paper& paper, const Scenario& scenario, const workshop::RulesAsTheyStand& rules) {
    paper.heading(QObject::tr("The rules in brief: %1").arg(nameInSentence(scenario.rules.name)));
    paper.paragraph(toQt(rules.key), Paper::Tone::Quiet);
    paper.table(rules.clauses, {1, 4});
    writeTypes(paper, rules.unitTypes, 2.5, 7);
    writeTypes(paper, rules.weapons, 2.5, 7);
    writeTypes(paper, rules.terrainTypes, 4.5, 5);
}

void writeChanges(Paper& paper, const workshop::RulesAsTheyStand& rules) {
    if (!rules.changes.empty()) {
        paper.subheading(QObject::tr("The players’ own changes"), style::ink);
        paper.table(rules.changes, {6, 4.5, 6, 3.5});
    }
}

std::string rulesPage(const Rules& rules, const std::string& description, std::optional<QPageSize::PageSizeId> pdf) {
    const Scenario& scenario = rules.scenario();
    const workshop::RulesAsTheyStand standing = workshop::rulesAsTheyStand(scenario);
    const std::unique_ptr<Paper> paper = pdf ? std::make_unique<PdfPaper>(*pdf, 0.33) : makeWebPage();
    paper->title(toQt(scenario.rules.name),
                 QObject::tr("House rules for %1").arg(nameInSentence(standing.house.basedOn)));
    paper->paragraph(toQt(description), Paper::Tone::Plain);
    writeChanges(*paper, standing);
    writeRulesInBrief(*paper, scenario, standing);
    writeCredits(*paper, scenario);
    return paper->finish();
}

} // namespace sandtable
