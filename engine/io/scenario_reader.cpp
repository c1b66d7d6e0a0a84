#include "io/scenario_reader.h"

#include "core/shapes.h"
#include "core/speech.h"
#include "core/words.h"
#include "io/appearance_reader.h"
#include "io/forces_reader.h"
#include "io/option_reader.h"
#include "io/own_types.h"
#include "io/plot_reader.h"
#include "io/rule_file_reader.h"
#include "io/rule_table_reader.h"
#include "io/scenario_check.h"
#include "io/scheme_json.h"
#include "io/shown_words.h"
#include "io/spelling.h"
#include "model/corrections.h"
#include "model/limits.h"
#include "rules/procedure.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {

Ring readRing(const Field& field) { return withoutRepeats(field.points(3)); }

Feature readFeature(const Field& field, const RuleTable& rules) {
    field.allowKeys({"type", "name", "level", "outline", "holes", "line", "width", "scene", "side"});
    const std::optional<TerrainId> id = field.needed("type").idAmong(rules.terrainTypes, said("terrain type"));
    if (!id) {
        return {};
    }
    const TerrainType& type = rules.terrainTypes[*id];
    Feature feature{.type = *id, .name = field["name"].text(), .scene = readScene(field["scene"], type)};
    const auto forbid = [&](std::string_view key, std::string_view why) {
        if (field[key]) {
            field[key].complain(std::string(why));
        }
    };
    if (type.layer == Layer::Hill) {
        feature.level = field["level"].integer(1, limits::level);
    } else {
        forbid("level", said("only a hill has a level"));
    }
    if (type.layer != Layer::Mines) {
        forbid("side", said("only a minefield has a side"));
    } else if (field["side"]) {
        feature.side = field["side"].id<Side>("side");
    }
    // Any type may be given an outline, as a wide river may be; only some have a usual width.
    if (field["line"] || (type.width > 0 && !field["outline"])) {
        forbid("outline", said("give a line or an outline, not both"));
        forbid("holes", said("only an outline has holes"));
        feature.line = field.needed("line").points(2);
        feature.width =
            (type.width > 0 ? field["width"] : field.needed("width")).number(0.01, limits::tableSide, type.width);
    } else {
        forbid("width", said("only a line has a width"));
        feature.area.outline = readRing(field.needed("outline"));
        for (const Field& hole : field["holes"].items(limits::listLength)) {
            feature.area.holes.push_back(readRing(hole));
        }
    }
    return feature;
}

void readSides(const Field& field, Scenario& scenario) {
    field.allowKeys(idsOf<Side>);
    for (const Side side : bothSides) {
        const Field army = field[idOf(side)];
        army.allowKeys({"name", "briefing", "pointsPerKill", "colour", "uniform", "breakPoint", "withdrawsBy",
                        "lastStand", "concealed"});
        scenario.sides[side] = {army["name"].name(capitalised(std::string(idOf(side)))), army["briefing"].text(),
                                army["pointsPerKill"].integer(0, limits::points)};
        scenario.sides[side].breakPoint = army["breakPoint"].number(0, 1, scenario.rules.numbers.breakPoint);
        if (const Field edge = army["withdrawsBy"]) {
            scenario.sides[side].withdrawsBy = scenario.wholeEdge(edge.id<Edge>("edge"));
        }
        scenario.sides[side].lastStand = army["lastStand"].flag();
        scenario.sides[side].concealed = army["concealed"].flag();
    }
    readDress(field, scenario);
}

void readVictory(const Field& root, Scenario& scenario) {
    scenario.turns = root["turns"].integer(1, limits::turns, defaultTurns);
    if (const Field field = root["uncertainEnd"]) {
        field.allowKeys({"endsOn", "latest"});
        scenario.uncertainEnd = {field.needed("endsOn").faces(),
                                 field.needed("latest").integer(scenario.turns, limits::turns)};
    }
    for (const Field& field : root["objectives"].items(limits::listLength)) {
        field.allowKeys({"name", "at", "radius", "points", "eachTurn", "heldBy"});
        scenario.objectives.push_back(
            {field["name"].text(say("Objective {}", scenario.objectives.size() + 1)), field.needed("at").point(),
             field["radius"].number(0.1, limits::tableSide, 3), field["points"].integer(0, limits::points, 1),
             field["eachTurn"].flag(),
             field["heldBy"] ? std::optional(field["heldBy"].id<Side>("side")) : std::nullopt});
    }
    for (const Field& field : root["exits"].items(limits::listLength)) {
        field.allowKeys({"name", "side", "edge", "from", "to", "points"});
        const EdgeStretch stretch = readStretch(field, scenario);
        scenario.exits.push_back({field["name"].name(say("the {} edge", idOf(stretch.edge))),
                                  field.needed("side").id<Side>("side"), stretch,
                                  field["points"].integer(0, limits::points, 1)});
    }
}

