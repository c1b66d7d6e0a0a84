#include "paper/table_pictures.h"
#include "support/player.h"

#include <QTest>

namespace sandtable::test {

namespace {
std::string fieldInFog(Point lair) {
    return inFog(scenarioText({red("a", "rifle", {{30, 60}}), blue("b", "rifle", lair)}));
}
} // namespace

class FogShade : public Player {
protected:
    void SetUp() override {
        Player::SetUp();
        playScreen().preferences()->setModelled(false);
    }
    /// Against a computer that is held, so that the view stays red's.
    void begin(Point lair) {
        Battle battle = Battle::exactly(fieldInFog(lair));
        battle.roll({6});
        battle.roll({1});
        battle.game.seat(Side::Blue, PlayerKind::Easy);
        playScreen().session()->begin({battle.game});
        settle();
    }
    /// The plain table's grass is a light green.
    bool shaded(const QImage& picture, Point at) const { return picture.pixelColor(pixelOf(at)).green() < 148; }
};

TEST_F(FogShade, ItFollowsEachMoveAndTheReplay) {
    begin({80, 20});
    QImage picture = finishedPicture();
    EXPECT_FALSE(shaded(picture, {33, 71}));
    EXPECT_TRUE(shaded(picture, {33, 42}));
    dragUnit("a", {30, 54.5});
    press(Qt::Key_Escape);
    picture = finishedPicture();
    EXPECT_TRUE(shaded(picture, {33, 72}));
    EXPECT_FALSE(shaded(picture, {33, 43}));
    press(Qt::Key_L);
    press(Qt::Key_Home);
    EXPECT_TRUE(shaded(finishedPicture(), {33, 42}));
}

TEST_F(FogShade, ThereIsNoneWithoutFog) {
    play(scenarioText({red("a", "rifle", {{30, 60}}), blue("b", "rifle", {{80, 20}})}));
    EXPECT_FALSE(shaded(finishedPicture(), {70, 70}));
}

TEST_F(FogShade, T11_GamesThatDifferInAHiddenTrayLookTheSame) {
    const auto tableWith = [&](Point lair) {
        begin(lair);
        return finishedPicture().copy(QRect(pixelOf({0, 0}), pixelOf({100, 100})));
    };
    EXPECT_TRUE(tableWith({80, 20}) == tableWith({60, 85}));
}

TEST_F(FogShade, T11_TheLastPlayersSightGoesBeforeAnyNewShadeIsPainted) {
    begin({80, 20});
    ASSERT_TRUE(shaded(finishedPicture(), {60, 60}));
    // Painting is now put off, so what shows is what was kept.
    playScreen().session()->showPast(View(game(), Side::Blue), {}, {});
    settle();
    const QImage meanwhile = window().grabWindow();
    EXPECT_EQ(shaded(meanwhile, {33, 68}), shaded(meanwhile, {60, 60}));
    const QImage picture = finishedPicture();
    EXPECT_TRUE(shaded(picture, {33, 68}));
    EXPECT_FALSE(shaded(picture, {83, 28}));
}

TEST(FogShadePicture, T11_ItShowsOneSidesSightAndNothingOfTheOthers) {
    const auto pictureWith = [](Point lair, std::optional<Side> shadedFor) {
        const Game game = gameFrom(fieldInFog(lair));
        return QImage::fromData(QByteArray::fromStdString(pictureFile(game.rules(), View(game, Side::Red).state(), {},
                                                                      {false, 420, {.modelled = false}, shadedFor})));
    };
    const QImage shaded = pictureWith({80, 20}, Side::Red);
    const QImage bare = pictureWith({80, 20}, std::nullopt);
    EXPECT_EQ(shaded.pixel(130, 280), bare.pixel(130, 280));
    EXPECT_LT(qGreen(shaded.pixel(300, 280)), qGreen(bare.pixel(300, 280)) - 30);
    EXPECT_TRUE(shaded == pictureWith({60, 85}, Side::Red));
}

} // namespace sandtable::test
