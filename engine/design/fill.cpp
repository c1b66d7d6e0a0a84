#include "design/form.h"

#include "design/battlefield.h"
#include "design/references.h"
#include "io/appearance_reader.h"
#include "io/own_types.h"
#include "io/room_for_units.h"
#include "io/rule_table_reader.h"
#include "io/scenario_rules.h"
#include "io/scenario_writer.h"
#include "model/limits.h"
#include "rules/registry.h"

namespace sandtable::design {
namespace {

using Pointer = Json::json_pointer;

void eraseKeys(Json& object, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        object.erase(key);
    }
}

/// Takes a thing away, and with it any object that it leaves empty.
void eraseAt(Json& scenario, const Pointer& place) {
    if (!scenario.contains(place)) {
        return;
    }
    Json& parent = scenario[place.parent_pointer()];
    if (parent.is_array()) {
        parent.erase(std::stoul(place.back()));
    } else {
        parent.erase(place.back());
    }
    if (parent.is_object() && parent.empty() && !place.parent_pointer().empty()) {
        eraseAt(scenario, place.parent_pointer());
    }
}

Json valueAt(const Json& json, const Pointer& place) { return json.contains(place) ? json[place] : Json(); }

/// What a place held before it came to be as it is, so that a tick or a choice which is taken back loses nothing.
Json earlierValue(const Draft& draft, const Pointer& place) {
    const Json now = valueAt(draft.json(), place);
    const Json* before = draft.lastWhen([&](const Json& version) { return valueAt(version, place) != now; });
    return before != nullptr ? valueAt(*before, place) : Json();
}

/// What a piece last had for a key that it now lacks. Another piece may have had its place in the list before it.
Json earlierValue(const Draft& draft, Piece piece, const std::string& key) {
    const auto isIt = [&](const Json& version) {
        return std::ranges::all_of(std::array{"id", "outline", "line"}, [&](const char* mark) {
            const Pointer place = Pointer(piece.pointer()) / mark;
            return valueAt(version, place) == valueAt(draft.json(), place);
        });
    };
    const Pointer place = Pointer(piece.pointer()) / key;
    const Json* before = draft.lastWhen([&](const Json& version) { return !isIt(version) || version.contains(place); });
    return before != nullptr && isIt(*before) && !draft.json().contains(place) ? (*before)[place] : Json();
}

/// The type in the new rules that is most like the old one.
std::string likenessOf(const UnitType& old, const Json& table) {
    const Json& types = table["unitTypes"];
    if (types.contains(old.id)) {
        return old.id;
    }
    if (const auto& standIns = declarationFor(table).standIns; standIns.contains(old.unitClass)) {
        return std::string(standIns.at(old.unitClass));
    }
    for (const auto& [id, type] : types.items()) {
        if (type["class"] == idOf(old.unitClass)) {
            return id;
        }
    }
    return types.begin().key();
}

void changeRules(Json& scenario, const Draft& draft, const std::string& rules) {
    const Json table = builtInTable(rules);
    const ProcedureDeclaration& before = declarationOf(draft.scenario().rules);
    if (declarationFor(table).id == before.id) {
        (scenario["rules"].is_object() ? scenario["rules"]["basedOn"] : scenario["rules"]) = rules;
        Problems unsaid;
        switchOffIdleOptions(scenario, unsaid);
        makeRoomForUnits(scenario);
        return;
    }
    if (scenario["rules"].is_object()) {
        scenario = withoutRuleFile(scenario);
    }
    scenario["rules"] = rules;
    scenario.erase("options");
    for (const char* shared : {"/options/fog", "/options/chanceCards", "/options/smoke"}) {
        if (const Json value = valueAt(draft.json(), Pointer(shared)); !value.is_null()) {
            scenario[Pointer(shared)] = value;
        }
    }
    eraseKeys(scenario, {"unitTypes", "weaponTypes", "numbers"});
    for (UnitId id = 0; id < std::ssize(scenario["units"]); ++id) {
        Json& unit = scenario["units"][id];
        const Unit& was = draft.scenario().units[id];
        unit["type"] = likenessOf(draft.scenario().typeOf(id), table);
        if (const std::optional<Point> at =
                was.carriedBy == noUnit ? std::nullopt : draft.scenario().units[was.carriedBy].at) {
            unit["arrives"] = stretchJson(draft.scenario(), *at - Point{5, 5}, *at + Point{5, 5});
        } else if (was.offTable || was.carriedBy != noUnit) {
            unit["arrives"] = {{"edge", was.side == Side::Red ? "south" : "north"}};
        }
        if (was.carriedBy != noUnit && draft.scenario().units[was.carriedBy].onCall) {
            unit["arrives"] = draft.json()["units"][was.carriedBy]["arrives"];
            shareFortunes(scenario, draft.scenario().units[was.carriedBy].id, was.id);
        }
        eraseKeys(unit, {"strength", "fullStrength", "carriedBy", "offTable"});
        for (const ParameterOf<Unit>& declared : before.ofUnits) {
            unit.erase(std::string(declared.parameter.key));
        }
    }
}

void retype(Json& feature, const Draft& draft, Piece piece, const std::string& id) {
    const Feature& was = draft.scenario().terrain[piece.index];
    const std::vector<TerrainType>& types = draft.scenario().rules.terrainTypes;
    const TerrainType& type = types.at(std::ranges::find(types, id, &TerrainType::id) - types.begin());
    feature["type"] = id;
    if (std::ranges::count(scenesFor(type), was.scene) == 0) {
        feature.erase("scene");
    }
    if (type.layer != Layer::Mines) {
        feature.erase("side");
    }
    if (type.layer != Layer::Hill) {
        feature.erase("level");
    } else if (const Json level = earlierValue(draft, piece, "level"); !level.is_null()) {
        feature["level"] = level;
    }
    if (!was.line.empty() && type.width > 0) {
        feature.erase("width");
    } else if (!was.line.empty()) {
        feature["width"] = tidyJson(was.width);
    }
}

void changeStart(Json& unit, const Draft& draft, UnitId id, const Json& start) {
    const Scenario& scenario = draft.scenario();
    const Unit& was = scenario.units[id];
    const Point middle = Point{scenario.width, scenario.height} * 0.5;
    Point at = was.at.value_or(
        was.carriedBy == noUnit ? middle : scenario.units[was.carriedBy].at.value_or(middle) + Point{2.5, 0});
    if (was.arrives) {
        at = was.arrives->stretch.line.at(0.5) + directionOf(was.arrives->stretch.inwardFacing()) * 2;
    }
    eraseKeys(unit, {"deployIn", "arrives", "carriedBy", "offTable"});
    unit.update(start);
    if (start.empty()) {
        // A passenger is set down by its carrier, which may have moved since.
        const Json stood = was.carriedBy == noUnit ? earlierValue(draft, {Piece::Kind::Unit, id}, "at") : Json();
        unit["at"] = stood.is_null() ? tidyJson(at) : stood;
    } else if (!start.contains("deployIn")) {
        unit.erase("at");
    }
    if (!start.contains("arrives")) {
        return;
    }
    unit["arrives"] =
        was.arrives ? draft.json()["units"][id]["arrives"] : earlierValue(draft, {Piece::Kind::Unit, id}, "arrives");
    if (unit["arrives"].is_null()) {
        unit["arrives"] = stretchJson(scenario, at - Point{5, 5}, at + Point{5, 5});
        unit["arrives"]["turn"] = 2;
    }
}

/// Whatever named the old id names the new one.
void rename(Json& scenario, Piece piece, const Json& id) {
    const Json old = std::exchange(scenario[piece.list()][piece.index]["id"], id);
    const bool zone = piece.kind == Piece::Kind::Zone;
    if (old.is_string() && id.is_string()) {
        renameReferences(scenario, zone ? Subject::Kind::Zone : Subject::Kind::Unit, old, id);
    }
    for (Json& unit : scenario["units"]) {
        for (const char* key : {"deployIn", "carriedBy", "commander"}) {
            if (zone == (std::string_view(key) == "deployIn") && unit.value(key, Json()) == old) {
                unit[key] = id;
            }
        }
    }
    if (!zone && scenario.contains("rolledArmies")) {
        for (Json& army : scenario["rolledArmies"]) {
            for (Json& row : army["rows"]) {
                std::ranges::replace(row["units"], old, id);
            }
        }
    }
}

/// False if the key needs nothing special.
bool fillPiece(Json& scenario, const Draft& draft, Piece piece, const std::string& key, const Json& value) {
    Json& item = scenario[piece.list()][piece.index];
    if (key == "type" && piece.kind == Piece::Kind::Feature) {
        retype(item, draft, piece, value);
    } else if (key == "start") {
        changeStart(item, draft, piece.index, value);
    } else if (key == "id") {
        // An id that is taken, as one may be half-way through typing, would steal the other's links.
        if (!value.is_null() && std::ranges::none_of(scenario[piece.list()], [&](const Json& other) {
                return other.value("id", Json()) == value;
            })) {
            rename(scenario, piece, value);
        }
    } else if (key == "side" && piece.kind == Piece::Kind::Unit) {
        if (item["side"] != value && (item.contains("deployIn") || item.contains("carriedBy"))) {
            changeStart(item, draft, piece.index, Json::object());
        }
        item.erase("commander");
        item["side"] = value;
    } else if (key == "side" && piece.kind == Piece::Kind::Zone && value.is_null()) {
        item.erase("side");
        for (UnitId id = 0; id < std::ssize(draft.scenario().units); ++id) {
            if (draft.scenario().units[id].deployIn == piece.index) {
                scenario["units"][id].erase("deployIn");
                scenario["units"][id]["at"] = tidyJson(Battlefield(draft).startOf(id));
            }
        }
        makeRoomForUnits(scenario);
    } else if (key == "frozen" && value != true) {
        item.erase(key);
    } else if (key == "edge") {
        eraseKeys(item, {"from", "to"});
        item["edge"] = value;
    } else {
        return false;
    }
    return true;
}

/// The range that the first type to carry the weapon has with it.
Json usualRange(const Json& table, const std::string& weapon) {
    const Pointer range = Pointer("/weapons") / weapon / "range";
    const Json& types = table["unitTypes"];
    const auto carrier = std::ranges::find_if(types, [&](const Json& type) { return type.contains(range); });
    return carrier != types.end() ? (*carrier)[range] : Json(6);
}

void fillWeapon(Json& scenario, const Draft& draft, const Pointer& place, bool carried) {
    Json unsaid = scenario;
    eraseAt(unsaid, place);
    const Json inherited = changedTable(unsaid);
    const Json before = earlierValue(draft, place);
    if (carried && before.is_object() && (before.contains("range") || inherited.contains(place))) {
        scenario[place] = before;
    } else if (carried == inherited.contains(place)) {
        scenario = unsaid;
    } else {
        scenario[place] = carried ? Json{{"range", usualRange(inherited, place.back())}} : Json();
    }
}

void fillUncertainEnd(Json& scenario, const Draft& draft, const Pointer& place, bool uncertain) {
    if (!uncertain) {
        eraseAt(scenario, place);
        return;
    }
    const Json before = earlierValue(draft, place);
    scenario[place] = before.is_object() ? before : Json{{"endsOn", {4, 5, 6}}};
    if (const int turns = draft.scenario().turns; scenario[place].value("latest", Json()) < Json(turns)) {
        scenario[place]["latest"] = std::min(turns + 3, limits::turns);
    }
}

void fillOption(Json& scenario, const Draft& draft, const Pointer& place, const Json& value) {
    const std::vector<Option>& options = draft.scenario().rules.options;
    const Option& option = options.at(std::ranges::find(options, place.back(), &Option::id) - options.begin());
    if (value.is_null()) {
        eraseAt(scenario, place);
    } else {
        scenario[place] = value.is_boolean() ? Json::parse(value == true ? option.onValue : option.offValue) : value;
    }
    if (option.topic == Topic::Ground) {
        makeRoomForUnits(scenario);
    }
}

/// One that is left with no name is given a number.
void nameBridge(Json& scenario, const Draft& draft, int crossing, const Json& name) {
    const std::vector<Bridge>& bridges = draft.scenario().bridges;
    const auto found = std::ranges::find(bridges, crossing, &Bridge::crossing);
    const Subject bridge = listBridge(scenario, draft, static_cast<int>(found - bridges.begin()));
    scenario["bridges"][bridge.index]["name"] = name.is_null() ? Json("") : name;
    handleFor(scenario, bridge);
}

/// False if the key needs nothing special.
bool fillSpecial(Json& scenario, const Draft& draft, const Pointer& place, const Json& value) {
    const std::string key = place.to_string();
    const std::string parent = place.parent_pointer().to_string();
    if (key == "/rules") {
        changeRules(scenario, draft, value);
    } else if (key == "/table" && value.is_object() && valueAt(scenario, place).is_object()) {
        scenario[place].update(value);
    } else if (key == "/uncertainEnd") {
        fillUncertainEnd(scenario, draft, place, value == true);
    } else if (parent == "/crossings") {
        nameBridge(scenario, draft, std::stoi(place.back()), value);
    } else if (parent == "/options") {
        fillOption(scenario, draft, place, value);
    } else if (key.starts_with("/unitTypes/") && parent.ends_with("/weapons")) {
        fillWeapon(scenario, draft, place, value == true);
    } else if (key.ends_with("/arrives/edge")) {
        eraseKeys(scenario[place.parent_pointer()], {"from", "to"});
        scenario[place] = value;
    } else if (key.ends_with("/arrives/roll") && value.empty()) {
        eraseAt(scenario, place);
    } else {
        const Pieces pieces = allPieces(draft);
        const auto piece = std::ranges::find(pieces, parent, &Piece::pointer);
        return piece != pieces.end() && fillPiece(scenario, draft, *piece, place.back(), value);
    }
    return true;
}

/// A change to one of the later terrain types must say that it is like itself, or it would be a new type by that name.
void markLaterTerrain(Json& scenario, const Draft& draft) {
    const Json had = objectAt(draft.json(), "terrainTypes");
    for (const Json& id : builtInTable(draft.scenario().rules.id).value("terrainAddedLater", Json::array())) {
        const Pointer place = Pointer("/terrainTypes") / id.get<std::string>();
        if (valueAt(scenario, place) == Json{{"like", id}}) {
            eraseAt(scenario, place);
        } else if (valueAt(scenario, place).is_object() && !had.contains(place.back())) {
            scenario[place]["like"] = id;
        }
    }
}

void fillEntry(Json& scenario, const Draft& draft, const std::string& key, const Json& value) {
    if (key.starts_with('+')) {
        scenario[Pointer(key.substr(1))].push_back(value);
        return;
    }
    if (key.starts_with('-')) {
        eraseAt(scenario, Pointer(key.substr(1)));
        return;
    }
    const Pointer place(key);
    if (fillSpecial(scenario, draft, place, value)) {
        return;
    }
    const Pointer parent = place.parent_pointer();
    // A pair of numbers is given whole, and one of the two cannot be left out.
    const bool inPair = !parent.empty() && (parent.back() == "tray" || parent.back() == "at");
    if (value.is_null()) {
        inPair ? void() : eraseAt(scenario, place);
        return;
    }
    if (inPair && !scenario.contains(parent)) {
        scenario[parent] = changedTable(draft.json()).at(parent);
    }
    // A pointer would make a list of a new section whose type's id is all digits.
    if (!parent.empty() && !scenario.contains(parent.parent_pointer())) {
        scenario[parent.parent_pointer()] = Json::object();
    }
    const bool none = value == Json("") && (place.back() == "figure" || place.back() == "piece");
    scenario[place] = none ? Json() : value;
}

} // namespace

void fill(Json& scenario, const Draft& draft, const std::string& key, const Json& value) {
    fillEntry(scenario, draft, key, value);
    if (key.find("/terrainTypes/") <= 1) {
        markLaterTerrain(scenario, draft);
    }
}

} // namespace sandtable::design
