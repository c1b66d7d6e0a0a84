// Makes mirrored tables, and tunes the computer's doctrine on them. docs/performance.md says how it is used.
#include "ai/match.h"
#include "bench/mirrored_table.h"
#include "io/saved_game.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <atomic>
#include <chrono>
#include <iostream>
#include <mutex>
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
                                                        {"carelessness", &Doctrine::carelessness}};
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

class Arena {
public:
    /// `tables` is a rule set, for its tuning tables, or else a scenario file.
    Arena(const std::string& tables, bool fog) {
        const bool file = tables.ends_with(".json");
        for (int i = 0; i < (file ? 1 : tuningTables); ++i) {
            Json json = Json::parse(file ? openGame(tables).value().game.scenario().source
                                         : jsonText(mirroredTable(tables, firstTuningSeed + i)));
            if (!file && i % 3 == 2) {
                makeAssault(json);
            }
            json["options"]["fog"] = fog;
            m_factories.push_back(
                std::make_unique<ai::PlayerFactory>(readGame(jsonText(json)).value().game.sharedRules()));
        }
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

int run(int argc, char** argv) {
    CLI::App app("Makes mirrored tables, and tunes the computer's doctrine on them");
    app.require_subcommand(1);
    std::string tables;
    std::uint64_t seed = 1;
    int units = 0;
    int games = 400;
    double rate = 0.02;
    bool fog = false;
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
        command->add_option("--games", games);
        command->add_flag("--fog", fog);
    }
    CLI11_PARSE(app, argc, argv);
    if (table->parsed()) {
        std::cout << jsonText(mirroredTable(tables, seed, units)) << '\n';
    } else if (duelling->parsed()) {
        duel(Arena(tables, fog), players, games);
    } else {
        tune(Arena(tables, fog), players.front(), {players.begin() + 1, players.end()}, games, rate);
    }
    return 0;
}

} // namespace
} // namespace sandtable::bench

int main(int argc, char** argv) { return sandtable::bench::run(argc, argv); }
