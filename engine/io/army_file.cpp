#include "io/army_file.h"

#include "core/speech.h"
#include "io/files.h"
#include "io/rule_file.h"
#include "io/rule_sets.h"
#include "io/scenario_reader.h"
#include "io/scenario_writer.h"
#include "io/spelling.h"
#include "io/text.h"
#include "model/limits.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
constexpr std::array keysOfTheSide{"name", "colour", "uniform"};
constexpr std::array keysOfTheForce{"units", "unitTypes", "weaponTypes"};

/// What is peculiar to an army. The rest is read as a scenario.
void checkArmyKeys(const Field& root) {
    if (!checkFormat(root, armyFormat, armyVersion)) {
        return;
    }
    root.allowKeys(
        {"$schema", "format", "version", "name", "basedOn", "colour", "uniform", "units", "unitTypes", "weaponTypes"});
    if (trimmed(root.needed("name").text("?")).empty()) {
        root["name"].complain(said("a name cannot be empty"));
    }
    root.needed("basedOn").oneOf(ruleSetIds(), said("rule set"));
    for (const Field& unit : root.needed("units").items(limits::units)) {
        unit.members();
        for (const char* key : placingKeys) {
            if (unit[key]) {
                unit[key].complain(said("an army's units have no side and no place until it is put into a battle"));
            }
        }
        if (unit["offTable"].flag() && unit["carriedBy"]) {
            unit["offTable"].complain(said("a passenger cannot be off the table"));
        }
    }
    if (root["units"] && root["units"].json() == Json::array()) {
        root["units"].complain(said("an army needs at least one unit"));
    }
}

void copyKeys(const Json& from, Json& to, std::span<const char* const> keys) {
    for (const char* key : keys) {
        if (from.contains(key)) {
            to[key] = from[key];
        }
    }
}

Json asAScenario(const Json& army) {
    Json scenario = emptyScenario(army["basedOn"]);
    copyKeys(army, scenario["sides"]["red"], keysOfTheSide);
    copyKeys(army, scenario, keysOfTheForce);
    for (Json& unit : scenario["units"]) {
        unit["side"] = "red";
        if (unit.value("carriedBy", Json()).is_null() && unit.value("offTable", Json()) != true) {
            unit["arrives"] = {{"edge", "south"}};
        }
    }
    return scenario;
}
} // namespace

Read<Json> readArmy(const Json& json) {
    Problems problems;
    Json army = readInAnySpelling(json, problems, checkArmyKeys).value_or(json);
    if (!problems.empty()) {
        return tl::unexpected(problems);
    }
    Read<LoadedScenario> loaded = readScenario(asAScenario(army));
    if (!loaded) {
        constexpr std::string_view ofTheSide = "sides.red.";
        for (Problem& problem : loaded.error()) {
            problem.place.erase(0, problem.place.starts_with(ofTheSide) ? ofTheSide.size() : 0);
        }
        return tl::unexpected(loaded.error());
    }
    const Json usual = Json::parse(loaded->rules->scenario().source);
    copyKeys(usual["sides"]["red"], army, keysOfTheSide);
    copyKeys(usual, army, keysOfTheForce);
    for (Json& unit : army["units"]) {
        std::ranges::for_each(placingKeys, [&](const char* key) { unit.erase(key); });
    }
    return army;
}

Read<Json> openArmy(const std::filesystem::path& path) { return readFile(path).and_then(parseJson).and_then(readArmy); }

Read<void> writeArmy(const std::filesystem::path& path, const Json& json) {
    return readArmy(json).and_then([&](const Json& army) { return writeScenario(path, army); });
}

} // namespace sandtable
