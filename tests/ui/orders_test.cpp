#include "support/player.h"

#include <QTest>

namespace sandtable::test {

class GivingOrders : public Player {
protected:
    /// Plays on a table small enough for a pixel to be a thirtieth of an inch.
    void skirmish(Parts units, const Parts& terrain = {}) {
        units.push_back(blue("far", "rifle", {{28, 1}}));
        std::string text = scenarioText(units, terrain);
        const std::string size = R"(100, "height": 100)";
        play(text.replace(text.find(size), size.size(), R"(30, "height": 20)"));
    }

    void expectAt(std::string_view id, Point at) const {
        EXPECT_LT(distance(unit(id).at, at), 0.06) << unit(id).at.x << ", " << unit(id).at.y;
    }
    const Plan& plan() const { return playScreen().order()->plan().value(); }
};

TEST_F(GivingOrders, ADragShowsItsDistanceItsStopAndTheShotFromThere) {
    skirmish({red("a", "rifle", {{10, 16}}), blue("b", "mg", {{10, 6}})}, {box("crops", {5, 9}, {15, 12})});
    hold({10, 16}, {10, 10.5});
    EXPECT_EQ(plan().measure, "4.0″ of 6″");
    EXPECT_FALSE(playScreen().order()->reach().stops.empty());
    EXPECT_TRUE(shows("From here: Rifles at MG b"));
    letGo({10, 10.5});
    expectAt("a", {10, 12});
    click("Rifle a moved from B3 to B2");
    EXPECT_TRUE(shows("stopped at the crops"));
    click("Undo");
    expectAt("a", {10, 16});
}

TEST_F(GivingOrders, PointingShowsTheOddsAndAClickFires) {
    skirmish({red("a", "rifle", {{10, 12}}), blue("b", "rifle", {{10, 6}})});
    clickUnit("a");
    pointAt({10, 6});
    EXPECT_TRUE(shows("4 dice · in the open · hits on 4 or 6") && shows("40%"));
    clickUnit("b");
    EXPECT_TRUE(unit("a").deeds.fired);
    EXPECT_NE(find("dice"), nullptr);

    clickUnit("b");
    EXPECT_TRUE(shows("has already fired"));
    click("M9");
    EXPECT_TRUE(shows("not shoot in the middle of a move")) << "a clause number opens its clause";
}

TEST_F(GivingOrders, AShotIsAnnouncedWithItsDiceAndWhatItCost) {
    skirmish({red("a", "rifle", {{10, 12}}), blue("b", "rifle", {{10, 6}})});
    playScreen().realDice()->setOn(true);
    clickUnit("a");
    clickUnit("b");
    for (const int key : {Qt::Key_6, Qt::Key_6, Qt::Key_1, Qt::Key_1, Qt::Key_Return}) {
        press(key);
    }
    ASSERT_EQ(unit("b").strength, 2);
    const QQuickItem* panel = find("dice");
    ASSERT_NE(panel, nullptr);
    QStringList told;
    QList<int> faces;
    for (QList<QQuickItem*> items = panel->childItems(); !items.isEmpty();) {
        const QQuickItem* item = items.takeFirst();
        items << item->childItems();
        told << item->property("text").toString();
        if (item->property("face").isValid()) {
            faces << item->property("face").toInt();
        }
    }
    EXPECT_EQ(faces, QList<int>({6, 6, 1, 1}));
    const auto loss = std::ranges::find(game().events(), Happening::Lost, &Event::what);
    ASSERT_NE(loss, game().events().end());
    EXPECT_TRUE(told.contains(eventRow(playScreen().session()->view(), *loss).text));
}

TEST_F(GivingOrders, WaypointsTurningAndEscape) {
    skirmish({red("a", "rifle", {{10, 16}}), red("b", "rifle", {{20, 16}})});
    clickUnit("a");
    clickAt({13, 16}, Qt::ShiftModifier);
    pointAt({13, 14});
    press(Qt::Key_R);
    clickAt({13, 14});
    EXPECT_NEAR(game().events().back().length, 5, 0.1);
    EXPECT_NEAR(unit("a").facing, 15, 1e-9);

    hold({20, 16}, {20, 12});
    press(Qt::Key_Escape);
    letGo({20, 12});
    EXPECT_FALSE(unit("b").deeds.moved);
    press(Qt::Key_R, Qt::ShiftModifier);
    press(Qt::Key_Return);
    EXPECT_NEAR(unit("b").facing, 345, 1e-9);
    expectAt("b", {20, 16});
}

TEST_F(GivingOrders, DroppingATrayMountsOrOverrunsAndAButtonDismounts) {
    skirmish({red("t", "truck", {{5, 10}}), red("a", "rifle", {{5, 12}}), red("tank", "tank", {{20, 16}}),
              blue("b", "rifle", {{20, 11}}), red("tow", "truck", {{12, 10}}),
              red("g", "field-gun", {}, R"("carriedBy": "tow")")});
    dragUnit("a", {5, 10});
    EXPECT_EQ(unit("a").place, Place::Carried);
    dragUnit("tank", {20, 11});
    EXPECT_EQ(unit("b").place, Place::Destroyed);
    clickUnit("tow");
    click("Unlimber Field gun g");
    clickAt({12, 7.5});
    expectAt("g", {12, 7.5});
}

TEST_F(GivingOrders, AClickInTheReachShowsTheMoveAndAnotherMakesIt) {
    skirmish({red("a", "rifle", {{5, 10}})});
    clickUnit("a");
    clickAt({9, 10});
    EXPECT_FALSE(unit("a").deeds.moved);
    clickAt({9, 10});
    expectAt("a", {9, 10});
}

TEST_F(GivingOrders, AnIslandIsRefusedWithItsReason) {
    skirmish({red("a", "rifle", {{5, 10}})}, {box("water", {10, 4}, {22, 16}), box("open", {14, 8}, {18, 12})});
    dragUnit("a", {16, 10});
    EXPECT_TRUE(shows("There is no way there"));
    EXPECT_FALSE(unit("a").deeds.moved);
}

TEST_F(GivingOrders, TheMoverChoosesACloseCombatAndTheDiceFallOneRollAtATime) {
    skirmish({red("a", "rifle", {{10, 10}}), blue("b", "mg", {{10, 8.5}}), blue("c", "mg", {{10, 11.5}})});
    click("end");
    click("End go anyway");
    playScreen().session()->pacer()->setBeat(20);
    click("choice");
    EXPECT_TRUE(QTest::qWaitFor([&] { return game().pending().kind != Pending::Kind::Roll; }));
    EXPECT_GT(std::ranges::count(game().events(), Happening::Destroyed, &Event::what), 0);
}

TEST_F(GivingOrders, TheRulerAndOverlaysMeasureWithoutOrdering) {
    skirmish({red("a", "rifle", {{10, 16}}), blue("b", "mg", {{10, 6}})});
    const Instruments& instruments = *playScreen().instruments();
    click("Ruler");
    dragUnit("a", {10, 6});
    EXPECT_EQ(instruments.measurement().value_or(Instruments::Measurement{}).length.toStdString(), "9.00″");
    EXPECT_FALSE(unit("a").deeds.moved);
    EXPECT_TRUE(shows("Ruler: drag") && !shows("click or drag a unit"));
    press(Qt::Key_Escape);

    clickUnit("a");
    const QRgb before = finishedPicture().pixel(pixelOf({27, 10}) * window().devicePixelRatio());
    click("Sight");
    click("Threats");
    ASSERT_TRUE(QTest::qWaitFor(
        [&] { return !instruments.sightSurvey().values.empty() && !instruments.threatSurvey().values.empty(); },
        60'000));
    EXPECT_EQ(instruments.seen(), std::vector<UnitId>{1});
    EXPECT_LT(qGray(finishedPicture().pixel(pixelOf({27, 10}) * window().devicePixelRatio())), qGray(before) - 20)
        << "unseen ground is shaded";
}

TEST_F(GivingOrders, NamesStayText) {
    skirmish({red("a", "rifle", {{10, 16}}, R"("name": "<b>Bold</b> & co")")});
    clickUnit("a");
    QList<QQuickItem*> items{window().contentItem()};
    int showing = 0;
    while (!items.isEmpty()) {
        const QQuickItem* item = items.takeLast();
        items << item->childItems();
        if (item->inherits("QQuickText") && item->property("text").toString().contains("<b>")) {
            EXPECT_EQ(item->property("textFormat").toInt(), Qt::PlainText);
            ++showing;
        }
    }
    EXPECT_GE(showing, 2);
}

// CMake runs this at scale factors 1.5 and 2 as well.
TEST_F(GivingOrders, HighDpiGivesTheSameUnitAndInchesAfterPanningAndZooming) {
    skirmish({red("a", "rifle", {{10, 12}}), red("b", "rifle", {{12.2, 12}})});
    EXPECT_EQ(window().devicePixelRatio(), qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
    const QPoint anchor = pixelOf({10, 12});
    const double scale = playScreen().camera()->scale();
    QWheelEvent wheel(anchor, window().mapToGlobal(anchor), {}, {0, 240}, Qt::NoButton, Qt::NoModifier,
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&window(), &wheel);
    EXPECT_GT(playScreen().camera()->scale(), scale * 1.3);
    EXPECT_LE((pixelOf({10, 12}) - anchor).manhattanLength(), 1) << "the wheel zooms about the pointer";

    const QPoint from = pixelOf({6, 9});
    QTest::mousePress(&window(), Qt::RightButton, {}, from);
    QTest::mouseMove(&window(), from + QPoint(60, 20));
    QTest::mouseRelease(&window(), Qt::RightButton, {}, from + QPoint(60, 20));
    EXPECT_LE((pixelOf({6, 9}) - from - QPoint(60, 20)).manhattanLength(), 1);

    drag({11.3, 12}, {14, 9});
    expectAt("a", {10, 12});
    expectAt("b", {14, 9});
}

} // namespace sandtable::test
