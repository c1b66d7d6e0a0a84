#include "story/opening.h"

namespace sandtable::story {

namespace {
/// Toward the nearest goal that most of the move brought it closer to.
Thrust thrustOf(const Scenario& scenario, Side side, Segment move) {
    Thrust thrust{.bearing = wrappedFacing(90 * std::round(facingOf(move.to - move.from) / 90))};
    double nearest = std::numeric_limits<double>::infinity();
    const auto leadsTo = [&](Point goal, double radius) {
        const double left = distance(move.to, goal);
        const bool leads = distance(move.from, goal) > radius && left < nearest &&
                           distance(move.from, goal) - left > (within(left, radius) ? 0 : 0.7 * length(move));
        nearest = leads ? left : nearest;
        return leads;
    };
    for (int i = 0; i < std::ssize(scenario.objectives); ++i) {
        if (leadsTo(scenario.objectives[i].at, scenario.objectives[i].radius)) {
            thrust = {.objective = i};
        }
    }
    for (int i = 0; i < std::ssize(scenario.exits); ++i) {
        if (scenario.exits[i].side == side && leadsTo(nearestOn(scenario.exits[i].stretch.line, move.to), 0)) {
            thrust = {.exit = i};
        }
    }
    return thrust;
}
} // namespace

Opening openingOf(const Record& record, Side side, int lastTurn) {
    std::vector<bool> marched(record.scenario().units.size());
    bool stirred = false;
    for (int turn = record.firstTurn(); turn <= lastTurn; ++turn) {
        for (const Event& event : record.eventsOf(turn)) {
            if (event.side == side && event.unit != noUnit && event.dice.empty() && length(event.path) > 0) {
                stirred = true;
                marched[event.unit] = marched[event.unit] || event.what == Happening::Moved;
            }
        }
    }
    const Situation before = record.start();
    const Situation after = record.after(lastTurn);
    Opening opening{.stoodStill = !stirred && !before.traysOf(side).empty() && record.viewer() != enemyOf(side)};
    for (const UnitId id : before.traysOf(side)) {
        const Segment move{before.unit(id).at, after.unit(id).at};
        const bool followsTheRest = before.type(id).unitClass >= UnitClass::Colonel;
        if (!marched[id] || followsTheRest || after.unit(id).place == Place::Hidden || length(move) < leastThrust) {
            continue;
        }
        const Thrust own = thrustOf(record.scenario(), side, move);
        const auto same = std::ranges::find_if(opening.thrusts, [&](const Thrust& each) {
            return each.objective == own.objective && each.exit == own.exit && each.bearing == own.bearing;
        });
        (same == opening.thrusts.end() ? opening.thrusts.emplace_back(own) : *same).units.push_back(id);
    }
    std::ranges::stable_sort(opening.thrusts, std::greater(), [](const Thrust& thrust) {
        return std::pair(thrust.objective >= 0 || thrust.exit >= 0, thrust.units.size());
    });
    return opening;
}

} // namespace sandtable::story
