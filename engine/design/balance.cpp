#include "design/balance.h"

#include "core/speech.h"
#include "core/words.h"
#include "design/references.h"
#include "game/plot_words.h"
#include "io/scenario_writer.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace sandtable::design {
namespace {

/// The first unit of each type, for the side's most numerous types. One that an event waits on is left alone.
std::vector<UnitId> specimens(const Draft& draft, Side side) {
    const Scenario& scenario = draft.scenario();
    constexpr std::size_t most = 4;
    std::vector<UnitId> found;
    std::set<int> types;
    for (UnitId id = 0; id < std::ssize(scenario.units); ++id) {
        if (scenario.units[id].side == side && scenario.typeOf(id).armed() &&
            !isWatched(draft.json(), {Subject::Kind::Unit, id}) && types.insert(scenario.units[id].type).second) {
            found.push_back(id);
        }
    }
    std::ranges::stable_sort(found, std::greater(), [&](UnitId id) {
        return std::ranges::count_if(scenario.units, [&](const Unit& other) {
            return other.side == side && other.type == scenario.units[id].type;
        });
    });
    found.resize(std::min(found.size(), most));
    return found;
}

void addBeside(Json& scenario, const Draft& draft, UnitId like) {
    const Situation now = draft.rules().situation(draft.state());
    const UnitId neighbour = now.unit(like).place == Place::Carried ? now.unit(like).carrier : like;
    Json unit = scenario["units"][like];
    unit.erase("carriedBy");
    unit["id"] = freshId(scenario["units"], "");
    unit["name"] = said("Extra ") + now.type(like).name;
    for (const char* key : {"deployIn", "arrives"}) {
        if (scenario["units"][neighbour].contains(key)) {
            unit[key] = scenario["units"][neighbour][key];
        }
    }
    if (now.onTable(neighbour)) {
        Mover mover = now.standing(like);
        mover.others.push_back({now.tray(neighbour)});
        // Room for the rounding of its place; but on a grid, trays in neighbouring squares touch.
        std::ranges::for_each(mover.others,
                              [&](Bystander& other) { other.keepOff = now.space().cells() != nullptr ? 0 : 0.1; });
        unit["at"] = tidyJson(now.nearestRoom(mover).value_or(mover.tray).centre);
        unit["facing"] = tidyJson(mover.tray.facing());
    }
    scenario["units"].push_back(unit);
    shareFortunes(scenario, draft.scenario().units[neighbour].id, unit["id"]);
    shareFortunes(scenario, draft.scenario().units[like].id, unit["id"]);
}

void changeStrength(Json& scenario, const Scenario& read, Side side, int type, int by) {
    for (std::size_t id = 0; id < read.units.size(); ++id) {
        if (const Unit& unit = read.units[id]; unit.side == side && unit.type == type) {
            scenario["units"][id]["strength"] = unit.strength + by;
            scenario["units"][id]["fullStrength"] = unit.fullStrength + by;
        }
    }
}

/// The turn in which an event wins, brings reinforcements or wakes a garrison, and the units that it asks for.
void offerEventChanges(const Draft& draft, int index,
                       const std::function<void(std::string, const std::function<void(Json&)>&)>& offer) {
    const PlotEvent& event = draft.scenario().events[index];
    const std::string title = titleOfEvent(draft.scenario(), index);
    const bool tells = event.winner() || !effectsOf<effect::Arrive>(event.then).empty() ||
                       !effectsOf<effect::Release>(event.then).empty();
    for (const int way : {-1, 1}) {
        if (tells && event.when.turn > 0) {
            offer(way < 0 ? say("{}: two turns sooner", title) : say("{}: two turns later", title),
                  [&](Json& json) { json["events"][index]["when"]["turn"] = event.when.turn + 2 * way; });
        }
        if (event.winner() && (event.when.exited || event.when.enters)) {
            const int units = (event.when.exited ? event.when.exited->who : event.when.enters->who).units + way;
            offer(say("{}: ask for {}", title, counted(units, said("unit"), said("units"))), [&](Json& json) {
                json["events"][index]["when"][event.when.exited ? "exited" : "enters"]["units"] = units;
            });
        }
    }
}

} // namespace

