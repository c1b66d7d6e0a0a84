#include "play/unit_selection.h"

#include "core/shapes.h"
#include "game/planner.h"
#include "rules/umpire.h"

namespace sandtable {

UnitId unitAt(const Situation& now, Point at) {
    UnitId nearest = noUnit;
    double least = 0.15;
    for (const UnitId id : now.unitIds()) {
        if (now.onTable(id) && gap(now.tray(id), at) < least) {
            least = gap(now.tray(id), at);
            nearest = id;
        }
    }
    return nearest;
}

UnitSelection::UnitSelection(Session& session) : m_session(session) {
    connect(&session, &Session::began, this, [this] {
        m_unit = noUnit;
        m_umpiring = false;
    });
    connect(session.handover(), &Handover::viewerChanged, this, [this] { m_unit = noUnit; });
    connect(&session, &Session::changed, this, &UnitSelection::followGame);
}

void UnitSelection::followGame() {
    const State& state = view().state();
    const Pending& pending = view().pending();
    const bool newGo =
        std::exchange(m_activeSide, state.active) != state.active || pending.purpose == Purpose::Initiative;
    const bool gone =
        m_unit != noUnit && (state.units[m_unit].strength == 0 || state.units[m_unit].place == Place::Exited);
    m_umpiring = m_umpiring && m_session.umpireMayAct() && checkMayUmpire(view().situation());
    if (m_session.personDecides() && pending.unit != noUnit) {
        select(pending.unit);
    } else {
        select(newGo || gone || state.result || pending.isDecision(Purpose::Card) ? noUnit : m_unit);
    }
    if (m_unit == noUnit && state.turn > 0 && m_session.personDecides() && pending.isDecision(Purpose::Deploy)) {
        selectNext();
    }
}

bool UnitSelection::commandable() const {
    return m_unit != noUnit &&
           (m_umpiring || (m_session.personDecides() && view().situation().side(m_unit) == view().pending().side));
}

void UnitSelection::select(int unit) {
    m_unit = unit;
    m_group.assign(unit == noUnit ? 0 : 1, unit);
    m_targets =
        commandable() && !m_umpiring ? prospectsOf(view().rules(), view().state(), unit) : std::vector<Action>();
    emit selected();
    emit changed();
}

void UnitSelection::selectNextThat(const std::function<bool(UnitId)>& suits) {
    const int count = static_cast<int>(view().state().units.size());
    for (int step = 1; step <= count; ++step) {
        if (const UnitId id = (m_unit + step) % count; suits(id)) {
            select(id);
            return;
        }
    }
}

void UnitSelection::selectNext() {
    selectNextThat([this](UnitId id) { return unitRow(view(), id).toAct; });
}

void UnitSelection::selectAny() {
    const Situation now = view().situation();
    selectNextThat(
        [&](UnitId id) { return now.whereabouts(id) == Place::Table || now.unit(id).place == Place::OffTable; });
}

void UnitSelection::setGroup(std::vector<UnitId> group) {
    m_group = std::move(group);
    emit changed();
}

bool UnitSelection::toggleInGroup(UnitId unit) {
    if (!commandable() || unit == m_unit || view().rules().groupActions(view().state(), {unit}).empty() ||
        view().rules().groupActions(view().state(), m_group).empty()) {
        return false;
    }
    if (std::erase(m_group, unit) == 0) {
        m_group.push_back(unit);
    }
    emit changed();
    return true;
}

void UnitSelection::setUmpiring(bool on) {
    const Verdict verdict =
        m_session.umpireMayAct()
            ? checkMayUmpire(view().situation())
            : refuse(
                  "V4",
                  tr("The umpire can act while a person is to give an order, or the computer is paused").toStdString());
    if (on && !verdict) {
        m_session.showRefusal(verdict.error());
    }
    m_umpiring = on && verdict;
    select(m_unit);
}

} // namespace sandtable
