// Morschauser's settings, as a player meets them in the window.
#include "support/player.h"

namespace sandtable::test {

class SettingsInPlay : public Player {
protected:
    /// Red's `a` and `c` face Blue's `b`, on a table small enough for labels.
    void playUnder(const std::string& more) {
        std::string text = scenarioText({red("a", "rifle", {{10, 14}}), red("c", "rifle", {{24, 18}}),
                                         blue("b", "rifle", {{10, 9}}, R"("facing": 180, "strength": 12)")},
                                        {}, more);
        const std::string size = R"(100, "height": 100)";
        play(text.replace(text.find(size), size.size(), R"(30, "height": 20)"));
    }

    void standBlue() {
        if (game().pending().side == Side::Blue) {
            clickUnit("b");
            click("Stand");
        }
    }

    int orangeDots() {
        const QImage picture = finishedPicture();
        const QRect ahead(pixelOf({4, 6}), pixelOf({7, 12}));
        int dots = 0;
        for (int y = ahead.top(); y < ahead.bottom(); ++y) {
            for (int x = ahead.left(); x < ahead.right(); ++x) {
                const QColor dot = picture.pixelColor(x, y);
                dots += dot.red() > 225 && dot.green() < 170 ? 1 : 0;
            }
        }
        return dots;
    }
};

TEST_F(SettingsInPlay, TheTargetIsAskedToGiveGroundAndMayAnswerForGood) {
    playUnder(R"("options": {"onHit": "giveGround", "fireDice": "score", "sequence": "choice"})");
    EXPECT_TRUE(shows("Who goes first?"));
    click("Always answer this way");
    click(game().pending().side == Side::Red ? "1. Go first" : "2. Go second");
    clickUnit("a");
    pointAt({20, 5});
    pointAt(unit("b").at);
    EXPECT_TRUE(shows("one fewer if it gives ground"));
    clickUnit("b");
    ASSERT_TRUE(shows("Does it give ground?")) << "an answer to another question does not stand for this one";
    const TableLabels& labels = playScreen().labels()->labels();
    EXPECT_EQ(std::ranges::count(labels, QString("If it gives ground"), &TableLabel::text), 1);
    press(Qt::Key_1);
    EXPECT_EQ(unit("b").at, (Point{10, 6}));
    EXPECT_TRUE(shows("gave ground"));
}

TEST_F(SettingsInPlay, ASelectedUnitShowsItsArcAndIsRefusedOutsideIt) {
    playUnder(R"("options": {"fireArc": 90})");
    const int before = orangeDots();
    clickUnit("a");
    EXPECT_GT(orangeDots(), before + 20);
    for (int turn = 0; turn < 6; ++turn) {
        press(Qt::Key_R);
    }
    press(Qt::Key_Return);
    pointAt({20, 5});
    pointAt(unit("b").at);
    EXPECT_TRUE(shows("arc of fire"));
}

TEST_F(SettingsInPlay, ACardGoesToOneUnitAndTheRestStandOnlyWhenAskedTwice) {
    playUnder(R"("options": {"sequence": "cards"}, "numbers": {"breakPoint": 0.5})");
    EXPECT_NE(find("deck"), nullptr);
    EXPECT_TRUE(shows("can lose 3 more"));
    standBlue();
    dragUnit("a", {11, 14});
    EXPECT_EQ(game().state().ordered, std::vector<UnitId>{0});
    click("Next card");
    click("end");
    standBlue();
    click("The rest stand");
    EXPECT_TRUE(shows("could still act on a later card"));
    EXPECT_FALSE(unit("c").deeds.activated);
    click("end");
    EXPECT_TRUE(unit("c").deeds.activated || game().state().turn == 2);
}

TEST_F(SettingsInPlay, AGroupMovesAUnitOnEachOfItsSidesCards) {
    playUnder(R"("options": {"sequence": "cards"})");
    standBlue();
    drag({6, 12}, {28, 19.5});
    drag({24, 18}, {22, 17});
    for (int card = 0; card < 3 && game().state().turn == 1; ++card) {
        game().pending().side == Side::Red ? click("end") : standBlue();
    }
    EXPECT_LT(distance(unit("a").at, {8, 13}), 0.15);
    EXPECT_LT(distance(unit("c").at, {22, 17}), 0.15);
}

TEST_F(SettingsInPlay, TheHouseRulesAreNamedBesideTheLogAndAClickOpensThem) {
    playUnder(R"("options": {"meleeRounds": "one"})");
    EXPECT_FALSE(shows("One round"));
    click("★ Rules: This battle’s own");
    EXPECT_TRUE(shows("One round"));
}

} // namespace sandtable::test
