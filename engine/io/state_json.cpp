#include "io/state_json.h"

#include "io/input_json.h"
#include "io/limits.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
constexpr auto deedNames = std::to_array<std::string_view>(
    {"moved", "fired", "mounted", "dismounted", "handledGun", "pastHalfMove", "placing"});
constexpr std::array deedFlags{&Deeds::moved,      &Deeds::fired,        &Deeds::mounted, &Deeds::dismounted,
                               &Deeds::handledGun, &Deeds::pastHalfMove, &Deeds::placing};

Json idJson(UnitId id, const Scenario& scenario) { return id == noUnit ? Json() : Json(scenario.units[id].id); }

std::optional<Side> readSide(const Field& field) {
    return field && !field.json().is_null() ? std::optional(field.id<Side>("side")) : std::nullopt;
}

UnitState readUnit(const Field& field, const Scenario& scenario) {
    field.allowKeys({"id", "place", "at", "facing", "strength", "carrier", "done"});
    UnitState unit{field.needed("place").id<Place>("place"), field.needed("at").point(),
                   field["facing"].facing().value_or(0), 0, readUnitId(field["carrier"], scenario)};
    unit.strength = field.needed("strength").integer(unit.place == Place::Destroyed ? 0 : 1, limits::strength);
    for (const Field& deed : field["done"].items()) {
        unit.deeds.*deedFlags.at(deed.oneOf(deedNames, "deed").value_or(0)) = true;
    }
    if (unit.place == Place::Carried && (unit.carrier == noUnit || !scenario.typeOf(unit.carrier).carrier)) {
        field["carrier"].complain("a passenger needs a carrier");
    }
    return unit;
}

/// Whether the task names all that its step works on.
bool isWhole(const Task& task, const State& state, const Scenario& scenario) {
    const auto living = [&](UnitId id) {
        return id != noUnit && id < std::ssize(state.units) && state.units[id].strength > 0;
    };
    switch (task.step) {
    case Step::RollArmy:
        return task.count < std::ssize(scenario.rolledArmies);
    case Step::Arrive:
    case Step::Recover:
        return living(task.unit);
    case Step::Fire:
    case Step::Save:
        return living(task.unit) && living(task.target) && task.count > 0;
    case Step::MeleeRound:
        return living(task.unit) && living(task.target) && scenario.typeOf(task.unit).melee > 0;
    default:
        return true;
    }
}

void readAgenda(const Field& field, const Scenario& scenario, State& state) {
    for (const Field& item : field.items(3 * limits::units)) {
        item.allowKeys({"step", "side", "unit", "target", "count", "dice"});
        state.agenda.push_back({item.needed("step").id<Step>("step"), item["side"].id<Side>("side"),
                                readUnitId(item["unit"], scenario), readUnitId(item["target"], scenario),
                                item["count"].integer(0, limits::listLength), item["dice"].dice()});
        if (!isWhole(state.agenda.back(), state, scenario)) {
            item.complain("this step lacks something that it works on");
        }
    }
    constexpr std::array leadOn{Step::BeginTurn, Step::EndTurn, Step::RollLastTurn};
    if (!state.result &&
        (state.agenda.empty() || std::ranges::find(leadOn, state.agenda.front().step) == leadOn.end())) {
        field.complain("an unfinished game needs a step that leads on to the next turn");
    }
}
} // namespace

std::vector<std::string_view> namesOf(const Deeds& deeds) {
    std::vector<std::string_view> names;
    for (std::size_t i = 0; i < deedNames.size(); ++i) {
        if (deeds.*deedFlags.at(i)) {
            names.push_back(deedNames.at(i));
        }
    }
    return names;
}

Json toJson(const State& state, const Scenario& scenario) {
    Json json{{"turn", state.turn},           {"first", idOf(state.first)},
              {"active", idOf(state.active)}, {"units", Json::array()},
              {"holders", Json::array()},     {"points", {{"red", state.points.red}, {"blue", state.points.blue}}},
              {"agenda", Json::array()}};
    for (UnitId id = 0; id < std::ssize(state.units); ++id) {
        const UnitState& unit = state.units[id];
        json["units"].push_back({{"id", idJson(id, scenario)},
                                 {"place", idOf(unit.place)},
                                 {"at", toJson(unit.at)},
                                 {"facing", unit.facing},
                                 {"strength", unit.strength},
                                 {"carrier", idJson(unit.carrier, scenario)},
                                 {"done", namesOf(unit.deeds)}});
    }
    for (const std::optional<Side> holder : state.holders) {
        json["holders"].push_back(toJson(holder));
    }
    for (const Task& task : state.agenda) {
        json["agenda"].push_back({{"step", idOf(task.step)},
                                  {"side", idOf(task.side)},
                                  {"unit", idJson(task.unit, scenario)},
                                  {"target", idJson(task.target, scenario)},
                                  {"count", task.count},
                                  {"dice", task.dice}});
    }
    if (state.result) {
        json["result"] = {{"ending", idOf(state.result->ending)}, {"winner", toJson(state.result->winner)}};
    }
    return json;
}

State readState(const Field& field, const Scenario& scenario) {
    field.allowKeys({"turn", "first", "active", "units", "holders", "points", "agenda", "result"});
    State state{.turn = field.needed("turn").integer(0, limits::turns),
                .first = field.needed("first").id<Side>("side"),
                .active = field.needed("active").id<Side>("side")};
    for (const Field& unit : field.needed("units").items(limits::units)) {
        state.units.push_back(readUnit(unit, scenario));
    }
    for (const Field& holder : field.needed("holders").items(limits::listLength)) {
        state.holders.push_back(readSide(holder));
    }
    if (field && (state.units.size() != scenario.units.size() || state.holders.size() != scenario.objectives.size())) {
        field.complain("this does not have the same units and objectives as the scenario");
    }
    for (const Side side : bothSides) {
        state.points[side] = field["points"][idOf(side)].integer(0, std::numeric_limits<int>::max() / 2);
    }
    if (const Field result = field["result"]) {
        state.result = Result{result.needed("ending").id<Ending>("ending"), readSide(result["winner"])};
    }
    readAgenda(field.needed("agenda"), scenario, state);
    return state;
}

} // namespace sandtable
