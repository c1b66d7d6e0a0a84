#include "io/state_json.h"

#include "core/speech.h"
#include "io/input_json.h"
#include "io/plot_state_json.h"
#include "io/state_check.h"
#include "model/limits.h"
#include "rules/registry.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
constexpr auto deedNames =
    std::to_array<std::string_view>({"moved", "fired", "mounted", "dismounted", "handledGun", "pastHalfMove", "placing",
                                     "won", "passed", "lastToLeave", "activated", "defended", "keptDown", "repulsed"});
constexpr std::array deedFlags{&Deeds::moved,      &Deeds::fired,        &Deeds::mounted,   &Deeds::dismounted,
                               &Deeds::handledGun, &Deeds::pastHalfMove, &Deeds::placing,   &Deeds::won,
                               &Deeds::passed,     &Deeds::lastToLeave,  &Deeds::activated, &Deeds::defended,
                               &Deeds::keptDown,   &Deeds::repulsed};

constexpr auto conditionNames = std::to_array<std::string_view>(
    {"linked", "column", "limbered", "dismounted", "disordered", "holding", "acted", "disobeyed", "engaged", "rallying",
     "halted", "retreated", "chargedTwice", "officerFallen"});
constexpr std::array conditionFlags{&Condition::linked,       &Condition::column,       &Condition::limbered,
                                    &Condition::onFoot,       &Condition::disordered,   &Condition::holding,
                                    &Condition::acted,        &Condition::disobeyed,    &Condition::engaged,
                                    &Condition::rallying,     &Condition::halted,       &Condition::retreated,
                                    &Condition::chargedTwice, &Condition::officerFallen};
constexpr std::array conditionCounts{
    std::pair("leaders", &Condition::leaders), std::pair("grenadiers", &Condition::grenadiers),
    std::pair("signallers", &Condition::signallers), std::pair("turnStrength", &Condition::turnStrength),
    std::pair("shotLosses", &Condition::shotLosses)};

template <class Flags, std::size_t count>
std::vector<std::string_view> namesOfFlags(const Flags& value, const std::array<std::string_view, count>& names,
                                           const std::array<bool Flags::*, count>& flags) {
    std::vector<std::string_view> set;
    for (std::size_t i = 0; i < count; ++i) {
        if (value.*flags.at(i)) {
            set.push_back(names.at(i));
        }
    }
    return set;
}

Json conditionJson(const Condition& condition) {
    Json json{{"is", namesOf(condition)}, {"order", idOf(condition.order)}};
    for (const auto& [key, count] : conditionCounts) {
        json[key] = condition.*count;
    }
    return json;
}

Condition readStoredCondition(const Field& field) {
    field.allowKeys({"is", "order", "leaders", "grenadiers", "signallers", "turnStrength", "shotLosses"});
    Condition condition{.order = field["order"].id<Order>("order")};
    for (const Field& flag : field["is"].items()) {
        condition.*conditionFlags.at(flag.oneOf(conditionNames, "condition").value_or(0)) = true;
    }
    for (const auto& [key, count] : conditionCounts) {
        condition.*count = field[key].integer(0, 10 * limits::strength);
    }
    return condition;
}

constexpr std::array boutCounts{std::pair("ours", &Bout::ours), std::pair("theirs", &Bout::theirs),
                                std::pair("ourLosses", &Bout::ourLosses), std::pair("theirLosses", &Bout::theirLosses)};

Bout readBout(const Field& field, const Scenario& scenario) {
    field.allowKeys({"unit", "target", "ours", "theirs", "doubled", "charged", "ourLosses", "theirLosses"});
    Bout bout{.unit = readUnitId(field.needed("unit"), scenario),
              .target = readUnitId(field.needed("target"), scenario),
              .doubled = field["doubled"].flag(),
              .charged = field["charged"].flag()};
    for (const auto& [key, count] : boutCounts) {
        bout.*count = field[key].integer(0, limits::strength);
    }
    return bout;
}

Json boutJson(const Bout& bout, const Scenario& scenario) {
    Json json{{"unit", scenario.units[bout.unit].id},
              {"target", scenario.units[bout.target].id},
              {"doubled", bout.doubled},
              {"charged", bout.charged}};
    for (const auto& [key, count] : boutCounts) {
        json[key] = bout.*count;
    }
    return json;
}

