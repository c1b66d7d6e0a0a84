#include "io/forces_reader.h"

#include "core/overlay.h"
#include "core/speech.h"
#include "core/words.h"
#include "io/appearance_reader.h"
#include "io/parameters.h"
#include "model/limits.h"
#include "rules/registry.h"

namespace sandtable {

namespace {
template <class Thing> std::string readNewId(const Field& field, const std::vector<Thing>& earlier) {
    std::string id = field.needed("id").text();
    if (field["id"].isText("")) {
        field["id"].complain(said("an id cannot be empty"));
    } else if (!id.empty() && std::ranges::find(earlier, id, &Thing::id) != earlier.end()) {
        field["id"].complain(say("{} is already the id of another", inQuotes(id)));
    }
    return id;
}

Zone readZone(const Field& field, const Scenario& scenario) {
    field.allowKeys({"id", "name", "side", "outline"});
    Zone zone{
        .id = readNewId(field, scenario.zones), .side = field["side"].id<Side>("side"), .neutral = !field["side"]};
    zone.name = field["name"].name(zone.neutral ? say("zone {}", zone.id) : said("its deployment zone"));
    const Region table{{ringOf({{0, 0}, {scenario.width, scenario.height}}), {}}};
    const Ring outline = field.needed("outline").points(3);
    zone.region = intersection(repaired({outline, {}}), table);
    if (outline.size() >= 3 && zone.region.empty()) {
        field["outline"].complain(said("this encloses none of the table"));
    }
    return zone;
}

Arrival readArrival(const Field& field, const Scenario& scenario) {
    field.allowKeys({"turn", "roll", "edge", "from", "to"});
    const Arrival arrival{field["turn"].integer(1, limits::turns), field["roll"].faces(), readStretch(field, scenario)};
    if (field["roll"] && arrival.roll.empty()) {
        field["roll"].complain(said("name at least one face, or the unit can never arrive"));
    }
    return arrival;
}

void checkOnePlace(const Field& field, const Unit& unit) {
    const int ways = (unit.at || field["deployIn"] ? 1 : 0) + (field["carriedBy"] ? 1 : 0) + (unit.offTable ? 1 : 0) +
                     (unit.arrives ? 1 : 0);
    if (ways > 1 || (ways == 0 && !unit.staysOut)) {
        field.complain(fmt::format(R"(a unit needs {} of "at", "deployIn", "arrives", "carriedBy" and "offTable")",
                                   ways == 0 ? "one" : said("only one")),
                       Problem::Kind::NotOneStart);
    }
}

/// With none named, a unit that starts on the table has the colonel who starts nearest.
void readCommander(const Field& field, Unit& unit, const Scenario& scenario) {
    const auto isOwnColonel = [&](UnitId id) {
        return scenario.units[id].side == unit.side && scenario.typeOf(id).unitClass == UnitClass::Colonel;
    };
    unit.commander = field.idAmong(scenario.units, "unit").value_or(noUnit);
    if (unit.commander != noUnit && !isOwnColonel(unit.commander)) {
        field.complain(said("a commander is a colonel of the same side"));
    }
    double nearest = std::numeric_limits<double>::infinity();
    for (UnitId id = 0; !field && unit.at && id < std::ssize(scenario.units); ++id) {
        if (const std::optional<Point> at = scenario.units[id].at;
            isOwnColonel(id) && !scenario.units[id].staysOut && at && distance(*at, *unit.at) < nearest) {
            nearest = distance(*at, *unit.at);
            unit.commander = id;
        }
    }
}

Unit readUnit(const Field& field, const Scenario& scenario) {
    std::vector<std::string_view> keys{"id",      "side",     "type",         "name",     "at",
                                       "facing",  "strength", "fullStrength", "deployIn", "arrives",
                                       "picture", "frozen",   "staysOut",     "needed"};
    const ProcedureDeclaration& procedure = declarationOf(scenario.rules);
    if (procedure.unitsMayStartCarried) {
        keys.emplace_back("carriedBy");
    }
    if (procedure.unitsMayStartOffTable) {
        keys.emplace_back("offTable");
    }
    addKeysOf(procedure.ofUnits, keys);
    field.allowKeys(keys);
    Unit unit{.id = readNewId(field, scenario.units), .side = field.needed("side").id<Side>("side")};
    const std::optional<int> typeIndex = field.needed("type").idAmong(scenario.rules.unitTypes, said("unit type"));
    unit.type = typeIndex.value_or(0);
    const UnitType type = typeIndex ? scenario.rules.unitTypes[*typeIndex] : UnitType{.strength = 1};
    unit.name = field["name"].name(fmt::format("{} {}", type.name, unit.id));
    unit.at = field["at"] ? std::optional(field["at"].point()) : std::nullopt;
    unit.facing = field["facing"].facing().value_or(0);
    unit.strength = field["strength"].integer(1, limits::strength, type.strength);
    unit.fullStrength = field["fullStrength"].integer(unit.strength, limits::strength, unit.strength);
    unit.offTable = field["offTable"].flag();
    unit.frozen = field["frozen"].flag();
    unit.staysOut = field["staysOut"].flag();
    unit.needed = field["needed"].flag();
    unit.deployIn = field["deployIn"].idAmong(scenario.zones, "zone");
    if (field["arrives"]) {
        unit.arrives = readArrival(field["arrives"], scenario);
    }
    readParameters(field, procedure.ofUnits, unit);
    checkOnePlace(field, unit);
    if (unit.deployIn && scenario.zones[*unit.deployIn].neutral) {
        field["deployIn"].complain(said(R"(that zone has no "side", so nobody deploys in it)"));
    } else if (unit.deployIn && scenario.zones[*unit.deployIn].side != unit.side) {
        field["deployIn"].complain(said("that zone belongs to the other side"));
    }
    if (typeIndex && unit.offTable && std::ranges::none_of(type.weapons, &Weapon::indirect)) {
        field["offTable"].complain(said("only mortars and howitzers can fire from off the table (M14)"));
    }
    return unit;
}

void readCarrier(const Field& field, UnitId id, Scenario& scenario, bool typesKnown) {
    const std::optional<UnitId> carrier = field.idAmong(scenario.units, "unit");
    if (!carrier || !typesKnown) {
        return;
    }
    const Unit& bearer = scenario.units[*carrier];
    if (scenario.typeOf(id).isVehicle()) {
        field.complain(said("only foot and guns can be carried (M7)"));
    } else if (!scenario.typeOf(*carrier).carrier || bearer.side != scenario.units[id].side || bearer.offTable) {
        field.complain(say("{} is not a friendly carrier (M7)", inQuotes(bearer.id)));
    } else if (std::ranges::find(scenario.units, *carrier, &Unit::carriedBy) != scenario.units.end()) {
        field.complain(say("{} already has a passenger (M7)", inQuotes(bearer.id)));
    } else {
        scenario.units[id].carriedBy = *carrier;
    }
}

RolledArmy readRolledArmy(const Field& field, const Scenario& scenario) {
    field.allowKeys({"side", "rows"});
    RolledArmy army{field.needed("side").id<Side>("side"), {}};
    for (const Field& rowField : field.needed("rows").items(limits::listLength)) {
        rowField.allowKeys({"on", "units"});
        RolledArmy::Row& row = army.rows.emplace_back();
        row.on = rowField.needed("on").faces();
        for (const Field& item : rowField.needed("units").items(limits::units)) {
            if (const std::optional<UnitId> id = item.idAmong(scenario.units, "unit")) {
                row.units.push_back(*id);
                if (scenario.units[*id].side != army.side) {
                    item.complain(said("that unit belongs to the other side"));
                }
            }
        }
    }
    return army;
}
} // namespace

EdgeStretch readStretch(const Field& field, const Scenario& scenario) {
    const auto edge = field.needed("edge").id<Edge>("edge");
    const double whole = scenario.lengthOf(edge);
    const double from = field["from"].number(0, whole);
    return scenario.stretchOf(edge, from, field["to"].number(from, whole, whole));
}

void readForces(const Field& root, Scenario& scenario) {
    for (const Field& field : root["zones"].items(limits::listLength)) {
        scenario.zones.push_back(readZone(field, scenario));
    }
    scenario.deploysFirst = root["deploysFirst"].id<Side>("side");

    const std::vector<Field> units = root.needed("units").items(limits::units);
    bool typesKnown = true;
    for (const Field& field : units) {
        const Unit& unit = scenario.units.emplace_back(readUnit(field, scenario));
        typesKnown = typesKnown && !scenario.rules.unitTypes.empty() &&
                     field["type"].isText(scenario.rules.unitTypes[unit.type].id);
    }
    for (UnitId id = 0; id < std::ssize(units); ++id) {
        readCarrier(units[id]["carriedBy"], id, scenario, typesKnown);
        for (const ParameterOf<Unit>& declared : declarationOf(scenario.rules).ofUnits) {
            if (typesKnown && declared.parameter.kind == Parameter::Kind::Colonel) {
                readCommander(units[id][declared.parameter.key], scenario.units[id], scenario);
            }
        }
    }
    readPictures(units, scenario);
    for (const Field& field : root["rolledArmies"].items(limits::listLength)) {
        scenario.rolledArmies.push_back(readRolledArmy(field, scenario));
    }
}

} // namespace sandtable
