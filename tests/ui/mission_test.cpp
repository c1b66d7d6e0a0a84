// A scenario's plot as a player meets it.
#include "support/player.h"

#include "paper/documents.h"
#include "plot/plots.h"

#include <QTest>

namespace sandtable::test {

class Missions : public Player {
protected:
    Session& session() const { return *playScreen().session(); }
    void waitForAPerson() {
        ASSERT_TRUE(QTest::qWaitFor([this] { return session().personDecides() || game().state().result; }, 60'000));
        settle();
    }
    void endGo() {
        session().submit({Verb::End});
        waitForAPerson();
    }
    /// Blue has a secret way to win, and is sent a secret message as the game begins.
    static std::string withSecrets(std::string_view prize) {
        return scenarioText(
            {red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}})}, {},
            plot({on(fmt::format(R"("holds": {{"side": "blue", "objectives": ["{}"]}})", prize), blueWins,
                     R"("secret": "blue")"),
                  on("", R"({"message": "Burn this"})", R"("secret": "blue")")},
                 R"("objectives": [{"name": "Abbey", "at": [20, 50]}, {"name": "Kiln", "at": [80, 50]}])"));
    }
};

TEST_F(Missions, ProgressIsInViewAndTheResultSaysHowItWasWon) {
    play(scenarioText(
        {red("l1", "truck", {{40, 1}}), red("l2", "truck", {{44, 1}}), red("a", "rifle", {{50, 90}}),
         blue("b", "rifle", {{10, 60}})},
        {}, plot({on(R"("exited": {"among": ["l1", "l2"], "units": 2})", redWins)}, northExit + R"(, "turns": 4)")));
    waitForAPerson();
    EXPECT_TRUE(shows("0 of 2 lorries away") && shows("4 turns left"));
    click("end");
    EXPECT_TRUE(shows("could still leave the table"));
    press(Qt::Key_Escape);
    clickUnit("l1");
    press(Qt::Key_1);
    EXPECT_TRUE(shows("1 of 2 lorries away"));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(shows("0 of 2 lorries away"));
    for (const char* lorry : {"l1", "l2"}) {
        ASSERT_TRUE(session().submit({Verb::Exit, game().scenario().findUnit(lorry)}));
    }
    ASSERT_TRUE(QTest::qWaitFor([this] { return find("result") != nullptr || shows("Red victory"); }));
    EXPECT_TRUE(shows("have left the table"));
}

TEST_F(Missions, AUnitThatHasMovedUpToItsExitIsNotCalledDone) {
    play(scenarioText({red("a", "rifle", {{50, 3}}), red("k", "rifle", {{50, 90}}), blue("b", "rifle", {{10, 60}})}, {},
                      northExit));
    waitForAPerson();
    ASSERT_TRUE(session().submit({.verb = Verb::Move, .unit = 0, .path = {{50, 0.55}}}));
    waitForAPerson();
    EXPECT_TRUE(shows("may leave"));
}

TEST_F(Missions, EndingAGoWarnsOfABridgeThatCouldBeBlown) {
    play(scenarioText({red("e", "engineers", {{50, 51.2}}), blue("b", "rifle", {{10, 10}})}, bridged,
                      plot({on(R"("blown": "Old Bridge")", redWins)}, namedBridge)));
    waitForAPerson();
    click("end");
    EXPECT_TRUE(shows("could still try to blow the bridge"));
}

TEST_F(Missions, ABattleWithNoEventsHasNoBar) {
    play(scenarioText({red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}})}));
    EXPECT_EQ(find("mission"), nullptr);
}

TEST_F(Missions, AnEventIsAnnouncedWhereItHappensUntilItIsPutAway) {
    play(scenarioText(
        {red("a", "rifle", {{50, 52}}), blue("s", "rifle", {{50, 47}}),
         blue("g", "rifle", {{20, 20}}, R"("frozen": true, "name": "Garrison")")},
        {},
        plot({on(R"("firedOn": "s")", R"({"message": "<b>Stand to!</b>"}, {"release": "g"})", R"("name": "Alarm")")})));
    waitForAPerson();
    EXPECT_EQ(find("news"), nullptr);
    clickUnit("a");
    clickUnit("s");
    waitForAPerson();
    ASSERT_NE(find("news"), nullptr);
    EXPECT_TRUE(shows("<b>Stand to!</b>") && shows("Garrison is free to move"));
    EXPECT_TRUE(find("news")->property("site").toRectF().contains(50, 47));
    click("news");
    EXPECT_EQ(find("news"), nullptr);
}

