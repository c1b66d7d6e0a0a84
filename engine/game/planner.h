#pragma once

#include "rules/rules.h"

namespace sandtable {

/// What would happen if the player let go of a tray here.
struct Plan {
    Command command;
    std::optional<Refusal> refusal;
    /// Where the tray would end.
    Tray tray;
    Path path;
    /// The rest of the way to the pointer, for later turns.
    Path onward;
    /// "4.6″ of 6″".
    std::string measure;
    /// "Stops on entering the woods".
    std::string note;
    /// What the unit would do on the way, or could do from there; the most telling first.
    std::vector<Action> prospects;
    /// What might keep it from getting there: a roll to obey, or fire on the way.
    std::vector<Action> risks;
};

/// All that the unit could do to the enemy now, and any close combat that it is in for; the most telling first.
std::vector<Action> prospectsOf(const Rules& rules, const State& state, UnitId unit);

/// A whole move or placing, to be shown as a drag that ended there would be.
Plan planFor(const Rules& rules, const State& state, const Command& command);

/// Turns a pointer on the table into a command for one unit: a move, or a placing.
class Planner {
public:
    /// `command` gives the verb and the unit. One that needs an order first is planned as if it had obeyed. The rules
    /// must outlive the planner.
    static Checked<Planner> begin(const Rules& rules, const State& state, const Command& command);

    UnitId unit() const { return m_command.unit; }
    Verb verb() const { return m_command.verb; }
    /// The game in which its plans are carried out.
    const State& state() const { return m_state; }
    /// What is left of the move after its waypoints. A placing has none.
    const Reach* reach() const { return m_reach.get(); }
    const Path& waypoints() const { return m_waypoints; }
    bool turned() const { return m_facing.has_value(); }

    Plan aim(Point pointer, bool snapping) const;
    /// Makes the end of the plan a waypoint. False if the move cannot go on from there.
    bool pin(const Plan& plan);
    void face(double facing) { m_facing = wrappedFacing(facing); }

private:
    Planner(const Rules& rules, State state, Command command)
        : m_rules(&rules), m_state(std::move(state)), m_command(std::move(command)) {}

    std::optional<Plan> aimAtUnit(Point pointer, std::string& whyNot) const;
    Plan aimMove(const Reach& reach, Point pointer, bool snapping) const;
    const Space& space() const { return m_rules->situation(m_state).space(); }
    Plan aimSmoke(Point pointer) const;
    Plan aimPlacing(Point pointer, bool snapping) const;
    Plan planOf(const Move& move) const;
    void lookAhead(Plan& plan) const;

    const Rules* m_rules;
    State m_state;
    Command m_command;
    std::shared_ptr<const Reach> m_reach;
    Path m_waypoints;
    std::optional<double> m_facing;
    /// If the unit has yet to be given its order: the game before that, and the chance that it obeys.
    std::optional<State> m_unordered;
    std::optional<Action> m_obedience;
};

} // namespace sandtable
