// Choosing the enemy, drawing it plans, and learning from the game.
#include "support/player.h"

#include "ai/skirmish.h"
#include "editor/design_screen_model.h"
#include "paper/documents.h"

#include <QTest>
#include <nlohmann/json.hpp>

namespace sandtable::test {

class Teaching : public Player {
protected:
    Debriefer& debriefer() const { return *playScreen().debriefer(); }
    void openReplayOf(const Game& finished) {
        playScreen().session()->begin({finished});
        ASSERT_TRUE(QTest::qWaitFor([this] { return find("Replay and debrief") != nullptr; }));
        settle();
        click("Replay and debrief");
        ASSERT_TRUE(QTest::qWaitFor([this] { return !debriefer().property("working").toBool(); }, 60'000));
        settle();
    }
};

TEST_F(Teaching, ALevelAndATemperamentAreChosenOnTheStartScreenAndKept) {
    click("blue-expert");
    click("blue-temperament");
    click("blue-wily");
    click("blue-easy");
    click("Start the battle");
    EXPECT_EQ(game().computer(Side::Blue), (ComputerPlayer{PlayerKind::Easy, Temperament::Wily}));
    restart();
    EXPECT_TRUE(shows("Temperament: Wily"));
}

TEST_F(Teaching, TheDebriefOffersABetterMoveWhichCanBeTried) {
    const Battle battle = lostForWantOfAShot();
    openReplayOf(battle.game);
    EXPECT_TRUE(shows("a poor choice by"));
    click("Try the better move");
    ASSERT_TRUE(QTest::qWaitFor([this] { return find("Do it") != nullptr; }));
    EXPECT_FALSE(game().state().result);
    click("Do it");
    EXPECT_EQ(std::get<Command>(game().inputs().at(2)).verb, Verb::Fire);
}

TEST_F(Teaching, AMomentIsWatchedToItsEndAndNoFurther) {
    openReplayOf(lostForWantOfAShot().game);
    Replayer& replayer = *playScreen().replayer();
    click("watch0");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !replayer.running(); }));
    EXPECT_EQ(replayer.inputsOnShow(), debriefer().moments().at(0).end);
    EXPECT_LT(replayer.property("moment").toInt(), replayer.last());
}

TEST_F(Teaching, OneDebriefAfterAnotherOpens) {
    Game finished =
        Skirmish(sourceFile("scenarios/mill-on-the-squares.json"), PlayerKind::Rush, PlayerKind::Normal).game;
    finished.seat(Side::Blue, PlayerKind::Normal);
    for (const Game& each : {finished, lostForWantOfAShot().game, finished}) {
        openReplayOf(each);
        EXPECT_TRUE(shows("Watch it"));
        click("End the replay");
        playScreen().session()->leave();
        settle();
    }
}

TEST_F(Teaching, AStraightArrowStaysStraightOnAGrid) {
    Designer& designer = *designScreen().designer();
    designer.begin(design::Draft::open(Json::parse(sourceFile("scenarios/mill-on-the-squares.json"))).value());
    settle();
    click("Forces and victory");
    click("Plan for the computer");
    drag({13.5, 23.5}, {4.5, 16.5});
    const Path& path = designer.draft().scenario().arrows.at(0).path;
    EXPECT_EQ(path.size(), 2);
    EXPECT_LT(distance(path.back(), {4.5, 16.5}), 0.2);
}

TEST_F(Teaching, TheReplayDrawsTheEnemysPlanOnlyOnceTheGameIsOver) {
    Game finished =
        Skirmish(sourceFile("scenarios/mill-on-the-squares.json"), PlayerKind::Rush, PlayerKind::Normal).game;
    finished.seat(Side::Blue, PlayerKind::Normal);
    Game unfinished = Replay(finished).branchAfter(finished.inputs().size() / 2, 1);
    ASSERT_FALSE(unfinished.schemes(Side::Blue).empty());
    EXPECT_EQ(battleReport(unfinished, std::nullopt, std::nullopt, {}).find("meant to do"), std::string::npos);
    playScreen().session()->begin({unfinished});
    playScreen().replayer()->open();
    settle();
    EXPECT_TRUE(debriefer().arrowsOnShow().empty());
    EXPECT_EQ(find("Plans"), nullptr);

    openReplayOf(finished);
    EXPECT_FALSE(debriefer().arrowsOnShow().empty());
    click("Plans");
    EXPECT_TRUE(shows("At first:"));
    click("Draw its plans on the table");
    EXPECT_TRUE(debriefer().arrowsOnShow().empty());
    const std::string report = battleReport(finished, std::nullopt, std::nullopt, {});
    for (const char* part : {"What the computer meant to do", "chance of winning", "The chance for"}) {
        EXPECT_NE(report.find(part), std::string::npos) << part;
    }
}

TEST_F(Teaching, ADesignerDrawsASideTwoPlans) {
    Designer& designer = *designScreen().designer();
    designer.begin(
        design::Draft::open(Json::parse(scenarioText({red("a", "rifle", {{30, 80}}), red("b", "rifle", {{70, 80}}),
                                                      blue("x", "rifle", {{50, 20}})})))
            .value());
    settle();
    click("Forces and victory");
    click("Plan for the computer");
    drag({30, 76}, {45, 25});
    drag({70, 76}, {55, 25});
    drag({30, 76}, {10, 40});
    const std::vector<Arrow>& arrows = designer.draft().scenario().arrows;
    ASSERT_EQ(arrows.size(), 3);
    EXPECT_EQ(arrows[0].plan, arrows[1].plan);
    EXPECT_NE(arrows[0].plan, arrows[2].plan);
    EXPECT_TRUE(shows("Sets off in turn"));
    press(Qt::Key_Delete);
    EXPECT_EQ(designer.draft().scenario().arrows.size(), 2);
}

} // namespace sandtable::test
