#include "play/go_ending.h"

#include "game/ordering.h"
#include "game/plot_words.h"
#include "model/cues.h"
#include "paint/qt_geometry.h"
#include "play/unit_names.h"
#include "rules/plot/fieldworks.h"

namespace sandtable {

namespace {
/// Those that stand at an exit which a known event counts.
std::vector<UnitId> unitsThatCouldLeave(const View& view) {
    std::vector<UnitId> ready;
    for (const int index : eventsBriefed(view.scenario(), view.reader())) {
        const auto& exited = view.scenario().events[index].when.exited;
        for (const UnitId id : view.situation().traysOf(view.pending().side)) {
            if (exited && isAmong(view.scenario(), exited->who, id) && std::ranges::count(ready, id) == 0 &&
                view.rules().check(view.state(), {Verb::Exit, id})) {
                ready.push_back(id);
            }
        }
    }
    return ready;
}

/// Those that touch a bridge which a known event waits to see blown, unless that would lose the game.
std::vector<UnitId> unitsThatCouldBlow(const View& view) {
    const Situation now = view.situation();
    const Side side = view.pending().side;
    std::vector<UnitId> ready = now.traysOf(side);
    std::erase_if(ready, [&](UnitId id) {
        const auto wantsItBlown = [&](int index) {
            const PlotEvent& event = view.scenario().events[index];
            return event.winner() != enemyOf(side) &&
                   std::ranges::count(event.when.blown, bridgeTouchedBy(now, now.tray(id))) > 0;
        };
        return !now.type(id).engineers || !view.rules().check(view.state(), {Verb::Demolish, id}) ||
               std::ranges::none_of(eventsBriefed(view.scenario(), view.reader()), wantsItBlown);
    });
    return ready;
}
} // namespace

GoEnding::GoEnding(Session& session, UnitSelection& selection) : m_session(session), m_selection(selection) {
    // That follows every change to the game too.
    connect(&selection, &UnitSelection::selected, this, &GoEnding::dismiss);
}

QString GoEnding::question() const {
    if (m_couldAct.empty()) {
        return {};
    }
    return m_warning.arg(namesOfUnits(m_session.view().scenario(), m_couldAct));
}

void GoEnding::press() {
    if (m_session.pacer()->waiting()) {
        m_session.hurry();
        return;
    }
    if (!m_session.pacer()->acceptEndOfGo()) {
        return;
    }

    const View& view = m_session.view();
    const bool asks = m_couldAct.empty() && m_session.personDecides();
    m_couldAct = asks ? unitsThatWouldStand(view.rules(), view.state()) : std::vector<UnitId>();
    m_warning = tr("%1 could still act on a later card.");
    if (asks && m_couldAct.empty()) {
        m_couldAct = unitsThatCouldLeave(view);
        m_warning = tr("%1 could still leave the table.");
    }
    if (asks && m_couldAct.empty()) {
        m_couldAct = unitsThatCouldBlow(view);
        m_warning = tr("%1 could still try to blow the bridge.");
    }
    if (asks && m_couldAct.empty()) {
        m_couldAct = unitsThatCouldShoot(view.rules(), view.state());
        m_warning = tr("%1 could still shoot.");
    }
    emit changed();
    if (m_couldAct.empty()) {
        m_session.endGo();
    }
}

void GoEnding::showShooter() {
    if (m_couldAct.empty()) {
        return;
    }
    const UnitId unit = m_couldAct.front();
    m_selection.select(unit);
    if (const Situation now = m_session.view().situation(); now.onTable(unit)) {
        emit pointedAt(toQt(now.unit(unit).at));
    }
}

void GoEnding::dismiss() {
    if (!std::exchange(m_couldAct, {}).empty()) {
        emit changed();
    }
}

} // namespace sandtable
