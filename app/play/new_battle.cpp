#include "play/new_battle.h"

#include "io/scenario_reader.h"
#include "io/scenario_rules.h"
#include "paint/qt_geometry.h"
#include "paint/terrain_painter.h"
#include "workshop/rule_draft.h"

namespace sandtable {

void NewBattle::setLibrary(Library* library) {
    m_library = library;
    readScenario();
}

void NewBattle::setEntry(const GalleryEntry& entry) {
    if (std::exchange(m_entry, entry) != entry) {
        readScenario();
        emit entryChanged();
    }
}

void NewBattle::readScenario() {
    if (m_library == nullptr || m_entry.file.isEmpty() || (m_entry.shelf != "battles" && m_entry.shelf != "own")) {
        return;
    }
    m_opening.reset();
    m_problem.clear();
    m_options.clear();
    m_ruleFile.clear();
    if (Read<Game> opening = m_library->opening(m_entry.file)) {
        setOut(m_asWritten.emplace(std::move(*opening)));
    } else {
        m_problem = describe(QFileInfo(m_entry.file).fileName(), opening.error());
        showOptions();
    }
}

void NewBattle::setOut(Game opening) {
    m_options = m_opening.emplace(std::move(opening)).scenario().rules.options;
    showOptions();
}

QList<RulesChoiceRow> NewBattle::rulesChoices() const {
    if (!m_opening) {
        return {};
    }
    const RuleTable& own = m_asWritten->scenario().rules;
    QList<RulesChoiceRow> rows{{{}, toQt(own.name), tr("as written")}};
    for (const ListedRules& listed : m_library->shelvedRules()) {
        if (listed.rules && sameFamily(own, listed.rules->table) &&
            (listed.own() || listed.rules->table.name != own.name)) {
            rows << RulesChoiceRow{listed.file, toQt(listed.rules->table.name), listed.own() ? tr("yours") : QString()};
        }
    }
    return rows;
}

QString NewBattle::rulesName() const { return m_opening ? toQt(m_opening->scenario().rules.name) : QString(); }

void NewBattle::playUnder(const QString& ruleFile) {
    if (!m_opening) {
        return;
    }
    const auto under = [this](const RuleFile& file) { return workshop::underRuleFile(m_asWritten->scenario(), file); };
    const Read<workshop::BattleUnderRules> rules = ruleFile.isEmpty()
                                                       ? workshop::BattleUnderRules{m_asWritten->sharedRules()}
                                                       : ruleFileAt(ruleFile).and_then(under);
    if (rules) {
        m_ruleFile = ruleFile;
        setOut(Game(rules->rules, 0));
        emit m_library->session().notice(toQt(rules->remarks), {}, false);
    } else {
        emit m_library->session().notice(tr("This battle cannot be played under those rules.") + '\n' +
                                             describe(QFileInfo(m_entry.file).fileName(), rules.error()),
                                         {}, true);
    }
}

double NewBattle::shape() const {
    const QRectF frame = m_opening ? framedBounds(m_opening->rules().table()) : QRectF(0, 0, 1, 1);
    return frame.height() / frame.width();
}

void NewBattle::setOption(int option, bool on) {
    for (Option& each : m_options) {
        if (each.prominent && option-- == 0) {
            each.on = on;
        }
    }
    showOptions();
}

Read<std::shared_ptr<const Rules>> NewBattle::rulesAsTicked() const {
    // With its own options its table is ready, and has been modelled for the start screen.
    if (std::ranges::equal(m_options, m_opening->scenario().rules.options, {}, &Option::on, &Option::on)) {
        return m_opening->sharedRules();
    }
    return withOptions(m_opening->scenario(), m_options).map([](const LoadedScenario& loaded) { return loaded.rules; });
}

void NewBattle::showOptions() {
    QList<OptionRow> rows;
    for (const Option& option : m_options) {
        if (option.prominent) {
            const Setting* whenOn = option.settingFor(option.onValue);
            rows << OptionRow{.label = toQt(option.tickLabel()),
                              .help = toQt(whenOn != nullptr ? whenOn->help : option.help),
                              .rule = toQt(whenOn != nullptr ? whenOn->clause : option.rule),
                              .on = option.on};
        }
    }
    m_optionRows.assign(rows);
    m_library->setInView(m_opening ? rulesAsTicked().value_or(m_opening->sharedRules()) : nullptr);
    if (m_opening) {
        m_briefing = briefingRow(m_library->inView()->scenario());
    }
    emit changed();
}

bool NewBattle::foggy() const {
    return std::ranges::any_of(m_options, [](const Option& option) { return option.on && option.id == "fog"; });
}

void NewBattle::start(const QString& redPlayer, const QString& bluePlayer, bool realDice) {
    if (!m_opening) {
        return;
    }
    if (const Read<std::shared_ptr<const Rules>> rules = rulesAsTicked()) {
        m_library->start(*rules, {redPlayer, bluePlayer}, realDice ? DiceSource::Manual : DiceSource::Seeded);
    } else {
        emit m_library->session().notice(tr("This battle cannot be played with those options.") + '\n' +
                                             describe(QFileInfo(m_entry.file).fileName(), rules.error()),
                                         {}, true);
    }
}

} // namespace sandtable
