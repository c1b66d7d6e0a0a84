#include "bench/tuning.h"

#include "ai/foresight/playout.h"
#include "ai/in_parallel.h"
#include "game/replay.h"

#include <fmt/format.h>

#include <mutex>
#include <numeric>

namespace sandtable::bench {
namespace {

using Signs = ai::ChanceEstimator::Signs;

/// A win, and a little for the strength that is left, which tells more in fewer games. The dice are an imagined game's,
/// so that both games of a pair have much the same luck.
double meritOf(const Arena& table, const Entrant& first, Side side, const Entrant& second, std::uint64_t seed) {
    constexpr double forStrength = 0.25;
    const std::shared_ptr<const Rules>& rules = table.factory().rules();
    PerSide<std::unique_ptr<ai::Player>> players;
    players[side] = first.player(table.factory(), side, seed);
    players[enemyOf(side)] = second.player(table.factory(), enemyOf(side), seed);
    Events events;
    State state = rules->start(events);
    ai::ImaginedDice dice(seed);
    for (dice.rollOn(*rules, state); !state.result; dice.rollOn(*rules, state)) {
        const Command command = players[state.pending.side]->decide(View(rules, state, state.pending.side)).command;
        events.clear();
        if (!rules->apply(state, rules->routed(state, command).value(), events)) {
            throw std::logic_error("a command was refused in " + table.scenario().title);
        }
    }
    const Situation end = rules->situation(state);
    PerSide<double> began;
    for (const UnitId id : end.unitIds()) {
        began[end.side(id)] += end.unit(id).place == Place::Absent ? 0 : table.scenario().units[id].strength;
    }
    const auto left = [&](Side whose) { return strengthOf(end, whose) / std::max(1.0, began[whose]); };
    const std::optional<Side> winner = state.result.value_or(Result{}).winner;
    return (winner ? static_cast<double>(winner == side) : 0.5) + forStrength * (left(side) - left(enemyOf(side)));
}

struct Position {
    Signs signs{};
    double estimate = 0;
    double redPoints = 0;
};

/// From games between like players: the first decision of each turn, and of each go.
std::vector<Position> positionsOn(const std::vector<Arena>& tables, int gamesOnEach, std::uint64_t seed) {
    std::vector<std::vector<Position>> byGame(tables.size() * gamesOnEach);
    ai::inParallel(std::ssize(byGame), 0, [&](std::int64_t number) {
        const Arena& table = tables[number / gamesOnEach];
        const Entrant player(number % 2 == 0 ? "normal" : "hard,passes=1,openings=1,replans=0", table.scenario().rules);
        const Game game = table.play(player, Side::Red, player, ai::seedOfGame(seed, static_cast<int>(number)));
        ai::ChanceEstimator chances(table.factory().study(), table.factory().tactics());
        std::pair<int, std::optional<Side>> last{0, std::nullopt};
        forEachInput(game, [&](const State& state, std::size_t) {
            if (!state.pending.isDecision(Purpose::Orders) && !state.pending.isDecision(Purpose::Card)) {
                return;
            }
            if (const std::pair go(state.turn, std::optional(state.pending.side));
                go != last && (go.first != last.first || !game.rules().actsUnitByUnit())) {
                byGame[number].push_back(
                    {chances.signsOf(state), chances.redChance(state), pointsFor(Side::Red, game)});
                last = go;
            }
        });
        return true;
    });
    std::vector<Position> positions;
    for (const std::vector<Position>& each : byGame) {
        positions.insert(positions.end(), each.begin(), each.end());
    }
    return positions;
}

/// Solves the equations by Gauss and Jordan's elimination. They must be positive definite.
Signs solved(std::vector<Signs> rows, Signs right) {
    for (std::size_t pivot = 0; pivot < right.size(); ++pivot) {
        for (std::size_t row = 0; row < right.size(); ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            std::ranges::transform(rows[row], rows[pivot], rows[row].begin(),
                                   [&](double a, double b) { return a - factor * b; });
            right[row] -= factor * right[pivot];
        }
    }
    for (std::size_t row = 0; row < right.size(); ++row) {
        right[row] /= rows[row][row];
    }
    return right;
}

} // namespace

/// Spall's simultaneous perturbation, on the logarithms of the weights: nudge them all at random, play the nudged
/// doctrine against its opposite, and step toward the winner. Now and then both play one of the `rivals` instead. The
/// result is the average over the later steps (Polyak), in which their noise cancels.
void tune(const std::vector<Arena>& tables, const std::string& player, const std::vector<std::string>& rivals,
          int games, double rate, std::uint64_t seed) {
    constexpr double nudge = 0.45;
    constexpr double nudgeOfLeaning = 0.3;
    // These keep its plans what they are, whether or not they would win more games as something else.
    const std::array fixed{"resolve", "distraction"};
    Entrant current(player, tables.front().scenario().rules);
    std::map<std::string, double> logarithms;
    int steps = 0;
    std::mutex changing;
    ai::inParallel(games / 2, 0, [&](std::int64_t pair) {
        const Arena& table = tables[pair % std::ssize(tables)];
        Random random = seededRandom(seed, static_cast<int>(pair));
        std::unique_lock lock(changing);
        std::array<Entrant, 2> tried{current, current};
        lock.unlock();
        std::vector<double> signs;
        const std::map<std::string, double*> opposite = weightsOf(tried[1].doctrine);
        for (const auto& [name, weight] : weightsOf(tried[0].doctrine)) {
            signs.push_back(std::ranges::count(fixed, name) > 0 ? 0 : 2.0 * random.below(2) - 1);
            const double factor =
                std::exp((name.find('.') == std::string::npos ? nudge : nudgeOfLeaning) * signs.back());
            *weight *= factor;
            *opposite.at(name) /= factor;
        }
        const int turn = random.below(2 * static_cast<int>(rivals.size()) + 1);
        const std::uint64_t dice = random.next();
        const Side side = bothSides.at(random.below(2));
        double lead = 0;
        if (turn < std::ssize(rivals)) {
            const Entrant rival(rivals[turn], table.scenario().rules);
            lead = meritOf(table, tried[0], side, rival, dice) - meritOf(table, tried[1], side, rival, dice);
        } else {
            lead = meritOf(table, tried[0], side, tried[1], dice) - meritOf(table, tried[1], side, tried[0], dice);
        }
        lock.lock();
        const bool counts = 3 * pair >= games / 2;
        auto sign = signs.begin();
        for (const auto& [name, weight] : weightsOf(current.doctrine)) {
            *weight *= std::exp(rate * lead * *sign++);
            logarithms[name] += counts ? std::log(*weight) : 0;
        }
        steps += counts ? 1 : 0;
        return true;
    });
    fmt::print("{}", current.who.id());
    for (const auto& [name, sum] : logarithms) {
        fmt::print(",{}={:.3g}", name, std::exp(sum / steps));
    }
    fmt::print("\n");
}

/// Logistic regression, by Newton's method.
void fitChances(const std::vector<Arena>& tables, int gamesOnEach, std::uint64_t seed) {
    constexpr int steps = 12;
    constexpr double shrinkage = 20;
    const std::vector<Position> positions = positionsOn(tables, gamesOnEach, seed);
    Signs weights{};
    for (int step = 0; step < steps; ++step) {
        Signs slope{};
        std::vector<Signs> curve(weights.size());
        for (std::size_t i = 0; i < weights.size(); ++i) {
            slope[i] = -shrinkage * weights[i];
            curve[i][i] = shrinkage;
        }
        for (const auto& [signs, estimate, redPoints] : positions) {
            const double chance =
                1 / (1 + std::exp(-std::inner_product(signs.begin(), signs.end(), weights.begin(), 0.0)));
            for (std::size_t i = 0; i < weights.size(); ++i) {
                slope[i] += (redPoints - chance) * signs[i];
                for (std::size_t j = 0; j < weights.size(); ++j) {
                    curve[i][j] += chance * (1 - chance) * signs[i] * signs[j];
                }
            }
        }
        std::ranges::transform(weights, solved(curve, slope), weights.begin(), std::plus());
    }
    fmt::print("{} positions: {{{:.3f}}}\n", positions.size(), fmt::join(weights, ", "));
}

void calibrateChances(const std::vector<Arena>& tables, int gamesOnEach, std::uint64_t seed) {
    struct Band {
        double positions = 0;
        double estimated = 0;
        double won = 0;
    };
    std::array<Band, 10> bands{};
    double squaredError = 0;
    const std::vector<Position> positions = positionsOn(tables, gamesOnEach, seed);
    for (const Position& each : positions) {
        Band& band = bands.at(std::min<std::size_t>(9, static_cast<std::size_t>(10 * each.estimate)));
        band = {band.positions + 1, band.estimated + each.estimate, band.won + each.redPoints};
        squaredError += std::pow(each.estimate - each.redPoints, 2) / static_cast<double>(positions.size());
    }
    fmt::print("| Red's chance, estimated | Red's share of the points | Positions |\n|---|---|---|\n");
    for (const Band& band : bands) {
        fmt::print("| {:.0f}% | {:.0f}% | {} |\n", 100 * band.estimated / band.positions,
                   100 * band.won / band.positions, band.positions);
    }
    fmt::print("Brier's score: {:.4f}\n", squaredError);
}

} // namespace sandtable::bench
