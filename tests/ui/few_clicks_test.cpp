#include "support/player.h"

#include <QTest>

namespace sandtable::test {

/// Counts what the player does as the window gets it: a press of a mouse button begins a click, a drag or a box.
class InputCounter : public QObject {
public:
    int count = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        count += event->type() == QEvent::MouseButtonPress || event->type() == QEvent::KeyPress ? 1 : 0;
        return false;
    }
};

class FewClicks : public Player {
protected:
    Session& session() const { return *playScreen().session(); }
    int count(Happening what) const {
        return static_cast<int>(std::ranges::count(game().events(), what, &Event::what));
    }
    void expectAt(std::string_view id, Point at) const {
        EXPECT_LT(distance(unit(id).at, at), 0.15) << id << " is at " << unit(id).at.x << ", " << unit(id).at.y;
    }
    static std::string onASmallTable(std::string text) {
        const std::string size = R"(100, "height": 100)";
        return text.replace(text.find(size), size.size(), R"(42, "height": 30)");
    }

    /// With real cards and dice, at a red card.
    void playMacDuff(Parts units, bool fog = false) {
        units.insert(units.end(), {red("col", "colonel", {{20, 28}}), red("hq", "brigade-hq", {{25, 28}})});
        const std::string text = onASmallTable(scenarioText(units, {}, "", "macduff"));
        session().begin({gameFrom(fog ? inFog(text) : text)});
        card(Side::Red);
        session().handover()->uncover();
        settle();
    }
    void card(Side side) {
        session().handover()->uncover();
        playScreen().realDice()->giveCard(static_cast<int>(side));
        settle();
    }
    void roll(int face) {
        while (playScreen().realDice()->faces().size() < playScreen().realDice()->wanted()) {
            playScreen().realDice()->addFace(face);
        }
        playScreen().realDice()->giveFaces();
        settle();
    }