double redShareOf(const ai::MatchResult& result) {
    return (result.wins.red + result.draws() / 2.0) / std::max(1, result.games);
}

std::vector<Fix> possibleFixes(const Draft& draft, Side weaker) {
    const Scenario& scenario = draft.scenario();
    std::vector<Fix> fixes;
    const auto offer = [&](std::string label, const std::function<void(Json&)>& change) {
        Draft trial = draft;
        if (trial.edit(change) && trial.playable() && trial.concerns().size() <= draft.concerns().size()) {
            fixes.push_back({std::move(label), std::make_shared<const Json>(trial.json())});
        }
    };
    for (const Side side : bothSides) {
        const std::string& army = scenario.sides[side].name;
        for (const UnitId id : specimens(draft, side)) {
            const Unit& unit = scenario.units[id];
            const std::string& type = scenario.typeOf(id).name;
            const int by = std::max(1, unit.strength / 5) * (side == weaker ? 1 : -1);
            if (side == weaker) {
                offer(say("{}: one more {}", army, type), [&](Json& json) { addBeside(json, draft, id); });
            } else {
                offer(say("{}: take away {}", army, unit.name), [&](Json& json) {
                    remove(json, {{Piece::Kind::Unit, id}});
                });
            }
            offer(say("{}: make every {} {} by {}", army, type, by > 0 ? said("stronger") : said("weaker"),
                      counted(std::abs(by), scenario.rules.strengthPoint, scenario.rules.strengthPoints)),
                  [&](Json& json) { changeStrength(json, scenario, side, unit.type, by); });
        }
    }
    for (const int by : {-2, 2}) {
        offer(say("Two turns {}", by > 0 ? said("more") : said("fewer")), [&](Json& json) {
            json["turns"] = scenario.turns + by;
            if (scenario.uncertainEnd) {
                json["uncertainEnd"]["latest"] = scenario.uncertainEnd->latest + by;
            }
        });
    }
    for (int i = 0; i < std::ssize(scenario.events); ++i) {
        offerEventChanges(draft, i, offer);
    }
    return fixes;
}

std::vector<Fix> suggestFixes(const Draft& draft, double redShare, int games,
                              const std::function<bool(double)>& onProgress) {
    constexpr int finalists = 4;
    std::vector<Fix> fixes = possibleFixes(draft, redShare < 0.5 ? Side::Red : Side::Blue);
    const int brief = std::max(2, games / 5);
    const double total = static_cast<double>(fixes.size()) * brief + finalists * games;
    int played = 0;
    bool going = true;
    // The finalists get new dice, or whichever had been luckiest would look better than it is.
    for (const auto& [count, seed] : {std::pair(brief, 1), {games, 2}}) {
        for (Fix& fix : fixes) {
            const Game start(layOut(*fix.scenario, draft.rules().sharedSpace()).value().rules, 0);
            const ai::MatchResult result =
                ai::playMatch(start, {.games = count, .seed = static_cast<std::uint64_t>(seed)},
                              [&](int) { return going = going && onProgress(++played / total); });
            if (!going) {
                return {};
            }
            fix.redShare = redShareOf(result);
            fix.games = count;
        }
        std::ranges::stable_sort(fixes, {}, [](const Fix& fix) { return std::abs(fix.redShare - 0.5); });
        fixes.resize(std::min<std::size_t>(fixes.size(), finalists));
    }
    std::erase_if(fixes, [&](const Fix& fix) { return std::abs(fix.redShare - 0.5) >= std::abs(redShare - 0.5); });
    return fixes;
}

} // namespace sandtable::design
