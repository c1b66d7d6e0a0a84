#include "bench/crowded_table.h"
#include "game/scars.h"
#include "io/saved_game.h"
#include "io/scenario_reader.h"
#include "model/limits.h"

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

namespace sandtable::bench {

namespace {
/// In each of 1,000 turns, 60 trays move, 20 are shelled and 10 lose a figure.
void scarsOfALongGame(benchmark::State& state) {
    const Game game = crowdedGame("macduff");
    const UnitId gun = redUnits(game, "field-gun").at(0);
    const UnitId foot = redUnits(game, "infantry").at(0);
    Random random(1);
    Events log;
    for (int turn = 1; turn <= limits::turns; ++turn) {
        log.push_back({.what = Happening::TurnBegan, .count = turn});
        log.insert(log.end(), 60, {.what = Happening::Moved, .unit = foot});
        for (int shot = 0; shot < 20; ++shot) {
            const Point at{random.between(0, tableSize.x), random.between(0, tableSize.y)};
            const Plight plight{game.situation().tray(foot).movedTo(at)};
            log.push_back({.what = Happening::Fired,
                           .unit = gun,
                           .target = foot,
                           .count = shot % 2,
                           .subject = "gun",
                           .plight = plight});
            log.insert(log.end(), shot % 2, {.what = Happening::Lost, .unit = foot, .count = 1, .plight = plight});
        }
    }
    while (state.KeepRunning()) {
        state.counters["scars"] = static_cast<double>(scarsOf(game.situation(), log).size());
    }
}

/// With so many pictures of the largest size.
void textOfASave(benchmark::State& state) {
    Json scenario = Json::parse(crowdedGame("macduff").scenario().source);
    std::string picture = "data:image/png;base64,";
    picture.resize(limits::pictureBytes, 'A');
    for (int unit = 0; unit < state.range(); ++unit) {
        scenario["units"][unit]["picture"] = picture;
    }
    const Game game(readScenario(scenario).value().rules, 1);
    while (state.KeepRunning()) {
        state.counters["bytes"] = static_cast<double>(savedText(game).size());
    }
}

BENCHMARK(scarsOfALongGame)->Unit(benchmark::kMillisecond);
BENCHMARK(textOfASave)->Arg(0)->Arg(20)->Unit(benchmark::kMillisecond);
} // namespace

} // namespace sandtable::bench