    /// Red's first turn against the computer, in these boxes and drags. Gives the inputs that it took.
    int openHooksFarm(std::uint64_t seed, const std::vector<std::array<Point, 4>>& wings) {
        Game begun = gameFrom(sourceFile("scenarios/hooks-farm.json"), DiceSource::Seeded, seed);
        begun.seat(Side::Blue, PlayerKind::Normal);
        session().begin({begun});
        InputCounter inputs;
        window().installEventFilter(&inputs);
        for (auto wing = wings.begin(); inputs.count < 40;) {
            EXPECT_TRUE(QTest::qWaitFor([&] { return session().personDecides(); }, 60'000));
            settle();
            if (game().state().turn > 1) {
                break;
            }
            if (game().pending().purpose != Purpose::Card || wing == wings.end()) {
                find("choice") != nullptr ? click("choice") : click("end");
                continue;
            }
            drag((*wing)[0], (*wing)[1]);
            drag((*wing)[2], (*wing)[3]);
            ++wing;
        }
        return inputs.count;
    }
    /// Each of red's troops has gone forward, or else disobeyed. A commander may be held up by one that did.
    int countAdvanced() const {
        int advanced = 0;
        for (const UnitId id : game().situation().traysOf(Side::Red)) {
            const bool went = game().state().units[id].at.y < game().scenario().units[id].at.value_or(Point{}).y - 2;
            const bool disobeyed = std::ranges::any_of(game().events(), [&](const Event& event) {
                return event.what == Happening::OrderRolled && event.unit == id && event.count == 0;
            });
            EXPECT_TRUE(went || disobeyed || game().rules().leadsOthers(id)) << game().scenario().units[id].name;
            advanced += went ? 1 : 0;
        }
        return advanced;
    }
};

TEST_F(FewClicks, TheFirstTurnOfHooksFarmTakesTwelveInputsOrFewer) {
    // The foot make for the farm, the guns for the ridge, and the horse for the church.
    const std::vector<std::array<Point, 4>> wings{{{{7, 39}, {32, 47.5}, {18, 43}, {17, 32}}},
                                                  {{{43.5, 39}, {34, 47.5}, {38, 43}, {38, 37}}},
                                                  {{{71, 39}, {46, 47.5}, {54, 43}, {53, 30}}}};
    for (const std::uint64_t seed : {1, 2, 3}) {
        const int inputs = openHooksFarm(seed, wings);
        const int advanced = countAdvanced();
        RecordProperty("seed" + std::to_string(seed), std::to_string(inputs) + " for " + std::to_string(advanced));
        EXPECT_GE(inputs, 6);
        EXPECT_LE(inputs, 12);
        EXPECT_GE(advanced, 9) << "of 14";
    }
}

TEST_F(FewClicks, ADragIsAMoveOrderWithItsChanceShownFirst) {
    playMacDuff({red("a", "infantry", {{14, 24}}), blue("b", "infantry", {{30, 3}})});
    clickUnit("a");
    EXPECT_FALSE(playScreen().order()->reach().region.empty());
    hold({14, 24}, {14, 18});
    EXPECT_TRUE(shows("83%") && shows("it stays where it is"));
    EXPECT_EQ(count(Happening::Ordered), 0);
    letGo({14, 18});
    roll(2);
    expectAt("a", {14, 18});
}

TEST_F(FewClicks, D17_TurnAboutThereIsNoDeckAndAGroupMovesAtOnce) {
    session().begin(
        {gameFrom(onASmallTable(scenarioText({red("a", "infantry", {{8, 24}}), red("b", "infantry", {{18, 24}}),
                                              red("c", "infantry", {{34, 24}}), blue("x", "infantry", {{30, 3}})},
                                             {}, R"("options": {"sequence": "alternate"})", "macduff")))});
    settle();
    roll(6);
    roll(1);
    EXPECT_EQ(find("deck"), nullptr);
    EXPECT_TRUE(shows("Red: Order"));
    drag({3, 21}, {23, 27});
    hold({8, 24}, {8, 18});
    ASSERT_TRUE(QTest::qWaitFor([&] { return shows("Each obeys"); }));
    EXPECT_FALSE(shows("of your cards"));
    letGo({8, 18});
    roll(6);
    roll(6);
    expectAt("a", {8, 18});
    expectAt("b", {18, 18});
    click("The rest stand");
    roll(6);
    EXPECT_TRUE(shows("Blue: Order"));
}

TEST_F(FewClicks, AGunTurnsOnTheSpotWithoutLimbering) {
    playMacDuff({red("a", "field-gun", {{14, 24}}), blue("b", "infantry", {{30, 3}})});
    clickUnit("a");
    press(Qt::Key_R);
    press(Qt::Key_Return);
    roll(6);
    EXPECT_GT(unit("a").facing, 1);
    EXPECT_FALSE(unit("a").condition.limbered);
}

TEST_F(FewClicks, AUnitThatDisobeysItsDragSaysSoAndMayShoot) {
    playMacDuff({red("a", "infantry", {{14, 24}}), blue("b", "infantry", {{14, 14}})});
    hold({14, 24}, {8, 24});
    EXPECT_TRUE(shows("it stays, and may shoot"));
    letGo({8, 24});
    roll(1);
    expectAt("a", {14, 24});
    EXPECT_TRUE(shows("did not obey its order"));
    clickUnit("b");
    roll(1);
    EXPECT_EQ(count(Happening::Fired), 1);
}

TEST_F(FewClicks, AClickShootsAndShiftOrADropCharges) {
    const Parts units{red("a", "infantry", {{14, 24}}), blue("b", "infantry", {{14, 14}})};
    playMacDuff(units);
    clickUnit("a");
    pointAt(unit("b").at);
    EXPECT_TRUE(shows("Click to shoot. Obeys") && shows("Shift-click, or drop the tray on it, to charge"));
    clickUnit("b");
    roll(1);
    roll(1);
    EXPECT_EQ(count(Happening::Fired), 1) << "it shoots even if it disobeys";

    playMacDuff(units);
    clickUnit("a");
    clickAt(unit("b").at, Qt::ShiftModifier);
    roll(6);
    EXPECT_EQ(count(Happening::Charged), 1);

    playMacDuff(units);
    dragUnit("a", unit("b").at);
    roll(6);
    EXPECT_EQ(count(Happening::Charged), 1);
}

TEST_F(FewClicks, ADraggedGunLimbersAndOneButtonUnlimbersIt) {
    playMacDuff({red("g", "field-gun", {{14, 24}}), blue("b", "colonel", {{30, 3}}), blue("m", "mg", {{38, 3}})});
    hold({14, 24}, {14, 20});
    EXPECT_TRUE(shows("Limber, move"));
    letGo({14, 20});
    roll(6);
    ASSERT_TRUE(unit("g").condition.limbered);
    for (const Side side : {Side::Red, Side::Blue}) {
        card(side);
        click("The rest stand");
        card(side);
    }
    roll(6);

    card(Side::Red);
    clickUnit("g");
    click("Unlimber here");
    roll(6);
    EXPECT_FALSE(unit("g").condition.limbered);
    expectAt("g", {14, 20});
}

TEST_F(FewClicks, TheKeysGiveTheSameOrders) {
    playMacDuff({red("a", "cavalry", {{14, 24}}), blue("b", "infantry", {{14, 14}})});
    for (const int key : {Qt::Key_Tab, Qt::Key_X, Qt::Key_Return}) {
        press(key);
    }
    roll(6);
    EXPECT_EQ(count(Happening::Charged), 1);

    card(Side::Red);
    press(Qt::Key_A, Qt::ControlModifier);
    for (const int key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Return}) {
        press(key);
    }
    card(Side::Red);
    expectAt("col", {20, 26});
    expectAt("hq", {25, 26});
}

TEST_F(FewClicks, WaitingOrdersAreDrawnAndCanBeCalledOffButNotByTheOthersEsc) {
    playMacDuff({red("a", "infantry", {{14, 24}}), blue("b", "infantry", {{30, 3}})});
    const QRect ghost(pixelOf({18, 20}), pixelOf({22, 24}));
    const QImage bare = finishedPicture().copy(ghost);
    drag({9, 21}, {22, 29.5});
    dragUnit("a", {14, 18});
    roll(6);
    card(Side::Blue);
    EXPECT_TRUE(shows("Call off 1 order"));
    EXPECT_NE(finishedPicture().copy(ghost), bare);

    press(Qt::Key_Escape);
    click("callOff");
    EXPECT_EQ(find("callOff"), nullptr);
    click("The rest stand");
    roll(6);
    card(Side::Red);
    EXPECT_TRUE(session().personDecides());
    expectAt("col", {20, 28});
}

TEST_F(FewClicks, UnderFogWaitingOrdersAreNeitherShownToTheOtherPlayerNorHandedBack) {
    playMacDuff({red("a", "infantry", {{14, 24}}), blue("b", "infantry", {{30, 3}})}, true);
    drag({9, 21}, {22, 29.5});
    dragUnit("a", {14, 18});
    roll(6);
    expectAt("a", {14, 18});
    ASSERT_EQ(session().waitingOrders().size(), 1);
    card(Side::Blue);
    ASSERT_TRUE(QTest::qWaitFor([&] { return session().handover()->covered(); }));
    session().handover()->uncover();
    EXPECT_TRUE(session().waitingOrders().empty());
    EXPECT_FALSE(session().callOff());

    session().endGo();
    roll(6);
    card(Side::Red);
    expectAt("col", {20, 22});
    EXPECT_EQ(session().handover()->viewer(), Side::Blue);
    EXPECT_FALSE(session().status().canUndo);
    session().undo();
    expectAt("col", {20, 22});
}

TEST_F(FewClicks, EscCallsOffWaitingOrdersWhileARealCardIsAwaited) {
    playMacDuff({red("a", "infantry", {{14, 24}}), blue("b", "infantry", {{30, 3}})});
    drag({9, 21}, {22, 29.5});
    dragUnit("a", {14, 18});
    roll(6);
    ASSERT_EQ(session().waitingOrders().size(), 1);
    press(Qt::Key_Escape);
    EXPECT_TRUE(session().waitingOrders().empty());
}

TEST_F(FewClicks, TheRestStandEndsEachSidesTurnInOneInput) {
    play(sourceFile("scenarios/hooks-farm.json"));
    click("The rest stand");
    EXPECT_EQ(game().state().turn, 1);
    press(Qt::Key_Return, Qt::ControlModifier);
    EXPECT_EQ(game().state().turn, 2);
    EXPECT_EQ(count(Happening::Ordered), 28);
    EXPECT_TRUE(session().personDecides());
}

TEST_F(FewClicks, ACardsButtonOrdersAWholeSelection) {
    playMacDuff({red("a", "infantry", {{5, 24}}), red("c", "infantry", {{14, 24}}), blue("b", "infantry", {{30, 3}})});
    press(Qt::Key_A, Qt::ControlModifier);
    click("Hold fire");
    roll(6);
    card(Side::Red);
    roll(6);
    EXPECT_TRUE(unit("a").condition.holding && unit("c").condition.holding);
    EXPECT_FALSE(unit("col").condition.acted) << "he has no fire to hold";
}

TEST_F(FewClicks, ABoxedGroupKeepsFormationAndOneUndoTakesItBack) {
    play(onASmallTable(
        scenarioText({red("a", "rifle", {{10, 20}}), red("b", "rifle", {{14, 20}}), red("c", "rifle", {{18, 22}}),
                      red("d", "rifle", {{22, 20}}), blue("x", "rifle", {{40, 2}})},
                     {box("woods", {16, 14}, {20, 20})})));
    dragUnit("d", {22, 19});
    drag({8, 18}, {15, 24});
    clickAt(unit("c").at, Qt::ShiftModifier);
    hold({14, 20}, {14, 16});
    EXPECT_TRUE(QTest::qWaitFor([&] { return shows("Move 3 units") && shows("Falling short: Rifle c"); }, 60'000));
    letGo({14, 16});
    expectAt("a", {10, 16});
    expectAt("b", {14, 16});
    expectAt("c", {18, 20});

    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(unit("a").deeds.moved || unit("b").deeds.moved || unit("c").deeds.moved);
    EXPECT_TRUE(unit("d").deeds.moved);
    clickAt(unit("a").at, Qt::ShiftModifier);
    EXPECT_EQ(playScreen().selection()->group(), (std::vector<UnitId>{1, 2}));
    clickUnit("c");
    EXPECT_EQ(playScreen().selection()->group(), std::vector<UnitId>{2});
}

TEST_F(FewClicks, AGroupMovesByWholeSquaresAndFiresTogether) {
    play(onASmallTable(scenarioText({red("a", "rifle", {{10.5, 22.5}}), red("b", "rifle", {{13.5, 22.5}}),
                                     blue("x", "rifle", {{10.5, 13.5}}, R"("strength": 12)")},
                                    {}, "", "morschauser-grid")));
    drag({7, 19}, {16, 26});
    drag({10.5, 22.5}, {11, 17});
    expectAt("a", {10.5, 16.5});
    expectAt("b", {13.5, 16.5});
    clickUnit("x");
    EXPECT_EQ(count(Happening::Fired), 2);
}

TEST_F(FewClicks, OnTheGridATrayTurnsByAQuarterAndCtrlDragPans) {
    play(onASmallTable(scenarioText({red("a", "rifle", {{10.5, 22.5}}), blue("x", "rifle", {{10.5, 1.5}})}, {}, "",
                                    "morschauser-grid")));
    clickUnit("a");
    press(Qt::Key_R);
    press(Qt::Key_Return);
    EXPECT_EQ(unit("a").facing, 90);

    playScreen().camera()->zoom(2);
    const QPoint from = pixelOf({21, 15});
    QTest::mousePress(&window(), Qt::LeftButton, Qt::ControlModifier, from);
    QTest::mouseMove(&window(), from + QPoint(60, 20));
    QTest::mouseRelease(&window(), Qt::LeftButton, Qt::ControlModifier, from + QPoint(60, 20));
    EXPECT_LE((pixelOf({21, 15}) - from - QPoint(60, 20)).manhattanLength(), 1);
}

TEST_F(FewClicks, AGroupIsDeployedTogetherAndKeptInItsZone) {
    play(onASmallTable(scenarioText(
        {red("a", "rifle", {}, R"("deployIn": "camp")"), red("b", "rifle", {}, R"("deployIn": "camp")"),
         blue("x", "rifle", {{40, 2}})},
        {}, R"("zones": [{"id": "camp", "side": "red", "outline": [[2, 16], [40, 16], [40, 28], [2, 28]]}])")));
    dragUnit("a", {8, 25});
    dragUnit("b", {12, 22});
    drag({4, 19}, {15, 27});
    drag({8, 25}, {18, 23});
    expectAt("a", {18, 23});
    expectAt("b", {22, 20});
    drag({18, 23}, {18, 17});
    expectAt("a", {18, 17});
    EXPECT_NEAR(unit("b").at.y, 16, 0.3);
}

TEST_F(FewClicks, EndGoAsksOnlyWhenAUnitCouldStillShoot) {
    play(onASmallTable(scenarioText({red("a", "rifle", {{10, 22}}), blue("b", "rifle", {{10, 10}})})));
    click("End go");
    ASSERT_EQ(game().pending().side, Side::Blue) << "a unit that could only move is no reason to ask";

    dragUnit("b", {10, 16});
    click("End go");
    EXPECT_TRUE(shows("Rifle b could still shoot"));
    press(Qt::Key_Escape);
    EXPECT_FALSE(shows("could still shoot"));
    click("End go");
    EXPECT_EQ(game().state().turn, 1);
    click("End go anyway");
    EXPECT_EQ(game().state().turn, 2);
}

TEST_F(FewClicks, TheMovePreviewAndThreatsWarnOfTwoGoesOnlyWhenTheyCanHappen) {
    play(onASmallTable(scenarioText({red("a", "rifle", {{10, 27}}), blue("b", "rifle", {{10, 4}})})));
    click("Threats");
    EXPECT_TRUE(shows("may have two goes running (50%): pale"));
    click("Threats");
    hold({10, 27}, {10, 22});
    EXPECT_TRUE(shows("may have two goes running (50%)"));
    EXPECT_TRUE(QTest::qWaitFor([&] { return shows("Safe from fire for one go, but not for two: Rifle b"); }, 60'000));
    pointAt({14, 29});
    EXPECT_TRUE(QTest::qWaitFor([&] { return shows("looks able to fire here in either"); }, 60'000));
    letGo({14, 29});

    click("End go");
    click("Threats");
    hold({10, 4}, {10, 8});
    EXPECT_FALSE(shows("two goes"));
    letGo({10, 8});
}

} // namespace sandtable::test
