#include "play/new_battle.h"

#include "io/scenario_reader.h"
#include "paint/qt_geometry.h"
#include "paint/terrain_painter.h"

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
    if (m_library == nullptr || m_entry.file.isEmpty()) {
        return;
    }
    m_opening.reset();
    m_problem.clear();
    m_options.clear();
    if (Read<Game> opening = m_library->opening(m_entry.file)) {
        const Scenario& scenario = m_opening.emplace(std::move(*opening)).scenario();
        m_briefing = briefingRow(scenario);
        m_options = scenario.rules.options;
    } else {
        m_problem = describe(QFileInfo(m_entry.file).fileName(), opening.error());
    }
    showOptions();
}

double NewBattle::shape() const {
    const QRectF frame = m_opening ? framedBounds(m_opening->rules().table()) : QRectF(0, 0, 1, 1);
    return frame.height() / frame.width();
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
    if (!m_opening) {
        return;
    }
    std::shared_ptr<const Rules> rules = m_opening->sharedRules();
    // With its own options its table is ready, and has been modelled for the start screen.
    if (!std::ranges::equal(m_options, rules->scenario().rules.options, {}, &Option::on, &Option::on)) {
        const auto changed = withOptions(rules->scenario(), m_options);
        if (!changed) {
            emit m_library->session().notice(tr("This battle cannot be played with those options.") + '\n' +
                                                 describe(QFileInfo(m_entry.file).fileName(), changed.error()),
                                             {}, true);
            return;
        }
        rules = changed->rules;
    }
    m_library->start(rules, {redPlayer, bluePlayer}, realDice ? DiceSource::Manual : DiceSource::Seeded);
}

} // namespace sandtable
