// Makes mirrored tables, and tunes and measures the computer player on them. docs/performance.md says how it is used.
#include "ai/match.h"
#include "bench/mirrored_table.h"
#include "bench/mission_trials.h"
#include "bench/rule_mix.h"
#include "io/saved_game.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <atomic>
#include <chrono>
#include <fstream>
#include <iostream>
#include <mutex>
#include <numeric>
#include <thread>

namespace sandtable::bench {
namespace {

using ai::Doctrine;

/// Strength is measured on tables with lower seeds, so nothing here may play on those.
constexpr int firstTuningSeed = 101;
constexpr int tuningTables = 12;

const std::map<std::string, double Doctrine::*> weights{{"lastPoint", &Doctrine::lastPoint},
                                                        {"offence", &Doctrine::offence},
                                                        {"toughness", &Doctrine::toughness},
                                                        {"caution", &Doctrine::caution},
                                                        {"cautionAhead", &Doctrine::cautionAhead},
                                                        {"spread", &Doctrine::spread},
                                                        {"slack", &Doctrine::slack},
                                                        {"threat", &Doctrine::threat},
                                                        {"threatAhead", &Doctrine::threatAhead},
                                                        {"aim", &Doctrine::aim},
                                                        {"approach", &Doctrine::approach},
                                                        {"points", &Doctrine::points},
                                                        {"remoteness", &Doctrine::remoteness},
                                                        {"possession", &Doctrine::possession},
                                                        {"foresight", &Doctrine::foresight},
                                                        {"lateness", &Doctrine::lateness},
                                                        {"urgency", &Doctrine::urgency},
                                                        {"march", &Doctrine::march},
                                                        {"fightingTurns", &Doctrine::fightingTurns},
                                                        {"needWhenLevel", &Doctrine::needWhenLevel},
                                                        {"cover", &Doctrine::cover},
                                                        {"recovery", &Doctrine::recovery},
                                                        {"spotting", &Doctrine::spotting},
                                                        {"cohesion", &Doctrine::cohesion},
                                                        {"overwatch", &Doctrine::overwatch},
                                                        {"delay", &Doctrine::delay},
                                                        {"spent", &Doctrine::spent},
                                                        {"holding", &Doctrine::holding},
                                                        {"rally", &Doctrine::rally},
                                                        {"command", &Doctrine::command},
                                                        {"charge", &Doctrine::charge},
                                                        {"carelessness", &Doctrine::carelessness},
                                                        {"breaking", &Doctrine::breaking},
                                                        {"lastWord", &Doctrine::lastWord},
                                                        {"ground", &Doctrine::ground}};
const std::map<std::string, int Doctrine::*> efforts{{"passes", &Doctrine::passes},
                                                     {"openings", &Doctrine::openings},
                                                     {"replans", &Doctrine::replans},
                                                     {"guesses", &Doctrine::guesses}};

/// A player, as "hard" or "hard,caution=0.5,passes=1".
struct Entrant {
    PlayerKind kind = PlayerKind::Normal;
    Doctrine doctrine;

    Entrant(const std::string& text, const RuleTable& rules) {
        const std::vector<std::string> parts = CLI::detail::split(text, ',');
        const auto* const named = std::ranges::find(idsOf<PlayerKind>, parts.at(0));
        if (named == idsOf<PlayerKind>.end()) {
            throw std::invalid_argument("no such player: " + parts[0]);
        }
        kind = static_cast<PlayerKind>(named - idsOf<PlayerKind>.begin());
        doctrine = ai::doctrineFor(kind, rules);
        for (const std::string& part : parts | std::views::drop(1)) {
            const std::string name = part.substr(0, part.find('='));
            const double value = std::stod(part.substr(name.size() + 1));
            if (efforts.contains(name)) {
                doctrine.*efforts.at(name) = static_cast<int>(value);
            } else {
                doctrine.*weights.at(name) = value;
            }
        }
    }
};

/// Gives blue the objectives, nearer to its own edge, and takes a third of its army.
void makeAssault(Json& scenario) {
    for (Json& objective : scenario["objectives"]) {
        objective["at"][1] = 0.65 * objective["at"][1].get<double>();
        objective["heldBy"] = "blue";
    }
    for (std::size_t i = 5; i < scenario["units"].size(); i += 5) {
        scenario["units"].erase(i);
    }
}

Json scenarioIn(const std::string& file) { return Json::parse(openGame(file).value().game.scenario().source); }

class Arena {
public:
    /// `tables` is a rule set, for its tuning tables, or else a scenario file.
    Arena(const std::string& tables, const Json& houseRules) {
        const bool file = tables.ends_with(".json");
        for (int i = 0; i < (file ? 1 : tuningTables); ++i) {
            Json json = file ? scenarioIn(tables) : mirroredTable(tables, firstTuningSeed + i);
            if (!file && i % 3 == 2) {
                makeAssault(json);
            }
            m_factories.push_back(std::make_unique<ai::PlayerFactory>(underRules(json, houseRules)));
        }
    }

