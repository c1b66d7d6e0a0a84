#include "io/rule_table_reader.h"

#include "core/speech.h"
#include "io/later_types.h"
#include "io/option_reader.h"
#include "io/parameters.h"
#include "io/spelling.h"
#include "io/type_changes.h"
#include "io/unit_models.h"
#include "model/corrections.h"
#include "model/limits.h"
#include "rules/registry.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
constexpr double longest = limits::coordinate;

UnitClasses readClasses(const Field& field) {
    UnitClasses classes;
    for (const Field& item : field.items()) {
        classes.add(item.id<UnitClass>(said("class of unit")));
    }
    return classes;
}

/// The standard types' values for these keys.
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

/// Every model, and any other that another program's table has art for.
std::vector<std::string> artsFor(const Json& table) {
    std::vector<std::string> arts = valuesOf(table.value("unitTypes", Json()), {"art", "figure", "piece"});
    for (const UnitModel& model : unitModels) {
        arts.emplace_back(model.id);
    }
    // A name that is there twice would not be forgiven its letter case.
    std::ranges::sort(arts);
    arts.erase(std::unique(arts.begin(), arts.end()), arts.end());
    return arts;
}

std::string readArt(const Field& field, const std::vector<std::string>& known, const std::string& otherwise,
                    std::string_view kind = "model") {
    const std::optional<int> found = field.oneOf(std::vector<std::string_view>(known.begin(), known.end()), kind);
    return found ? known[*found] : otherwise;
}

/// A type may also have what only another procedure uses, so that it can be copied between rule sets.
template <class Type>
ParametersOf<Type> ownAndOthers(const RuleTable& rules, ParametersOf<Type> ProcedureDeclaration::*list) {
    ParametersOf<Type> all = declarationOf(rules).*list;
    for (const ProcedureDeclaration& other : procedures()) {
        for (const ParameterOf<Type>& each : other.*list) {
            const auto same = [&](const ParameterOf<Type>& had) { return had.parameter.key == each.parameter.key; };
            if (!each.parameter.needed() && std::ranges::none_of(all, same)) {
                all.push_back(each);
            }
        }
    }
    return all;
}

