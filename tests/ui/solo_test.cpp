#include "support/player.h"

#include <QTest>

namespace sandtable::test {

class Solo : public Player {
protected:
    Session& session() const { return *playScreen().session(); }
    void waitUntil(const std::function<bool()>& done) {
        ASSERT_TRUE(QTest::qWaitFor(done, 60'000));
        settle();
    }
    void waitForMyTurn() {
        waitUntil([this] { return session().personDecides() || game().state().result; });
    }
    std::size_t computerCommands() const { return game().reasons().size(); }

    /// Red's company can see one enemy, and not the other.
    void playInFog(Point hidden) {
        play(inFog(scenarioText({red("a", "rifle", {{50, 55}}), blue("seen", "rifle", {{50, 45}}),
                                 blue("lurker", "mg", hidden, R"("name": "Lurker")")},
                                {box("woods", {54, 40}, {70, 52})})));
    }
};

TEST_F(Solo, ALonePlayerPicksASideAndTheComputerAnswersWithItsReasons) {
    click("red-hard");
    click("blue-person");
    click("Start the battle");
    waitForMyTurn();
    while (std::ranges::count(game().events(), Side::Red, [](const Event& event) {
               return event.what == Happening::Moved ? event.side : std::nullopt;
           }) == 0) {
        ASSERT_EQ(game().pending().side, Side::Blue);
        click("end");
        waitForMyTurn();
    }
    EXPECT_TRUE(shows("· hard"));
    const std::vector<Episode>& lines = session().log()->episodes();
    const auto move = std::ranges::find(lines.rbegin(), lines.rend(), Episode::Kind::Move, &Episode::kind);
    session().log()->toggle(static_cast<int>(lines.rend() - move) - 1);
    waitUntil([this] { return shows("To "); });
    click("menu");
    click("Display");
    click("Show the computer’s reasons");
    EXPECT_FALSE(shows("To "));

    const State left = game().state();
    restart();
    click("continue");
    EXPECT_TRUE(game().state() == left);
    EXPECT_EQ(game().seats().red, PlayerKind::Hard);
}

TEST_F(Solo, PanelsKeepOffTheTrays) {
    play(scenarioText({red("a", "rifle", {{50, 92}}), red("c", "rifle", {{50, 50}}), blue("b", "rifle", {{50, 8}})}));
    const auto expectClear = [&](const char* name) {
        waitUntil([&] { return find(name) != nullptr; });
        const QRectF panel = find(name)->mapRectToScene(find(name)->boundingRect());
        EXPECT_TRUE(find("table")->mapRectToScene(find("table")->boundingRect()).contains(panel)) << name;
        for (const UnitState& each : game().state().units) {
            EXPECT_FALSE(panel.contains(pixelOf(each.at))) << name;
        }
    };
    playScreen().adviser()->ask();
    expectClear("advice");
    click("No thanks");
    playScreen().realDice()->setOn(true);
    click("end");
    click("end");
    expectClear("dice");
}

TEST_F(Solo, TwoComputersAreWatchedPausedSteppedAndTakenOver) {
    play(sourceFile("scenarios/saint-aubin-crossroads.json"));
    click("Players…");
    click("blue-easy");
    click("Done");
    click("Pause");
    click("Players…");
    click("red-normal");
    click("Done");
    QTest::qWait(200);
    EXPECT_EQ(computerCommands(), 0);
    dragUnit("a", unit("a").at + Point{0, -2});
    EXPECT_FALSE(unit("a").deeds.moved) << "its units are not the watcher's to move";

    for (const std::size_t steps : {1, 2}) {
        click("Step");
        waitUntil([&] { return computerCommands() >= steps; });
        QTest::qWait(50);
        EXPECT_EQ(computerCommands(), steps);
    }
    click("Take over");
    EXPECT_TRUE(session().personDecides());
    click("Players…");
    click("red-normal");
    click("Done");
    waitUntil([this] { return game().state().result.has_value(); });
}

TEST_F(Solo, ASuggestionIsShownWithItsReasonAndCanBeFollowed) {
    play(scenarioText({red("t", "tank", {{50, 50}}), blue("b", "rifle", {{50, 44}}), blue("far", "rifle", {{5, 5}})}));
    click("Suggest a move");
    waitUntil([this] { return find("advice") != nullptr; });
    EXPECT_TRUE(shows("overrun Rifle b") && shows("with no dice"));
    press(Qt::Key_Escape);
    EXPECT_EQ(find("advice"), nullptr);
    EXPECT_EQ(unit("b").strength, 4);

    press(Qt::Key_H);
    waitUntil([this] { return find("advice") != nullptr; });
    click("Do it");
    EXPECT_EQ(unit("b").strength, 0);
    EXPECT_EQ(find("advice"), nullptr);
}

TEST_F(Solo, AWholeMacDuffTurnCanBePlayedOnAdvice) {
    play(sourceFile("scenarios/brakspruit-drift.json"));
    session().computer()->seat("", "normal");
    while (game().state().turn < 2) {
        waitForMyTurn();
        press(Qt::Key_H);
        waitUntil([this] { return find("advice") != nullptr; });
        const std::size_t before = game().inputs().size();
        press(Qt::Key_Return);
        ASSERT_GT(game().inputs().size(), before);
    }
}

TEST_F(Solo, T11_HotSeatHasAHandoverAndThenShowsWhatWasSeen) {
    playInFog({62, 46});
    ASSERT_NE(find("handover"), nullptr);
    press(Qt::Key_E, Qt::ControlModifier);
    click("Show my table");
    ASSERT_EQ(game().pending().side, Side::Red) << "no key works through the cover";
    dragUnit("a", {50, 61});
    click("end");
    waitUntil([this] { return find("handover") != nullptr; });
    EXPECT_TRUE(shows("Blue to play"));
    click("Show my table");
    EXPECT_TRUE(shows("Red: last go") && shows("Rifle a moved out of sight"));
    EXPECT_EQ(session().view().state().units[0].place, Place::Hidden);
    EXPECT_TRUE(session().personDecides());
}

TEST_F(Solo, T11_ChangingPlayersWarnsBeforeItLiftsTheFog) {
    playInFog({62, 46});
    click("Show my table");
    click("Players…");
    click("blue-easy");
    EXPECT_FALSE(shows("now hides"));
    click("red-easy");
    EXPECT_TRUE(shows("now hides"));
    click("Cancel");
    EXPECT_FALSE(game().seats().red || game().seats().blue);
    EXPECT_EQ(session().view().state().units[2].place, Place::Hidden);
}

TEST_F(Solo, Fault_HiddenUnitsLeak_TheWindowIsTheSameWhereverTheyAre) {
    const auto pictures = [this](Point hidden) {
        restart();
        playInFog(hidden);
        QList<QImage> seen{finishedPicture()};
        click("Show my table");
        seen << finishedPicture();
        click("Blue");
        clickUnit("a");
        hold(unit("a").at, {58, 49});
        seen << finishedPicture();
        press(Qt::Key_Escape);
        letGo({58, 49});
        clickAt({58, 48});
        seen << finishedPicture();
        return seen;
    };
    const QList<QImage> first = pictures({58, 48});
    EXPECT_TRUE(first == pictures({66, 43}));
    EXPECT_FALSE(first == pictures({58, 55})) << "an enemy in plain sight does show";
}

} // namespace sandtable::test