/// Play can make these longer than a drawn line may be.
Path readStoredPoints(const Field& field) {
    Path points;
    for (const Field& item : field.items()) {
        points.push_back(item.point());
    }
    return points;
}

void readCards(const Field& field, const Scenario& scenario, State& state) {
    field.allowKeys({"red", "blue", "card", "ordered", "fights", "bouts", "breaches"});
    state.deck = {field["red"].integer(0, limits::listLength), field["blue"].integer(0, limits::listLength)};
    state.card = field["card"] ? std::optional(field["card"].id<Side>("side")) : std::nullopt;
    state.ordered = readUnitIds(field["ordered"], scenario);
    state.breaches = readStoredPoints(field["breaches"]);
    for (const Field& fight : field["fights"].items()) {
        fight.allowKeys({"unit", "target", "impetus", "charged"});
        state.fights.push_back({readUnitId(fight.needed("unit"), scenario),
                                readUnitId(fight.needed("target"), scenario), fight["impetus"].flag(),
                                fight["charged"].flag()});
    }
    for (const Field& bout : field["bouts"].items()) {
        state.bouts.push_back(readBout(bout, scenario));
    }
}

Json cardsJson(const State& state, const Scenario& scenario) {
    Json json{{"red", state.deck.red},      {"blue", state.deck.blue},
              {"card", toJson(state.card)}, {"ordered", unitIdsJson(state.ordered, scenario)},
              {"fights", Json::array()},    {"breaches", toJson(state.breaches)}};
    for (const Fight& fight : state.fights) {
        json["fights"].push_back({{"unit", scenario.units[fight.unit].id},
                                  {"target", scenario.units[fight.target].id},
                                  {"impetus", fight.impetus},
                                  {"charged", fight.charged}});
    }
    for (const Bout& bout : state.bouts) {
        json["bouts"].push_back(boutJson(bout, scenario));
    }
    return json;
}

Json idJson(UnitId id, const Scenario& scenario) { return id == noUnit ? Json() : Json(scenario.units[id].id); }

std::optional<Side> readSide(const Field& field) {
    return field && !field.json().is_null() ? std::optional(field.id<Side>("side")) : std::nullopt;
}

UnitState readUnitState(const Field& field, const Scenario& scenario) {
    field.allowKeys({"id", "place", "at", "facing", "strength", "carrier", "done", "condition", "waiting", "pinned",
                     "lostThisTurn", "frozen", "thawsIn", "called", "leftBy", "withdrew"});
    UnitState unit{field.needed("place").id<Place>("place"), field.needed("at").point(),
                   field["facing"].facing().value_or(0), 0, readUnitId(field["carrier"], scenario)};
    unit.strength = field.needed("strength").integer(unit.place == Place::Destroyed ? 0 : 1, limits::strength);
    unit.condition = readStoredCondition(field["condition"]);
    unit.waiting = field["waiting"].flag();
    unit.pinned = field["pinned"].flag();
    unit.lostThisTurn = field["lostThisTurn"].integer(0, 10 * limits::strength);
    unit.frozen = field["frozen"].flag();
    unit.thawsIn = unit.frozen ? field["thawsIn"].integer(0, 2 * limits::turns) : 0;
    unit.called = field["called"].flag();
    unit.leftBy = field["leftBy"].integer(-1, limits::listLength, -1);
    unit.withdrew = field["withdrew"].flag();
    for (const Field& deed : field["done"].items()) {
        unit.deeds.*deedFlags.at(deed.oneOf(deedNames, "deed").value_or(0)) = true;
    }
    return unit;
}