TerrainType readTerrainType(const std::string& id, const Field& field, const std::vector<std::string>& looks,
                            const ParametersOf<TerrainType>& declared) {
    std::vector<std::string_view> keys{"like",  "name",        "look",        "layer",    "width",
                                       "cover", "blocksSight", "sightWithin", "enteredBy"};
    addKeysOf(declared, keys);
    field.allowKeys(keys);
    TerrainType type{.id = id, .name = field["name"].name(id)};
    type.layer = field["layer"].id<Layer>("layer");
    type.width = field["width"].number(0, limits::tableSide);
    type.look = readArt(field["look"], looks, type.width > 0 ? "wall" : "rough", "look");
    readParameters(field, declared, type);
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

Weapon readWeaponType(const std::string& id, const Field& field, const ParametersOf<Weapon>& declared) {
    std::vector<std::string_view> keys{"like", "name", "hits", "harms"};
    addKeysOf(declared, keys);
    field.allowKeys(keys);
    Weapon weapon{.name = field["name"].name(id),
                  .hits = field.needed("hits").faces(),
                  .harms = readClasses(field.needed("harms")),
                  .id = id};
    readParameters(field, declared, weapon);
    return weapon;
}

std::vector<Weapon> readWeapons(const Field& field, const std::vector<Weapon>& types) {
    std::vector<std::string_view> ids;
    std::vector<Weapon> weapons;
    for (const Weapon& type : types) {
        ids.emplace_back(type.id);
        if (const Field carried = field[type.id]) {
            carried.allowKeys({"range", "minRange", "over", "harms"});
            Weapon& weapon = weapons.emplace_back(type);
            weapon.range = readRange(carried.needed("range"));
            weapon.minRange = carried["minRange"].number(0, weapon.range);
            weapon.over = carried["over"].number(0, weapon.range);
            weapon.harms = carried["harms"] ? readClasses(carried["harms"]) : weapon.harms;
        }
    }
    field.allowKeys(ids);
    return weapons;
}

UnitType readUnitType(const std::string& id, const Field& field, const std::vector<Weapon>& weapons,
                      const std::vector<std::string>& arts, const ParametersOf<UnitType>& declared) {
    std::vector<std::string_view> keys{"like", "name", "art",      "figure",  "piece",  "class",
                                       "tray", "move", "strength", "weapons", "origins"};
    addKeysOf(declared, keys);
    field.allowKeys(keys);
    UnitType type{.id = id, .name = field["name"].name(id)};
    type.unitClass = field.needed("class").id<UnitClass>(said("class of unit"));
    constexpr std::array artOfClass{"rifle", "field-gun", "tank", "armoured-car-mg", "truck", "horse", "horse", "tent"};
    type.art = readArt(field["art"], arts, artOfClass.at(static_cast<std::size_t>(type.unitClass)));
    type.figure = readArt(field["figure"], arts, "");
    type.piece = readArt(field["piece"], arts, "");
    const Point tray = field.needed("tray").point();
    if (field["tray"] && (std::min(tray.x, tray.y) < 0.25 || std::max(tray.x, tray.y) > limits::traySide)) {
        field["tray"].complain(said("a tray's frontage and depth are from 0.25 to 24 inches"));
    }
    type.frontage = tray.x;
    type.depth = tray.y;
    type.move = field.needed("move").number(0, limits::tableSide);
    type.strength = field.needed("strength").integer(1, limits::strength);
    readParameters(field, declared, type);
    type.roadMove = std::max(type.move, type.roadMove);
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

Procedure readProcedure(const Field& field) {
    std::vector<std::string_view> ids;
    for (const ProcedureDeclaration& procedure : procedures()) {
        ids.push_back(procedure.id);
    }
    return static_cast<Procedure>(field.oneOf(ids, "procedure").value_or(0));
}

void readWords(const Field& root, RuleTable& rules) {
    const ProcedureDeclaration::Words& words = declarationOf(rules).words;
    rules.turnRule = root["turnRule"].text(words.turnClause);
    rules.concession = root["concession"].text(said(words.concession));
    rules.strengthPoint = root["strengthPoint"].text(said(words.strengthPoint));
    rules.strengthPoints = root["strengthPoints"].text(said(words.strengthPoints));
}

void readNumbers(const Field& field, RuleTable& rules) {
    const ParametersOf<RuleTable>& declared = declarationOf(rules).numbers;
    std::vector<std::string_view> keys;
    addKeysOf(declared, keys);
    field.allowKeys(keys);
    rules.numbers.spotting = std::numeric_limits<double>::infinity();
    readParameters(field, declared, rules);
}

void readCorrections(const Field& field, RuleTable& rules) {
    rules.uncorrected.set();
    for (const Field& item : field.items()) {
        rules.uncorrected.reset(static_cast<std::size_t>(item.id<Correction>("correction")));
    }
    for (UnitType& type : rules.unitTypes) {
        type.alwaysArmed =
            rules.corrected(Correction::AlwaysArmed) && declarationOf(rules).alwaysArmed.has(type.unitClass);
    }
}

/// G2: each distance rounds down to whole cells, at least one, and each unit has a cell to itself.
void fitToCells(RuleTable& rules) {
    const Lengths lengths = rules.lengths();
    const auto fit = [lengths](std::initializer_list<double*> members) {
        for (double* length : members) {
            *length = lengths.inWholeCells(*length);
        }
    };
    for (const ParameterOf<RuleTable>& number : declarationOf(rules).numbers) {
        if (number.parameter.inWholeCells) {
            number.set(rules, lengths.inWholeCells(std::get<double>(number.valueIn(rules))));
        }
    }
    for (UnitType& type : rules.unitTypes) {
        type.frontage = type.depth = lengths.sideOfATray();
        fit({&type.move, &type.roadMove});
        for (Weapon& weapon : type.weapons) {
            fit({&weapon.range, &weapon.minRange, &weapon.over});
        }
    }
}

bool ignoresKeyOrder(const Json& table) {
    return table.contains("corrections") &&
           std::ranges::count(table["corrections"], Json(idOf(Correction::KeyOrder))) > 0;
}

void makeChanges(Json& table, const Field& houseRules) {
    const bool inAnyOrder = ignoresKeyOrder(table);
    changeTypes(table["terrainTypes"], houseRules["terrainTypes"], {}, inAnyOrder);
    changeTypes(table["weaponTypes"], houseRules["weaponTypes"], {"hits"}, inAnyOrder);
    changeTypes(table["unitTypes"], houseRules["unitTypes"], {"class", true}, inAnyOrder);
    for (const auto& [key, number] : houseRules["numbers"].members(keysIn(table["numbers"]))) {
        if (number) {
            table["numbers"][key] = number.json();
        }
    }
}

Json withHouseRules(Json table, const Field& scenario) {
    for (const char* section : {"terrainTypes", "weaponTypes", "unitTypes", "numbers"}) {
        if (!table[section].is_object()) {
            table[section] = Json::object();
        }
    }
    applyOptionsChanges(table, scenario);
    if (const Field file = scenario["rules"]; file && file.json().is_object()) {
        makeChanges(table, file);
    }
    dropRedefinedTypes(table, scenario);
    makeChanges(table, scenario);
    return table;
}

/// `scenario` may also be a rule file alone.
RuleTable readChangedTable(const Json& table, const Field& scenario) {
    const Json changed = withHouseRules(table, scenario);
    const Field root = scenario.alongside(changed);
    RuleTable rules{
        .name = root["name"].text(), .credit = root["credit"].text(), .procedure = readProcedure(root["procedure"])};
    readWords(root, rules);

    const std::vector<std::string> looks = valuesOf(table.value("terrainTypes", Json()), {"look"});
    const ParametersOf<TerrainType> ofTerrain = ownAndOthers(rules, &ProcedureDeclaration::ofTerrainTypes);
    for (const auto& [id, field] : root["terrainTypes"].members()) {
        rules.terrainTypes.push_back(readTerrainType(id, field, looks, ofTerrain));
    }
    std::ranges::stable_partition(rules.terrainTypes, [](const TerrainType& type) { return type.id == "open"; });
    if (rules.terrainTypes.empty() || rules.terrainTypes[0].id != "open" ||
        rules.terrainTypes[0].layer != Layer::Surface) {
        root["terrainTypes"]["open"].complain(said("open ground must be among the types, as a surface"));
    }

    std::vector<Weapon>& weapons = rules.weaponTypes;
    const ParametersOf<Weapon> ofWeapons = ownAndOthers(rules, &ProcedureDeclaration::ofWeapons);
    for (const auto& [id, field] : root["weaponTypes"].members()) {
        weapons.push_back(readWeaponType(id, field, ofWeapons));
    }
    // Weapons fire in this order, so the scenario's own follow the standard ones by their ids.
    if (ignoresKeyOrder(table)) {
        const Json standard = table.value("weaponTypes", Json());
        const auto own = std::ranges::find_if(weapons, [&](const Weapon& type) { return !standard.contains(type.id); });
        std::ranges::sort(own, weapons.end(), {}, &Weapon::id);
    }
    const std::vector<std::string> arts = artsFor(table);
    const ParametersOf<UnitType> ofUnitTypes = ownAndOthers(rules, &ProcedureDeclaration::ofUnitTypes);
    for (const auto& [id, field] : root["unitTypes"].members()) {
        rules.unitTypes.push_back(readUnitType(id, field, weapons, arts, ofUnitTypes));
    }
    readCorrections(root["corrections"], rules);
    readOptions(changed, scenario, rules);
    readNumbers(root["numbers"], rules);
    if (rules.lengths().inCells()) {
        fitToCells(rules);
    }
    return rules;
}
} // namespace

std::string ruleSetOf(const Json& scenario) {
    const Json& rules = scenario.at("rules");
    return (rules.is_object() ? rules.at("basedOn") : rules).get<std::string>();
}

Json changedTable(const Json& scenario) {
    Problems ignored;
    return withHouseRules(builtInTable(ruleSetOf(scenario)), Field(scenario, ignored));
}

RuleTable readRuleTable(const Json& table, const Field& scenario) {
    const Field file = scenario["rules"];
    if (!file || !file.json().is_object()) {
        RuleTable rules = readChangedTable(table, scenario);
        rules.id = file.text();
        return rules;
    }
    // First alone, so that its faults are found at their own places.
    readChangedTable(table, file);
    RuleTable rules = readChangedTable(table, scenario);
    rules.id = file["basedOn"].text();
    rules.name = file["name"].name(rules.name);
    if (const std::string credit = file["credit"].name(""); !credit.empty()) {
        rules.credit = say("{}. House rules: {}", rules.credit, credit);
    }
    return rules;
}

} // namespace sandtable
