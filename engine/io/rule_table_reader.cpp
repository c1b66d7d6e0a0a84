#include "io/rule_table_reader.h"

#include "core/speech.h"
#include "io/built_in_tables.h"
#include "io/limits.h"
#include "io/spelling.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
constexpr double longest = limits::coordinate;

std::vector<std::string_view> keysIn(const Json& object) {
    std::vector<std::string_view> keys;
    for (const auto& member : object.get_ref<const Json::object_t&>()) {
        keys.emplace_back(member.first);
    }
    return keys;
}

/// A JSON merge patch, except that a key may be spelt in any way that `change` forgives.
void layOver(Json& base, const Field& change) {
    if (!change.json().is_object()) {
        base = change.json();
        return;
    }
    if (!base.is_object()) {
        base = Json::object();
    }
    for (const auto& [key, member] : change.members(keysIn(base))) {
        if (member) {
            layOver(base[key], member);
        } else {
            base.erase(key);
        }
    }
}

/// Lays the scenario's changes over one section of the table. A new type may start as a copy, with `like`; if it does
/// not, and lacks the key that it `needs`, it is more likely a standard type misspelt.
void changeTypes(Json& types, const Field& changes, std::string_view needs, bool markOrigins) {
    for (const auto& [id, change] : changes.members(keysIn(types))) {
        Json merged = types.value(id, Json::object());
        const std::vector<std::string_view> known = keysIn(types);
        if (const std::optional<int> like = change["like"].oneOf(known, "type")) {
            merged = types[std::string(known[*like])];
            if (merged.is_object()) {
                merged.erase("name");
            }
        } else if (!needs.empty() && !types.contains(id) && !change["like"] && !change[needs]) {
            change.complain(say(R"({} (a new type needs "like" or "{}"))", unknownName("type", id, known), needs));
        }
        for (const auto& member : change.members(std::array<std::string_view, 1>{"like"})) {
            if (markOrigins && member.first != "like") {
                merged.merge_patch({{"origins", {{member.first, "S"}}}});
            }
        }
        if (change && change.json().is_object()) {
            layOver(merged, change);
            merged.erase("like");
        }
        types[id] = merged;
    }
}

UnitClasses readClasses(const Field& field) {
    UnitClasses classes;
    for (const Field& item : field.items()) {
        classes.add(item.id<UnitClass>(said("class of unit")));
    }
    return classes;
}

/// The standard types' values for these keys, which are all that there is art for.
std::vector<std::string> valuesOf(const Json& types, std::initializer_list<const char*> keys) {
    std::vector<std::string> values;
    for (const Json& type : types) {
        for (const char* key : keys) {
            if (type.contains(key) && type[key].is_string()) {
                values.push_back(type[key]);
            }
        }
    }
    return values;
}

std::string readArt(const Field& field, const std::vector<std::string>& known, const std::string& otherwise) {
    const std::optional<int> found = field.oneOf(std::vector<std::string_view>(known.begin(), known.end()), "picture");
    return found ? known[*found] : otherwise;
}

TerrainType readTerrainType(const std::string& id, const Field& field, const std::vector<std::string>& looks) {
    field.allowKeys(
        {"like", "name", "look", "layer", "width", "cover", "blocksSight", "sightWithin", "enteredBy", "hindrance"});
    TerrainType type{.id = id, .name = field["name"].text(id)};
    type.layer = field["layer"].id<Layer>("layer");
    type.width = field["width"].number(0, limits::tableSide);
    type.look = readArt(field["look"], looks, type.width > 0 ? "wall" : "rough");
    type.hindrance = field["hindrance"].id<Hindrance>("hindrance");
    type.cover = field["cover"].flag();
    type.blocksSight = field["blocksSight"].flag();
    type.sightWithin = field["sightWithin"].number(0, longest);
    for (std::size_t i = 0; i < idsOf<UnitClass>.size(); ++i) {
        type.enteredBy.add(static_cast<UnitClass>(i));
    }
    if (field["enteredBy"]) {
        type.enteredBy = readClasses(field["enteredBy"]);
    }
    return type;
}

