#include "ai/match_report.h"

#include "core/speech.h"
#include "core/words.h"
#include "game/plot_words.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable::ai {
namespace {

double ratio(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

std::string shareRow(const std::string& label, int count, int games) {
    const auto [low, high] = confidenceInterval(count, games);
    return fmt::format("{:<30} {:>7} {:>6.1f}%   {:.1f}% to {:.1f}%\n", label, count, 100 * ratio(count, games),
                       100 * low, 100 * high);
}

Json shareJson(int count, int games) {
    const auto [low, high] = confidenceInterval(count, games);
    return {{"share", ratio(count, games)}, {"low", low}, {"high", high}};
}

std::string outcomesText(const Scenario& scenario, const MatchResult& result) {
    std::string text = fmt::format("\n{:>7} {:>7}   How they were won\n", "Games", "Share");
    for (const auto& [outcome, count] : commonestOutcomes(result)) {
        text += fmt::format("{:>7} {:>6.1f}%   {}\n", count, 100 * ratio(count, result.games),
                            outcomeInWords(scenario, outcome));
    }
    if (!result.events.empty()) {
        text += fmt::format("\n{:>8} {:>12} {:>10}   Event\n", "Fired in", "Times a game", "First turn");
    }
    for (int i = 0; i < std::ssize(result.events); ++i) {
        const MatchResult::EventTally& event = result.events[i];
        text += fmt::format("{:>7.1f}% {:>12.2f} {:>10}   {}\n", 100 * ratio(event.games, result.games),
                            ratio(event.times, result.games),
                            event.games == 0 ? "-" : fmt::format("{:.1f}", ratio(event.firstTurns, event.games)),
                            titleOfEvent(scenario, i));
    }
    return text;
}

void addOutcomes(Json& json, const Scenario& scenario, const MatchResult& result) {
    constexpr std::array ways{"event", "chanceCard", "points", "wipeOut", "broke", "conceded"};
    json["outcomes"] = Json::array();
    for (const auto& [outcome, count] : commonestOutcomes(result)) {
        Json row{{"winner", outcome.winner ? Json(idOf(*outcome.winner)) : Json()},
                 {"by", ways.at(static_cast<std::size_t>(outcome.way))},
                 {"games", count}};
        if (outcome.way == MatchResult::Outcome::Way::Event) {
            row["event"] = outcome.event;
        }
        json["outcomes"].push_back(row);
    }
    json["events"] = Json::array();
    for (int i = 0; i < std::ssize(result.events); ++i) {
        const MatchResult::EventTally& event = result.events[i];
        json["events"].push_back(
            {{"name", scenario.events[i].name},
             {"games", event.games},
             {"times", event.times},
             {"meanFirstTurn", event.games == 0 ? Json() : Json(ratio(event.firstTurns, event.games))}});
    }
}

} // namespace

std::vector<std::pair<MatchResult::Outcome, int>> commonestOutcomes(const MatchResult& result) {
    std::vector<std::pair<MatchResult::Outcome, int>> outcomes(result.outcomes.begin(), result.outcomes.end());
    std::ranges::stable_sort(outcomes, std::greater(), &std::pair<MatchResult::Outcome, int>::second);
    return outcomes;
}

std::string outcomeInWords(const Scenario& scenario, const MatchResult::Outcome& outcome) {
    using Way = MatchResult::Outcome::Way;
    if (!outcome.winner) {
        return said("Drawn, on points");
    }
    const std::string& winner = scenario.sides[*outcome.winner].name;
    const std::string& loser = scenario.sides[enemyOf(*outcome.winner)].name;
    switch (outcome.way) {
    case Way::Event:
        return say("{}, by “{}”", winner, titleOfEvent(scenario, outcome.event));
    case Way::ChanceCard:
        return say("{}, by a chance card", winner);
    case Way::WipeOut:
        return say("{}, by wiping out {}", winner, loser);
    case Way::Broke:
        return say("{}, when {} broke", winner, loser);
    case Way::Conceded:
        return say("{}, when {} conceded", winner, loser);
    case Way::Points:
        break;
    }
    return say("{}, on points", winner);
}

std::string matchText(const Scenario& scenario, const MatchOptions& options, const MatchResult& result) {
    std::string text =
        fmt::format("{}: {}, seed {}, {:.1f} turns on average, {:.1f} s\n\n{:<30} {:>7} {:>7}   95% interval\n",
                    scenario.title, counted(result.games, "game", "games"), options.seed,
                    ratio(result.turns, result.games), result.seconds, "Winner", "Games", "Share");
    for (const Side side : bothSides) {
        text += shareRow(fmt::format("{} ({})", scenario.sides[side].name, options.player(side).id()),
                         result.wins[side], result.games);
    }
    text += shareRow("Drawn", result.draws(), result.games);
    text += '\n' + shareRow("Won by the side that began", result.firstMoverWins, result.games);
    text += shareRow("Ended in a wipe-out", result.wipeOuts, result.games);
    text += outcomesText(scenario, result);
    for (const Side side : bothSides) {
        text += fmt::format("\n{:<30} {:>9} {:>13} {:>7} {:>14}\n", scenario.sides[side].name + ", a game", "Destroyed",
                            "Strength lost", "Kills", "Strength taken");
        for (std::size_t id = 0; id < result.units.size(); ++id) {
            if (const MatchResult::UnitTally& unit = result.units[id]; scenario.units[id].side == side) {
                text += fmt::format("{:<30} {:>8.0f}% {:>13.2f} {:>7.2f} {:>14.2f}\n", scenario.units[id].name,
                                    100 * ratio(unit.destroyed, unit.present), ratio(unit.strengthLost, unit.present),
                                    ratio(unit.kills, unit.present), ratio(unit.strengthTaken, unit.present));
            }
        }
    }
    if (!result.held.empty()) {
        text += fmt::format("\n{:<30} {:>12} {:>12} {:>12}\n", "Held at the end by", scenario.sides.red.name,
                            scenario.sides.blue.name, "Neither");
    }
    for (std::size_t i = 0; i < result.held.size(); ++i) {
        const PerSide<int> held = result.held[i];
        text += fmt::format("{:<30} {:>11.0f}% {:>11.0f}% {:>11.0f}%\n", scenario.objectives[i].name,
                            100 * ratio(held.red, result.games), 100 * ratio(held.blue, result.games),
                            100 * ratio(result.games - held.red - held.blue, result.games));
    }
    return text;
}

Json matchJson(const Scenario& scenario, const MatchOptions& options, const MatchResult& result) {
    Json json{{"games", result.games},
              {"red", result.wins.red},
              {"blue", result.wins.blue},
              {"draws", result.draws()},
              {"wipeOuts", result.wipeOuts},
              {"firstMoverWins", result.firstMoverWins},
              {"meanTurns", ratio(result.turns, result.games)},
              {"seconds", result.seconds},
              {"preparationSeconds", result.preparationSeconds},
              {"slowestTurnSeconds", result.slowestTurnSeconds},
              {"seed", options.seed},
              {"players", {{"red", options.player(Side::Red).id()}, {"blue", options.player(Side::Blue).id()}}},
              {"shares",
               {{"red", shareJson(result.wins.red, result.games)},
                {"blue", shareJson(result.wins.blue, result.games)},
                {"draws", shareJson(result.draws(), result.games)}}},
              {"units", Json::array()},
              {"objectives", Json::array()}};
    for (std::size_t id = 0; id < result.units.size(); ++id) {
        const MatchResult::UnitTally& unit = result.units[id];
        json["units"].push_back({{"id", scenario.units[id].id},
                                 {"side", idOf(scenario.units[id].side)},
                                 {"games", unit.present},
                                 {"destroyed", unit.destroyed},
                                 {"strengthLost", unit.strengthLost},
                                 {"kills", unit.kills},
                                 {"strengthTaken", unit.strengthTaken}});
    }
    for (std::size_t i = 0; i < result.held.size(); ++i) {
        const PerSide<int> held = result.held[i];
        json["objectives"].push_back({{"name", scenario.objectives[i].name},
                                      {"red", held.red},
                                      {"blue", held.blue},
                                      {"neither", result.games - held.red - held.blue}});
    }
    addOutcomes(json, scenario, result);
    return json;
}

} // namespace sandtable::ai