Json unitJson(UnitId id, const UnitState& unit, const Scenario& scenario) {
    Json json{{"id", idJson(id, scenario)}, {"place", idOf(unit.place)}, {"at", toJson(unit.at)},
              {"facing", unit.facing},      {"strength", unit.strength}, {"carrier", idJson(unit.carrier, scenario)},
              {"done", namesOf(unit.deeds)}};
    if (unit.condition != Condition{}) {
        json["condition"] = conditionJson(unit.condition);
    }
    if (unit.waiting) {
        json["waiting"] = true;
    }
    if (unit.pinned) {
        json["pinned"] = true;
    }
    if (unit.lostThisTurn > 0) {
        json["lostThisTurn"] = unit.lostThisTurn;
    }
    if (unit.frozen) {
        json.update({{"frozen", true}, {"thawsIn", unit.thawsIn}});
    }
    if (unit.called) {
        json["called"] = true;
    }
    if (unit.withdrew) {
        json["withdrew"] = true;
    }
    if (unit.leftBy >= 0) {
        json["leftBy"] = unit.leftBy;
    }
    return json;
}

Json holdersJson(const std::vector<std::optional<Side>>& holders) {
    Json json = Json::array();
    for (const std::optional<Side> holder : holders) {
        json.push_back(toJson(holder));
    }
    return json;
}

Json pointsJson(PerSide<int> points) { return {{"red", points.red}, {"blue", points.blue}}; }

/// Reads the keys `holders` and `points`.
Reckoning readReckoning(const Field& field, const Scenario& scenario) {
    Reckoning reckoning;
    for (const Field& holder : field.needed("holders").items(limits::listLength)) {
        reckoning.holders.push_back(readSide(holder));
    }
    if (field && reckoning.holders.size() != scenario.objectives.size()) {
        field.complain(said("this does not have the same objectives as the scenario"));
    }
    field["points"].allowKeys(idsOf<Side>);
    for (const Side side : bothSides) {
        reckoning.points[side] = field["points"][idOf(side)].integer(0, std::numeric_limits<int>::max() / 2);
    }
    return reckoning;
}

Json fogJson(const State& state, const Scenario& scenario) {
    Json json{{"sightings", Json::array()}};
    for (UnitId id = 0; id < std::ssize(state.sightings); ++id) {
        const Sighting& sighting = state.sightings[id];
        json["sightings"].push_back({{"inSight", sighting.inSight}, {"exposed", sighting.exposed}});
        if (sighting.last) {
            json["sightings"].back().update(
                {{"turn", sighting.turn}, {"last", unitJson(id, *sighting.last, scenario)}});
        }
    }
    for (const Side side : bothSides) {
        json[std::string(idOf(side))] = {{"holders", holdersJson(state.reckonings[side].holders)},
                                         {"points", pointsJson(state.reckonings[side].points)}};
    }
    return json;
}

void readFog(const Field& field, const Scenario& scenario, State& state) {
    field.allowKeys({"sightings", "red", "blue"});
    for (const Field& item : field.needed("sightings").items(limits::units)) {
        item.allowKeys({"inSight", "exposed", "turn", "last"});
        state.sightings.push_back({item["inSight"].flag(), item["exposed"].flag(),
                                   item["last"] ? std::optional(readUnitState(item["last"], scenario)) : std::nullopt,
                                   item["last"] ? item["turn"].integer(0, limits::turns) : 0});
    }
    if (field && state.sightings.size() != scenario.units.size()) {
        field.complain(said("this needs one sighting for each unit"));
    }
    for (const Side side : bothSides) {
        field[idOf(side)].allowKeys({"holders", "points"});
        state.reckonings[side] = readReckoning(field.needed(idOf(side)), scenario);
    }
}

/// Another procedure's step is known too, so that it can be refused as that.
Step readStep(const Field& task, const Scenario& scenario) {
    std::vector<StepDeclaration> steps = declarationOf(scenario.rules).steps;
    const auto own = std::ssize(steps);
    for (const ProcedureDeclaration& other : procedures()) {
        for (const StepDeclaration& step : other.steps) {
            if (std::ranges::count(steps, step.id, &StepDeclaration::id) == 0) {
                steps.push_back(step);
            }
        }
    }
    const int found = task.needed("step").idAmong(steps, "step").value_or(0);
    if (found >= own) {
        task.complain(said("this step belongs to another rule set"));
    }
    return steps[found].step;
}

std::string_view stepId(Step step, const Scenario& scenario) {
    const StepDeclaration* declared = declarationOf(scenario.rules).find(step);
    return declared != nullptr ? declared->id : idOf(step);
}