void readTerrain(const Field& list, Scenario& scenario) {
    std::size_t points = 0;
    for (const Field& field : list.items(limits::features)) {
        const Feature& feature = scenario.terrain.emplace_back(readFeature(field, scenario.rules));
        points += feature.line.size() + feature.area.outline.size();
        for (const Ring& hole : feature.area.holes) {
            points += hole.size();
        }
        if (points > limits::pointsOfTerrain) {
            list.complain(say("this has more than the limit of {} points", limits::pointsOfTerrain));
            scenario.terrain.clear();
            return;
        }
    }
}

/// A game that has begun is `vetted`, and must open whatever would now be refused in a new one.
Scenario readParts(const Field& root, const Json& table, bool vetted) {
    Scenario scenario{.title = root["title"].text(said("Untitled battle")),
                      .briefing = root["briefing"].text(),
                      .rules = readRuleTable(table, root),
                      .tableSource = jsonText(table)};
    if (!vetted) {
        for (const OptionClash& clash : clashesIn(scenario.rules)) {
            optionSetBy(root, clash.option).complain(clash.cause);
        }
    }
    const Field size = root.needed("table");
    size.allowKeys({"width", "height", "climate"});
    // A wrong size gives way to the largest, so that it does not also put everything else off the table.
    scenario.width = size.needed("width").number(1, limits::tableSide, limits::tableSide);
    scenario.height = size.needed("height").number(1, limits::tableSide, limits::tableSide);
    scenario.climate = size["climate"].id<Climate>(said("climate"));
    readTerrain(root["terrain"], scenario);
    readSides(root["sides"], scenario);
    readForces(root, scenario);
    readVictory(root, scenario);
    readPlot(root, table, scenario);
    scenario.arrows = readArrows(root["arrows"], scenario);
    scenario.attribution = root["attribution"].text();
    if (const Field field = root["underlay"]) {
        field.allowKeys({"image", "at", "width", "opacity"});
        field.needed("image").text();
        scenario.underlay = {field["at"].point(), field.needed("width").number(0.1, limits::coordinate),
                             field["opacity"].number(0, 1, 0.5)};
    }
    tidyShownWords(scenario);
    return scenario;
}

/// Nothing if the file is not a scenario that this version knows.
std::optional<Scenario> readRoot(const Field& root, const Json* table, bool vetted = false) {
    const bool known = checkFormat(root, scenarioFormat, scenarioVersion);
    // Without its format, a file that has units is still likely to be a scenario with a slip in it.
    if (known || (!root["format"] && root["units"])) {
        root.allowKeys({"$schema", "format",       "version",    "title",  "briefing",  "rules",        "options",
                        "table",   "terrain",      "sides",      "units",  "zones",     "deploysFirst", "rolledArmies",
                        "turns",   "uncertainEnd", "objectives", "exits",  "unitTypes", "terrainTypes", "weaponTypes",
                        "numbers", "attribution",  "underlay",   "events", "bridges",   "chanceDeck",   "arrows"});
    }
    const std::optional<std::string_view> rules = known ? readRuleSet(root.needed("rules")) : std::nullopt;
    if (!rules) {
        return std::nullopt;
    }
    try {
        return readParts(root, table != nullptr ? *table : builtInTable(*rules), vetted);
    } catch (const std::runtime_error& error) {
        root["zones"].complain(error.what());
        return std::nullopt;
    }
}

/// A saved game is written after every command, and has no use for the picture.
std::string sourceOf(Json json) {
    json.erase("underlay");
    return jsonText(json);
}

/// Any key under `terrainTypes` makes a type, so a misspelt one shows only by never being used.
Problems unusedTerrainTypes(const Json& json, const Scenario& scenario) {
    Problems warnings;
    const Json standard = Json::parse(scenario.tableSource).value("terrainTypes", Json());
    std::vector<std::string_view> ids;
    for (const TerrainType& type : scenario.rules.terrainTypes) {
        if (standard.contains(type.id)) {
            ids.emplace_back(type.id);
        }
    }
    const Json inTheFile = objectAt(json["rules"], "terrainTypes");
    for (const auto& [id, change] : Field(json, warnings)["terrainTypes"].members()) {
        const auto isOfIt = [&, &id = id](const Feature& piece) {
            return scenario.rules.terrainTypes[piece.type].id == id;
        };
        if (!standard.contains(id) && !inTheFile.contains(id) && !change["like"] &&
            std::ranges::none_of(scenario.terrain, isOfIt)) {
            change.complain(say("no terrain is of this new type, and {}", unknownName(said("standard type"), id, ids)));
        }
    }
    for (const auto& [id, change] : Field(json, warnings)["rules"]["terrainTypes"].members()) {
        if (!standard.contains(id) && !change["like"] && !change["look"]) {
            change.complain(
                say(R"(this new type has no "like" or "look", and {})", unknownName(said("standard type"), id, ids)));
        }
    }
    return warnings;
}

