#include "bench/crowded_table.h"
#include "bench/steps.h"
#include "game/group_planner.h"
#include "game/planner.h"

namespace sandtable::bench {

namespace {
/// Gives `use` a game for each red unit of the type, in which that unit may move.
template <class Use> void forEachMover(std::string_view rules, std::string_view type, Use use) {
    const Game game = crowdedGame(rules);
    for (const UnitId unit : redUnits(game, type)) {
        use(readyToMove(game, unit), unit);
    }
}

Planner pickedUp(const Game& game, UnitId unit) {
    return Planner::begin(game.rules(), game.state(), {Verb::Move, unit}).value();
}

/// Places all over the table that are in the reach, or are not. They are scattered, so no step is helped by the last.
Path pointers(const Reach& reach, bool inReach, Random& random) {
    constexpr int wanted = 25;
    Path places;
    for (int tries = 0; tries < 100'000 && std::ssize(places) < wanted; ++tries) {
        const Point place{random.between(0, tableSize.x), random.between(0, tableSize.y)};
        if (reach.moveTo(place, std::nullopt).has_value() == inReach) {
            places.push_back(place);
        }
    }
    return places;
}

void drag(benchmark::State& state, std::string_view rules, std::string_view type, bool inReach) {
    Steps steps;
    Random random(2);
    while (state.KeepRunning()) {
        forEachMover(rules, type, [&](const Game& game, UnitId unit) {
            const Planner planner = pickedUp(game, unit);
            for (const Point pointer : pointers(*planner.reach(), inReach, random)) {
                steps.time([&] { benchmark::DoNotOptimize(planner.aim(pointer, true)); });
            }
        });
    }
    steps.report(state);
}

void dragInReach(benchmark::State& state, std::string_view rules, std::string_view type) {
    drag(state, rules, type, true);
}

void dragBeyondReach(benchmark::State& state, std::string_view rules, std::string_view type) {
    drag(state, rules, type, false);
}

void pickUp(benchmark::State& state, std::string_view rules, std::string_view type) {
    Steps steps;
    while (state.KeepRunning()) {
        forEachMover(rules, type, [&](const Game& game, UnitId unit) {
            steps.time([&] { benchmark::DoNotOptimize(pickedUp(game, unit).reach()->area()); });
        });
    }
    steps.report(state);
}

/// One step of dragging all red's units of the type together. The window does this on another thread.
void dragGroup(benchmark::State& state, std::string_view rules, std::string_view type) {
    Steps steps;
    Random random(2);
    const Game fresh = crowdedGame(rules);
    const std::vector<UnitId> units = redUnits(fresh, type);
    Game game(fresh.sharedRules(), 1);
    for (game.rollOn(); game.pending().side != Side::Red; game.rollOn()) {
        game = Game(fresh.sharedRules(), game.seed() + 1);
    }
    const GroupPlanner planner(View(game, Side::Red), units);
    while (state.KeepRunning()) {
        for (int step = 0; step < 25; ++step) {
            const Point shift{random.between(-12, 12), random.between(-12, 12)};
            steps.time([&] { benchmark::DoNotOptimize(planner.aim(shift, 0)); });
        }
    }
    steps.report(state);
    state.counters["units"] = static_cast<double>(units.size());
}

// The counters are the results. The time in the usual columns includes setting the table.
#define FOR_EACH_MOVER(measure)                                                                                        \
    BENCHMARK_CAPTURE(measure, foot, "morschauser", "rifle")->Iterations(1)->Unit(benchmark::kSecond);                 \
    BENCHMARK_CAPTURE(measure, tank, "morschauser", "tank")->Iterations(1)->Unit(benchmark::kSecond);                  \
    BENCHMARK_CAPTURE(measure, infantry, "macduff", "infantry")->Iterations(1)->Unit(benchmark::kSecond);              \
    BENCHMARK_CAPTURE(measure, cavalry, "macduff", "cavalry")->Iterations(1)->Unit(benchmark::kSecond)

FOR_EACH_MOVER(dragInReach);
FOR_EACH_MOVER(dragBeyondReach);
FOR_EACH_MOVER(pickUp);
FOR_EACH_MOVER(dragGroup);
} // namespace

} // namespace sandtable::bench
