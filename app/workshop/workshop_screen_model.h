#pragma once

#include "storage/preferences.h"
#include "workshop/bench_model.h"
#include "workshop/comparer.h"
#include "workshop/rule_sheet.h"

namespace sandtable {

/// All that the workshop's screen shows and works with.
class WorkshopScreenModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the window")
    Q_PROPERTY(sandtable::OpenRules* rules READ rules CONSTANT)
    Q_PROPERTY(sandtable::RuleSheet* sheet READ sheet CONSTANT)
    Q_PROPERTY(sandtable::BenchModel* bench READ bench CONSTANT)
    Q_PROPERTY(sandtable::BattlePicker* battle READ battle CONSTANT)
    Q_PROPERTY(sandtable::Comparer* comparer READ comparer CONSTANT)
    Q_PROPERTY(sandtable::RulesExport* copy READ copy CONSTANT)
    Q_PROPERTY(sandtable::RulesExport* printout READ printout CONSTANT)
    Q_PROPERTY(sandtable::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(sandtable::Library* library READ library CONSTANT)
    Q_PROPERTY(QList<sandtable::RuleSetRow> ruleSets READ ruleSets CONSTANT)

public:
    WorkshopScreenModel(Library& library, Preferences& preferences);

    OpenRules* rules() { return &m_rules; }
    RuleSheet* sheet() { return &m_sheet; }
    BenchModel* bench() { return &m_bench; }
    BattlePicker* battle() { return &m_battle; }
    Comparer* comparer() { return &m_comparer; }
    RulesExport* copy() { return &m_copy; }
    RulesExport* printout() { return &m_printout; }
    Preferences* preferences() { return &m_preferences; }
    Library* library() { return &m_library; }
    static QList<RuleSetRow> ruleSets() { return ruleSetRows(); }

    /// Begins with the rules that a battle is set up under: `ruleFile` if there is one, or else the battle's own.
    Q_INVOKABLE void beginFor(const QString& battle, const QString& ruleFile);

private:
    Library& m_library;
    Preferences& m_preferences;
    OpenRules m_rules;
    RuleSheet m_sheet{m_rules};
    BenchModel m_bench{m_rules};
    BattlePicker m_battle{m_rules, m_library};
    Comparer m_comparer{m_rules, m_battle};
    RulesExport m_copy;
    RulesExport m_printout;
};

} // namespace sandtable
