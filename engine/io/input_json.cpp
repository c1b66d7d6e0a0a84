#include "io/input_json.h"

#include "core/speech.h"
#include "model/limits.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
/// The keys that a verb uses for the parts of a command. Empty for a part that it does not have.
struct Keys {
    std::string_view unit;
    std::string_view target;
    std::string_view at;
};

Keys keysOf(Verb verb) {
    switch (verb) {
    case Verb::Move:
        return {"unit", "", "toward"};
    case Verb::Fire:
    case Verb::Overrun:
    case Verb::Melee:
    case Verb::Charge:
        return {"unit", "target", ""};
    case Verb::Embark:
        return {"unit", "carrier", ""};
    case Verb::Disembark:
    case Verb::Deploy:
    case Verb::Umpire:
    case Verb::Smoke:
        return {"unit", "", "at"};
    case Verb::Exit:
    case Verb::Withdraw:
    case Verb::Countercharge:
    case Verb::Occupy:
    case Verb::Pass:
    case Verb::GiveGround:
    case Verb::Demolish:
    case Verb::Clear:
        return {"unit", "", ""};
    default:
        return {};
    }
}

Command readCommand(const Field& field, Verb verb, const UnitIds& units) {
    const Keys keys = keysOf(verb);
    Command command{verb};
    std::vector<std::string_view> allowed{"do"};
    const auto take = [&](std::string_view key, bool needed) {
        allowed.push_back(key);
        return needed ? field.needed(key) : field[key];
    };
    if (!keys.unit.empty()) {
        command.unit = units.read(take(keys.unit, verb != Verb::Pass));
    }
    if (!keys.target.empty()) {
        command.target = units.read(take(keys.target, true));
    }
    if (!keys.at.empty()) {
        if (const Field at = take(keys.at, verb != Verb::Move && verb != Verb::Umpire)) {
            command.at = at.point();
        }
        command.facing = take("facing", false).facing();
    }
    if (verb == Verb::Umpire && take("strength", false)) {
        command.strength = field["strength"].integer(0, limits::strength);
    }
    if (verb == Verb::Order) {
        command.order = take("order", true).id<Order>("order");
        command.units = units.readList(take("units", true));
    }
    if (verb == Verb::Move) {
        command.before = readDrills(take("before", false));
        command.after = readDrills(take("after", false));
        command.path = take("path", false).points(0);
        if (static_cast<bool>(field["path"]) == command.at.has_value()) {
            field.complain(said(R"(a move needs either "path" or "toward")"));
        }
    }
    field.allowKeys(allowed);
    return command;
}
} // namespace

UnitIds::UnitIds(const Scenario& scenario, const std::function<bool(UnitId)>& mayBeNamed) {
    for (UnitId id = 0; id < std::ssize(scenario.units); ++id) {
        if (!mayBeNamed || mayBeNamed(id)) {
            m_ids.emplace_back(scenario.units[id].id);
            m_units.push_back(id);
        }
    }
}

UnitId UnitIds::read(const Field& field) const {
    const std::optional<int> found = field.oneOf(m_ids, "unit");
    return found ? m_units[*found] : noUnit;
}

std::vector<UnitId> UnitIds::readList(const Field& field) const {
    std::vector<UnitId> units;
    for (const Field& item : field.items(limits::units)) {
        units.push_back(read(item));
    }
    return units;
}

UnitId readUnitId(const Field& field, const Scenario& scenario) { return UnitIds(scenario).read(field); }

std::vector<UnitId> readUnitIds(const Field& field, const Scenario& scenario) {
    return UnitIds(scenario).readList(field);
}

std::vector<Drill> readDrills(const Field& field) {
    std::vector<Drill> drills;
    for (const Field& item : field.items(limits::listLength)) {
        drills.push_back(item.id<Drill>("change"));
    }
    return drills;
}

Json unitIdsJson(const std::vector<UnitId>& units, const Scenario& scenario) {
    Json json = Json::array();
    for (const UnitId id : units) {
        json.push_back(scenario.units[id].id);
    }
    return json;
}

Json toJson(const std::vector<Drill>& drills) {
    Json json = Json::array();
    for (const Drill drill : drills) {
        json.push_back(idOf(drill));
    }
    return json;
}

Input readInput(const Field& field, const Scenario& scenario) { return readInput(field, UnitIds(scenario)); }

Input readInput(const Field& field, const UnitIds& units) {
    if (field["card"]) {
        field.allowKeys({"card"});
        return Card{field["card"].id<Side>(said("colour of card"))};
    }
    if (field["dice"]) {
        field.allowKeys({"dice"});
        return field["dice"].dice();
    }
    if (!field["do"]) {
        field.complain(said(R"(expected an object with "do", "ask", "dice" or "card")"));
    }
    const std::optional<int> verb = field["do"].oneOf(idsOf<Verb>, "command");
    return verb ? readCommand(field, static_cast<Verb>(*verb), units) : Command{};
}

Json toJson(const Input& input, const Scenario& scenario) {
    if (const auto* dice = std::get_if<Dice>(&input)) {
        return {{"dice", *dice}};
    }
    if (const auto* card = std::get_if<Card>(&input)) {
        return {{"card", idOf(card->side)}};
    }
    const auto& command = std::get<Command>(input);
    const Keys keys = keysOf(command.verb);
    Json json{{"do", idOf(command.verb)}};
    if (!keys.unit.empty() && command.unit != noUnit) {
        json[std::string(keys.unit)] = scenario.units[command.unit].id;
    }
    if (!keys.target.empty()) {
        json[std::string(keys.target)] = scenario.units[command.target].id;
    }
    if (!keys.at.empty() && command.at) {
        json[std::string(keys.at)] = toJson(*command.at);
    } else if (command.verb == Verb::Move) {
        json["path"] = toJson(command.path);
    }
    if (!keys.at.empty() && command.facing) {
        json["facing"] = *command.facing;
    }
    if (command.strength) {
        json["strength"] = *command.strength;
    }
    if (command.verb == Verb::Order) {
        json["units"] = unitIdsJson(command.units, scenario);
        json["order"] = idOf(command.order);
    }
    for (const auto& [key, drills] : {std::pair("before", command.before), std::pair("after", command.after)}) {
        if (!drills.empty()) {
            json[key] = toJson(drills);
        }
    }
    return json;
}

Json toJson(Point point) { return Json::array({point.x, point.y}); }

Json toJson(const Path& path) {
    Json json = Json::array();
    for (const Point point : path) {
        json.push_back(toJson(point));
    }
    return json;
}

Json toJson(std::optional<Side> side) { return side ? Json(idOf(*side)) : Json(); }

} // namespace sandtable