double readRange(const Field& field) {
    return field.isText("any") ? std::numeric_limits<double>::infinity() : field.number(0, longest);
}

struct WeaponType {
    std::string id;
    Weapon weapon;
};

WeaponType readWeaponType(const std::string& id, const Field& field) {
    field.allowKeys({"like", "name", "hits", "hitsInCover", "harms", "indirect", "dice", "thrown", "breachesOn"});
    return {id,
            {.name = field["name"].text(id),
             .hits = field.needed("hits").faces(),
             .hitsInCover = field["hitsInCover"] ? field["hitsInCover"].faces() : field["hits"].faces(),
             .harms = readClasses(field.needed("harms")),
             .indirect = field["indirect"].flag(),
             .dice = field["dice"].number(0, 2, 1),
             .thrown = field["thrown"].flag(),
             .breachesOn = field["breachesOn"].faces()}};
}

std::vector<Weapon> readWeapons(const Field& field, const std::vector<WeaponType>& types) {
    std::vector<std::string_view> ids;
    std::vector<Weapon> weapons;
    for (const WeaponType& type : types) {
        ids.emplace_back(type.id);
        if (const Field carried = field[type.id]) {
            carried.allowKeys({"range", "minRange", "over", "harms"});
            Weapon& weapon = weapons.emplace_back(type.weapon);
            weapon.range = readRange(carried.needed("range"));
            weapon.minRange = carried["minRange"].number(0, weapon.range);
            weapon.over = carried["over"].number(0, weapon.range);
            weapon.harms = carried["harms"] ? readClasses(carried["harms"]) : weapon.harms;
        }
    }
    field.allowKeys(ids);
    return weapons;
}

UnitType readUnitType(const std::string& id, const Field& field, const std::vector<WeaponType>& weapons,
                      const std::vector<std::string>& arts) {
    constexpr auto keys =
        std::to_array<std::string_view>({"like", "name", "art", "figure", "piece", "class", "tray", "move", "roadMove",
                                         "melee", "strength", "carrier", "drillCost", "weapons", "origins"});
    field.allowKeys(keys);
    UnitType type{.id = id, .name = field["name"].text(id)};
    type.unitClass = field.needed("class").id<UnitClass>(said("class of unit"));
    constexpr std::array artOfClass{"rifle", "field-gun", "tank", "armoured-car-mg", "truck", "horse", "horse", "tent"};
    type.art = readArt(field["art"], arts, artOfClass.at(static_cast<std::size_t>(type.unitClass)));
    type.figure = readArt(field["figure"], arts, "");
    type.piece = readArt(field["piece"], arts, "");
    const Point tray = field.needed("tray").point();
    if (field["tray"] && (std::min(tray.x, tray.y) < 0.25 || std::max(tray.x, tray.y) > 24)) {
        field["tray"].complain(said("a tray's frontage and depth are from 0.25 to 24 inches"));
    }
    type.frontage = tray.x;
    type.depth = tray.y;
    type.move = field.needed("move").number(0, limits::tableSide);
    type.roadMove = std::max(type.move, field["roadMove"].number(0, limits::tableSide));
    type.melee = field["melee"].integer(0, dieFaces);
    type.strength = field.needed("strength").integer(1, limits::strength);
    type.drillCost = field["drillCost"].number(0, limits::tableSide);
    type.carrier = field["carrier"].flag();
    if (type.carrier && !type.isVehicle()) {
        field["carrier"].complain(said("only a vehicle can be a carrier"));
    }
    type.weapons = readWeapons(field["weapons"], weapons);
    for (const auto& [key, origin] : field["origins"].members(keys)) {
        if (!field[key] && std::ranges::find(keys, key) == keys.end()) {
            origin.complain(unknownName("key", key, keys));
        }
        type.origins[key] = origin.text();
    }
    return type;
}

