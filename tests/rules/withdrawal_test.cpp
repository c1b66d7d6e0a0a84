#include "support/battle.h"

#include "io/saved_game.h"
#include "rules/withdrawal.h"

namespace sandtable::test {

namespace {
const std::string withEdges = R"("sides": {"red": {"withdrawsBy": "south"}, "blue": {"withdrawsBy": "north"}})";
constexpr Point onTheSouthEdge{50, 99.5};
} // namespace

TEST(K4_Withdrawing, AUnitLeavesByItsOwnEdgeAndIsSafe) {
    Battle battle({red("a", "rifle", onTheSouthEdge), red("b", "rifle", {{30, 90}}), red("c", "rifle", {{50, 0.5}})},
                  {}, withEdges);
    EXPECT_EQ(battle.order(Verb::Withdraw, "b"), "K4");
    EXPECT_EQ(battle.order(Verb::Withdraw, "c"), "K4");
    ASSERT_EQ(battle.order(Verb::Withdraw, "a"), ok);
    EXPECT_EQ(battle["a"].place, Place::Exited);
    EXPECT_EQ(battle["a"].strength, 4);
    EXPECT_EQ(battle.game.state().points, PerSide<int>());
    EXPECT_EQ(readGame(savedText(battle.game)).value().game.state(), battle.game.state());
    ASSERT_TRUE(battle.game.undo());
    EXPECT_EQ(battle["a"].place, Place::Table);
}

TEST(K4_Withdrawing, NotWithoutAnEdgeNorWhenFrozenOrAtCloseQuarters) {
    EXPECT_EQ(Battle({red("a", "rifle", onTheSouthEdge)}).order(Verb::Withdraw, "a"), "K4");
    EXPECT_EQ(
        Battle({red("a", "rifle", onTheSouthEdge, R"("frozen": true)")}, {}, withEdges).order(Verb::Withdraw, "a"),
        "E2");
    Battle engaged({red("a", "rifle", onTheSouthEdge), blue("x", "rifle", {{50, 98}})}, {}, withEdges);
    EXPECT_EQ(engaged.order(Verb::Withdraw, "a"), "K4");
}

TEST(K4_Withdrawing, APassengerGoesWithItsCarrier) {
    Battle battle({red("t", "truck", {{50, 99}}), red("a", "rifle", {}, R"("carriedBy": "t")")}, {}, withEdges);
    ASSERT_EQ(battle.order(Verb::Withdraw, "t"), ok);
    EXPECT_TRUE(battle["a"].withdrew);
}

TEST(K4_Withdrawing, ItIsNoExitButCountsAsTheEndOfAUnitThatTheEnemyMustDestroy) {
    const std::string events = R"(, "exits": [{"side": "red", "edge": "east"}], "events": [
        {"when": {"exited": {"side": "red"}}, "then": [{"win": "red"}]},
        {"when": {"destroyed": "b"}, "then": [{"win": "blue"}]}])";
    Battle battle({red("a", "rifle", onTheSouthEdge), red("b", "rifle", {{30, 99.5}})}, {}, withEdges + events);
    ASSERT_EQ(battle.order(Verb::Withdraw, "a"), ok);
    EXPECT_EQ(battle.winner(), "playing");
    EXPECT_TRUE(priceOfWithdrawing(battle.game.situation(), battle.id("b")).ends_with("counts it as destroyed"));
    ASSERT_EQ(battle.order(Verb::Withdraw, "b"), ok);
    EXPECT_EQ(battle.winner(), "blue");
}

TEST(K4_Withdrawing, ASideThatWithdrawsItsLastArmedUnitLosesWhateverThePoints) {
    Battle battle = Battle::exactly(scenarioText({red("a", "rifle", onTheSouthEdge), blue("x", "rifle", {{50, 5}})}, {},
                                                 withEdges + R"(, "objectives": [{"at": [50, 50], "heldBy": "red"}])"));
    battle.roll({6});
    battle.roll({1});
    ASSERT_EQ(battle.order(Verb::Withdraw, "a"), ok);
    EXPECT_EQ(battle.winner(), "blue");
}

TEST(K4_GivingUpTheField, EachUnitWithinSixInchesOfAnEnemyLosesAPoint) {
    Battle battle({red("near", "rifle", {{50, 57}}), red("far", "rifle", {{50, 42.9}}),
                   red("last", "rifle", {{54, 50}}, R"("strength": 1)"), blue("x", "rifle", {{50, 50}})},
                  {}, withEdges);
    EXPECT_EQ(unitsTooCloseToLeave(battle.game.situation(), Side::Red),
              (std::vector{battle.id("near"), battle.id("last")}));
    ASSERT_EQ(battle.submit(Command{Verb::Resign}), ok);
    EXPECT_EQ(battle["near"].strength, 3);
    EXPECT_EQ(battle["far"].strength, 4);
    EXPECT_EQ(battle["last"].place, Place::Destroyed);
    EXPECT_EQ(battle["x"].strength, 4);
    EXPECT_EQ(battle.winner(), "blue");
    EXPECT_TRUE(battle.told("gave up the field"));
}

TEST(K4_GivingUpTheField, ItLosesEvenAfterUsingAnExitAndWithNoEdgeIsOnlyAResignation) {
    Battle battle({red("a", "rifle", {{99, 50}})}, {}, withEdges + R"(, "exits": [{"side": "red", "edge": "east"}])");
    ASSERT_EQ(battle.order(Verb::Exit, "a"), ok);
    ASSERT_EQ(battle.submit(Command{Verb::Resign}), ok);
    EXPECT_EQ(battle.winner(), "blue");

    Battle plain({red("a", "rifle", {{50, 54}}), blue("x", "rifle", {{50, 50}})});
    ASSERT_EQ(plain.submit(Command{Verb::Resign}), ok);
    EXPECT_EQ(plain["a"].strength, 4);
}

TEST(K4_GivingUpTheField, ThePassengerOfACarrierThatIsLostGetsAwayAndTheSaveOpens) {
    Battle battle({red("t", "truck", {{50, 54}}, R"("strength": 1)"), red("a", "rifle", {}, R"("carriedBy": "t")"),
                   blue("x", "rifle", {{50, 50}})},
                  {}, withEdges);
    ASSERT_EQ(battle.submit(Command{Verb::Resign}), ok);
    EXPECT_EQ(battle["t"].place, Place::Destroyed);
    EXPECT_EQ(battle["a"].strength, 3);
    EXPECT_TRUE(readGame(savedText(battle.game)).value().warnings.empty());
}

} // namespace sandtable::test
