// A program that was written against the released headers of the computer player.
#include "ai/generator/countryside.h"
#include "ai/generator/generator.h"
#include "ai/generator/posting.h"
#include "ai/generator/scribe.h"
#include "ai/match.h"
#include "ai/players/macduff_commander.h"
#include "ai/players/morschauser_commander.h"
#include "ai/players/yardsticks.h"
#include "io/scenario_reader.h"
#include "support/battle.h"

#include <nlohmann/json.hpp>

namespace sandtable::test {

TEST(ReleasedNames, TheJudgementCanStillBePutTogetherByHand) {
    const Battle battle({red("a", "mg", {{50, 50}}), blue("b", "rifle", {{50, 44}})});
    const ai::Atlas atlas(battle.game.sharedRules());
    const ai::Doctrine doctrine;
    ai::Arms arms(atlas.rules(), doctrine);
    ai::Intelligence intelligence(atlas);
    ai::Board board(atlas, arms, intelligence, battle.game.state(), Side::Red);
    const int unit = board.placeOf(battle.id("a"));
    const ai::Board::Friend& own = board.friends()[unit];
    EXPECT_EQ(atlas.gaitOf(own.id, {}), own.gait);
    EXPECT_FALSE(atlas.hops(own.gait, own.spot.post).empty());
    board.lift(unit);
    ai::Outlook outlook(board, unit, own.spot.at, 1);
    const ai::Board::Entry entry = outlook.entryFor(board.staying(unit));
    ASSERT_EQ(entry.harms.size(), 1);
    EXPECT_EQ(board.enemies()[entry.harms.front().first].id, battle.id("b"));
}

TEST(ReleasedNames, PlayersThatAreMadeDirectlyStillPlayByTheirRuleSetsTactics) {
    const Game start = gameFrom(sourceFile("scenarios/hooks-farm.json"), DiceSource::Seeded);
    const ai::Staff staff(start.sharedRules());
    Game expected = start;
    const ai::Doctrine normal = ai::doctrineFor(PlayerKind::Normal, start.scenario().rules);
    ai::Players({staff.player(normal, Side::Red, 1), staff.player(PlayerKind::Rush, Side::Blue, 1)}).playOn(expected);

    const ai::Atlas atlas(start.sharedRules());
    Game game = start;
    PerSide<std::unique_ptr<ai::Player>> players{
        std::make_unique<ai::MacDuffCommander>(atlas, normal, Side::Red, sandtable::Random(1)),
        std::make_unique<ai::Yardstick>(PlayerKind::Rush)};
    ai::Players(std::move(players)).playOn(game);
    EXPECT_TRUE(game.state() == expected.state());
}

TEST(ReleasedNames, TheGeneratorsStepsStillMakeAScenario) {
    using namespace ai::generator;
    const Scale& scale = scales.front();
    Luck luck(seededRandom(1, 0).next());
    const auto mission = static_cast<Mission>(luck.below(missionCount));
    const Theatre theatre = pickTheatre(Level::Company, luck);
    std::optional<Landscape> land;
    while (!land) {
        land = layLandscape(scale, mission, theatre, luck);
    }
    const Orders orders = writeOrders(mission, *land, theatre, luck);
    PerSide<std::vector<Recruit>> forces = raiseArmies(scale, mission, theatre, luck);
    ASSERT_TRUE(postArmies(forces, mission, *land, orders, luck));
    const Scenario made = readScenario(writtenOut(mission, *land, orders, theatre, forces)).value().rules->scenario();
    EXPECT_EQ(made.title, orders.title);
    EXPECT_EQ(made.units.size(), forces.red.size() + forces.blue.size());
}

} // namespace sandtable::test