Numbers readNumbers(const Field& field) {
    field.allowKeys({"yardsPerInch", "square", "spotting", "mountingGap", "closeCombatGap", "backOffGap", "recoverOn",
                     "recoverInCoverOn", "saveOn", "saveInCoverOn"});
    const auto gap = [&](std::string_view key) { return field.needed(key).number(0, 24); };
    return {.yardsPerInch = field.needed("yardsPerInch").number(0, longest),
            .square = field["square"].number(1, 24, 0),
            .spotting = readRange(field.needed("spotting")),
            .mountingGap = gap("mountingGap"),
            .closeCombatGap = gap("closeCombatGap"),
            .backOffGap = gap("backOffGap"),
            .recoverOn = field.needed("recoverOn").faces(),
            .recoverInCoverOn = field.needed("recoverInCoverOn").faces(),
            .saveOn = field.needed("saveOn").faces(),
            .saveInCoverOn = field.needed("saveInCoverOn").faces()};
}

void readMacDuffNumbers(const Field& field, RuleTable& rules) {
    field.allowKeys({"yardsPerInch", "spotting", "cardsASide", "obeyFrom", "colonelReach", "headquartersReach",
                     "dismountedMove", "roadColumnRate", "badGoingCost", "obstacleCost", "keepOff", "reactionGap",
                     "breachRadius", "leaderHitOn"});
    const auto length = [&](std::string_view key) { return field.needed(key).number(0.2, limits::tableSide); };
    rules.numbers = {.yardsPerInch = field["yardsPerInch"].number(0, longest),
                     .spotting = readRange(field.needed("spotting"))};
    rules.macduff = {.cardsASide = field.needed("cardsASide").integer(1, limits::listLength),
                     .obeyFrom = field.needed("obeyFrom").integer(1, dieFaces),
                     .colonelReach = length("colonelReach"),
                     .headquartersReach = length("headquartersReach"),
                     .dismountedMove = length("dismountedMove"),
                     .roadColumnRate = field.needed("roadColumnRate").number(1, 10),
                     .badGoingCost = field.needed("badGoingCost").number(1, 10),
                     .obstacleCost = field.needed("obstacleCost").number(0, limits::tableSide),
                     .keepOff = length("keepOff"),
                     .reactionGap = length("reactionGap"),
                     .breachRadius = length("breachRadius"),
                     .leaderHitOn = field.needed("leaderHitOn").faces()};
}

Option readOption(const std::string& id, const Field& field, const Field& chosen) {
    Option option{id, field["label"].text(id), field["help"].text(), field["rule"].text(), "false", "true"};
    const Field setting = chosen ? chosen : field.needed("default");
    if (const std::vector<Field> settings = field["settings"].items(2); settings.size() == 2) {
        const std::string off = settings[0].text();
        const std::string on = settings[1].text();
        option.offValue = jsonText(off);
        option.onValue = jsonText(on);
        option.on = setting.oneOf(std::array<std::string_view, 2>{off, on}, "setting") == 1;
    } else {
        option.on = setting.flag();
    }
    return option;
}

/// G2: each distance rounds down to whole squares, at least one, and each unit fills its square.
void fitToSquares(RuleTable& rules) {
    const double square = rules.numbers.square;
    const auto fit = [square](std::initializer_list<double*> lengths) {
        for (double* length : lengths) {
            *length = *length > 0 ? square * std::max(1.0, std::floor(*length / square + tolerance)) : 0;
        }
    };
    fit({&rules.numbers.spotting, &rules.numbers.mountingGap, &rules.numbers.closeCombatGap});
    for (UnitType& type : rules.unitTypes) {
        type.frontage = type.depth = square;
        fit({&type.move, &type.roadMove});
        for (Weapon& weapon : type.weapons) {
            fit({&weapon.range, &weapon.minRange, &weapon.over});
        }
    }
}

