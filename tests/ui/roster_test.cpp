#include "support/player.h"

#include <QTest>

namespace sandtable::test {

class RosterPanel : public Player {
protected:
    /// From the top.
    QList<const QQuickItem*> lines() const {
        QList<const QQuickItem*> found;
        for (QList<QQuickItem*> items{find("roster")}; !items.isEmpty();) {
            const QQuickItem* item = items.takeLast();
            items << item->childItems();
            if (item->inherits("QQuickAbstractButton")) {
                found << item;
            }
        }
        std::ranges::sort(found, {}, &QQuickItem::y);
        return found;
    }
    std::string order() const {
        std::string ids;
        for (const QQuickItem* line : lines()) {
            ids += game().scenario().units.at(line->property("row").value<UnitRow>().unit).id;
        }
        return ids;
    }
    void pointAtLine(int line) {
        QTest::mouseMove(&window(), lines().at(line)->mapToScene({40, 8}).toPoint());
        settle();
    }
    void begin() {
        play(scenarioText({red("a", "rifle", {{20, 60}}), red("b", "rifle", {{40, 60}}), red("c", "rifle", {{60, 60}}),
                           red("d", "rifle", {{80, 60}}), blue("x", "rifle", {{50, 10}})}));
    }
};

TEST_F(RosterPanel, ThoseThatCanActComeFirstAndTheDeadLast) {
    begin();
    EXPECT_EQ(order(), "abcd");
    dragUnit("b", {40, 55});
    EXPECT_EQ(order(), "acdb");
    playScreen().selection()->setUmpiring(true);
    ASSERT_TRUE(playScreen().session()->submit({.verb = Verb::Umpire, .unit = 0, .strength = 0}));
    settle();
    EXPECT_EQ(order(), "cdba");
    EXPECT_LT(lines().last()->height(), lines().first()->height());
}

TEST_F(RosterPanel, NoLineMovesUnderThePointer) {
    begin();
    pointAtLine(0);
    ASSERT_TRUE(playScreen().session()->submit({.verb = Verb::Move, .unit = 0, .path = {{20, 55}}}));
    settle();
    EXPECT_EQ(order(), "abcd");
    EXPECT_TRUE(shows("done"));
    pointAt({50, 50});
    EXPECT_EQ(order(), "bcda");
}

TEST_F(RosterPanel, PointingAtALineLightsItsTray) {
    begin();
    pointAtLine(0);
    pointAtLine(2);
    EXPECT_EQ(playScreen().spotlight()->units(), QList<int>{2});
    pointAt({50, 50});
    EXPECT_TRUE(playScreen().spotlight()->units().isEmpty());
}

TEST_F(RosterPanel, ALongOneFollowsTheSelectedUnitAndThenReturnsToItsTop) {
    Parts units{blue("x", "rifle", {{50, 10}})};
    for (int i = 0; i < 20; ++i) {
        units.push_back(red("r" + std::to_string(i), "rifle", {{4.0 + 4.5 * i, 60}}));
    }
    play(scenarioText(units));
    const auto scrolled = [this] { return find("roster")->property("contentY").toDouble(); };
    clickUnit("r19");
    EXPECT_NEAR(scrolled() + find("roster")->height(), lines().last()->y() + lines().last()->height(), 1);
    press(Qt::Key_Escape);
    EXPECT_EQ(scrolled(), 0);
    dragUnit("r0", {4, 55});
    EXPECT_EQ(scrolled(), 0) << "it does not follow one that is done to the foot of the list";
}

TEST_F(RosterPanel, TheLogKeepsAQuarterOfThePanelBesideALongRosterAndACard) {
    play(sourceFile("scenarios/hooks-farm.json"));
    press(Qt::Key_N);
    ASSERT_NE(playScreen().selection()->unit(), noUnit);
    EXPECT_GE(window().height() - find("Battle log")->mapToScene({}).y(), (window().height() - 50) / 4);
    EXPECT_GE(find("roster")->height(), 3 * lines().first()->height());
}

} // namespace sandtable::test