void readAgenda(const Field& field, const Scenario& scenario, State& state) {
    for (const Field& item : field.items(3 * limits::units)) {
        item.allowKeys({"step", "side", "unit", "target", "count", "dice", "stage", "path", "along", "facing", "drills",
                        "firstFacing", "runsInto"});
        state.agenda.push_back({readStep(item, scenario), item["side"].id<Side>("side"),
                                readUnitId(item["unit"], scenario), readUnitId(item["target"], scenario),
                                item["count"].integer(0, limits::features), item["dice"].dice(),
                                item["stage"].integer(0, limits::listLength), readStoredPoints(item["path"]),
                                item["along"].number(0, limits::coordinate), item["facing"].facing().value_or(0),
                                readDrills(item["drills"]), item["firstFacing"].facing().value_or(0),
                                readUnitId(item["runsInto"], scenario)});
    }
}
} // namespace

std::vector<std::string_view> namesOf(const Deeds& deeds) { return namesOfFlags(deeds, deedNames, deedFlags); }

std::vector<std::string_view> namesOf(const Condition& condition) {
    return namesOfFlags(condition, conditionNames, conditionFlags);
}

Json toJson(const State& state, const Scenario& scenario) {
    Json json{{"turn", state.turn},
              {"first", idOf(state.first)},
              {"active", idOf(state.active)},
              {"units", Json::array()},
              {"holders", holdersJson(state.holders)},
              {"points", pointsJson(state.points)},
              {"agenda", Json::array()}};
    for (UnitId id = 0; id < std::ssize(state.units); ++id) {
        json["units"].push_back(unitJson(id, state.units[id], scenario));
    }
    for (const Task& task : state.agenda) {
        json["agenda"].push_back({{"step", stepId(task.step, scenario)},
                                  {"side", idOf(task.side)},
                                  {"unit", idJson(task.unit, scenario)},
                                  {"target", idJson(task.target, scenario)},
                                  {"count", task.count},
                                  {"dice", task.dice},
                                  {"stage", task.stage}});
        if (!task.path.empty() || task.along != 0 || task.facing != 0 || !task.drills.empty() ||
            task.firstFacing != 0) {
            json["agenda"].back().update({{"path", toJson(task.path)},
                                          {"along", task.along},
                                          {"facing", task.facing},
                                          {"drills", toJson(task.drills)},
                                          {"firstFacing", task.firstFacing}});
        }
        if (task.runsInto != noUnit) {
            json["agenda"].back()["runsInto"] = idJson(task.runsInto, scenario);
        }
    }
    if (state.deck != PerSide<int>{} || state.card || !state.ordered.empty() || !state.fights.empty() ||
        !state.bouts.empty() || !state.breaches.empty()) {
        json["cards"] = cardsJson(state, scenario);
    }
    if (!state.sightings.empty()) {
        json["fog"] = fogJson(state, scenario);
    }
    if (Json plot = plotStateJson(state, scenario); !plot.empty()) {
        json["plot"] = std::move(plot);
    }
    if (state.result) {
        json["result"] = resultJson(*state.result);
    }
    return json;
}

State readState(const Field& field, const Scenario& scenario) {
    field.allowKeys(
        {"turn", "first", "active", "units", "holders", "points", "agenda", "cards", "fog", "plot", "result"});
    State state{.turn = field.needed("turn").integer(0, limits::turns),
                .first = field.needed("first").id<Side>("side"),
                .active = field.needed("active").id<Side>("side")};
    for (const Field& unit : field.needed("units").items(limits::units)) {
        state.units.push_back(readUnitState(unit, scenario));
    }
    if (field && state.units.size() != scenario.units.size()) {
        field.complain(said("this does not have the same units as the scenario"));
    }
    Reckoning truth = readReckoning(field, scenario);
    state.holders = std::move(truth.holders);
    state.points = truth.points;
    if (scenario.rules.isOn("fog")) {
        readFog(field.needed("fog"), scenario, state);
    }
    if (const Field result = field["result"]) {
        state.result = readResult(result, scenario);
    }
    readPlotState(field["plot"], scenario, state);
    readCards(field["cards"], scenario, state);
    readAgenda(field.needed("agenda"), scenario, state);
    if (field && field.allIsWell()) {
        checkState(field, state, scenario);
    }
    return state;
}

} // namespace sandtable
