#include "support/player.h"

#include "editor/design_screen_model.h"
#include "paint/picture.h"
#include "paint/qt_geometry.h"
#include "paint/shot.h"
#include "paint/sprites.h"
#include "paper/documents.h"
#include "paper/table_pictures.h"
#include "storage/save_folders.h"

#include <QDir>
#include <QTest>

namespace sandtable::test {
namespace {

Parts greatWood() { return {box("woods", {54, 20}, {90, 52})}; }

/// Red has the first go, and cannot see the lurker.
Game withLurker(Point lair) {
    Battle battle({red("a", "rifle", {{40, 60}}), blue("lurker", "rifle", lair)}, greatWood(),
                  R"("options": {"fog": true})");
    return battle.game;
}

/// A red gun has shelled a blue company.
Game shelled() {
    Battle battle({red("gun", "tank", {{50, 56}}), blue("b", "rifle", {{50, 48}})});
    EXPECT_GT(battle.shoot("gun", "b", {6, 6}), 0);
    return battle.game;
}

QImage pictureFileOf(const Game& game, std::optional<Side> viewer, TableStyle style = {}, int size = 400) {
    return QImage::fromData(QByteArray::fromStdString(
        pictureFile(game.rules(), View(game, viewer).state(), eventsSeen(game, viewer), {false, size, style})));
}

GroundSheet modelSheet(const Game& game, double scale) {
    return {Landscape::of(game.rules().sharedSpace(), game.scenario(), true), scale};
}

/// The most that any colour of any pixel differs by.
int greatestDifference(const QImage& one, const QImage& other) {
    int most = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            const QRgb a = one.pixel(x, y);
            const QRgb b = other.pixel(x, y);
            most = std::max(
                {most, std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
        }
    }
    return most;
}

QImage shotAt(const Shot& shot, double age) {
    QImage image(500, 500, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintShot(painter, QTransform::fromScale(5, 5), shot, age);
    return image;
}
} // namespace

TEST(Fault_ExportsLeak, NoWoodMakesWayForAHiddenTray) {
    const Game one = withLurker({70, 30});
    const Game other = withLurker({80, 40});
    EXPECT_TRUE(pictureFileOf(one, Side::Red) == pictureFileOf(other, Side::Red));
    EXPECT_FALSE(pictureFileOf(one, Side::Blue) == pictureFileOf(other, Side::Blue));
    EXPECT_TRUE(battleReport(one, std::nullopt, Side::Red) == battleReport(other, std::nullopt, Side::Red));
}

TEST(ModelPictures, ScarsShowUnlessMarksAreOffOrTheStyleIsPlain) {
    const Game game = shelled();
    const auto unscarred = [&](TableStyle style) {
        return QImage::fromData(
            QByteArray::fromStdString(pictureFile(game.rules(), game.state(), {}, {false, 400, style})));
    };
    EXPECT_FALSE(pictureFileOf(game, {}) == unscarred({}));
    EXPECT_TRUE(pictureFileOf(game, {}, {.battleMarks = false}) == unscarred({}));
    EXPECT_TRUE(pictureFileOf(game, {}, {.modelled = false}) == unscarred({.modelled = false}));
    EXPECT_FALSE(battleReport(game, {}) == battleReport(game, {}, {}, {.battleMarks = false}));
}

TEST(ModelPictures, OnlyTheTilesThatPlayHasWornArePaintedAgain) {
    const Game game = withLurker({70, 30});
    State state = game.state();
    GroundPicture ground(modelSheet(game, 7));
    const int all = ground.show(game.rules().situation(state), {});
    state.units[0].at = {30, 70};
    EXPECT_EQ(ground.show(game.rules().situation(state), {}), 0) << "open ground has nothing to lift";
    state.units[0].at = {60, 25};
    const int again = ground.show(game.rules().situation(state), {});
    EXPECT_GT(again, 0);
    EXPECT_LT(again, all / 2);
    GroundPicture afresh(modelSheet(game, 7));
    afresh.show(game.rules().situation(state), {});
    EXPECT_TRUE(ground.image() == afresh.image());
}

TEST(ModelPictures, TheTilesLongestUnwantedMakeRoom) {
    const GroundSheet sheet = modelSheet(withLurker({70, 30}), 20);
    const std::vector<QRect> tiles = sheet.tilesIn(sheet.dots());
    const QImage image(10, 10, QImage::Format_RGB32);
    TileStore store;
    for (const QRect& dots : tiles) {
        store.add({sheet, dots, {}, image}, 3 * image.sizeInBytes());
        store.find(sheet, tiles.front());
    }
    EXPECT_EQ(store.bytes(), 3 * image.sizeInBytes());
    EXPECT_NE(store.find(sheet, tiles.front()), nullptr);
    EXPECT_EQ(store.find(sheet, tiles.at(1)), nullptr);
}

TEST(ModelPictures, AHugeTraysSpriteIsBounded) {
    const TraySprite sprite = spriteFor({{.frontage = 24, .depth = 24}, 280, false});
    EXPECT_LT(sprite.image.sizeInBytes(), 8 << 20);
    EXPECT_NEAR(sprite.image.width() / sprite.dotsPerInch, 24, 0.5);
}

TEST(Shots, T11_AFallTellsNothingOfAnUnseenFirer) {
    const auto shotFrom = [](Point lair, Side viewer) {
        Battle battle({red("m", "medium-mortar", lair), red("eyes", "rifle", {{50, 56}}, R"("observer": true)"),
                       blue("b", "rifle", {{50, 48}})},
                      {box("woods", {30, 60}, {70, 63})}, R"("options": {"fog": true, "forwardObservers": true})");
        battle.shoot("m", "b", {6, 1, 1});
        const Events seen = eventsSeen(battle.game, viewer);
        const View view(battle.game, viewer);
        return shotOf(view.situation(), *std::ranges::find(seen, Happening::Fired, &Event::what)).value();
    };
    const Shot own = shotFrom({46, 66}, Side::Red);
    const Shot suffered = shotFrom({46, 66}, Side::Blue);
    EXPECT_TRUE(own.shell && own.muzzle);
    EXPECT_TRUE(suffered == shotFrom({54, 66}, Side::Blue));
    const QImage nothing = shotAt(own, 1);
    EXPECT_FALSE(shotAt(own, 0.1) == nothing) << "a flash";
    EXPECT_TRUE(shotAt(suffered, 0.1) == nothing);
    EXPECT_FALSE(shotAt(suffered, 0.5) == nothing) << "a burst";
}

class ModelTable : public Player {
protected:
    Session& session() const { return *playScreen().session(); }
    QRect pixelsOf(const Box& inches) const { return {pixelOf(inches.min), pixelOf(inches.max)}; }
    void handOver() {
        // A side that has the last go of one turn may have the first of the next.
        for (const Side side = game().pending().side; game().pending().side == side;) {
            ASSERT_TRUE(session().submit({Verb::End}));
        }
        ASSERT_TRUE(QTest::qWaitFor([this] { return session().handover()->covered(); }, 60'000));
        session().handover()->uncover();
    }
    void begin(const Game& game) {
        session().begin({game});
        settle();
    }
};

TEST_F(ModelTable, Fault_HiddenUnitsLeak_NothingLingersAfterAHandover) {
    const auto pictures = [this](Point lair) {
        restart();
        play(inFog(scenarioText({red("a", "rifle", {{40, 60}}), blue("lurker", "rifle", lair)}, greatWood())));
        session().handover()->uncover();
        finishedPicture();
        handOver();
        playScreen().selection()->select(1);
        const QImage blues = finishedPicture();
        handOver();
        EXPECT_EQ(session().view().side(), Side::Red);
        // The very first frame, before any painter has had a turn.
        const QImage first = window().grabWindow();
        return QList<QImage>{blues, first, finishedPicture()};
    };
    const QList<QImage> one = pictures({70, 30});
    const QList<QImage> other = pictures({80, 40});
    EXPECT_FALSE(one[0] == other[0]);
    EXPECT_TRUE(one[1] == other[1]);
    EXPECT_TRUE(one[2] == other[2]);
}

TEST_F(ModelTable, Fault_HiddenUnitsLeak_NothingLingersFromAReplayOfEverything) {
    const auto pictures = [this](Point lair) {
        restart();
        Game game = withLurker(lair);
        EXPECT_TRUE(game.submit(Command{Verb::Resign}));
        begin(game);
        playScreen().replayer()->open();
        session().pacer()->setBeat(3000);
        const QRect wood = pixelsOf({{54, 20}, {90, 52}});
        const QImage everything = finishedPicture().copy(wood);
        playScreen().replayer()->setViewer(0);
        const QImage first = window().grabWindow().copy(wood);
        return QList<QImage>{everything, first, finishedPicture().copy(wood)};
    };
    const QList<QImage> one = pictures({70, 30});
    const QList<QImage> other = pictures({80, 40});
    EXPECT_FALSE(one[0] == other[0]);
    EXPECT_TRUE(one[1] == other[1]);
    EXPECT_TRUE(one[2] == other[2]);
}

TEST_F(ModelTable, TheWindowShowsWhatAPictureDoes) {
    play(scenarioText({red("a", "rifle", {{70, 40}}, R"("facing": 40)"), blue("b", "rifle", {{10, 10}})}, greatWood()));
    Camera& camera = *playScreen().camera();
    const QImage shown = finishedPicture();
    const GroundSheet sheet = modelSheet(game(), camera.scale());
    const QImage picture = pictureOf(game().rules(), game().state(), sheet, models::Care::Full);
    // All of the wood down to the tray's middle, which leaves out its tag.
    const QRect part(QPoint(300, 100), toQt(Point{92, 40} * camera.scale()).toPoint());
    const QPoint corner = pixelOf({0, 0});
    EXPECT_LE(
        greatestDifference(shown.copy(part.translated(corner)), picture.copy(part.translated(-sheet.dots().topLeft()))),
        2);
}

TEST_F(ModelTable, AMoveIntoAWoodRepaintsOnlyItsTiles) {
    play(scenarioText({red("a", "rifle", {{60, 54}}), blue("b", "rifle", {{10, 10}})}, greatWood()));
    finishedPicture();
    const int all = playScreen().terrain()->tilesPainted();
    dragUnit("a", {60, 51});
    finishedPicture();
    EXPECT_GT(playScreen().terrain()->tilesPainted(), all);
    EXPECT_LT(playScreen().terrain()->tilesPainted(), all + all / 2);
}

TEST_F(ModelTable, TheDesignerKeepsItsTilesUntilTheTerrainChangesAndThenUntilTheyAreReplaced) {
    Designer& designer = *designScreen().designer();
    const std::string scenario =
        scenarioText({red("a", "rifle", {{20, 80}}), blue("b", "rifle", {{10, 10}})}, greatWood());
    designer.begin(design::Draft::open(Json::parse(scenario)).value());
    settle();
    const QRect wood = pixelsOf({{56, 22}, {88, 50}});
    const QImage before = finishedPicture().copy(wood);
    const int painted = designScreen().terrain()->tilesPainted();
    drag({20, 80}, {30, 80});
    ASSERT_NEAR(designer.draft().state().units[0].at.x, 30, 0.5);
    finishedPicture();
    EXPECT_EQ(designScreen().terrain()->tilesPainted(), painted);

    designer.select({{design::Piece::Kind::Feature, 0}});
    designer.remove();
    settle();
    EXPECT_TRUE(window().grabWindow().copy(wood) == before);
    EXPECT_FALSE(finishedPicture().copy(wood) == before);
}

TEST_F(ModelTable, TheStyleAndTheMarksAreChosenFromTheMenuAndRemembered) {
    begin(shelled());
    const QRect target = pixelsOf({{44, 42}, {56, 54}});
    const QImage scarred = finishedPicture().copy(target);
    click("menu");
    click("Display");
    click("Battle marks");
    const QImage clean = finishedPicture().copy(target);
    EXPECT_FALSE(clean == scarred);
    click("menu");
    click("Display");
    click("Plain table");
    EXPECT_FALSE(finishedPicture().copy(target) == clean);

    restart();
    const TableStyle chosen{.modelled = false, .battleMarks = false};
    EXPECT_TRUE(playScreen().preferences()->tableStyle() == chosen);
    begin(shelled());
    QMetaObject::invokeMethod(window().property("exporter").value<QObject*>(), "picture", Q_ARG(bool, false));
    settle();
    const QFileInfoList written = QDir(savesFolder()).entryInfoList({"*.png"});
    ASSERT_EQ(written.size(), 1);
    EXPECT_TRUE(QImage(written.front().filePath()) == pictureFileOf(game(), {}, chosen, 2400));
}

} // namespace sandtable::test
