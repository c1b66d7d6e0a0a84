#include "io/scenario_check.h"

#include "core/overlay.h"
#include "core/words.h"
#include "rules/deployment.h"

namespace sandtable {

namespace {
/// Whether the two can be in the same battle: units of one rolled army may be alternatives.
bool canBothTakePart(const Scenario& scenario, UnitId a, UnitId b) {
    return std::ranges::none_of(scenario.rolledArmies, [&](const RolledArmy& army) {
        const auto facesFor = [&](UnitId id) {
            Dice faces;
            for (const RolledArmy::Row& row : army.rows) {
                if (std::ranges::find(row.units, id) != row.units.end()) {
                    std::ranges::copy(row.on.list(), std::back_inserter(faces));
                }
            }
            return faces;
        };
        const Dice first = facesFor(a);
        const Dice second = facesFor(b);
        return !first.empty() && !second.empty() && std::ranges::find_first_of(first, second) == first.end();
    });
}

/// Sets out the zones and the reinforcements, and notes each unit for which there is no room.
void checkRoom(const Rules& rules, Problems& problems) {
    const Scenario& scenario = rules.scenario();
    State state = openingState(scenario);
    Events events;
    Play play(scenario, rules.space(), state, events);
    const State opening = state;
    for (const Side side : bothSides) {
        deployInZones(play, side);
    }
    for (const UnitId id : play.unitIds()) {
        if (opening.units[id].place == Place::Reserve && play.unit(id).place == Place::Absent) {
            problems.push_back({fmt::format("units[{}].deployIn", id),
                                fmt::format("there is no room for {} in that zone", play.name(id))});
        }
    }
    for (const UnitId id : play.unitIds()) {
        if (scenario.units[id].arrives) {
            for (UnitState& unit : state.units) {
                unit.place = Place::Absent;
            }
            if (!bringOn(play, id)) {
                problems.push_back({fmt::format("units[{}].arrives", id),
                                    fmt::format("{} cannot stand anywhere on that stretch of edge", play.name(id))});
            }
        }
    }
}
} // namespace

Problems placementProblems(const Rules& rules) {
    const Scenario& scenario = rules.scenario();
    const State state = openingState(scenario);
    const Situation now = rules.situation(state);
    const auto fixed = [&](UnitId id) { return scenario.units[id].at && !scenario.units[id].deployIn; };
    Problems problems;
    for (const UnitId id : now.unitIds()) {
        if (!fixed(id)) {
            continue;
        }
        Mover mover = now.standing(id);
        mover.others.clear();
        for (UnitId earlier = 0; earlier < id; ++earlier) {
            if (fixed(earlier) && canBothTakePart(scenario, id, earlier)) {
                mover.others.push_back({now.tray(earlier), false, now.name(earlier)});
            }
        }
        if (const Verdict verdict = checkStanding(rules.table(), mover, mover.tray); !verdict) {
            problems.push_back({fmt::format("units[{}].at", id),
                                fmt::format("{} ({})", verdict.error().message, verdict.error().rule)});
        }
    }
    checkRoom(rules, problems);
    return problems;
}

Problems scenarioWarnings(const Rules& rules) {
    const Scenario& scenario = rules.scenario();
    Problems warnings;
    for (std::size_t i = 0; i < scenario.terrain.size(); ++i) {
        const Feature& feature = scenario.terrain[i];
        if (intersection(shapeOf(feature), {{ringOf(rules.table().bounds()), {}}}).empty()) {
            warnings.push_back({fmt::format("terrain[{}]", i), "this covers none of the table, and is left out"});
        } else if (feature.line.empty() && !isSound(feature.area)) {
            warnings.push_back(
                {fmt::format("terrain[{}].outline", i),
                 "this crosses itself or its holes, and is repaired: what is filled in is what the rules use"});
        }
    }
    for (std::size_t i = 0; i < scenario.objectives.size(); ++i) {
        const Objective& objective = scenario.objectives[i];
        if (distance(objective.at, rules.table().bounds().clamp(objective.at)) >= objective.radius) {
            warnings.push_back({fmt::format("objectives[{}].at", i), "this is off the table, so no unit can take it"});
        }
    }
    for (const Side side : bothSides) {
        const auto fights = [&](const Unit& unit) {
            return unit.side == side && !unit.offTable && scenario.rules.unitTypes[unit.type].armed();
        };
        if (std::ranges::none_of(scenario.units, fights)) {
            warnings.push_back({"units", fmt::format("{} has no armed unit, so the game ends after the first go (V1)",
                                                     scenario.sides[side].name)});
        }
    }
    return warnings;
}

} // namespace sandtable
