#include "campaign/muster.h"

#include "core/overlay.h"
#include "design/references.h"
#include "io/appearance_reader.h"
#include "io/room_for_units.h"
#include "io/scenario_reader.h"
#include "rules/registry.h"

#include <nlohmann/json.hpp>

namespace sandtable::campaign {

namespace {
Point middleOfArmy(const Scenario& scenario, Side side) {
    Point sum;
    int count = 0;
    for (const Unit& unit : scenario.units) {
        std::optional<Point> at = unit.at;
        if (!at && unit.deployIn) {
            at = heartOf(scenario.zones[*unit.deployIn].region);
        } else if (unit.arrives) {
            at = unit.arrives->stretch.line.at(0.5);
        }
        if (at && unit.side == side) {
            sum = sum + *at;
            ++count;
        }
    }
    return count == 0 ? Point{scenario.width / 2, scenario.height / 2} : sum * (1.0 / count);
}

/// A weakened unit may have too few figures for all its specialists.
void trimSpecialists(Json& written, const Scenario& scenario) {
    Unit unit{.strength = written["strength"]};
    for (const ParameterOf<Unit>& declared : declarationOf(scenario.rules).ofUnits) {
        const Parameter& parameter = declared.parameter;
        const std::string key(parameter.key);
        const Json given = written.value(key, Json());
        if (parameter.kind == Parameter::Kind::OneOf && given.is_string()) {
            const auto place = std::ranges::find(parameter.choices, given.get<std::string>());
            declared.set(unit, static_cast<double>(place - parameter.choices.begin()));
        } else if (declared.most != nullptr && given.is_number()) {
            written[key] = std::min(given.get<int>(), declared.most(unit));
        }
    }
}

void rollWith(Json& scenario, const Json& carrier, const Json& passenger) {
    if (!scenario.contains("rolledArmies")) {
        return;
    }
    for (Json& army : scenario["rolledArmies"]) {
        const auto has = [](const Json& row, const Json& id) { return std::ranges::count(row["units"], id) > 0; };
        const bool rolledItself =
            std::ranges::any_of(army["rows"], [&](const Json& row) { return has(row, passenger); });
        for (Json& row : army["rows"]) {
            if (has(row, carrier) && !rolledItself) {
                row["units"].push_back(passenger);
            }
        }
    }
}

/// Its passenger starts where and when it would have, and its troops look to another colonel. True if any unit has a
/// new place.
bool leaveOut(Json& scenario, Json& gone) {
    bool moved = false;
    for (Json& unit : scenario["units"]) {
        if (unit.value("carriedBy", Json()) == gone["id"]) {
            unit.erase("carriedBy");
            for (const char* key : {"at", "facing", "deployIn", "arrives", "frozen"}) {
                if (gone.contains(key)) {
                    unit[key] = gone[key];
                }
            }
            design::shareFortunes(scenario, gone["id"], unit["id"]);
            rollWith(scenario, gone["id"], unit["id"]);
            moved = true;
        } else if (unit.value("commander", Json()) == gone["id"]) {
            unit.erase("commander");
        }
    }
    for (const char* key : {"at", "deployIn", "carriedBy"}) {
        gone.erase(key);
    }
    return moved;
}

void setSides(Json& json, const Campaign& campaign, const Battle& battle) {
    for (const Side side : bothSides) {
        const Army& army = campaign.opening().sides[side];
        Json& written = json["sides"][std::string(idOf(side))];
        written["name"] = army.name;
        written["colour"] = colourText(army.colour);
        written["uniform"] = idOf(army.uniform);
        if (!battle.scenario().sides[side].withdrawsBy) {
            written["withdrawsBy"] = idOf(ownEdgeOf(battle.scenario(), side));
        }
        written["lastStand"] = std::ranges::any_of(battle.next, [side](const auto& link) {
            return outcomeOf(link.first).winner == enemyOf(side) && link.second == Sequel{.winner = enemyOf(side)};
        });
    }
}

bool fightsAgain(const Campaign& campaign, const std::vector<std::optional<int>>& ahead, const std::string& unit) {
    for (std::size_t i = 0; i < ahead.size(); ++i) {
        if (ahead[i] && campaign.battles[i].scenario().findUnit(unit) != noUnit) {
            return true;
        }
    }
    return false;
}
} // namespace

Edge ownEdgeOf(const Scenario& scenario, Side side) {
    const Point apart = middleOfArmy(scenario, Side::Red) - middleOfArmy(scenario, Side::Blue);
    if (std::abs(apart.x) > std::abs(apart.y)) {
        return (apart.x > 0) == (side == Side::Red) ? Edge::East : Edge::West;
    }
    return (apart.y >= 0) == (side == Side::Red) ? Edge::South : Edge::North;
}

Read<std::shared_ptr<const Rules>> mustered(const Campaign& campaign, int battle, const std::vector<Standing>& army) {
    const Battle& fought = campaign.battles.at(battle);
    const Scenario& scenario = fought.scenario();
    const std::vector<std::optional<int>> ahead = stepsFrom(campaign, battle);
    Json json = Json::parse(scenario.source);
    setSides(json, campaign, fought);
    bool mayNotFit = false;
    for (std::size_t i = 0; i < campaign.roster.size(); ++i) {
        const RosterUnit& unit = campaign.roster[i];
        const UnitId id = scenario.findUnit(unit.id);
        if (id == noUnit) {
            continue;
        }
        Json& written = json["units"][id];
        mayNotFit = mayNotFit || scenario.typeOf(id).id != unit.type;
        written["type"] = unit.type;
        written["name"] = unit.name;
        written["strength"] = std::max(1, army[i].strength);
        // Or M4 would make good in a few turns what K2 has taken away.
        written.erase("fullStrength");
        if (const std::optional<Quality> quality = qualityOf(unit, army[i].experience)) {
            written["quality"] = idOf(*quality);
        }
        if (!unit.picture.empty()) {
            written["picture"] = unit.picture;
        }
        trimSpecialists(written, scenario);
        if (army[i].strength == 0) {
            written["staysOut"] = true;
            mayNotFit = leaveOut(json, written) || mayNotFit;
        } else if (fightsAgain(campaign, ahead, unit.id)) {
            written["needed"] = true;
        }
    }
    if (mayNotFit) {
        makeRoomForUnits(json);
    }
    return layOut(json, fought.rules->sharedSpace()).and_then([](Layout layout) -> Read<std::shared_ptr<const Rules>> {
        if (!layout.problems.empty()) {
            return tl::unexpected(layout.problems);
        }
        return std::move(layout.rules);
    });
}

std::vector<Standing> freshArmy(const Campaign& campaign) {
    std::vector<Standing> army;
    std::ranges::transform(campaign.roster, std::back_inserter(army), freshStanding);
    return army;
}

} // namespace sandtable::campaign
