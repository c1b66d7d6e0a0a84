#include "workshop/workshop_screen_model.h"

#include "io/files.h"
#include "paint/qt_geometry.h"
#include "paper/documents.h"
#include "rules/registry.h"

#include <QLocale>
#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
Read<void> writeCopy(const std::filesystem::path& path, const workshop::RuleDraft& draft) {
    return writeRuleFile(path, draft.json());
}

Read<void> writePrintout(const std::filesystem::path& path, const workshop::RuleDraft& draft) {
    const bool american = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    return writeFile(path,
                     rulesPage(*draft.bareTable(), draft.description(), american ? QPageSize::Letter : QPageSize::A4));
}
} // namespace

WorkshopScreenModel::WorkshopScreenModel(Library& library, Preferences& preferences)
    : m_library(library), m_preferences(preferences), m_copy(m_rules, ".json", writeCopy),
      m_printout(m_rules, ".pdf", writePrintout) {
    connect(&m_sheet, &RuleSheet::typeChosen, &m_bench, &BenchModel::tryType);
    connect(&m_sheet, &RuleSheet::pageChanged, this, [this] {
        m_bench.setMeleeFirst(m_sheet.page().toStdString() == idOf(Topic::CloseCombat));
        m_comparer.setInView(m_sheet.page() == "compare");
    });
    // A battle needs the processors.
    connect(&library.session(), &Session::began, &m_comparer, &Comparer::stop);
}

void WorkshopScreenModel::beginFor(const QString& battle, const QString& ruleFile) {
    if (!ruleFile.isEmpty()) {
        if (!m_rules.open(ruleFile)) {
            return;
        }
    } else if (const Read<Game> opening = m_library.opening(battle); !opening) {
        m_rules.create(toQt(std::string(procedures().front().id)));
    } else if (const Json own = Json::parse(opening->scenario().source)["rules"]; own.is_object()) {
        m_rules.begin(workshop::RuleDraft(own));
    } else {
        m_rules.create(toQt(opening->scenario().rules.id));
    }
    m_battle.pick(battle);
}

} // namespace sandtable
