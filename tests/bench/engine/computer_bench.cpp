#include "ai/match.h"
#include "bench/mirrored_table.h"
#include "io/files.h"
#include "io/saved_game.h"

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include <ctime>

namespace sandtable::bench {
namespace {

Json mirror() { return Json::parse(readFile(SANDTABLE_SOURCE_DIR "/tests/bench/mirror.json").value()); }

/// Each side of every outline becomes ten, with a slight wave so that none of the new points is on a straight line.
Json withTenTimesThePoints(Json scenario) {
    for (Json& feature : scenario["terrain"]) {
        const bool closed = feature.contains("outline");
        Json& points = feature[closed ? "outline" : "line"];
        const auto at = [&](std::size_t i) {
            return Point{points[i % points.size()][0], points[i % points.size()][1]};
        };
        Json finer = Json::array();
        for (std::size_t i = 0; i < points.size() - (closed ? 0 : 1); ++i) {
            const Segment side{at(i), at(i + 1)};
            for (int step = 0; step < (closed ? 10 : 20); ++step) {
                const Point p = side.at(step / (closed ? 10.0 : 19.0)) +
                                rightOf(normalised(side.to - side.from)) * (0.03 * (step % 2));
                finer.push_back({p.x, p.y});
            }
        }
        points = finer;
    }
    return scenario;
}

/// Ten copies side by side, as one table with one front.
Json withTenTimesTheUnitsAndArea(const Json& scenario) {
    Json wide = scenario;
    const double width = scenario["table"]["width"];
    wide["table"]["width"] = 10 * width;
    for (int copy = 1; copy < 10; ++copy) {
        const auto shift = [&](Json& point) { point[0] = point[0].get<double>() + copy * width; };
        for (const char* list : {"terrain", "units", "objectives"}) {
            for (Json thing : scenario[list]) {
                if (thing.contains("at")) {
                    shift(thing["at"]);
                } else {
                    std::ranges::for_each(thing[thing.contains("line") ? "line" : "outline"], shift);
                }
                if (thing.contains("id")) {
                    thing["id"] = thing["id"].get<std::string>() + "-" + std::to_string(copy);
                }
                wide[list].push_back(thing);
            }
        }
    }
    return wide;
}

/// Processor time for each turn of so many games of normal against normal, the study of the ground included.
double secondsATurn(const Json& scenario, int games) {
    const Game start = readGame(jsonText(scenario)).value().game;
    const std::clock_t began = std::clock();
    const ai::MatchResult result = ai::playMatch(start, {.games = games, .seed = 1, .threads = 1});
    return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC / static_cast<double>(result.turns);
}

void scaling(benchmark::State& state) {
    constexpr int games = 100;
    while (state.KeepRunning()) {
        const double usual = secondsATurn(mirror(), games);
        state.counters["ms_a_turn"] = 1000 * usual;
        state.counters["ten_times_the_points"] = secondsATurn(withTenTimesThePoints(mirror()), games) / usual;
        state.counters["ten_times_the_units"] = secondsATurn(withTenTimesTheUnitsAndArea(mirror()), games) / usual;
    }
}

/// Each game has a factory of its own, so its first go includes the whole study of the ground, as in the window.
void slowestHardGo(benchmark::State& state, const char* rules) {
    double slowest = 0;
    while (state.KeepRunning()) {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            Game game(readGame(jsonText(mirroredTable(rules, seed, 12))).value().game.sharedRules(), seed);
            const auto began = std::chrono::steady_clock::now();
            const ai::PlayerFactory factory(game.sharedRules());
            ai::Players players(factory, {PlayerKind::Hard, PlayerKind::Hard}, seed);
            const std::chrono::duration<double> making = std::chrono::steady_clock::now() - began;
            players.playOn(game);
            slowest = std::max(slowest, making.count() + players.slowestTurnSeconds());
        }
    }
    state.counters["slowest_s"] = slowest;
}

BENCHMARK(scaling)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(slowestHardGo, company, "morschauser")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(slowestHardGo, platoon, "morschauser-platoon")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(slowestHardGo, grid, "morschauser-grid")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(slowestHardGo, macduff, "macduff")->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace sandtable::bench
