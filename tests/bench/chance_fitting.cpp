#include "bench/chance_fitting.h"

#include "ai/foresight/chances.h"
#include "ai/in_parallel.h"
#include "game/replay.h"

#include <fmt/format.h>

#include <numeric>

namespace sandtable::bench {
namespace {

using Signs = ai::ChanceEstimator::Signs;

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
