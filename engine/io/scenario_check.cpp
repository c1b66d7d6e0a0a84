#include "io/scenario_check.h"

#include "core/overlay.h"
#include "core/shapes.h"
#include "core/speech.h"
#include "core/words.h"
#include "io/plot_check.h"
#include "io/unit_ways.h"
#include "rules/deployment.h"
#include "rules/plot/bridges.h"

namespace sandtable {

namespace {
/// Whether some throw of the rolled armies leaves the carrier out, and not its passenger.
bool mayLackItsCarrier(const Scenario& scenario, UnitId passenger) {
    bool carrierRolled = false;
    bool passengerRolled = false;
    bool passengerComes = false;
    for (const RolledArmy& army : scenario.rolledArmies) {
        const std::optional<Faces> carrier = facesFor(army, scenario.units[passenger].carriedBy);
        const std::optional<Faces> own = facesFor(army, passenger);
        const Dice faces = Faces::upTo(dieFaces).list();
        const auto lacks = [&](int face) { return !carrier || !carrier->has(face); };
        if (std::ranges::none_of(faces, lacks)) {
            return false;
        }
        carrierRolled |= carrier.has_value();
        passengerRolled |= own.has_value();
        passengerComes |= own && std::ranges::any_of(own->list(), lacks);
    }
    return carrierRolled && (!passengerRolled || passengerComes);
}

/// V3: units that are in the scenario, and may never be seen.
void warnOfAbsences(const Scenario& scenario, Problems& warnings) {
    for (UnitId id = 0; id < std::ssize(scenario.units); ++id) {
        const Unit& unit = scenario.units[id];
        if (unit.arrives && unit.arrives->turn > scenario.latestTurn()) {
            warnings.push_back({fmt::format("units[{}].arrives", id),
                                say("{} is due in turn {}, but the game ends with turn {}, so it never arrives (V1)",
                                    unit.name, unit.arrives->turn, scenario.latestTurn())});
        }
        if (unit.carriedBy != noUnit && mayLackItsCarrier(scenario, id)) {
            warnings.push_back({fmt::format("units[{}].carriedBy", id),
                                say("{} rides in {}, which the roll for the army may leave out, and then neither takes "
                                    "part. Put both in the same rows (V3)",
                                    unit.name, scenario.units[unit.carriedBy].name)});
        }
    }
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
            problems.push_back(
                {fmt::format("units[{}].deployIn", id), say("there is no room for {} in that zone", play.name(id))});
        }
    }
    for (const UnitId id : play.unitIds()) {
        if (scenario.units[id].arrives) {
            for (UnitState& unit : state.units) {
                unit.place = Place::Absent;
            }
            if (!bringOn(play, id)) {
                problems.push_back({fmt::format("units[{}].arrives", id),
                                    say("{} cannot stand anywhere on that stretch of edge", play.name(id))});
            }
        }
    }
}
/// Whether any of the side's armed units could ever stand in the objective. True if it has none to try with.
bool canReach(const Rules& rules, Side side, const Objective& objective) {
    const Scenario& scenario = rules.scenario();
    bool tried = false;
    for (UnitId id = 0; id < std::ssize(scenario.units); ++id) {
        const Unit& unit = scenario.units[id];
        if (unit.side != side || unit.offTable || !scenario.typeOf(id).armed()) {
            continue;
        }
        tried = true;
        if (hasAWayTo(rules, id, placesIn(objective))) {
            return true;
        }
    }
    return !tried;
}

} // namespace

bool hasArmedUnit(const Scenario& scenario, Side side) {
    return std::ranges::any_of(std::views::iota(0, static_cast<UnitId>(scenario.units.size())), [&](UnitId id) {
        return scenario.units[id].side == side && !scenario.units[id].offTable && scenario.typeOf(id).armed() &&
               !scenario.comesTooLate(id);
    });
}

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
    for (std::size_t i = 0; i < scenario.bridges.size(); ++i) {
        if (const Bridge& bridge = scenario.bridges[i]; bridge.crossing < 0) {
            const std::optional<int> there = bridgeNear(scenario, rules.space(), bridge.at);
            problems.push_back(
                {fmt::format("bridges[{}].at", i),
                 there ? say("{} is already where {} should be (E5)", scenario.bridges[*there].name, bridge.name)
                       : say("no road or railway crosses water where {} should be (E5)", bridge.name)});
        }
    }
    return problems;
}

namespace {
void warnOfIdleArrows(const Scenario& scenario, Problems& warnings) {
    for (std::size_t i = 0; i < scenario.arrows.size(); ++i) {
        const Arrow& arrow = scenario.arrows[i];
        const Point tail = arrow.path.front();
        const auto mayFollow = [&](const Unit& unit) {
            std::optional<Point> start = unit.arrives ? nearestOn(unit.arrives->stretch.line, tail) : unit.at;
            if (unit.deployIn) {
                start = boundsOf(scenario.zones[*unit.deployIn].region).clamp(tail);
            }
            return unit.side == arrow.side && start && distance(*start, tail) <= callOfATail;
        };
        if (std::ranges::none_of(scenario.units, mayFollow)) {
            warnings.push_back({fmt::format("arrows[{}]", i),
                                say("no unit of {} begins within {} of this arrow’s tail, so none will follow it",
                                    scenario.sides[arrow.side].name, inches(callOfATail))});
        }
    }
}
} // namespace

Problems scenarioWarnings(const Rules& rules) {
    const Scenario& scenario = rules.scenario();
    Problems warnings;
    for (std::size_t i = 0; i < scenario.terrain.size(); ++i) {
        const Feature& feature = scenario.terrain[i];
        const bool sound = feature.line.empty() && isSound(feature.area);
        // Cutting a long outline is slow, and one of its corners usually settles the question.
        const auto wellInside = [&](Point corner) {
            return rules.table().bounds().grown(-touchingGap).contains(corner);
        };
        if (!(sound && std::ranges::any_of(feature.area.outline, wellInside)) &&
            intersection(shapeOf(feature), {{ringOf(rules.table().bounds()), {}}}).empty()) {
            warnings.push_back({fmt::format("terrain[{}]", i), said("this covers none of the table, and is left out")});
        } else if (feature.line.empty() && !sound) {
            warnings.push_back(
                {fmt::format("terrain[{}].outline", i),
                 said("this crosses itself or its holes, and is repaired: what is filled in is what the rules use")});
        }
    }
    for (std::size_t i = 0; i < scenario.objectives.size(); ++i) {
        const Objective& objective = scenario.objectives[i];
        if (distance(objective.at, rules.table().bounds().clamp(objective.at)) >= objective.radius) {
            warnings.push_back(
                {fmt::format("objectives[{}].at", i), said("this is off the table, so no unit can take it")});
            continue;
        }
        for (const Side side : bothSides) {
            if (objective.heldBy != side && !canReach(rules, side, objective)) {
                warnings.push_back({fmt::format("objectives[{}].at", i),
                                    say("no {} unit can get there: it is cut off by ground that they cannot enter",
                                        scenario.sides[side].name)});
            }
        }
    }
    warnOfAbsences(scenario, warnings);
    std::ranges::move(plotWarnings(rules), std::back_inserter(warnings));
    for (const Side side : bothSides) {
        if (!hasArmedUnit(scenario, side)) {
            warnings.push_back({"units", say("{} has no armed unit, so the game ends after the first go (V1)",
                                             scenario.sides[side].name)});
        }
    }
    warnOfIdleArrows(rules.scenario(), warnings);
    return warnings;
}

} // namespace sandtable
