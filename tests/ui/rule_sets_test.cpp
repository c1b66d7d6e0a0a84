#include "support/player.h"

#include <QTest>

namespace sandtable::test {

class RuleSets : public Player {
protected:
    int count(Happening what) const {
        return static_cast<int>(std::ranges::count(game().events(), what, &Event::what));
    }

    /// Red's two companies face blue's one, and everyone always obeys.
    void playMacDuff() {
        std::string text = scenarioText({red("a", "infantry", {{10, 16}}), red("c", "infantry", {{16, 16}}),
                                         blue("b", "infantry", {{10, 6}}, R"("facing": 180, "strength": 4)"),
                                         red("col", "colonel", {{25, 14}}), red("hq", "brigade-hq", {{27, 18}})},
                                        {}, R"("numbers": {"obeyFrom": 1})", "macduff");
        const std::string size = R"(100, "height": 100)";
        play(text.replace(text.find(size), size.size(), R"(30, "height": 20)"));
    }

    void standBlueIfItsCard() {
        if (game().pending() == Pending::decision(Side::Blue, Purpose::Card)) {
            clickUnit("b");
            click("Stand");
            if (game().pending().isDecision(Purpose::Action)) {
                click("Pass");
            }
        }
    }

    /// Moves a unit a step toward the enemy, and ends both goes.
    void playATurn(const std::string& path, std::string_view id, Point step) {
        play(sourceFile(path));
        if (game().pending().isDecision(Purpose::Deploy)) {
            click("end");
        }
        const Point from = unit(id).at;
        dragUnit(id, from + step);
        EXPECT_LT(distance(unit(id).at, from + step), 0.1);
        for (int go = 0; go < 2; ++go) {
            click("End go");
            if (find("End go anyway") != nullptr) {
                click("End go anyway");
            }
        }
        EXPECT_EQ(game().state().turn, 2);
    }
};

TEST_F(RuleSets, MacDuffHasAChargeAReactionAndAMeleeByMouse) {
    playMacDuff();
    EXPECT_NE(find("deck"), nullptr);
    standBlueIfItsCard();
    clickUnit("a");
    EXPECT_TRUE(shows("Obeys 100% of the time"));
    pointAt(unit("b").at);
    EXPECT_TRUE(shows("assuming that it is shot at"));
    click("Charge");
    clickUnit("b");
    EXPECT_TRUE(shows("is charging"));
    click("Always answer this way");
    QQuickItem* shoot = find("2. Stand fast")->parentItem()->childItems().at(1);
    click(shoot->property("text").toString());
    EXPECT_TRUE(playScreen().session()->hasStandingAnswer());

    for (const char* id : {"c", "col", "hq"}) {
        standBlueIfItsCard();
        clickUnit(id);
        click("Stand");
    }
    EXPECT_EQ(count(Happening::Charged) + count(Happening::Fired) + count(Happening::FiguresPaired), 3);
    EXPECT_TRUE(shows("pair by pair"));
}

TEST_F(RuleSets, MacDuffOrdersAGroupAndChangesFormation) {
    playMacDuff();
    standBlueIfItsCard();
    clickUnit("a");
    clickAt(unit("c").at, Qt::ShiftModifier);
    click("Move");
    dragUnit("a", {5, 12});
    EXPECT_LT(distance(unit("a").at, {5, 12}), 0.1);
    click("Form column, move");
    clickAt({20, 8});
    EXPECT_TRUE(unit("c").condition.column);
    EXPECT_LT(distance(unit("c").at, {20, 8}), 0.1);
}

TEST_F(RuleSets, TheGridPlaysATurnByMouse) { playATurn("scenarios/mill-on-the-squares.json", "b", {0, -6}); }

TEST_F(RuleSets, G5_AllOfAHexIsItsUnitAndTheArrowsKeepToARow) {
    play(scenarioText({red("a", "rifle", {{48.3, 58.5}}), blue("b", "rifle", {{48.3, 49.5}}, R"("strength": 6)")}, {},
                      R"("options": {"cells": "hex"})", "morschauser-grid"));
    const Point start = unit("a").at;
    clickAt(start + Point{1.45, 0});
    ASSERT_EQ(playScreen().selection()->unit(), 0);
    press(Qt::Key_Right);
    press(Qt::Key_Right);
    press(Qt::Key_Return);
    EXPECT_NEAR(unit("a").at.x - start.x, 5.196, 0.001);
    EXPECT_EQ(unit("a").at.y, start.y);
    clickUnit("b");
    EXPECT_EQ(count(Happening::Fired), 1);
}

TEST_F(RuleSets, APointerAtRestLeavesThePlanToTheArrowsWhenTheViewMoves) {
    play(scenarioText({red("a", "rifle", {{50, 58}}), blue("b", "rifle", {{10, 10}})}));
    pointAt({60, 60});
    clickUnit("a");
    press(Qt::Key_Right);
    press(Qt::Key_Plus);
    press(Qt::Key_Plus);
    finishedPicture();
    press(Qt::Key_Right);
    press(Qt::Key_Return);
    EXPECT_EQ(unit("a").at, (Point{52, 58}));
}

TEST_F(RuleSets, PlatoonScalePlaysATurnByMouse) { playATurn("scenarios/casa-bianca.json", "p2", {0, -6}); }

TEST_F(RuleSets, TheGridAndPlatoonScaleShootAndFightByMouse) {
    for (const char* rules : {"morschauser-grid", "morschauser-platoon"}) {
        play(scenarioText({red("a", "rifle", {{49.5, 58.5}}), blue("b", "rifle", {{49.5, 49.5}}, R"("strength": 6)")},
                          {}, "", rules));
        dragUnit("a", unit("b").at);
        clickUnit("b");
        click("end");
        EXPECT_EQ(count(Happening::Fired), 1) << rules;
        EXPECT_EQ(count(Happening::MeleeBegan), 1) << rules;
    }
}

} // namespace sandtable::test