Json changedTable(Json table, const Field& scenario) {
    for (const char* section : {"terrainTypes", "weaponTypes", "unitTypes", "numbers"}) {
        if (!table[section].is_object()) {
            table[section] = Json::object();
        }
    }
    changeTypes(table["terrainTypes"], scenario["terrainTypes"], "", false);
    changeTypes(table["weaponTypes"], scenario["weaponTypes"], "hits", false);
    changeTypes(table["unitTypes"], scenario["unitTypes"], "class", true);
    for (const auto& [key, number] : scenario["numbers"].members(keysIn(table["numbers"]))) {
        if (number) {
            table["numbers"][key] = number.json();
        }
    }
    return table;
}
} // namespace

std::vector<std::string_view> ruleSetIds() {
    std::vector<std::string_view> ids;
    for (const auto& table : builtInTables()) {
        if (table.first != "terrain") {
            ids.push_back(table.first);
        }
    }
    return ids;
}

Json builtInTable(std::string_view id) {
    Json table = Json::parse(builtInTables().at(id));
    if (table.contains("basedOn")) {
        Json base = builtInTable(table["basedOn"].get<std::string>());
        table.erase("basedOn");
        base.merge_patch(table);
        return base;
    }
    return table;
}

Json changedTable(const Json& scenario) {
    Problems ignored;
    return changedTable(builtInTable(scenario.at("rules").get<std::string>()), Field(scenario, ignored));
}

RuleTable readRuleTable(const Json& table, const Field& scenario) {
    const Json changed = changedTable(table, scenario);
    const Field root = scenario.alongside(changed);
    RuleTable rules{.id = scenario["rules"].text(),
                    .name = root["name"].text(),
                    .credit = root["credit"].text(),
                    .turnRule = root["turnRule"].text("M3"),
                    .concession = root["concession"].text(),
                    .strengthPoint = root["strengthPoint"].text("RP"),
                    .strengthPoints = root["strengthPoints"].text("RP")};

    const std::vector<std::string> looks = valuesOf(table.value("terrainTypes", Json()), {"look"});
    for (const auto& [id, field] : root["terrainTypes"].members()) {
        rules.terrainTypes.push_back(readTerrainType(id, field, looks));
    }
    std::ranges::stable_partition(rules.terrainTypes, [](const TerrainType& type) { return type.id == "open"; });
    if (rules.terrainTypes.empty() || rules.terrainTypes[0].id != "open" ||
        rules.terrainTypes[0].layer != Layer::Surface) {
        root["terrainTypes"]["open"].complain(said("open ground must be among the types, as a surface"));
    }

    std::vector<WeaponType> weapons;
    for (const auto& [id, field] : root["weaponTypes"].members()) {
        weapons.push_back(readWeaponType(id, field));
    }
    const std::vector<std::string> arts = valuesOf(table.value("unitTypes", Json()), {"art", "figure", "piece"});
    for (const auto& [id, field] : root["unitTypes"].members()) {
        rules.unitTypes.push_back(readUnitType(id, field, weapons, arts));
    }
    rules.procedure = root["procedure"].id<Procedure>("procedure");
    if (rules.procedure == Procedure::MacDuff) {
        readMacDuffNumbers(root["numbers"], rules);
    } else {
        rules.numbers = readNumbers(root["numbers"]);
    }
    if (rules.numbers.square > 0) {
        fitToSquares(rules);
    }

    for (const auto& [id, field] : root["options"].members()) {
        rules.options.push_back(readOption(id, field, scenario["options"][id]));
    }
    std::vector<std::string_view> optionIds;
    optionIds.reserve(rules.options.size());
    for (const Option& option : rules.options) {
        optionIds.emplace_back(option.id);
    }
    scenario["options"].allowKeys(optionIds);
    return rules;
}

} // namespace sandtable
