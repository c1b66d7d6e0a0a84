#include "support/player.h"

#include "paint/qt_geometry.h"

#include <QTest>

namespace sandtable::test {

class WhatJustHappened : public Player {
protected:
    Session& session() const { return *playScreen().session(); }
    QRectF boxOf(const char* name) const { return find(name)->mapRectToScene(find(name)->boundingRect()); }
    bool inView(Point at) const { return boxOf("table").contains(pixelOf(at)); }

    /// Red has moved and destroyed a unit, and it is Blue's go.
    void afterRedsGo() {
        Battle battle({red("a", "rifle", {{50, 61}}), blue("b", "rifle", {{50, 50}}, R"("strength": 2)"),
                       blue("c", "rifle", {{30, 50}})});
        ASSERT_EQ(battle.move("a", {{50, 56.5}}), ok);
        battle.shoot("a", "b", {6, 6, 1, 1});
        battle.end();
        session().begin({battle.game});
        settle();
    }

    /// How many pixels near a place differ between two pictures.
    int changesNear(Point at, const QImage& one, const QImage& other) const {
        int count = 0;
        for (int y = -4; y <= 4; ++y) {
            for (int x = -4; x <= 4; ++x) {
                count += one.pixel(pixelOf(at) + QPoint(x, y)) != other.pixel(pixelOf(at) + QPoint(x, y)) ? 1 : 0;
            }
        }
        return count;
    }

    int diceIn(const char* name) const {
        int dice = 0;
        for (QList<QQuickItem*> items = find(name)->childItems(); !items.isEmpty();) {
            const QQuickItem* item = items.takeFirst();
            items << item->childItems();
            dice += item->isVisible() && item->property("face").isValid() ? 1 : 0;
        }
        return dice;
    }
};

TEST_F(WhatJustHappened, TheEnemysGoIsDrawnUntilThePlayerActs) {
    afterRedsGo();
    EXPECT_TRUE(shows("Red: last go") && shows("You lost Rifle b."));
    const QImage drawn = finishedPicture();
    dragUnit("c", {30, 53});
    press(Qt::Key_Escape);
    EXPECT_EQ(find("lastGo"), nullptr);
    const QImage cleared = finishedPicture();
    for (const Point place : {Point{50, 61}, Point{50, 53.5}, Point{50, 50}}) {
        EXPECT_GT(changesNear(place, drawn, cleared), 10) << "its start, its fire and the fallen";
    }
    EXPECT_EQ(changesNear({70, 55}, drawn, cleared), 0);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(playScreen().lastGo()->marks().empty());
    playScreen().selection()->select(noUnit);
    press(Qt::Key_Escape);
    EXPECT_TRUE(playScreen().lastGo()->marks().empty() && playScreen().lastGo()->replayable());
}

TEST_F(WhatJustHappened, M3_ASecondGoRunningSaysThatTheEnemyHasNotPlayed) {
    Battle battle({red("a", "rifle", {{50, 80}}), blue("b", "rifle", {{50, 20}})});
    battle.end();
    battle.end();
    battle.roll({1});
    battle.roll({6});
    session().begin({battle.game});
    settle();
    EXPECT_TRUE(shows("The enemy has not played since your last."));
    press(Qt::Key_G);
    EXPECT_FALSE(session().replaying());
}

TEST_F(WhatJustHappened, OneKeyReplaysItAndComesBack) {
    afterRedsGo();
    const State before = game().state();
    press(Qt::Key_G);
    ASSERT_TRUE(session().replaying());
    EXPECT_EQ(session().view().state().units[0].at, (Point{50, 61}));
    EXPECT_EQ(session().view().state().units[1].place, Place::Table);
    ASSERT_TRUE(QTest::qWaitFor([this] { return !session().replaying(); }, 60'000));
    EXPECT_TRUE(session().view().state() == before);
    EXPECT_TRUE(session().personDecides() && shows("You lost Rifle b."));
}

TEST_F(WhatJustHappened, ALineOfTheLogLightsItsUnitsAndOpensToItsDice) {
    afterRedsGo();
    EXPECT_EQ(diceIn("log"), 0);
    const QQuickItem* line = find("Rifle a fired at Rifle b:");
    ASSERT_NE(line, nullptr);
    QTest::mouseMove(&window(), line->mapToScene({20, 5}).toPoint());
    settle();
    EXPECT_EQ(playScreen().spotlight()->units(), QList<int>({0, 1}));
    EXPECT_TRUE(playScreen().labels()->goMarks().tracks.empty()) << "only that shot is drawn";
    click("Rifle a fired at Rifle b:");
    EXPECT_EQ(diceIn("log"), 4);
    click("Rifle a fired at Rifle b:");
    EXPECT_EQ(diceIn("log"), 0);
    pointAt({80, 80});
    EXPECT_TRUE(playScreen().spotlight()->units().isEmpty());
}

TEST_F(WhatJustHappened, DiceAppearBesideTheirFightAndHideNeitherSide) {
    for (const Point target : {Point{15, 15}, Point{85, 50}, Point{50, 88}}) {
        play(scenarioText(
            {red("a", "rifle", target + Point{0, 6.5}), blue("b", "rifle", target), blue("c", "rifle", {{50, 50}})}));
        clickUnit("a");
        clickUnit("b");
        ASSERT_NE(find("dice"), nullptr);
        const QRectF panel = boxOf("dice");
        EXPECT_TRUE(panel.adjusted(-90, -90, 90, 90).contains(pixelOf(target)));
        EXPECT_FALSE(panel.contains(pixelOf(target)) || panel.contains(pixelOf(unit("a").at)));
    }
}

TEST_F(WhatJustHappened, TheViewFollowsActionOffTheScreenAndComesBack) {
    play(scenarioText({red("a", "rifle", {{15, 85}}), red("far", "rifle", {{85, 20}}), blue("b", "mg", {{85, 10}})}, {},
                      R"("turns": 9)"));
    session().computer()->seat("", "normal");
    playScreen().camera()->zoom(5);
    playScreen().camera()->reveal({15, 85});
    const QPointF own = playScreen().camera()->origin();
    ASSERT_FALSE(inView({85, 15}));
    session().pacer()->setBeat(100);
    session().submit({Verb::End});
    ASSERT_TRUE(QTest::qWaitFor([this] { return inView(unit("b").at); }, 60'000));
    ASSERT_TRUE(
        QTest::qWaitFor([&] { return session().personDecides() && playScreen().camera()->origin() == own; }, 60'000));
}

} // namespace sandtable::test
