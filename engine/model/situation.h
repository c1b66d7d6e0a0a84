#pragma once

#include "model/event.h"
#include "model/scenario.h"
#include "model/state.h"
#include "table/space.h"

#include <ranges>

namespace sandtable {

inline bool isGone(Place place) { return place == Place::Destroyed || place == Place::Exited; }

/// Which trays and mines count as being in a unit's way: all, or only those that its side knows of (T11).
enum class Among : std::uint8_t { All, Known };

/// A state together with the scenario and table that give it meaning. It owns none of them.
class Situation {
public:
    Situation(const Scenario& scenario, const Space& space, const State& state)
        : m_scenario(&scenario), m_space(&space), m_state(&state) {}

    const Scenario& scenario() const { return *m_scenario; }
    /// E5: without any bridge that has been blown.
    const Space& space() const { return m_space->without(m_state->blown); }
    const Table& table() const { return space().table(); }
    Lengths lengths() const { return m_space->lengths(); }
    const State& state() const { return *m_state; }
    const Numbers& numbers() const { return m_scenario->rules.numbers; }
    const Mechanisms& mechanisms() const { return m_scenario->rules.mechanisms; }
    bool option(std::string_view id) const { return m_scenario->rules.isOn(id); }
    bool corrected(Correction correction) const { return m_scenario->rules.corrected(correction); }

    auto unitIds() const { return std::views::iota(0, static_cast<UnitId>(m_state->units.size())); }
    const UnitState& unit(UnitId id) const { return m_state->units[id]; }
    const UnitType& type(UnitId id) const { return m_scenario->typeOf(id); }
    const std::string& name(UnitId id) const { return m_scenario->units[id].name; }
    const std::string& name(Side side) const { return m_scenario->sides[side].name; }
    Side side(UnitId id) const { return m_scenario->units[id].side; }

    bool onTable(UnitId id) const { return unit(id).place == Place::Table; }
    bool foggy() const { return !m_state->sightings.empty(); }
    /// T11: whether the side knows where the unit is now.
    bool knows(Side viewer, UnitId id) const {
        return !foggy() || side(id) == viewer || m_state->sightings[id].inSight;
    }
    /// T11: whether its enemy saw the unit destroyed, or saw it leave. There must be fog.
    bool seenToGo(UnitId id) const {
        const std::optional<UnitState>& last = m_state->sightings[id].last;
        return last && isGone(last->place);
    }
    /// The side's units that have a tray on the table.
    std::vector<UnitId> traysOf(Side owner) const;
    /// A passenger is wherever its carrier is.
    Place whereabouts(UnitId id) const;
    UnitId passengerOf(UnitId carrier) const;
    /// A passenger's tray is at its carrier's place.
    Tray tray(UnitId id) const;
    Stance stance(UnitId id) const { return space().stanceOf(tray(id)); }
    /// T8, as any event has left it.
    double spotting() const { return m_state->spotting.value_or(numbers().spotting); }
    Sight sight(const Stance& from, const Stance& to) const {
        Sight seen = m_space->sight(from, to, spotting());
        if (!m_state->smoke.empty()) {
            dimBySmoke(seen);
        }
        return seen;
    }
    Sight sight(UnitId from, UnitId to) const { return sight(stance(from), stance(to)); }
    SightReason explain(const Sight& seen, UnitId from, UnitId to) const {
        return sandtable::explain(table(), lengths(), seen, name(from), name(to));
    }
    /// Refuses under `rule` unless the two see each other.
    Verdict checkSees(const Sight& seen, UnitId from, UnitId to, std::string_view rule) const;
    /// T10: no blows are struck across water.
    Verdict checkNoWaterBetween(UnitId from, UnitId to) const;
    /// T9: a line by which the unit sees its target and no tray is in the way. `rule` asks for the sight.
    Checked<Segment> lineOfFire(const Sight& seen, UnitId from, UnitId to, std::string_view rule) const;
    /// T12: refuses a target that is outside the unit's arc of fire.
    Verdict checkInArc(UnitId from, UnitId to) const;
    /// T13: if so little blocks the line that a die is to settle it, the sight that the unit would then have.
    std::optional<Sight> doubtfulLine(const Sight& seen, const Stance& from, const Stance& to) const;
    /// The distance that close combat and mounting go by.
    double apart(UnitId a, UnitId b) const { return m_space->apart(tray(a), tray(b)); }
    /// The unit among the other trays, with no move to spend.
    Mover standing(UnitId id, Among among = Among::All) const;
    /// T10: the nearest place where the mover can stand, and which it could walk to.
    std::optional<Tray> nearestRoom(const Mover& mover) const;
    /// T10: whether neither an enemy nor ground that it may not enter lies straight between the mover and the place.
    bool hasClearWay(const Mover& mover, Point to) const;
    /// Refuses a unit that has no tray on the table, saying where it is.
    Verdict checkOnTable(UnitId id, std::string_view rule) const;

    /// E2.
    Verdict checkNotFrozen(UnitId id) const;
    /// E4: whether the mines are still there, as far as the side knows. With no side, whether they really are.
    bool isMined(int minefield, std::optional<Side> viewer) const;
    /// E4: the faces that save the unit, if it is in a bunker.
    Faces bunkerSaves(UnitId id) const;
    bool isBlown(int bridge) const {
        return std::ranges::count(m_state->blown, m_scenario->bridges[bridge].crossing) > 0;
    }

    /// T11: refuses an enemy that the side cannot see, in words that give nothing away.
    Verdict checkKnown(Side viewer, UnitId id) const;

private:
    tl::unexpected<Refusal> refuseHidden(UnitId id) const;
    void dimBySmoke(Sight& seen) const;

    const Scenario* m_scenario;
    const Space* m_space;
    const State* m_state;
};

/// A situation that the rules are changing.
class Play : public Situation {
public:
    Play(const Scenario& scenario, const Space& space, State& state, Events& events)
        : Situation(scenario, space, state), m_changing(&state), m_events(&events) {}

    State& edit() { return *m_changing; }
    UnitState& edit(UnitId id) { return m_changing->units[id]; }
    /// An event about a unit is given that unit's side.
    void report(Event event);
    /// Puts tasks ahead of all others, to be done in the order given.
    void schedule(const std::vector<Task>& tasks);
    /// Stands the unit on the table. Any passenger goes with it.
    void place(UnitId id, Point at, double facing);

private:
    State* m_changing;
    Events* m_events;
};

} // namespace sandtable
