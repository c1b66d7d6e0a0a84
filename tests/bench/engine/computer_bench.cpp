#include "ai/match.h"
#include "bench/mirrored_table.h"
#include "io/files.h"
#include "io/saved_game.h"

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include <ctime>
#include <numeric>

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

/// The seconds that Red thinks for in each turn. The factory is new, so the first has the study of the ground in it, as
/// in the window.
std::vector<double> timesOfGoes(const char* rules, PlayerKind level, std::uint64_t seed) {
    using Clock = std::chrono::steady_clock;
    Game game(readGame(jsonText(mirroredTable(rules, seed, 12))).value().game.sharedRules(), seed);
    const ai::PlayerFactory factory(game.sharedRules());
    std::vector<double> seconds(1);
    Clock::time_point began = Clock::now();
    ai::Players players(factory, {level, PlayerKind::Normal}, seed);
    factory.prepare();
    seconds.front() = std::chrono::duration<double>(Clock::now() - began).count();
    for (game.rollOn(); !game.state().result; game.rollOn()) {
        const bool ours = game.pending().side == Side::Red;
        seconds.resize(ours ? std::max(1, game.state().turn) : seconds.size());
        began = Clock::now();
        players.playOne(game);
        seconds.back() += ours ? std::chrono::duration<double>(Clock::now() - began).count() : 0;
    }
    return seconds;
}

/// Its argument is the level.
void goes(benchmark::State& state, const char* rules) {
    std::vector<double> seconds;
    while (state.KeepRunning()) {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            std::ranges::copy(timesOfGoes(rules, static_cast<PlayerKind>(state.range(0)), seed),
                              std::back_inserter(seconds));
        }
    }
    state.SetLabel(std::string(idOf(static_cast<PlayerKind>(state.range(0)))));
    state.counters["mean_s"] =
        std::accumulate(seconds.begin(), seconds.end(), 0.0) / static_cast<double>(seconds.size());
    state.counters["slowest_s"] = std::ranges::max(seconds);
}

void ofHardAndExpert(benchmark::internal::Benchmark* bench) {
    bench->Arg(static_cast<int>(PlayerKind::Hard))->Arg(static_cast<int>(PlayerKind::Expert));
    bench->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK(scaling)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(goes, company, "morschauser")->Apply(ofHardAndExpert);
BENCHMARK_CAPTURE(goes, platoon, "morschauser-platoon")->Apply(ofHardAndExpert);
BENCHMARK_CAPTURE(goes, grid, "morschauser-grid")->Apply(ofHardAndExpert);
BENCHMARK_CAPTURE(goes, macduff, "macduff")->Apply(ofHardAndExpert);

} // namespace
} // namespace sandtable::bench
