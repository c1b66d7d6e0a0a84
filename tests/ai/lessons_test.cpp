// How hard suits its weights to the kind of battle.
#include "ai/skirmish.h"

#include "ai/strategy/lessons.h"

namespace sandtable::test {
namespace {

ai::Circumstances circumstancesIn(const std::string& battle, Side side) {
    const ai::PlayerFactory factory(gameFrom(sourceFile("scenarios/" + battle + ".json")).sharedRules());
    return ai::circumstancesOf(factory.study(), factory.tactics(), side, side);
}

TEST(Circumstances, TellAnAttackerFromADefenderAndFromAMeeting) {
    const ai::Circumstances attacker = circumstancesIn("the-wells-of-bir-hamra", Side::Red);
    const ai::Circumstances defender = circumstancesIn("the-wells-of-bir-hamra", Side::Blue);
    const ai::Circumstances meeting = circumstancesIn("the-lemon-groves-of-san-vito", Side::Red);
    EXPECT_EQ(attacker.ahead, -1);
    EXPECT_EQ(defender.ahead, 1);
    EXPECT_GT(attacker.odds, 0);
    EXPECT_LT(defender.odds, 0);
    EXPECT_GT(defender.latecomers, 0);
    EXPECT_EQ(attacker.moveOrFire, 1);
    EXPECT_EQ(meeting.level, 1);
    EXPECT_NEAR(meeting.turnPoints, 1, tolerance);
}

TEST(Circumstances, KnowAMissionAndFog) {
    EXPECT_EQ(circumstancesIn("dynamite-at-elandspruit", Side::Red).mission, 1);
    EXPECT_EQ(circumstancesIn("hooks-farm", Side::Red).mission, 0);
    EXPECT_EQ(circumstancesIn("blind-mans-wood", Side::Red).fog, 1);
    EXPECT_EQ(circumstancesIn("hooks-farm", Side::Red).fog, 0);
}

TEST(Circumstances, KnowAnArmyOfSpearmenFromEitherSideAndNoOther) {
    for (const std::string& file : shippedScenarios()) {
        const Game game = gameFrom(sourceFile(file));
        for (const Side side : bothSides) {
            EXPECT_EQ(ai::coldSteelIn(game.scenario(), side), file.ends_with("abu-nakhl.json") ? 1 : 0) << file;
        }
    }
}

TEST(Lessons, LeanTheWeightsAsFarAsEachCircumstanceHolds) {
    ai::Lessons lessons{};
    lessons.front().points = 2;
    const ai::Doctrine plain;
    EXPECT_DOUBLE_EQ(ai::suitedTo({.ahead = 1}, plain, lessons).points, 2 * plain.points);
    EXPECT_DOUBLE_EQ(ai::suitedTo({.ahead = -1}, plain, lessons).points, plain.points / 2);
    EXPECT_DOUBLE_EQ(ai::suitedTo({.odds = 1}, plain, lessons).points, plain.points);
}

TEST(Lessons, AreNotKnownToNormalOrToTheYardstick) {
    const Game game = gameFrom(sourceFile("scenarios/the-wells-of-bir-hamra.json"));
    const ai::PlayerFactory factory(game.sharedRules());
    const auto leans = [&](PlayerKind kind) {
        return ai::doctrineInBattle(kind, factory.study(), factory.tactics(), Side::Red, Side::Red).caution !=
               ai::doctrineFor(kind, game.scenario().rules).caution;
    };
    EXPECT_TRUE(leans(PlayerKind::Hard));
    EXPECT_FALSE(leans(PlayerKind::Normal));
    EXPECT_FALSE(leans(PlayerKind::Planless));
}

} // namespace
} // namespace sandtable::test
