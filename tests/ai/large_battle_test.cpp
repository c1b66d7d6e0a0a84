// The short cuts that keep a large battle quick give the answers of the long way round.
#include "support/battle.h"

#include "ai/ground/ground_study.h"
#include "ai/judgement/sector.h"
#include "ai/match.h"
#include "game/replay.h"
#include "model/watch.h"

#include <fmt/format.h>

namespace sandtable::test {

namespace {
/// Forty a side, in three ranks, with a wood between.
std::string largeBattle(const std::string& rules) {
    const char* foot = rules == "macduff" ? "infantry" : "rifle";
    Parts units;
    for (int i = 0; i < 40; ++i) {
        const int rank = i / 14;
        const double x = 4.5 + 6.75 * (i % 14);
        units.push_back(red(fmt::format("r{}", i), foot, {{x, 64.5 + 6 * rank}}));
        units.push_back(blue(fmt::format("b{}", i), foot, {{x, 34.5 - 6 * rank}}, R"("facing": 180)"));
    }
    return scenarioText(
        units, {box("woods", {30, 42}, {48, 54}), box("hill", {60, 42}, {72, 54})},
        R"("turns": 3, "objectives": [{"name": "West", "at": [20, 50]}, {"name": "East", "at": [80, 50]}])", rules);
}

State scattered(const Game& game, State state, sandtable::Random& random) {
    for (int change = random.below(6); change >= 0; --change) {
        UnitState& unit = state.units[random.below(static_cast<int>(state.units.size()))];
        const Tray tray = game.rules().space().settled(
            Tray{{random.between(3, 96), random.between(30, 70)}}.turnedTo(random.between(0, 360)));
        unit.at = random.below(4) == 0 ? unit.at : tray.centre;
        unit.facing = tray.facing();
        unit.place = random.below(8) == 0 ? Place::Destroyed : Place::Table;
        unit.deeds.placing = random.below(8) == 0;
    }
    return state;
}
} // namespace

class LargeBattle : public testing::TestWithParam<std::string> {};

TEST_P(LargeBattle, IsPlayedASectorAtATimeAndNoPartOfTheArmyIsForgotten) {
    for (const std::string& text : {largeBattle(GetParam()), inFog(largeBattle(GetParam()))}) {
        Game game = gameFrom(text, DiceSource::Seeded);
        ASSERT_TRUE(ai::isLargeBattle(game.scenario()));
        const ai::PlayerFactory factory(game.sharedRules());
        ai::Players(factory, {PlayerKind::Normal, PlayerKind::Hold}, 1).playOn(game);
        ASSERT_TRUE(game.state().result);
        const auto acted = std::ranges::count_if(game.situation().unitIds(), [&](UnitId id) {
            return game.scenario().units[id].side == Side::Red &&
                   std::ranges::any_of(game.events(), [id](const Event& event) {
                       return event.unit == id && (event.what == Happening::Moved || event.what == Happening::Ordered);
                   });
        });
        EXPECT_GE(acted, 36);
    }
}

TEST_P(LargeBattle, TheSimplePlayersFinishIt) {
    Game game = gameFrom(largeBattle(GetParam()), DiceSource::Seeded);
    const ai::PlayerFactory factory(game.sharedRules());
    ai::Players(factory, {PlayerKind::Rush, PlayerKind::Random}, 1).playOn(game);
    EXPECT_NE(game.state().result.value().ending, Ending::Resigned);
    const std::vector<UnitId> red = game.situation().traysOf(Side::Red);
    EXPECT_LE(std::ranges::count_if(
                  red, [&](UnitId id) { return game.state().units[id].at == game.scenario().units[id].at; }),
              10);
}

TEST_P(LargeBattle, TheWatchAgreesWithLookingAtEveryPair) {
    const std::array games{gameFrom(largeBattle(GetParam())), gameFrom(largeBattle("morschauser-platoon"))};
    std::array states{games[0].state(), games[1].state()};
    sandtable::Random random(5);
    for (int round = 0; round < 60; ++round) {
        const std::size_t which = round % 10 == 9 ? 1 : 0;
        states.at(which) = scattered(games.at(which), states.at(which), random);
        const Situation now = games.at(which).rules().situation(states.at(which));
        const auto looks = [&](UnitId id) { return now.onTable(id) && !now.unit(id).deeds.placing; };
        const Watch& watch = Watch::over(now);
        for (const UnitId id : now.unitIds()) {
            const auto sees = [&](UnitId enemy) { return looks(enemy) && now.sight(enemy, id).visible(); };
            ASSERT_EQ(watch.isSeen(id), looks(id) && std::ranges::any_of(now.traysOf(enemyOf(now.side(id))), sees));
        }
    }
}

TEST_P(LargeBattle, AReplayGivesEveryMomentThoughItKeepsFew) {
    Game game = gameFrom(inFog(largeBattle(GetParam())), DiceSource::Seeded);
    const ai::PlayerFactory factory(game.sharedRules());
    ai::Players(factory, {PlayerKind::Rush, PlayerKind::Rush}, 1).playOn(game);
    const Replay replay(game);
    Game again(game.sharedRules(), game.seed());
    int moment = 0;
    for (const Input& input : game.inputs()) {
        const std::size_t events = again.events().size();
        ASSERT_TRUE(again.submit(input));
        if (again.events().size() > events && ++moment % 17 == 0) {
            ASSERT_TRUE(replay.positionAt(moment) == again.state()) << moment;
        }
    }
    EXPECT_EQ(moment, replay.last());
    EXPECT_GT(moment, 100);
}

INSTANTIATE_TEST_SUITE_P(RuleSets, LargeBattle, testing::Values("morschauser", "morschauser-grid", "macduff"),
                         nameOfCase);

TEST(GroundStudy, OnAGridItsMovesAreThoseOfTheRules) {
    for (const char* name : {"mill-on-the-squares", "two-bridges"}) {
        const Game game = gameFrom(sourceFile(fmt::format("scenarios/{}.json", name)));
        const ai::GroundStudy study(game.sharedRules());
        for (const UnitId unit : game.situation().unitIds()) {
            const ai::Gait gait = study.gaitIn(game.state(), unit);
            for (int post = unit; gait != ai::noGait && post < study.places().count(); post += 5) {
                Mover mover = study.mover(gait);
                mover.tray.centre = study.places().at(post);
                const std::shared_ptr<const Reach> reach = game.rules().space().reachOf(mover);
                Path ends = reach->someEnds();
                std::erase(ends, mover.tray.centre);
                Path studied;
                for (const ai::SingleMove& move : study.singleMoves(gait, post)) {
                    studied.push_back(study.places().at(move.post));
                    const Move real = reach->moveTo(studied.back(), std::nullopt).value();
                    EXPECT_FLOAT_EQ(move.share, real.cost / real.limit);
                }
                ASSERT_EQ(studied, ends);
            }
        }
    }
}

} // namespace sandtable::test
