#include "bench/lab/mission_trials.h"

#include "ai/generator/generator.h"
#include "ai/match.h"
#include "design/missions.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>

namespace sandtable::bench {
namespace {

/// Those that the side must destroy: the ones named or, for a share of losses, the first of the enemy's foot.
std::vector<UnitId> quarryOf(const Scenario& scenario, Side side) {
    for (const PlotEvent& event : scenario.events) {
        if (event.winner() == side && event.when.destroyed) {
            return event.when.destroyed->among;
        }
        for (UnitId id = 0; event.winner() == side && event.when.lost && id < std::ssize(scenario.units); ++id) {
            const Unit& unit = scenario.units[id];
            if (unit.side != side && scenario.typeOf(id).unitClass == UnitClass::Foot && unit.carriedBy == noUnit) {
                return {id};
            }
        }
    }
    return {};
}

/// Where foot could stand that is farthest from the side's troops and from the places of the mission.
Point outOfTheWay(const Rules& rules, Side side) {
    const Scenario& scenario = rules.scenario();
    Path busy{rules.table().bounds().max * 0.5};
    for (const Unit& unit : scenario.units) {
        busy.insert(busy.end(), unit.at && (unit.side == side || unit.frozen) ? 1 : 0, unit.at.value_or(Point{}));
    }
    std::ranges::transform(scenario.objectives, std::back_inserter(busy), &Objective::at);
    std::ranges::transform(scenario.bridges, std::back_inserter(busy), &Bridge::at);
    const auto roomAt = [&](Point p) {
        const double room = distance(p, std::ranges::min(busy, {}, [p](Point other) { return distance(p, other); }));
        return rules.table().admits(UnitClass::Foot, rules.table().groundAt(p)) ? room : 0;
    };
    Path corners;
    for (const double x : {4.5, scenario.width - 4.5}) {
        for (const double y : {4.5, scenario.height - 4.5}) {
            corners.push_back(rules.space().settled(Tray{{x, y}}).centre);
        }
    }
    return std::ranges::max(corners, {}, roomAt);
}

/// With no twists.
std::vector<std::string> missionIds() {
    std::vector<std::string> ids;
    for (const design::Mission& mission : design::missionsFor(Scenario{}, Side::Red)) {
        ids.insert(ids.end(), mission.twist ? 0 : 1, mission.id);
    }
    return ids;
}

/// None if it cannot be played there.
std::optional<Json> missionOn(const Json& table, std::string_view mission, Side side) {
    Json bare = table;
    bare.erase("events");
    for (Json& unit : bare["units"]) {
        unit.erase("frozen");
    }
    design::Remarks remarks;
    const Read<Json> written = design::withMission(design::Draft::open(bare).value(), mission, side, remarks);
    return written ? std::optional(*written) : std::nullopt;
}

/// Leaves the enemy any unit that is to be destroyed, and two that are frozen: one in a far corner, and one that comes
/// in the last turn.
Json unopposed(Json scenario, Side side) {
    const design::Draft draft = design::Draft::open(scenario).value();
    const Scenario& whole = draft.scenario();
    const std::vector<UnitId> quarry = quarryOf(whole, side);
    Json units = Json::array();
    for (UnitId id = 0; id < std::ssize(whole.units); ++id) {
        if (whole.units[id].side == side || std::ranges::count(quarry, id) > 0) {
            units.push_back(scenario["units"][id]);
        }
        if (std::ranges::count(quarry, id) > 0) {
            units.back().erase("commander");
        }
    }
    const auto byLosses = [&](const PlotEvent& event) { return event.winner() == side && event.when.lost; };
    if (std::ranges::none_of(whole.events, byLosses)) {
        const Point corner = outOfTheWay(draft.rules(), side);
        units.push_back({{"id", "token"},
                         {"side", idOf(enemyOf(side))},
                         {"type", whole.rules.unitTypes.front().id},
                         {"at", {corner.x, corner.y}},
                         {"frozen", true}});
        // So that the game is not won by wiping the enemy out instead.
        const Json arrives{{"edge", corner.y < whole.height / 2 ? "north" : "south"}, {"turn", whole.turns}};
        units.push_back({{"id", "late"},
                         {"side", idOf(enemyOf(side))},
                         {"type", whole.rules.unitTypes.front().id},
                         {"arrives", arrives},
                         {"frozen", true}});
    }
    scenario["units"] = units;
    return scenario;
}

/// `name` is for saying which games were lost unopposed.
int winsIn(const Json& scenario, int table, Side side, const MissionTrial& trial, const std::string& name) {
    const design::Draft draft = design::Draft::open(trial.opposed ? scenario : unopposed(scenario, side)).value();
    const ai::PlayerFactory factory(draft.sharedRules());
    Seats seats{PlayerKind::Normal, PlayerKind::Normal};
    seats[enemyOf(side)] = trial.opposed ? PlayerKind::Normal : PlayerKind::Hold;
    int wins = 0;
    for (int seed = 1; seed <= trial.games; ++seed) {
        Game game(factory.rules(), ai::seedOfGame(table, seed));
        ai::Players(factory, seats, game.seed()).playOn(game);
        const Result result = game.state().result.value();
        if (result.winner == side && (trial.opposed || result.event)) {
            ++wins;
        } else if (!trial.opposed) {
            fmt::print(stderr, "Not completed: {}, with seed {}\n", name, game.seed());
        }
    }
    return wins;
}

} // namespace

void measureMissions(const MissionTrial& trial) {
    std::map<std::string, std::string> rows;
    for (const std::string& rules : trial.ruleSets) {
        std::map<std::string, int> wins;
        std::map<std::string, int> games;
        for (int seed = 1; seed <= trial.tables; ++seed) {
            Json table = ai::generateScenario(rules, seed);
            table["options"]["fog"] = trial.fog;
            const Side side = bothSides.at(seed % 2);
            for (const std::string& mission : missionIds()) {
                if (const std::optional<Json> scenario = missionOn(table, mission, side)) {
                    wins[mission] +=
                        winsIn(*scenario, seed, side, trial, fmt::format("{} on {} {}", mission, rules, seed));
                    games[mission] += trial.games;
                }
            }
        }
        for (const std::string& mission : missionIds()) {
            rows[mission] += fmt::format(" {} of {} |", wins[mission], games[mission]);
        }
    }
    fmt::print("| Mission | {} |\n", fmt::join(trial.ruleSets, " | "));
    for (const std::string& mission : missionIds()) {
        fmt::print("| {} |{}\n", mission, rows[mission]);
    }
}

} // namespace sandtable::bench
