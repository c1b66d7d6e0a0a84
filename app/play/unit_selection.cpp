#include "play/unit_selection.h"

#include "core/shapes.h"
#include "game/planner.h"
#include "rules/umpire.h"

namespace sandtable {

UnitId unitAt(const Situation& now, Point at) {
    UnitId nearest = noUnit;
    double least = 0.15;
    // On a grid, all of a unit's cell is the unit.
    at = now.space().settled(Tray{at}).centre;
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
        m_box.reset();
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
    } else if (m_unit == noUnit || newGo || gone || state.result || pending.isDecision(Purpose::Card)) {
        select(noUnit);
    } else {
        std::vector<UnitId> kept = m_group;
        std::erase_if(kept, [&](UnitId id) { return id != m_unit && state.units[id].place != Place::Table; });
        setGroup(kept);
    }
    if (m_unit == noUnit && state.turn > 0 && m_session.personDecides() && pending.isDecision(Purpose::Deploy)) {
        selectNext();
    }
}

bool UnitSelection::commandable() const {
    return m_unit != noUnit &&
           (m_umpiring || (m_session.personDecides() && view().situation().side(m_unit) == view().pending().side));
}

void UnitSelection::select(int unit) { setGroup(std::vector<UnitId>(unit == noUnit ? 0 : 1, unit)); }

void UnitSelection::setGroup(std::vector<UnitId> group) {
    m_group = std::move(group);
    m_unit = m_group.empty() ? noUnit : m_group.front();
    m_targets = commandable() && !m_umpiring ? targetsOfGroup() : std::vector<Action>();
    emit selected();
    emit changed();
}

std::vector<Action> UnitSelection::targetsOfGroup() const {
    // The odds of a whole army would keep the player waiting. Pointing at an enemy still gives them.
    constexpr std::size_t largest = 16;
    if (m_group.size() > largest) {
        return {};
    }
    std::vector<Action> targets;
    for (const UnitId unit : m_group) {
        std::ranges::move(prospectsOf(view().rules(), view().state(), unit), std::back_inserter(targets));
    }
    if (isGroup()) {
        std::erase_if(targets, [](const Action& action) { return action.movesTray; });
        std::ranges::stable_sort(targets, std::greater(), &Action::chanceOfSuccess);
    }
    return targets;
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

bool UnitSelection::mayJoinGroup(UnitId unit) const {
    const Situation now = view().situation();
    if (!m_session.personDecides() || m_umpiring || !now.onTable(unit) || now.side(unit) != view().pending().side) {
        return false;
    }
    return view().pending().purpose == Purpose::Deploy ? now.unit(unit).deeds.placing
                                                       : !view().rules().card(view().state(), unit).spent;
}

bool UnitSelection::toggleInGroup(UnitId unit) {
    std::vector<UnitId> group = m_group;
    if (std::erase(group, unit) == 0) {
        if (m_unit == noUnit || !mayJoinGroup(unit) || (!isGroup() && !mayJoinGroup(m_unit))) {
            return false;
        }
        group.push_back(unit);
    }
    setGroup(group);
    return true;
}

bool UnitSelection::mayBox() const {
    const Seats& seats = m_session.game().seats();
    return m_session.showsPresent() && !view().state().result && !m_umpiring && (!seats.red || !seats.blue);
}

void UnitSelection::stretchBox(Point from, Point to) {
    m_box = Box{{std::min(from.x, to.x), std::min(from.y, to.y)}, {std::max(from.x, to.x), std::max(from.y, to.y)}};
    emit boxChanged();
}

std::vector<UnitId> UnitSelection::unitsInBox() const {
    if (!m_box) {
        return {};
    }
    const Point size = m_box->max - m_box->min;
    const Tray box{.centre = m_box->min + size * 0.5, .frontage = size.x, .depth = size.y};
    const Situation now = view().situation();
    std::vector<UnitId> units = now.traysOf(view().pending().side);
    std::erase_if(units, [&](UnitId id) { return !overlap(now.tray(id), box) || !mayJoinGroup(id); });
    return units;
}

void UnitSelection::selectBox() {
    setGroup(unitsInBox());
    dropBox();
}

void UnitSelection::dropBox() {
    m_box.reset();
    emit boxChanged();
}

void UnitSelection::selectAll() {
    m_box = view().rules().table().bounds();
    selectBox();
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
