#include "support/player.h"

#include <QTest>

namespace sandtable::test {

class HeldKey : public Player {
protected:
    /// As a keyboard sends it: one press, then releases and presses that are marked as repeats, and one release.
    void holdDown(Qt::Key key, Qt::KeyboardModifiers with = {}, const QString& text = {}) {
        QTest::simulateEvent(&window(), true, key, with, text, false);
        for (int i = 0; i < 4; ++i) {
            settle();
            QTest::simulateEvent(&window(), false, key, with, text, true);
            QTest::simulateEvent(&window(), true, key, with, text, true);
        }
        QTest::simulateEvent(&window(), false, key, with, text, false);
        settle();
    }
    static std::string twoRifles() {
        return scenarioText({red("a", "rifle", {{20, 50}}), blue("b", "rifle", {{50, 10}})});
    }
};

TEST_F(HeldKey, CtrlEnterEndsOneGo) {
    play(twoRifles());
    const std::size_t before = game().inputs().size();
    holdDown(Qt::Key_Return, Qt::ControlModifier);
    EXPECT_EQ(game().inputs().size(), before + 1);
    EXPECT_EQ(game().pending().side, Side::Blue);
}

TEST_F(HeldKey, ARepeatThatQtFailsToMarkIsKnownByItsTime) {
    play(twoRifles());
    const std::size_t before = game().inputs().size();
    const auto pressAt = [this](ulong time) {
        qt_sendShortcutOverrideEvent(&window(), time, Qt::Key_Return, Qt::ControlModifier);
        settle();
    };
    const auto releaseAt = [this](ulong time) {
        QKeyEvent release(QEvent::KeyRelease, Qt::Key_Return, Qt::ControlModifier);
        release.setTimestamp(time);
        QCoreApplication::sendEvent(&window(), &release);
    };
    pressAt(1000);
    releaseAt(1600);
    pressAt(1600);
    releaseAt(1620);
    EXPECT_EQ(game().inputs().size(), before + 1);
    pressAt(1700);
    EXPECT_EQ(game().state().turn, 2) << "that one was a second press";
}

TEST_F(HeldKey, EnterDoesNotLiftACoverThatCameWhileItWasDown) {
    play(inFog(twoRifles()));
    press(Qt::Key_Return);
    ASSERT_EQ(find("handover"), nullptr);
    QTest::qSleep(2);
    QTest::simulateEvent(&window(), true, Qt::Key_Return, Qt::ControlModifier, {}, false);
    ASSERT_TRUE(QTest::qWaitFor([this] { return find("handover") != nullptr; }));
    // Ctrl is let go first.
    QTest::simulateEvent(&window(), true, Qt::Key_Return, {}, {}, true);
    settle();
    EXPECT_NE(find("handover"), nullptr);
}

TEST_F(HeldKey, SpaceRollsOnceAndADigitIsOneDie) {
    playScreen().session()->begin({gameFrom(twoRifles())});
    settle();
    holdDown(Qt::Key_Space);
    EXPECT_EQ(game().inputs().size(), 1);

    playScreen().session()->begin({Battle({red("a", "rifle", {{50, 54}}), blue("b", "rifle", {{50, 50}})}).game});
    settle();
    clickUnit("a");
    clickUnit("b");
    holdDown(Qt::Key_6);
    EXPECT_EQ(playScreen().realDice()->property("faces").value<QList<int>>(), QList<int>{6});
}

TEST_F(HeldKey, EnterAnswersOneQuestionButAnArrowAndATypedSpaceRepeat) {
    click("Design a battle");
    click("rules-morschauser");
    const QPoint middle = pixelOf({24, 18});
    press(Qt::Key_Left);
    const int step = pixelOf({24, 18}).x() - middle.x();
    holdDown(Qt::Key_Left);
    EXPECT_GT(pixelOf({24, 18}).x() - middle.x(), 2 * step);

    click("/title");
    press(Qt::Key_Home);
    holdDown(Qt::Key_Space, {}, " ");
    EXPECT_EQ(find("/title")->property("text").toString(), "     My battle");

    click("menu");
    click("Start screen");
    find("Save first")->forceActiveFocus();
    holdDown(Qt::Key_Return);
    EXPECT_NE(find("save"), nullptr) << "the name is still being asked for";
}

} // namespace sandtable::test