    explicit Arena(std::shared_ptr<const Rules> rules) {
        m_factories.push_back(std::make_unique<ai::PlayerFactory>(std::move(rules)));
    }

    const RuleTable& rules() const { return m_factories.front()->rules()->scenario().rules; }

    /// The first entrant's share of two games with the same dice and the sides swapped.
    double playPair(const Entrant& first, const Entrant& second, int number) const {
        const ai::PlayerFactory& factory = *m_factories[number % m_factories.size()];
        double points = 0;
        for (const Side side : bothSides) {
            Game game(factory.rules(), ai::seedOfGame(firstTuningSeed, number));
            PerSide<std::unique_ptr<ai::Player>> players;
            for (const auto& [entrant, its] : {std::pair(&first, side), {&second, enemyOf(side)}}) {
                players[its] = entrant->kind <= PlayerKind::Hard ? factory.player(entrant->doctrine, its, game.seed())
                                                                 : factory.player(entrant->kind, its, game.seed());
            }
            ai::Players(std::move(players)).playOn(game);
            const std::optional<Side> winner = game.state().result->winner;
            points += winner ? static_cast<double>(winner == side) : 0.5;
        }
        return points / 2;
    }

private:
    std::vector<std::unique_ptr<ai::PlayerFactory>> m_factories;
};

template <class Work> void onEveryCore(int count, Work work) {
    std::atomic<int> next = 0;
    std::vector<std::jthread> threads;
    for (unsigned i = 0; i < std::max(1U, std::thread::hardware_concurrency()); ++i) {
        threads.emplace_back([&] {
            for (int number = next++; number < count; number = next++) {
                work(number);
            }
        });
    }
}

void duel(const Arena& arena, const std::vector<std::string>& players, int games) {
    const Entrant opponent(players.back(), arena.rules());
    for (const std::string& name : players | std::views::take(players.size() - 1)) {
        const auto began = std::chrono::steady_clock::now();
        const Entrant entrant(name, arena.rules());
        std::atomic<int> quarters = 0;
        onEveryCore(games / 2,
                    [&](int pair) { quarters += static_cast<int>(4 * arena.playPair(entrant, opponent, pair)); });
        fmt::print("{:5.1f}%  {} against {} ({:.1f} s)\n", 50.0 * quarters / games, name, players.back(),
                   std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
        std::fflush(stdout);
    }
}

/// Spall's simultaneous perturbation, on the logarithms of the weights: nudge them all at random, play the nudged
/// doctrine against its opposite, and step toward the winner. Each of `rivals` takes a turn as their common opponent.
void tune(const Arena& arena, const std::string& player, const std::vector<std::string>& rivals, int games,
          double rate) {
    constexpr double nudge = 0.45;
    Entrant current(player, arena.rules());
    std::mutex changing;
    onEveryCore(games / 2, [&](int pair) {
        Random random = seededRandom(firstTuningSeed, pair);
        std::unique_lock lock(changing);
        std::array<Entrant, 2> tried{current, current};
        lock.unlock();
        std::vector<double> signs;
        for (const auto& [name, weight] : weights) {
            signs.push_back(2.0 * random.below(2) - 1);
            tried[0].doctrine.*weight *= std::exp(nudge * signs.back());
            tried[1].doctrine.*weight /= std::exp(nudge * signs.back());
        }
        const int turn = random.below(2 * static_cast<int>(rivals.size()) + 1);
        double lead = 0;
        if (turn < std::ssize(rivals)) {
            const Entrant rival(rivals[turn], arena.rules());
            lead = arena.playPair(tried[0], rival, pair) - arena.playPair(tried[1], rival, pair);
        } else {
            lead = 2 * arena.playPair(tried[0], tried[1], pair) - 1;
        }
        lock.lock();
        auto sign = signs.begin();
        for (const auto& [name, weight] : weights) {
            current.doctrine.*weight *= std::exp(rate * (1 - 1.6 * pair / games) * lead * *sign++);
        }
    });
    fmt::print("{}", idOf(current.kind));
    for (const auto& [name, weight] : weights) {
        fmt::print(",{}={:.3g}", name, current.doctrine.*weight);
    }
    fmt::print("\n");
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
        onEveryCore(static_cast<int>(tables.size()), [&](int table) {
            const Arena arena(underRules(tables[table], mix));
            const Entrant opponent(players.back(), arena.rules());
            const int pairs = games / 2;
            for (std::size_t player = 0; player < shares.size(); ++player) {
                const Entrant entrant(players[player], arena.rules());
                for (int pair = 0; pair < pairs; ++pair) {
                    shares[player][table] += arena.playPair(entrant, opponent, number * games + pair) / pairs;
                }
                whole[player][table] += shares[player][table] / mixes;
            }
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
        onEveryCore(games, [&](int number) {
            Game game(factory.rules(), ai::seedOfGame(1, number));
            ai::Players(factory, {PlayerKind::Normal, PlayerKind::Normal}, game.seed()).playOn(game);
            const auto figures = figuresOf(game);
            const std::lock_guard lock(adding);
            std::ranges::transform(sums, figures, sums.begin(),
                                   [&](double sum, double one) { return sum + one / games; });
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
    CLI::App app("Makes mirrored tables, and tunes and measures the computer player on them");
    app.require_subcommand(1);
    std::string tables;
    std::uint64_t seed = 1;
    int units = 0;
    int games = 400;
    double rate = 0.02;
    bool fog = false;
    int mixes = 10;
    std::string with = "{}";
    std::vector<std::string> players;
    CLI::App* table = app.add_subcommand("table", "Print a mirrored scenario");
    table->add_option("RULES", tables)->required();
    table->add_option("SEED", seed)->required();
    table->add_option("--units", units, "Units a side");
    CLI::App* duelling = app.add_subcommand("duel", "Play each player against the last");
    CLI::App* tuning = app.add_subcommand("tune", "Tune the first player, against itself and any others");
    tuning->add_option("--rate", rate);
    for (CLI::App* command : {duelling, tuning}) {
        command->add_option("TABLES", tables, "A rule set, for its tuning tables, or a scenario file")->required();
        command->add_option("PLAYER", players, "Such as hard, or hard,caution=0.5,passes=1")->required();
        command->add_flag("--fog", fog);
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
    for (CLI::App* command : {duelling, tuning, mixing, steadiness}) {
        command->add_option("--games", games, "For mixes and steadiness, on each table");
    }
    for (CLI::App* command : {duelling, tuning, steadiness}) {
        command->add_option("--with", with, "A rule file, or its keys as JSON");
    }
    CLI11_PARSE(app, argc, argv);
    Json houseRules = houseRulesFrom(with);
    if (!houseRules["options"].contains("fog")) {
        houseRules["options"]["fog"] = fog;
    }
    if (table->parsed()) {
        std::cout << jsonText(mirroredTable(tables, seed, units)) << '\n';
    } else if (mixing->parsed()) {
        playMixes(seed, mixes, players, games);
    } else if (missions->parsed()) {
        measureMissions(trial);
    } else if (steadiness->parsed()) {
        measureSteadiness(houseRules, games);
    } else if (duelling->parsed()) {
        duel(Arena(tables, houseRules), players, games);
    } else {
        tune(Arena(tables, houseRules), players.front(), {players.begin() + 1, players.end()}, games, rate);
    }
    return 0;
}

} // namespace
} // namespace sandtable::bench

int main(int argc, char** argv) { return sandtable::bench::run(argc, argv); }
