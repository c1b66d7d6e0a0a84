#include "rules/deployment.h"

#include "core/overlay.h"
#include "core/shapes.h"
#include "core/speech.h"
#include "core/words.h"
#include "rules/collision.h"

namespace sandtable {

namespace {
Place startingPlace(const Unit& unit) {
    if (unit.staysOut) {
        return Place::Absent;
    }
    if (unit.carriedBy != noUnit) {
        return Place::Carried;
    }
    if (unit.offTable) {
        return Place::OffTable;
    }
    return unit.deployIn || unit.arrives ? Place::Reserve : Place::Table;
}

/// Whether the tray is in the unit's zone, or on its stretch of edge.
bool inOwnGround(const Scenario& scenario, const Unit& unit, const Tray& tray) {
    if (unit.arrives) {
        return touchesEdge({{}, {scenario.width, scenario.height}}, scenario.rules.lengths(), tray,
                           unit.arrives->stretch.line);
    }
    return unit.deployIn && covers(scenario.zones[*unit.deployIn].region, tray.centre);
}

/// Sets the unit down as near `wanted` as it can, with elbow room if there is any. False if there is no room.
bool setDown(Play& play, UnitId id, const Tray& wanted, double farthest) {
    const Mover mover = play.standing(id, Among::Known);
    const Unit& unit = play.scenario().units[id];
    for (const double elbowRoom : {unit.at ? 0.0 : 1.0, 0.0}) {
        const std::optional<Tray> tray = play.space().nearestPlace(wanted, farthest, [&](const Tray& tried) {
            return canStand(play.table(), mover, tried) && inOwnGround(play.scenario(), unit, tried) &&
                   std::ranges::all_of(mover.others,
                                       [&](const Bystander& other) { return gap(tried, other.tray) >= elbowRoom; });
        });
        if (tray) {
            play.place(id, tray->centre, tray->facing());
            play.edit(id).deeds.placing = true;
            play.edit().active = unit.side;
            return true;
        }
    }
    return false;
}

/// The log of an older game stays as it was.
void tellWhyMissing(Play& play, Event why) {
    if (play.corrected(Correction::KeptArrival)) {
        why.rule = "V3";
        play.report(std::move(why));
    }
}

Verdict deploy(Play& play, const Command& command, Point at) {
    const UnitId id = command.unit;
    const Unit& unit = play.scenario().units[id];
    if (!play.unit(id).deeds.placing) {
        return refuse("V3", say("{} is not one of the units being placed", unit.name));
    }
    const double facing = command.facing.value_or(play.unit(id).facing);
    const Tray tray = play.space().settled(play.tray(id).movedTo(at).turnedTo(facing));
    if (!inOwnGround(play.scenario(), unit, tray)) {
        return refuse("V3", unit.arrives ? say("{} must touch its stretch of the {} edge", unit.name,
                                               idOf(unit.arrives->stretch.edge))
                                         : say("{} must have its centre in {}", unit.name,
                                               play.scenario().zones[unit.deployIn.value_or(0)].name));
    }
    return checkStanding(play.table(), play.standing(id, Among::Known), tray).map([&] { play.place(id, at, facing); });
}

/// E1: a battle that begins in the dark is set up in the dark.
std::optional<double> spottingAtTheStart(const Scenario& scenario) {
    std::optional<double> distance;
    for (const PlotEvent& event : scenario.events) {
        if (!event.faulty && waitsOnlyForTime(event.when) && event.when.turn <= 1 && !event.when.end) {
            for (const effect::Spotting* spotting : effectsOf<effect::Spotting>(event.then)) {
                distance = spotting->distance;
            }
        }
    }
    return distance ? std::optional(scenario.rules.lengths().inWholeCells(*distance)) : std::nullopt;
}
} // namespace

State openingState(const Scenario& scenario) {
    State state;
    for (const Unit& unit : scenario.units) {
        const Unit& bearer = unit.carriedBy == noUnit ? unit : scenario.units[unit.carriedBy];
        state.units.push_back({startingPlace(unit),
                               bearer.at.value_or(Point{}),
                               bearer.facing,
                               unit.strength,
                               unit.staysOut ? noUnit : unit.carriedBy,
                               {},
                               unit.condition});
        state.units.back().frozen = unit.frozen;
    }
    state.plot.resize(scenario.events.size());
    state.spotting = spottingAtTheStart(scenario);
    state.minefields.resize(scenario.minefields.size());
    for (const Objective& objective : scenario.objectives) {
        state.holders.push_back(objective.heldBy);
    }
    if (scenario.rules.isOn("fog")) {
        state.sightings.resize(state.units.size());
        state.reckonings = {{state.holders}, {state.holders}};
    }
    state.agenda = {{Step::BeginTurn},
                    {Step::Deploy, enemyOf(scenario.deploysFirst)},
                    {Step::Deploy, scenario.deploysFirst},
                    {Step::Muster}};
    for (int army = static_cast<int>(scenario.rolledArmies.size()) - 1; army >= 0; --army) {
        state.agenda.push_back({.step = Step::RollArmy, .side = scenario.rolledArmies[army].side, .count = army});
        for (const RolledArmy::Row& row : scenario.rolledArmies[army].rows) {
            for (const UnitId id : row.units) {
                state.units[id].place = Place::Absent;
            }
        }
    }
    return state;
}

State stateAsDrawn(const Scenario& scenario) {
    State state = openingState(scenario);
    for (UnitId id = 0; id < std::ssize(state.units); ++id) {
        const Unit& unit = scenario.units[id];
        UnitState& shown = state.units[id];
        if (unit.staysOut) {
            continue;
        }
        shown.deeds.placing = unit.deployIn.has_value();
        if (unit.at) {
            shown.place = Place::Table;
        } else if (unit.carriedBy != noUnit) {
            shown.place = Place::Carried;
        } else {
            shown.place = unit.offTable ? Place::OffTable : Place::Reserve;
        }
    }
    return state;
}

std::optional<Faces> facesFor(const RolledArmy& army, UnitId unit) {
    std::optional<Faces> faces;
    for (const RolledArmy::Row& row : army.rows) {
        if (std::ranges::count(row.units, unit) > 0) {
            faces = faces.value_or(Faces());
            std::ranges::for_each(row.on.list(), [&](int face) { faces->add(face); });
        }
    }
    return faces;
}

bool canBothTakePart(const Scenario& scenario, UnitId a, UnitId b) {
    return std::ranges::none_of(scenario.rolledArmies, [&](const RolledArmy& army) {
        const Faces first = facesFor(army, a).value_or(Faces());
        const Faces second = facesFor(army, b).value_or(Faces());
        return !first.empty() && !second.empty() && first.countIn(second.list()) == 0;
    });
}

void armyRolled(Play& play, int army, const Dice& dice) {
    const RolledArmy& table = play.scenario().rolledArmies[army];
    std::vector<std::string> names;
    for (const RolledArmy::Row& row : table.rows) {
        if (!row.on.has(dice[0])) {
            continue;
        }
        for (const UnitId id : row.units) {
            play.edit(id).place = startingPlace(play.scenario().units[id]);
            if (!play.scenario().units[id].staysOut) {
                names.push_back(play.name(id));
            }
        }
    }
    play.report({.what = Happening::ArmyRolled,
                 .rule = "V3",
                 .side = table.side,
                 .dice = dice,
                 .subject = listed(names, said("and")),
                 .toldTo = {table.side == Side::Red || !play.foggy(), table.side == Side::Blue || !play.foggy()}});
}

void muster(Play& play) {
    for (const UnitId id : play.unitIds()) {
        if (play.whereabouts(id) == Place::Absent) {
            if (play.unit(id).place == Place::Carried) {
                tellWhyMissing(play, {.what = Happening::LeftOut, .unit = id, .target = play.unit(id).carrier});
            }
            play.edit(id).place = Place::Absent;
            play.edit(id).carrier = noUnit;
        }
    }
}

void deployInZones(Play& play, Side side) {
    play.edit().active = side;
    for (const UnitId id : play.unitIds()) {
        const Unit& unit = play.scenario().units[id];
        if (unit.side != side || !unit.deployIn || play.unit(id).place != Place::Reserve) {
            continue;
        }
        const Region& zone = play.scenario().zones[*unit.deployIn].region;
        const Box bounds = boundsOf(zone);
        if (!setDown(play, id, play.tray(id).movedTo(unit.at ? *unit.at : heartOf(zone)),
                     distance(bounds.min, bounds.max))) {
            play.edit(id).place = Place::Absent;
            tellWhyMissing(
                play, {.what = Happening::LeftOut, .unit = id, .subject = play.scenario().zones[*unit.deployIn].name});
        }
    }
    muster(play);
    play.schedule({{Step::Place, side}});
}

std::vector<Task> arrivalTasks(const Situation& now, Side side) {
    std::vector<Task> tasks;
    for (const UnitId id : now.unitIds()) {
        const std::optional<Arrival>& arrival = now.scenario().units[id].arrives;
        if (now.side(id) == side && now.unit(id).place == Place::Reserve && arrival &&
            arrival->turn <= now.state().turn && (now.unit(id).called || !now.scenario().units[id].onCall)) {
            tasks.push_back({Step::Arrive, side, id});
        }
    }
    tasks.push_back({Step::Place, side});
    return tasks;
}

bool bringOn(Play& play, UnitId unit) {
    const EdgeStretch stretch = play.scenario().units[unit].arrives.value_or(Arrival{}).stretch;
    const Tray tray = play.tray(unit).turnedTo(stretch.inwardFacing());
    const Point middle = stretch.line.at(0.5) + tray.ahead * (tray.depth / 2 + touchingGap / 2);
    const double farthest = length(stretch.line) / 2 + tray.frontage + 2 * play.table().margin();
    const bool room = setDown(play, unit, tray.movedTo(middle), farthest);
    play.edit(unit).waiting = !room && play.corrected(Correction::KeptArrival);
    const std::string edge(idOf(stretch.edge));
    if (room) {
        play.report({.what = Happening::Arrived, .rule = "V3", .unit = unit, .subject = edge});
    } else {
        tellWhyMissing(play, {.what = Happening::FoundNoRoom, .unit = unit, .subject = edge});
    }
    return room;
}

std::optional<Pending> arrive(Play& play, UnitId unit) {
    if (const std::optional<Arrival>& arrival = play.scenario().units[unit].arrives) {
        if (!arrival->roll.empty() && !play.unit(unit).waiting) {
            return Pending::roll(play.side(unit), Purpose::Arrive, 1, unit);
        }
        bringOn(play, unit);
    }
    return std::nullopt;
}

void arrivalRolled(Play& play, UnitId unit, const Dice& dice) {
    const Arrival arrival = play.scenario().units[unit].arrives.value_or(Arrival{});
    const int count = arrival.roll.countIn(dice);
    play.report({.what = Happening::ArrivalRolled,
                 .rule = "V3",
                 .unit = unit,
                 .count = count,
                 .dice = dice,
                 .successes = arrival.roll});
    if (count > 0) {
        bringOn(play, unit);
    }
}

std::optional<Pending> awaitPlacing(const Situation& now, Side side) {
    const bool any = std::ranges::any_of(now.state().units, [](const UnitState& unit) { return unit.deeds.placing; });
    return any ? std::optional(Pending::decision(side, Purpose::Deploy)) : std::nullopt;
}

Verdict obeyPlacing(Play& play, const Command& command) {
    if (command.verb == Verb::Deploy && command.at) {
        return deploy(play, command, *command.at);
    }
    if (command.verb != Verb::End) {
        return refuse("V3", said("Finish placing units first"));
    }
    // Hidden enemies count only now, or a unit could be dragged about to feel for them.
    for (const UnitId id : play.unitIds()) {
        if (play.unit(id).deeds.placing) {
            makeWayForHidden(play, id, [&](const Tray& tray) {
                return inOwnGround(play.scenario(), play.scenario().units[id], tray);
            });
        }
    }
    for (const UnitId id : play.unitIds()) {
        play.edit(id).deeds.placing = false;
    }
    if (play.state().turn == 0) {
        play.report({.what = Happening::Deployed, .rule = "V3", .side = play.state().pending.side});
    }
    return {};
}

Prompt placingPrompt(const Situation& now) {
    const std::string& side = now.name(now.state().pending.side);
    if (now.state().turn == 0) {
        return {say("{}: drag your units to their places in the marked zone", side), said("Done deploying"), {}};
    }
    return {say("{}: reinforcements! Drag them along the marked edge to where they come on", side),
            said("Done placing"),
            {}};
}

} // namespace sandtable
