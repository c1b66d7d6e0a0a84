#include "campaign/edits.h"

#include "campaign/campaign_file.h"
#include "core/speech.h"
#include "design/references.h"
#include "io/own_types.h"
#include "io/scenario_writer.h"

#include <nlohmann/json.hpp>

namespace sandtable::campaign {

namespace {
constexpr std::array dressKeys{"name", "colour", "uniform"};

void renameUnit(Json& scenario, const std::string& from, const std::string& to) {
    design::renameReferences(scenario, design::Subject::Kind::Unit, from, to);
    for (Json& unit : scenario["units"]) {
        for (const char* key : {"id", "carriedBy", "commander"}) {
            if (unit.value(key, Json()) == from) {
                unit[key] = to;
            }
        }
    }
    if (scenario.contains("rolledArmies")) {
        for (Json& army : scenario["rolledArmies"]) {
            for (Json& row : army["rows"]) {
                std::replace(row["units"].begin(), row["units"].end(), Json(from), Json(to));
            }
        }
    }
}

/// One that neither the roster nor any battle has.
std::string unusedUnitId(const Json& campaign) {
    Json all = campaign["roster"];
    for (const Json& battle : campaign["battles"]) {
        const Json& units = battle["scenario"]["units"];
        all.insert(all.end(), units.begin(), units.end());
    }
    return design::freshId(all, "u");
}

Json& scenarioOf(Json& campaign, int battle) { return campaign["battles"][battle]["scenario"]; }

void makeLocal(Json& campaign, int battle, const std::string& id) {
    renameUnit(scenarioOf(campaign, battle), id, unusedUnitId(campaign));
}

void dropIdleUnits(Json& campaign) {
    std::erase_if(campaign["roster"].get_ref<Json::array_t&>(), [&](const Json& unit) {
        return std::ranges::none_of(campaign["battles"], [&](const Json& battle) {
            return design::hasId(battle["scenario"]["units"], unit["id"]);
        });
    });
}

void takePart(Json& scenario, UnitId part, const Json& unit) {
    renameUnit(scenario, std::string(scenario["units"][part]["id"]), unit["id"]);
    if (unit.contains("name")) {
        scenario["units"][part]["name"] = unit["name"];
    }
}

/// One of its own name, if there is such.
void findAPart(Json& campaign, int battle, const Json& unit, bool onlyItsNamesake) {
    Json& scenario = scenarioOf(campaign, battle);
    const Json& parts = scenario["units"];
    const auto part = std::ranges::find_if(parts, [&](const Json& each) {
        return each["side"] == unit["side"] && each["type"] == unit["type"] &&
               !design::hasId(campaign["roster"], each["id"]) &&
               (!onlyItsNamesake || each.value("name", Json()) == unit.value("name", Json()));
    });
    if (part != parts.end() && !design::hasId(parts, unit["id"])) {
        takePart(scenario, static_cast<UnitId>(part - parts.begin()), unit);
    }
}

Json rosterEntryFor(const Json& unit) {
    Json entry;
    for (const char* key : {"id", "side", "type", "name", "strength", "quality"}) {
        if (!unit.value(key, Json()).is_null()) {
            entry[key] = unit[key];
        }
    }
    return entry;
}

/// It will be so in play, and the table should show the same.
void dressAsAtFirst(Json& campaign, int battle) {
    const auto first =
        std::ranges::find_if(campaign["battles"], [&](const Json& each) { return each["id"] == campaign["first"]; });
    const Json sides = first == campaign["battles"].end() ? Json() : objectAt((*first)["scenario"], "sides");
    for (const auto& [side, army] : sides.items()) {
        for (const char* key : dressKeys) {
            scenarioOf(campaign, battle)["sides"][side][key] = army.is_object() ? army.value(key, Json()) : Json();
        }
    }
}

/// What has been changed of a side's name or dress in one battle is changed in all.
void redress(Json& campaign, const Json& before, const Json& after) {
    for (const auto& side : after.items()) {
        for (const char* key : dressKeys) {
            const Json value = objectAt(after, side.key()).value(key, Json());
            if (value == objectAt(before, side.key()).value(key, Json())) {
                continue;
            }
            for (Json& battle : campaign["battles"]) {
                battle["scenario"]["sides"][side.key()][key] = value;
            }
        }
    }
}

Json endingOn(Branch branch) { return {{"win", idOf(plainBranchOf(outcomeOf(branch).winner))}}; }

/// Frees the ids that the roster has, unless the same side's unit had that id in `former`.
void avoidRosterIds(Json& campaign, int battle, const Json& former) {
    for (const Json& unit : Json(scenarioOf(campaign, battle)["units"])) {
        const bool wasThere = std::ranges::any_of(
            former, [&](const Json& each) { return each["id"] == unit["id"] && each["side"] == unit["side"]; });
        if (!wasThere && design::hasId(campaign["roster"], unit["id"])) {
            makeLocal(campaign, battle, unit["id"]);
        }
    }
}
} // namespace

Json blankCampaign() {
    return {{"format", campaignFormat}, {"version", campaignVersion}, {"title", said("Untitled campaign")},
            {"briefing", ""},           {"first", nullptr},           {"roster", Json::array()},
            {"battles", Json::array()}};
}

void addBattle(Json& campaign, Json scenario, Point at) {
    scenario.erase("$schema");
    const int number = static_cast<int>(campaign["battles"].size());
    Json battle{{"id", design::freshId(campaign["battles"], "battle")}, {"at", tidyJson(at)}};
    for (const Branch branch : plainBranches) {
        battle["next"][std::string(idOf(branch))] = endingOn(branch);
    }
    battle["scenario"] = std::move(scenario);
    campaign["battles"].push_back(battle);
    if (number == 0) {
        campaign["first"] = battle["id"];
        campaign["roster"] = Json::array();
        for (const Json& unit : battle["scenario"]["units"] | std::views::take(limits::roster)) {
            campaign["roster"].push_back(rosterEntryFor(unit));
        }
        return;
    }
    dressAsAtFirst(campaign, number);
    avoidRosterIds(campaign, number, Json::array());
    for (const bool onlyItsNamesake : {true, false}) {
        for (const Json& unit : campaign["roster"]) {
            findAPart(campaign, number, unit, onlyItsNamesake);
        }
    }
}

void removeBattle(Json& campaign, int battle) {
    const Json id = campaign["battles"][battle]["id"];
    campaign["battles"].erase(battle);
    for (Json& other : campaign["battles"]) {
        for (const Branch branch : allBranches) {
            if (const std::string key(idOf(branch));
                other["next"].is_object() && other["next"].value(key, Json()) == id) {
                other["next"][key] = endingOn(branch);
            }
        }
    }
    if (campaign["first"] == id) {
        campaign["first"] = campaign["battles"].empty() ? Json() : campaign["battles"][0]["id"];
    }
    dropIdleUnits(campaign);
}

void replaceScenario(Json& campaign, int battle, Json scenario) {
    const Json before = std::exchange(scenarioOf(campaign, battle), std::move(scenario));
    redress(campaign, objectAt(before, "sides"), objectAt(scenarioOf(campaign, battle), "sides"));
    const Json& former = before["units"];
    avoidRosterIds(campaign, battle, former);
    // The roster has the last word in play, so what was changed on the table is changed there.
    for (Json& entry : campaign["roster"]) {
        const auto isIt = [&](const Json& unit) { return unit["id"] == entry["id"]; };
        const Json& units = scenarioOf(campaign, battle)["units"];
        const auto was = std::ranges::find_if(former, isIt);
        const auto is = std::ranges::find_if(units, isIt);
        for (const char* key : {"type", "name", "strength", "quality"}) {
            if (was != former.end() && is != units.end() && was->value(key, Json()) != is->value(key, Json())) {
                entry[key] = is->value(key, Json());
            }
        }
    }
    dropIdleUnits(campaign);
}

void link(Json& campaign, int battle, Branch branch, const std::optional<Sequel>& sequel) {
    Json& next = campaign["battles"][battle]["next"];
    const std::string key(idOf(branch));
    if (!sequel) {
        next.erase(key);
    } else {
        next[key] =
            sequel->battle ? campaign["battles"][*sequel->battle]["id"] : endingOn(plainBranchOf(sequel->winner));
    }
}

void cast(Json& campaign, int battle, UnitId unit, std::optional<int> rosterUnit) {
    if (rosterUnit) {
        const Json entry = campaign["roster"][*rosterUnit];
        makeLocal(campaign, battle, entry["id"]);
        takePart(scenarioOf(campaign, battle), unit, entry);
    } else {
        makeLocal(campaign, battle, std::string(scenarioOf(campaign, battle)["units"][unit]["id"]));
    }
    dropIdleUnits(campaign);
}

void enlist(Json& campaign, int battle, UnitId unit) {
    cast(campaign, battle, unit, std::nullopt);
    const Json entry = rosterEntryFor(scenarioOf(campaign, battle)["units"][unit]);
    campaign["roster"].push_back(entry);
    for (int other = 0; other < std::ssize(campaign["battles"]); ++other) {
        findAPart(campaign, other, entry, true);
        findAPart(campaign, other, entry, false);
    }
}

void setOnRoster(Json& campaign, int rosterUnit, const char* key, const Json& value) {
    Json& entry = campaign["roster"][rosterUnit];
    entry[key] = value;
    for (Json& battle : campaign["battles"]) {
        for (Json& unit : battle["scenario"]["units"]) {
            // A part with specialists or a full strength of its own might not bear any other figure.
            const bool plain = !unit.contains("fullStrength") && !unit.contains("grenadiers");
            if (unit["id"] == entry["id"] && (plain || std::string_view(key) == "name")) {
                unit[key] = value;
            }
        }
    }
}

void discharge(Json& campaign, int rosterUnit) { campaign["roster"].erase(rosterUnit); }

} // namespace sandtable::campaign
