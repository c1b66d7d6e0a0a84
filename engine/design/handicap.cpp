#include "design/handicap.h"

#include "model/limits.h"

#include <nlohmann/json.hpp>

namespace sandtable::design {

namespace {
/// Shares the change among the side's units, so that it can be as little as one point in all.
void scaleStrengths(Json& scenario, const Scenario& read, Side side, double factor) {
    // One point more or less would make another thing of a weaker unit, such as a tank.
    constexpr int leastToChange = 3;
    double owed = 0;
    for (UnitId id = 0; id < std::ssize(read.units); ++id) {
        const Unit& unit = read.units[id];
        const UnitType& type = read.typeOf(id);
        const bool counts = type.armed() || unit.strength != type.strength;
        if (unit.side != side || !counts || unit.strength < leastToChange) {
            continue;
        }
        owed += unit.strength * factor;
        const int strength = std::clamp(static_cast<int>(std::lround(owed)), 2, limits::strength);
        owed -= strength;
        if (strength != unit.strength) {
            scenario["units"][id]["strength"] = strength;
        }
    }
}

/// Blue wins if nothing happens.
bool isAgainstTheClock(const Scenario& read) {
    const auto waitsForTheEnd = [](const PlotEvent& event) { return event.when.end && event.winner() == Side::Blue; };
    const auto isDefended = [](const Objective& prize) { return prize.heldBy == Side::Blue && !prize.eachTurn; };
    return std::ranges::any_of(read.events, waitsForTheEnd) || std::ranges::any_of(read.objectives, isDefended);
}

/// Whatever happens in the second half of the game keeps its distance from the end.
void addTurns(Json& scenario, const Scenario& read, int more) {
    scenario["turns"] = read.turns + more;
    if (read.uncertainEnd) {
        scenario["uncertainEnd"]["latest"] = read.uncertainEnd->latest + more;
    }
    for (std::size_t i = 0; i < read.events.size(); ++i) {
        if (const int turn = read.events[i].when.turn; 2 * turn > read.turns) {
            scenario["events"][i]["when"]["turn"] = turn + more;
        }
    }
}
} // namespace

Json withHandicap(Json scenario, const Scenario& read, double handicap) {
    constexpr double forATurn = 0.3;
    scaleStrengths(scenario, read, Side::Red, std::exp(handicap / 2));
    scaleStrengths(scenario, read, Side::Blue, std::exp(-handicap / 2));
    if (isAgainstTheClock(read)) {
        addTurns(scenario, read, std::clamp(static_cast<int>(handicap / forATurn), -2, 2));
    }
    return scenario;
}

} // namespace sandtable::design
