// Tunes and measures the computer player. docs/performance.md says how it is used.
#include "ai/in_parallel.h"
#include "bench/lab/chance_fitting.h"
#include "bench/lab/mission_trials.h"
#include "bench/lab/price_trials.h"
#include "bench/lab/rule_mix.h"
#include "bench/lab/thrift_trials.h"
#include "bench/lab/tuning.h"
#include "bench/mirrored_table.h"
#include "support/openings.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <ctime>
#include <fstream>
#include <iostream>
#include <mutex>
#include <numeric>

namespace sandtable::bench {
namespace {

/// Each player's share against the last: on each table if `apart`, as Red and as Blue, and on all.
void duel(const std::vector<Arena>& tables, const std::vector<std::string>& players, int games, std::uint64_t seed,
          bool apart) {
    for (const std::string& name : players | std::views::take(players.size() - 1)) {
        const std::clock_t began = std::clock();
        std::vector<PerSide<double>> points(tables.size());
        std::mutex adding;
        const int pairs = games / 2;
        ai::inParallel(std::ssize(tables) * pairs * 2, 0, [&](std::int64_t number) {
            const Side side = bothSides.at(number % 2);
            const auto pair = static_cast<int>(number / 2);
            const Arena& table = tables[pair / pairs];
            const RuleTable& rules = table.scenario().rules;
            const Game game = table.play({name, rules}, side, {players.back(), rules}, ai::seedOfGame(seed, pair));
            const std::lock_guard lock(adding);
            points[pair / pairs][side] += 100 * pointsFor(side, game) / pairs;
            return true;
        });
        double whole = 0;
        for (std::size_t i = 0; i < tables.size(); ++i) {
            whole += (points[i].red + points[i].blue) / 2 / static_cast<double>(tables.size());
            if (apart) {
                fmt::print("| {} | {:.0f}% | {:.0f}% | {:.0f}% |\n", tables[i].scenario().title, points[i].red,
                           points[i].blue, (points[i].red + points[i].blue) / 2);
            }
        }
        fmt::print("{:5.1f}% of {} games: {:.60} against {:.60} ({:.1f} processor seconds)\n", whole,
                   2 * pairs * tables.size(), name, players.back(),
                   static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
        std::fflush(stdout);
    }
}

void countOpenings(const std::vector<Arena>& tables, const std::vector<std::string>& players, int games) {
    for (const Arena& table : tables) {
        fmt::print("| {} |", table.scenario().title);
        for (const std::string& name : players) {
            const ComputerPlayer who = Entrant(name, table.scenario().rules).who;
            fmt::print(" {}, {} |", test::differentOpenings(table.factory(), who, Side::Red, games),
                       test::differentOpenings(table.factory(), who, Side::Blue, games));
        }
        fmt::print("\n");
    }
}

/// `fog` is on, off, half for every other table, or empty to leave each as it is.
std::vector<Arena> tablesAt(const std::string& paths, Json houseRules, const std::string& fog) {
    std::vector<Arena> tables;
    for (const std::string& path : CLI::detail::split(paths, ',')) {
        for (const std::string& file : scenarioFilesAt(path)) {
            if (!fog.empty()) {
                houseRules["options"]["fog"] = fog == "on" || (fog == "half" && tables.size() % 2 == 1);
            }
            tables.emplace_back(underRules(scenarioIn(file), houseRules));
        }
    }
    return tables;
}

/// The Morschauser battles that ship with no rule file, and two mirrored tables of each rule set.
std::vector<Json> tablesForMixes() {
    std::vector<Json> tables;
    for (const char* name :
         {"saint-aubin-crossroads", "bridge-at-olshanka", "road-to-kef-gap", "the-ring-at-lipki", "casa-bianca",
          "blind-mans-wood", "mill-on-the-squares", "the-last-lorries", "two-bridges"}) {
        tables.push_back(scenarioIn(fmt::format("{}/scenarios/{}.json", SANDTABLE_SOURCE_DIR, name)));
    }
    for (const char* rules : {"morschauser", "morschauser-platoon", "morschauser-grid"}) {
        tables.insert(tables.end(), {mirroredTable(rules, 1), mirroredTable(rules, 2)});
    }
    return tables;
}

/// A row for each mix, with each player's share against the last on the shipped tables, the mirrored ones, and all.
void playMixes(std::uint64_t seed, int mixes, const std::vector<std::string>& players, int games) {
    constexpr std::size_t shipped = 9;
    const std::vector<Json> tables = tablesForMixes();
    using Shares = std::vector<std::vector<double>>;
    const auto print = [&](const std::string& name, const Shares& shares) {
        fmt::print("| {} |", name);
        for (const std::vector<double>& byTable : shares) {
            const auto middle = byTable.begin() + shipped;
            for (const auto& [from, to] :
                 {std::pair(byTable.begin(), middle), {middle, byTable.end()}, {byTable.begin(), byTable.end()}}) {
                fmt::print(" {:.1f}% |", 100 * std::accumulate(from, to, 0.0) / static_cast<double>(to - from));
            }
        }
        fmt::print("\n");
        std::fflush(stdout);
    };
    Shares whole(players.size() - 1, std::vector<double>(tables.size()));
    for (int number = 0; number < mixes; ++number) {
        const Json mix = ruleMix(seed, number);
        Shares shares(whole.size(), std::vector<double>(tables.size()));
        ai::inParallel(std::ssize(tables), 0, [&](std::int64_t table) {
            const Arena arena(underRules(tables[table], mix));
            const Entrant opponent(players.back(), arena.scenario().rules);
            const int pairs = games / 2;
            for (std::size_t player = 0; player < shares.size(); ++player) {
                const Entrant entrant(players[player], arena.scenario().rules);
                for (int pair = 0; pair < pairs; ++pair) {
                    shares[player][table] +=
                        arena.playPair(entrant, opponent, ai::seedOfGame(seed, number * games + pair)) / pairs;
                }
                whole[player][table] += shares[player][table] / mixes;
            }
            return true;
        });
        print(describeMix(mix), shares);
    }
    print("All", whole);
}

/// As in the columns of `measureSteadiness`. The first mover has the first go, or card, of the game.
std::array<double, 6> figuresOf(const Game& game) {
    const Result result = game.state().result.value();
    const auto opens = [](const Event& event) {
        return event.what == Happening::GoBegan || event.what == Happening::CardTurned;
    };
    const std::optional<Side> first = std::ranges::find_if(game.events(), opens)->side;
    double began = 0;
    double left = 0;
    for (const UnitId id : game.situation().unitIds()) {
        began += game.scenario().units[id].strength;
        left += game.state().units[id].strength;
    }
    const auto endedBy = [&](Ending one, Ending both) {
        return result.ending == one || result.ending == both ? 1.0 : 0;
    };
    return {endedBy(Ending::WipedOut, Ending::BothWipedOut),
            endedBy(Ending::Broke, Ending::BrokeOnPoints),
            result.winner ? static_cast<double>(result.winner == first) : 0.5,
            result.winner ? 0.0 : 1.0,
            1 - left / began,
            static_cast<double>(game.state().turn)};
}

/// How games between `normal` players and equal armies end, on mirror.json and on mirrored tables.
void measureSteadiness(const Json& houseRules, int games) {
    std::vector<Json> tables{scenarioIn(fmt::format("{}/tests/bench/mirror.json", SANDTABLE_SOURCE_DIR))};
    for (int seed = 1; seed <= 4; ++seed) {
        tables.push_back(mirroredTable("morschauser", seed));
    }
    fmt::print(
        "| Table | Wipe-outs | Broke | First mover | Drawn | Strength lost | Turns |\n|---|---|---|---|---|---|---|\n");
    for (const Json& table : tables) {
        const ai::PlayerFactory factory(underRules(table, houseRules));
        std::array<double, 6> sums{};
        std::mutex adding;
        ai::inParallel(games, 0, [&](std::int64_t number) {
            Game game(factory.rules(), ai::seedOfGame(1, static_cast<int>(number)));
            ai::Players(factory, {PlayerKind::Normal, PlayerKind::Normal}, game.seed()).playOn(game);
            const auto figures = figuresOf(game);
            const std::lock_guard lock(adding);
            std::ranges::transform(sums, figures, sums.begin(),
                                   [&](double sum, double one) { return sum + one / games; });
            return true;
        });
        fmt::print(
            "| {} | {:.1f}% | {:.1f} |\n", table["title"].get<std::string>(),
            fmt::join(sums | std::views::take(5) | std::views::transform([](double share) { return 100 * share; }),
                      "% | "),
            sums.back());
        std::fflush(stdout);
    }
}

/// The text is house rules in JSON, or the name of a file of them.
Json houseRulesFrom(const std::string& text) {
    return text.ends_with(".json") ? Json::parse(std::ifstream(text)) : Json::parse(text);
}

int run(int argc, char** argv) {
    CLI::App app("Tunes and measures the computer player");
    app.require_subcommand(1);
    std::string tables;
    std::uint64_t seed = 1;
    int units = 0;
    int games = 400;
    double rate = 0.0007;
    int battles = 0;
    std::string fog;
    bool apart = false;
    int mixes = 10;
    std::string with = "{}";
    std::vector<std::string> players;
    CLI::App* table = app.add_subcommand("table", "Print a mirrored scenario");
    table->add_option("RULES", tables)->required();
    table->add_option("SEED", seed)->required();
    table->add_option("--units", units, "Units a side");
    CLI::App* duelling = app.add_subcommand("duel", "Play each player against the last");
    CLI::App* tuning = app.add_subcommand("tune", "Improve hard's weights and lessons, on made-up battles");
    tuning->add_option("--rate", rate);
    duelling->add_flag("--apart", apart, "Give a row for each table");
    CLI::App* fitting = app.add_subcommand("fit", "Fit the estimate of each side's chance of winning");
    for (CLI::App* command : {tuning, fitting}) {
        command->add_option("SEED", seed, "That of the first battle")->required();
        command->add_option("BATTLES", battles)->required();
    }
    CLI::App* calibrating = app.add_subcommand("calibrate", "Say how true that estimate is");
    CLI::App* opening =
        app.add_subcommand("openings", "Count each player's clearly different first goes, as Red and as Blue");
    for (CLI::App* command : {duelling, calibrating, opening}) {
        command->add_option("TABLES", tables, "Scenario files or folders of them, with commas between")->required();
        command->add_option("--fog", fog, "As each table has it, if not given")
            ->check(CLI::IsMember({"on", "off", "half"}));
        command->add_option("--seed", seed);
    }
    for (CLI::App* command : {duelling, opening}) {
        command->add_option("PLAYER", players, "Such as hard:bold, or hard,caution=0.5,passes=1")->required();
    }
    CLI::App* mixing = app.add_subcommand("mixes", "Play each player against the last, under random mixes of settings");
    mixing->add_option("SEED", seed)->required();
    mixing->add_option("PLAYER", players)->required()->expected(2, -1);
    mixing->add_option("--mixes", mixes);
    CLI::App* steadiness = app.add_subcommand("steadiness", "Say how games between equal armies end");
    CLI::App* missions = app.add_subcommand("missions", "Say how often normal completes each ready-made mission");
    MissionTrial trial;
    missions->add_option("RULES", trial.ruleSets)->required();
    missions->add_option("--tables", trial.tables);
    missions->add_option("--games", trial.games, "On each table");
    missions->add_flag("--opposed", trial.opposed, "Against the whole enemy army, under normal");
    missions->add_flag("--fog", trial.fog);
    CLI::App* pricing = app.add_subcommand("prices", "Say how fair a fight is between random armies of equal points");
    PriceTrial prices;
    pricing->add_option("RULES", prices.rules, "A rule set, or a rule file")->required();
    pricing->add_option("--pairs", prices.pairs);
    pricing->add_option("--games", prices.games, "From each end of the table");
    pricing->add_option("--seed", prices.seed);
    pricing->add_option("--odds", prices.odds, "The first army's points, for each of the second's");
    pricing->add_flag("--by-numbers", prices.byNumbers, "Every unit costs the same");
    pricing->add_flag("--house-types", prices.houseTypes);
    pricing->add_flag("--lists", prices.lists);
    CLI::App* quick = app.add_subcommand("quick", "Say how long quick battles take to make, and how fair they are");
    quick->add_option("BATTLES", battles)->required();
    CLI::App* thrift = app.add_subcommand("thrift", "Say what withdrawing gains the computer in a campaign");
    thrift->add_option("CAMPAIGN", tables)->required();
    for (CLI::App* command : {quick, thrift}) {
        command->add_option("--seed", seed);
    }
    for (CLI::App* command : {quick, thrift, duelling, calibrating, opening, mixing, steadiness}) {
        command->add_option("--games", games, "On each table");
    }
    for (CLI::App* command : {duelling, steadiness}) {
        command->add_option("--with", with, "A rule file, or its keys as JSON");
    }
    CLI11_PARSE(app, argc, argv);
    const Json houseRules = houseRulesFrom(with);
    if (table->parsed()) {
        std::cout << jsonText(mirroredTable(tables, seed, units)) << '\n';
    } else if (mixing->parsed()) {
        playMixes(seed, mixes, players, games);
    } else if (pricing->parsed()) {
        measurePrices(prices);
    } else if (quick->parsed()) {
        measureQuickBattles(seed, battles, games);
    } else if (thrift->parsed()) {
        measureThrift(tables, games, seed);
    } else if (missions->parsed()) {
        measureMissions(trial);
    } else if (steadiness->parsed()) {
        measureSteadiness(houseRules, games);
    } else if (duelling->parsed()) {
        duel(tablesAt(tables, houseRules, fog), players, games, seed, apart);
    } else if (opening->parsed()) {
        countOpenings(tablesAt(tables, houseRules, fog), players, games);
    } else if (fitting->parsed()) {
        fitChances(seed, battles);
    } else if (calibrating->parsed()) {
        calibrateChances(tablesAt(tables, houseRules, fog), games, seed);
    } else {
        tune(seed, battles, rate);
    }
    return 0;
}

} // namespace
} // namespace sandtable::bench

int main(int argc, char** argv) { return sandtable::bench::run(argc, argv); }
