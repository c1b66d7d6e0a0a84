#include "bench/crowded_table.h"
#include "table/free/router.h"

#include <benchmark/benchmark.h>
#include <numeric>

namespace sandtable::bench {

namespace {
/// What the graph's speed costs: how much dearer its routes are than those found by trying all corners.
void routeQuality(benchmark::State& state, std::string_view rules, std::string_view type) {
    const Game game = crowdedGame(rules);
    const Table& table = game.rules().table();
    Random random(4);
    std::vector<double> dearer;
    while (state.KeepRunning()) {
        for (const UnitId unit : redUnits(game, type)) {
            const Mover mover = game.rules().checkMayMove(readyToMove(game, unit).state(), {Verb::Move, unit}).value();
            for (int i = 0; i < 6; ++i) {
                const Point goal{random.between(1, tableSize.x - 1), random.between(1, tableSize.y - 1)};
                const std::optional<Path> best = findRouteByAllCorners(table, mover, mover.tray.centre, goal);
                if (const double least = best ? costOfRoute(table, mover, *best) : 0;
                    least > 0 && std::isfinite(least)) {
                    const Path found = findRoute(table, mover, mover.tray.centre, goal).value();
                    dearer.push_back(100 * (costOfRoute(table, mover, found) / least - 1));
                }
            }
        }
    }
    state.counters["corners"] = static_cast<double>(table.corners().size());
    state.counters["routes"] = static_cast<double>(dearer.size());
    state.counters["mean_percent_dearer"] = std::reduce(dearer.begin(), dearer.end()) / dearer.size();
    state.counters["worst_percent_dearer"] = std::ranges::max(dearer);
}

BENCHMARK_CAPTURE(routeQuality, foot, "morschauser", "rifle")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(routeQuality, tank, "morschauser", "tank")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(routeQuality, infantry, "macduff", "infantry")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(routeQuality, cavalry, "macduff", "cavalry")->Iterations(1)->Unit(benchmark::kSecond);
} // namespace

} // namespace sandtable::bench