TEST_F(Missions, NewsOfAnEarlierTurnSaysWhich) {
    play(scenarioText({red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}})}, {},
                      plot({on("", R"({"message": "Tap"})", R"("name": "Drum", "repeat": true)")})));
    waitForAPerson();
    while (game().state().turn == 1) {
        endGo();
    }
    const auto titles = playScreen().news()->property("items").value<QList<NewsRow>>();
    ASSERT_EQ(titles.size(), 2);
    EXPECT_EQ(titles.first().title, "Turn 1: " + titles.last().title);
}

TEST_F(Missions, SecretOrdersStaySealedUntilTheirOwnerOpensThem) {
    play(withSecrets("Abbey"));
    waitForAPerson();
    EXPECT_EQ(find("sealedOrders"), nullptr);
    endGo();
    click("sealedOrders");
    EXPECT_FALSE(shows("Burn this") || shows("holds Abbey"));
    click("Break the seal");
    EXPECT_TRUE(shows("Burn this") && shows("When Blue holds Abbey, Blue wins."));
    click("Close");
    ASSERT_TRUE(QTest::qWaitFor([this] { return !shows("Burn this"); }));
    session().submit({Verb::Resign});
    ASSERT_TRUE(QTest::qWaitFor([this] { return shows("When Blue holds Abbey, Blue wins. It never happened."); }));
}

TEST(Fault_ExportsLeak, AReportKeepsSecretOrdersUntilTheGameIsOver) {
    Battle battle({red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}})}, {},
                  plot({on(R"("turn": 2)", R"({"message": "Burn this"})", R"("secret": "blue")")}));
    battle.nextTurn();
    EXPECT_FALSE(says(battleReport(battle.game, std::nullopt), "Burn this"));
    EXPECT_FALSE(says(battleReport(battle.game, std::nullopt, Side::Red), "Burn this"));
    ASSERT_EQ(battle.submit(Command{Verb::Resign}), ok);
    EXPECT_TRUE(says(battleReport(battle.game, std::nullopt), "Burn this"));
}

TEST_F(Missions, APackHasPagesOnlyForTheSecretsThatItsReaderMayKnow) {
    const Game secretive = gameFrom(withSecrets("Abbey"), DiceSource::Seeded, 1);
    const auto pagesFor = [&](std::optional<Side> reader) {
        return QByteArray::fromStdString(scenarioPack(secretive.rules(), QPageSize::A4, reader)).count("/Type /Page\n");
    };
    EXPECT_EQ(pagesFor(Side::Red) + 1, pagesFor(Side::Blue));
    EXPECT_EQ(pagesFor(std::nullopt), pagesFor(Side::Blue));
}

TEST_F(Missions, EngineersAreDraggedToMinesAndClearThemFromTheirCard) {
    play(scenarioText({red("e", "engineers", {{50, 56}}), blue("b", "rifle", {{10, 10}})},
                      {box("minefield", {40, 48}, {60, 52})}));
    waitForAPerson();
    hold(unit("e").at, {50, 51});
    letGo({50, 51});
    waitForAPerson();
    EXPECT_GT(unit("e").at.y, 52);
    do {
        endGo();
    } while (game().pending().side != Side::Red);
    clickUnit("e");
    click("Clear the minefield");
    EXPECT_TRUE(game().state().minefields.front().cleared);
}

TEST_F(Missions, SmokeIsLaidFromTheCardWithAClickOnThePlace) {
    play(scenarioText(
        {red("m", "medium-mortar", {{50, 80}}), red("a", "rifle", {{50, 56}}), blue("b", "rifle", {{50, 47}})}, {},
        R"("options": {"smoke": true})"));
    waitForAPerson();
    clickUnit("m");
    click("Lay smoke");
    pointAt({50, 52});
    EXPECT_TRUE(shows("Click where the smoke is to fall"));
    clickAt({50, 52});
    ASSERT_EQ(game().state().smoke.size(), 1);
    EXPECT_LT(distance(game().state().smoke.front().at, {50, 52}), 0.3);
}

} // namespace sandtable::test
