#include "paper/plot_pages.h"

#include "game/plot_summary.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <QObject>

namespace sandtable {

namespace {
void writeRule(Paper& paper, const std::pair<std::string, std::string>& rule) {
    paper.paragraph(QObject::tr("%1. %2").arg(toQt(rule.first), toQt(rule.second)), Paper::Tone::Plain);
}
} // namespace

void writePlot(Paper& paper, const Scenario& scenario) {
    const auto rules = plotRulesInBrief(scenario);
    if (rules.empty()) {
        return;
    }
    const Rows events = eventRows(scenario, std::nullopt);
    paper.heading(events.size() > 1 ? QObject::tr("Events") : QObject::tr("Special rules"));
    if (events.size() > 1) {
        paper.table(events, {1, 17, 2});
    }
    for (const auto& rule : rules) {
        writeRule(paper, rule);
    }
    if (scenario.rules.mechanisms.chanceCards) {
        paper.subheading(QObject::tr("The chance deck"), style::ink);
        paper.table(chanceCardRows(scenario), {1, 8, 11});
    }
}

void writeSecretOrders(PdfPaper& paper, const Scenario& scenario, Side side) {
    const Rows events = eventRows(scenario, side);
    const Rows hidden = secretRows(scenario, side);
    if (events.size() == 1 && hidden.size() == 1) {
        return;
    }
    const QString name = briefName(scenario.sides[side].name);
    paper.newPage();
    paper.heading(QObject::tr("Secret orders: %1").arg(name));
    paper.paragraph(
        QObject::tr("Fold this page, and give it to the %1 player alone. Roll its dice out of sight.").arg(name),
        Paper::Tone::Quiet);
    if (events.size() > 1) {
        paper.table(events, {1, 17, 2});
    }
    if (hidden.size() > 1) {
        paper.table(hidden, {8, 12});
    }
    // Among the shared pages, these would give the secret away.
    const auto shared = plotRulesInBrief(scenario);
    for (const auto& rule : plotRulesInBrief(scenario, side)) {
        if (std::ranges::count(shared, rule) == 0) {
            writeRule(paper, rule);
        }
    }
}

} // namespace sandtable
