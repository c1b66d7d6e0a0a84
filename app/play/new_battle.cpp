#include "play/new_battle.h"

#include "io/scenario_reader.h"
#include "paint/qt_geometry.h"

namespace sandtable {

void NewBattle::setLibrary(Library* library) {
    m_library = library;
    readScenario();
}

void NewBattle::setScenario(int scenario) {
    if (std::exchange(m_scenario, scenario) != scenario) {
        readScenario();
    }
}

void NewBattle::readScenario() {
    if (m_library != nullptr) {
        const Scenario& scenario = m_library->opening(m_scenario).scenario();
        m_briefing = briefingRow(scenario);
        m_options = scenario.rules.options;
        showOptions();
    }
}

void NewBattle::setOption(int option, bool on) {
    m_options.at(option).on = on;
    showOptions();
}

void NewBattle::showOptions() {
    QList<OptionRow> rows;
    for (const Option& option : m_options) {
        rows << OptionRow{
            .label = toQt(option.label), .help = toQt(option.help), .rule = toQt(option.rule), .on = option.on};
    }
    m_optionRows.assign(rows);
    emit changed();
}

bool NewBattle::foggy() const {
    return std::ranges::any_of(m_options, [](const Option& option) { return option.on && option.id == "fog"; });
}

void NewBattle::start(const QString& redPlayer, const QString& bluePlayer, bool realDice) {
    const Game& shipped = m_library->opening(m_scenario);
    // Its table is ready, and has been modelled for the start screen.
    const bool asShipped =
        std::ranges::equal(m_options, shipped.scenario().rules.options, {}, &Option::on, &Option::on);
    m_library->start(asShipped ? shipped.sharedRules() : withOptions(shipped.scenario(), m_options).value().rules,
                     {redPlayer, bluePlayer}, realDice ? DiceSource::Manual : DiceSource::Seeded);
}

} // namespace sandtable