Read<LoadedScenario> setOut(Scenario scenario, const Json& json, bool vetted) {
    try {
        const std::shared_ptr<const Rules> rules = makeRules(std::move(scenario));
        // A game in progress must not be stranded by a later, stricter check of where its units began.
        if (vetted) {
            return LoadedScenario{rules, {}};
        }
        if (Problems problems = placementProblems(*rules); !problems.empty()) {
            return tl::unexpected(problems);
        }
        Problems warnings = unusedTerrainTypes(json, rules->scenario());
        std::ranges::move(scenarioWarnings(*rules), std::back_inserter(warnings));
        return LoadedScenario{rules, warnings};
    } catch (const std::runtime_error& error) {
        return unreadable("terrain", error.what());
    }
}

/// With the file's spelling put right, if it has to be.
struct Reading {
    std::optional<Scenario> scenario;
    Problems problems;
    std::optional<Json> respelt;
};

Reading readForgivingly(const Json& json, const Json* table, bool vetted = false) {
    Reading reading;
    reading.respelt = readInAnySpelling(json, reading.problems,
                                        [&](const Field& root) { reading.scenario = readRoot(root, table, vetted); });
    dropEchoesOfRuleFile(reading.problems);
    return reading;
}

Read<LoadedScenario> loadScenario(const Json& json, const Json* table, bool vetted) {
    Reading reading = readForgivingly(json, table, vetted);
    if (!reading.problems.empty()) {
        return tl::unexpected(reading.problems);
    }
    const Json& usual = reading.respelt ? *reading.respelt : json;
    reading.scenario->source = sourceOf(usual);
    return setOut(std::move(*reading.scenario), usual, vetted);
}

/// `like` once copied a type without the changes that came after it, and a file that needs this must still open.
Json mindingKeyOrder(Json table) {
    std::erase(table["corrections"].get_ref<Json::array_t&>(), Json(idOf(Correction::KeyOrder)));
    return table;
}

Read<LoadedScenario> loadInTheOrderWritten(const Json& json) {
    Problems ignored;
    Respellings forgiven;
    const Field root(json, ignored, &forgiven);
    const std::optional<std::string_view> rules = readRuleSet(root["rules"]);
    if (!rules || !(root["unitTypes"] || root["weaponTypes"] || root["terrainTypes"])) {
        return tl::unexpected(Problems());
    }
    const Json table = mindingKeyOrder(builtInTable(*rules));
    return loadScenario(json, &table, false).map([](LoadedScenario loaded) {
        loaded.warnings.push_back(
            {"", said(R"(a type with "like" does not fit the changes that are made further on to the type that it )"
                      "is like, so it has been given none of them")});
        return loaded;
    });
}
} // namespace

bool checkFormat(const Field& root, std::string_view format, int newestVersion) {
    if (!root["format"].isText(format)) {
        root["format"].complain(say("expected {}; this is not a Sandtable file of that kind", inQuotes(format)));
        return false;
    }
    const int version = root.needed("version").integer(1, std::numeric_limits<int>::max());
    if (version > newestVersion) {
        root["version"].complain(say("this file is version {}, from a newer Sandtable; this one reads up to version {}",
                                     version, newestVersion));
    }
    return version <= newestVersion;
}

Read<LoadedScenario> readScenario(const Json& json, const Json* table) {
    Read<LoadedScenario> loaded = loadScenario(json, table, table != nullptr);
    if (loaded || table != nullptr) {
        return loaded;
    }
    Read<LoadedScenario> asWritten = loadInTheOrderWritten(json);
    return asWritten ? asWritten : loaded;
}

Json inUsualSpelling(const Json& scenario) {
    const Reading reading = readForgivingly(scenario, nullptr);
    return reading.respelt ? *reading.respelt : scenario;
}

Read<Layout> layOut(const Json& json, std::shared_ptr<const Space> space) {
    Problems problems;
    std::optional<Scenario> scenario = readRoot(Field(json, problems), nullptr);
    dropEchoesOfRuleFile(problems);
    if (!scenario || scenario->rules.terrainTypes.empty() || scenario->rules.unitTypes.empty()) {
        return tl::unexpected(problems);
    }
    scenario->source = sourceOf(json);
    try {
        return Layout{makeRules(std::move(*scenario), std::move(space)), problems};
    } catch (const std::runtime_error& error) {
        return unreadable("terrain", error.what());
    }
}

Read<LoadedScenario> withOptions(const Scenario& scenario, const std::vector<Option>& options) {
    Json json = Json::parse(scenario.source);
    for (const Option& option : options) {
        json["options"][option.id] = Json::parse(option.value());
    }
    const Json table = Json::parse(scenario.tableSource);
    return readScenario(json, &table);
}

Read<LoadedScenario> withCorrections(const Scenario& scenario) {
    Json table = Json::parse(scenario.tableSource);
    table["corrections"] = idsOf<Correction>;
    const Json json = Json::parse(scenario.source);
    if (Read<LoadedScenario> loaded = loadScenario(json, &table, false)) {
        return loaded;
    }
    table = mindingKeyOrder(std::move(table));
    return readScenario(json, &table);
}

} // namespace sandtable
