#include "macduff/field.h"

#include "game/order_queue.h"
#include "io/saved_game.h"

namespace sandtable::test {

namespace {
Field turnAbout(const Parts& units, Side first = Side::Red) {
    Field field(units, {}, R"("options": {"sequence": "alternate"})");
    field.giveFirstGoTo(first);
    return field;
}

Parts twoLines(double gap) {
    return {red("a", "infantry", {{50, 52 + gap}}), blue("b", "infantry", {{50, 50}}, facingSouth),
            red("c", "infantry", {{20, 80}}), blue("d", "infantry", {{20, 20}}, facingSouth)};
}

/// With the stage in hand in brackets.
std::string topBarOf(const Field& field) {
    std::string bar;
    for (const Stage& stage : field.game.rules().sequence(field.game.state())) {
        bar += stage.current ? "[" + stage.label + "] " : stage.label + ' ';
    }
    return bar;
}
} // namespace

TEST(D17_Alternate, OneRollSettlesWhoGoesFirstAllGameAndNoCardIsTurned) {
    Field field(twoLines(30), {}, R"("options": {"sequence": "alternate"})");
    EXPECT_EQ(topBarOf(field), "[Who goes first] Order Action Melee ");
    field.roll({4});
    field.roll({4});
    field.giveFirstGoTo(Side::Blue);
    for (int go = 0; go < 6; ++go) {
        EXPECT_EQ(field.game.state().turn, 1 + go / 2);
        EXPECT_EQ(field.pending(), Pending::decision(go % 2 == 0 ? Side::Blue : Side::Red, Purpose::Card));
        EXPECT_EQ(field.game.state().deck, PerSide<int>());
        EXPECT_EQ(field.game.rules().chanceOfGoingTwice(field.game.state(), field.pending().side), 0);
        field.standRestOfGo();
    }
    EXPECT_EQ(std::ranges::count(field.game.events(), Happening::InitiativeRolled, &Event::what), 2);
    EXPECT_EQ(std::ranges::count(field.game.events(), Happening::CardTurned, &Event::what), 0);
}

TEST(D17_Alternate, ASideOrdersEachOfItsUnitsOnceAndEachStillRollsToObey) {
    Field field = turnAbout(twoLines(30));
    EXPECT_EQ(topBarOf(field), "[Red: Order] Action Melee Blue ");
    EXPECT_EQ(field.command({"b"}, Order::Move), "D3");
    ASSERT_EQ(field.command({"a"}, Order::Hold, 1), ok);
    EXPECT_FALSE(field.condition("a").holding);
    EXPECT_EQ(field.command({"a"}, Order::Move), "D3");
    EXPECT_EQ(field.march("c", {{20, 70}}), ok);
    field.standRestOfGo();
    EXPECT_EQ(topBarOf(field), "Red [Blue: Order] Action Melee ");
    EXPECT_FALSE(field.game.rules().yetToAct(field.game.state(), field.id("a"), Side::Blue));
    EXPECT_TRUE(field.game.rules().yetToAct(field.game.state(), field.id("b"), Side::Blue));
}

TEST(D17_Alternate, MeleesEndEachGoAndAChargedUnitMissesItsNext) {
    for (const Side first : bothSides) {
        Field field = turnAbout(twoLines(8), first);
        if (first == Side::Blue) {
            field.standRestOfGo();
        }
        ASSERT_EQ(field.charge("a", "b"), ok);
        field.pass();
        EXPECT_EQ(field.game.rules().card(field.game.state(), field.id("b")).status, "in melee");
        field.standRestOfGo();
        EXPECT_EQ(topBarOf(field),
                  first == Side::Red ? "Order Action [Red: Melee] Blue " : "Blue Order Action [Red: Melee] ");
        field.melee(3, 3);
        EXPECT_EQ(field.command({"b"}, Order::Move), "D3");

        // They are still in contact, and so fight again.
        field.standRestOfGo();
        ASSERT_EQ(field.pending().purpose, Purpose::Melee);
        field.melee(3, 3);
        EXPECT_EQ(field.pending(), Pending::decision(Side::Red, Purpose::Card));
    }
}

TEST(D17_Alternate, FireInTheEnemysGoHaltsAUnitForItsOwnWhicheverSideIsFirst) {
    for (const Side first : bothSides) {
        Field field = turnAbout(twoLines(5), first);
        if (first == Side::Blue) {
            field.standRestOfGo();
        }
        field.volley("a", "b", 3);
        field.standRestOfGo();
        EXPECT_EQ(field.march("b", {{50, 45}}), "D14");
        field.pass();
        field.standRestOfGo();
        field.standRestOfGo();
        EXPECT_EQ(field.march("b", {{50, 45}}), ok);
    }
}

TEST(D17_Alternate, LossesAddUpOverTheEnemysGoAndTheUnitsOwnButNotTheOtherWayRound) {
    Field field = turnAbout(twoLines(5));
    field.volley("a", "b", 2);
    field.standRestOfGo();
    Field later = field;
    ASSERT_EQ(field.charge("b", "a"), ok);
    field.volley("a", "b", 1);
    EXPECT_TRUE(field.told("b halted"));

    later.standRestOfGo();
    later.volley("a", "b", 2);
    EXPECT_EQ(later["b"].strength, 8);
    EXPECT_FALSE(later.told("b halted"));
}

TEST(D17_Alternate, HeldFireLastsThroughTheEnemysGoEvenInTheNextTurn) {
    Field field = turnAbout(twoLines(12), Side::Blue);
    field.standRestOfGo();
    field.command({"a"}, Order::Hold);
    field.standRestOfGo();
    EXPECT_EQ(field.game.state().turn, 2);
    ASSERT_EQ(field.march("b", {{50, 58}}), ok);
    EXPECT_EQ(field.pending(), Pending::decision(Side::Red, Purpose::Reaction, field.id("a")));
    EXPECT_EQ(topBarOf(field), "Order [Red: Reaction] Melee Red ");
}

TEST(D17_Alternate, AUnitRalliesAsItsOwnGoEnds) {
    Field field = turnAbout(twoLines(5));
    field.volley("a", "b", 6);
    EXPECT_EQ(field.game.rules().card(field.game.state(), field.id("b")).status, "disordered");
    field.standRestOfGo();
    EXPECT_EQ(field.command({"b"}, Order::Rally), "D3") << "its retreat was its action";
    field.standRestOfGo();
    field.standRestOfGo();
    ASSERT_EQ(field.command({"b"}, Order::Rally), ok);
    EXPECT_TRUE(field.condition("b").disordered);
    field.standRestOfGo();
    EXPECT_FALSE(field.condition("b").disordered);
}

TEST(D17_Alternate, UnitsArriveAsTheirOwnSidesGoBegins) {
    Parts units = twoLines(30);
    units.push_back(blue("late", "infantry", {}, R"("arrives": {"turn": 1, "edge": "north"})"));
    Field field = turnAbout(units);
    EXPECT_EQ(field["late"].place, Place::Reserve);
    field.standRestOfGo();
    EXPECT_EQ(field.pending(), Pending::decision(Side::Blue, Purpose::Deploy));
    field.end();
    EXPECT_EQ(field.command({"late"}, Order::Hold), ok);
}

TEST(D17_Alternate, TheRestStandEndsThisGoAndNoOther) {
    Field field = turnAbout(twoLines(30));
    field.command({"a"}, Order::Hold);
    OrderQueue queue;
    queue.standTheRest(field.game);
    for (queue.review(field.game); queue.answer(field.game); queue.review(field.game)) {
        while (field.pending().isChance()) {
            field.roll({6});
        }
    }
    EXPECT_EQ(field.pending(), Pending::decision(Side::Blue, Purpose::Card));
    EXPECT_TRUE(field.condition("a").holding);
    field.standRestOfGo();
    queue.review(field.game);
    EXPECT_FALSE(queue.answers());
}

TEST(D17_Alternate, AMoveCanBeTakenBackAndAGameSavedBetweenTheTwoFirstDice) {
    Field begun(twoLines(30), {}, R"("options": {"sequence": "alternate"})");
    begun.roll({5});
    EXPECT_EQ(gameFrom(savedText(begun.game)).state(), begun.game.state());

    Field field = turnAbout(twoLines(30));
    field.command({"a"}, Order::Move);
    const State before = field.game.state();
    ASSERT_EQ(field.march("a", {{50, 75}}), ok);
    ASSERT_TRUE(field.game.undo());
    EXPECT_EQ(field.game.state(), before);
}

} // namespace sandtable::test
