#include "support/battle.h"

#include "game/ordering.h"
#include "game/survey.h"

namespace sandtable::test {

namespace {
double chanceOfTwo(const Battle& battle, Side side) {
    return battle.game.rules().chanceOfGoingTwice(battle.game.state(), side);
}
} // namespace

TEST(TwoGoes, OnlyTheSideThatGoesSecondMayHaveThemAndNotInTheLastTurn) {
    Battle battle({}, {}, R"("turns": 2)");
    EXPECT_EQ(chanceOfTwo(battle, Side::Blue), 0.5);
    EXPECT_EQ(chanceOfTwo(battle, Side::Red), 0);
    battle.end();
    EXPECT_EQ(chanceOfTwo(battle, Side::Red), 0) << "so blue, which is deciding, is in no such danger";
    battle.end();
    EXPECT_EQ(chanceOfTwo(battle, Side::Blue), 0) << "nobody is first until the initiative is rolled";
    battle.roll({6});
    battle.roll({1});
    EXPECT_EQ(chanceOfTwo(battle, Side::Blue), 0);
}

TEST(TwoGoes, AnUncertainEndLessensTheChance) {
    const Battle battle({}, {}, R"("turns": 1, "uncertainEnd": {"endsOn": [5, 6], "latest": 2})");
    EXPECT_NEAR(chanceOfTwo(battle, Side::Blue), 1.0 / 3, 1e-9);
}

TEST(TwoGoes, ThereAreNoneWhileDeployingOrUnderCards) {
    for (const char* path : {"scenarios/bridge-at-olshanka.json", "scenarios/hooks-farm.json"}) {
        Game game = gameFrom(sourceFile(path), DiceSource::Seeded);
        game.rollOn();
        for (const Side side : bothSides) {
            EXPECT_EQ(game.rules().chanceOfGoingTwice(game.state(), side), 0) << path;
        }
    }
}

TEST(TwoGoes, ThreatsShowWhatASecondMoveWouldReachOnlyWhenThereMayBeOne) {
    // Rifles move 6″.
    const Parts units{red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 50}})};
    const auto threatsIn = [&](std::string_view more) {
        const Battle battle(units, {}, more);
        return surveyThreats(battle.game.rules(), battle.game.state(), 0);
    };
    const auto at = [](const Survey& survey, Point p) {
        return survey.values.at((static_cast<int>(p.y / survey.square) * survey.columns) +
                                static_cast<int>(p.x / survey.square));
    };
    const Battle battle(units);
    const double range = std::ranges::max(battle.game.scenario().typeOf(1).weapons, {}, &Weapon::range).range;

    const Survey early = threatsIn("");
    EXPECT_EQ(at(early, {50, 50 + range + 5}), threatAfterMoving);
    EXPECT_EQ(at(early, {50, 50 + range + 10}), threatInTwoGoes);
    EXPECT_EQ(at(early, {50, 50 + range + 15}), 0);
    EXPECT_EQ(std::ranges::count(threatsIn(R"("turns": 1)").values, threatInTwoGoes), 0);
}

TEST(EndingAGo, OnlyAUnitWithALegalShotNowCouldStillShoot) {
    Battle battle({red("near", "rifle", {{50, 56}}), red("far", "rifle", {{70, 80}}), blue("b", "rifle", {{50, 50}})});
    const auto ready = [&] { return unitsThatCouldShoot(battle.game.rules(), battle.game.state()); };
    EXPECT_EQ(ready(), std::vector<UnitId>{0});
    battle.shoot("near", "b", {1, 1, 1, 1});
    EXPECT_TRUE(ready().empty());
}

} // namespace sandtable::test
