#include "macduff/field.h"

#include "game/summary.h"
#include "io/saved_game.h"
#include "rules/macduff/bouts.h"
#include "rules/macduff/command.h"

namespace sandtable::test {

namespace {
std::string withOption(std::string_view option) { return fmt::format(R"("options": {{{}}})", option); }

Parts atRifleRange(std::string_view firer = "") {
    return {red("a", "infantry", {{50, 57}}, firer), blue("b", "infantry", {{50, 50}}, facingSouth)};
}

/// `b` has its back to a river.
Field atBay(std::string_view more) {
    return Field({red("a", "infantry", {{50, 60}}), blue("b", "infantry", {{50, 50}}, facingSouth)},
                 {line("river", {{0, 48.8}, {100, 48.8}})}, more);
}

/// The charger wins one pair, and the rest are tied.
void winByOne(Field& field) {
    ASSERT_EQ(field.charge("a", "b"), ok) << field.message;
    field.pass();
    field.standAll();
    Dice ours(field.pending().dice, 3);
    ours.front() = 4;
    field.roll(ours);
    field.roll(Dice(field.pending().dice, 3));
}

const Parts hedgeBetween{line("hedge", {{40, 53.5}, {60, 53.5}})};

std::string briefOf(const Field& field) {
    std::string text;
    for (const auto& [heading, words] : rulesInBrief(field.game.scenario().rules)) {
        text += fmt::format("{}: {}\n", heading, words);
    }
    return text;
}
} // namespace

TEST(D18_Officer, NoNcoStandsInForAnOfficerWhoIsHit) {
    for (const bool only : {false, true}) {
        Field field(atRifleRange(), {}, withOption(only ? R"("officer": "officerOnly")" : R"("officer": "anyLeader")"));
        const auto obeys = [&] { return macduff::obedienceOf(field.game.situation(), field.id("b")).obeysOn.chance(); };
        const double before = obeys();
        field.volley("a", "b", 1, 6);
        EXPECT_EQ(field.condition("b").leaders, 1);
        EXPECT_NEAR(obeys(), before - (only ? 1.0 / 6 : 0), 1e-9);
        EXPECT_TRUE(field.told(only ? "the officer is hit" : "a leader is hit"));
        EXPECT_EQ(field.game.rules().look(field.game.state(), field.id("b")).figures.front(), only ? "nco" : "officer");
        EXPECT_EQ(gameFrom(savedText(field.game)).state(), field.game.state());
    }
}

TEST(D18_Officer, OrdinaryHitsTakeTheOfficerLast) {
    Field field(
        {red("a", "infantry", {{50, 57}}), blue("b", "infantry", {{50, 50}}, R"("strength": 3, "quality": "elite")")},
        {}, withOption(R"("officer": "officerOnly")"));
    field.volley("a", "b", 2);
    EXPECT_EQ(field.game.rules().look(field.game.state(), field.id("b")).figures, std::vector<std::string>{"officer"});
}

TEST(D19_Trapped, ALoserWithNoRoomIsDestroyedAndThePreviewWarnsOfIt) {
    for (const bool destroyed : {false, true}) {
        Field field = atBay(withOption(destroyed ? R"("trapped": "destroyed")" : R"("trapped": "stays")"));
        const std::string detail = field.game.rules().actions(field.game.state(), 0, 1).back().detail;
        EXPECT_EQ(detail.find("b has no room to fall back") != std::string::npos, destroyed) << detail;
        EXPECT_EQ(detail.find("a has no room"), std::string::npos) << detail;
        winByOne(field);
        EXPECT_EQ(field["b"].strength, destroyed ? 0 : 11);
        EXPECT_EQ(std::ranges::find(field.game.events(), Happening::Trapped, &Event::what)->rule,
                  destroyed ? "D19" : "D13");
    }
}

TEST(D19_Trapped, ALoserWithRoomAndAUnitDrivenBackByFireAreSpared) {
    const std::string option = withOption(R"("trapped": "destroyed")");
    Field open(atRifleRange(), {}, option);
    winByOne(open);
    EXPECT_EQ(open["b"].strength, 11);

    Field shot(atRifleRange(), {line("river", {{0, 48.8}, {100, 48.8}})}, option);
    shot.volley("a", "b", 6);
    EXPECT_TRUE(shot.condition("b").retreated);
    EXPECT_EQ(shot["b"].strength, 6);
}

TEST(D20_MeleeBonus, ItIsAddedToEachDieOfEitherSide) {
    for (const auto& [ours, theirs, left] : {std::tuple(3, 3, 0), {3, 4, 12}}) {
        Field field(
            {red("a", "guards", {{50, 57}}), blue("b", "infantry", {{50, 50}}), blue("c", "infantry", {{10, 10}})}, {},
            R"("unitTypes": {"guards": {"like": "infantry", "meleeBonus": 2}, "infantry": {"meleeBonus": 1}})");
        ASSERT_EQ(field.charge("a", "b"), ok);
        field.standAll();
        field.melee(ours, theirs);
        EXPECT_EQ(field["b"].strength, left);
        EXPECT_EQ(field["a"].strength, 12);
        EXPECT_TRUE(field.told("a (upper dice, +2) fought Infantry b (+1)"));
    }
}

TEST(D20_MeleeBonus, ItIsAddedAfterDoubling) {
    // Twice 2, and 1, ties with a 5. Twice 3 would beat it.
    Field field({red("a", "cavalry", {{50, 60}}), blue("b", "infantry", {{50, 50}})}, {},
                R"("unitTypes": {"cavalry": {"meleeBonus": 1}})");
    ASSERT_EQ(field.charge("a", "b"), ok);
    field.standAll();
    field.melee(2, 5);
    EXPECT_TRUE(field.told("0 won, 0 lost, 6 tied"));
}

TEST(D20_MeleeBonus, WorkedExampleOneAgainstOne) {
    const std::array<double, 3> odds = macduff::oddsOfPair(false, false, false, 1);
    expectChances({odds.begin(), odds.end()}, {10 / 36., 5 / 36., 21 / 36.});
}

TEST(T12_FireArc, InMacDuffAUnitShootsOnlyIntoItsArcAndTakesAMoveToTurn) {
    Field field({red("a", "field-gun", {{50, 60}}), blue("ahead", "infantry", {{58, 50}}),
                 blue("aside", "infantry", {{62, 50}}, R"("facing": 90)")},
                {}, withOption(R"("fireArc": 90)"));
    EXPECT_EQ(field.mayFire("a", "ahead"), ok);
    EXPECT_EQ(field.mayFire("a", "aside"), "T12");
    field.command({"a"}, Order::Move);
    ASSERT_EQ(field.move("a", {}, 90), ok) << "a gun needs no limber to turn";
    EXPECT_NE(field.mayFire("a", "aside"), "T12");
    EXPECT_EQ(field.mayFire("a", "ahead"), "T12");
}

TEST(T12_FireArc, HeldFireWaitsForTheArcButAFrontalChargeIsMetWhateverItIs) {
    const Parts units{red("a", "cavalry", {{57, 58}}), blue("b", "infantry", {{50, 50}}, facingSouth)};
    Field crossing(units, {}, withOption(R"("fireArc": 20)"));
    Field charging = crossing;
    crossing.command({"b"}, Order::Hold);
    ASSERT_EQ(crossing.march("a", {{56, 56}, {44, 56}}), ok);
    ASSERT_EQ(crossing.pending().purpose, Purpose::Reaction);
    EXPECT_NEAR(crossing["a"].at.x, 50 + 6 * std::tan(std::numbers::pi / 18), 0.01);

    ASSERT_EQ(charging.charge("a", "b"), ok);
    EXPECT_EQ(charging.fire("b", "a"), ok);
}

TEST(T13_DoubtfulSight, InMacDuffADieComesBeforeTheVolleyWhichIsSpentIfItFails) {
    EXPECT_EQ(Field(atRifleRange(), hedgeBetween).mayFire("a", "b"), "D7");
    Field field(atRifleRange(), hedgeBetween, withOption(R"("doubtfulSight": true)"));
    EXPECT_NEAR(field.odds("a", "b").front(), 0.5 + 0.5 / 64, 1e-9);
    field.command({"a"}, Order::Shoot);
    ASSERT_EQ(field.fire("a", "b"), ok);
    EXPECT_EQ(field.pending(), Pending::roll(Side::Red, Purpose::Sight, 1, field.id("a")));
    EXPECT_EQ(gameFrom(savedText(field.game)).state(), field.game.state());
    Field unlucky = field;
    unlucky.roll({3});
    EXPECT_EQ(unlucky.pending().kind, Pending::Kind::Card);

    field.roll({4});
    EXPECT_EQ(field.pending(), Pending::roll(Side::Red, Purpose::Fire, 6, field.id("a")));
    EXPECT_NEAR(field.odds("a", "b").front(), 1.0 / 64, 1e-9) << "the doubt is over";
}

TEST(T13_DoubtfulSight, ADoubtfulLineServesForNoChargeNoHeldFireAndNoUnseenTarget) {
    Field field({red("a", "infantry", {{50, 60}}), blue("b", "infantry", {{50, 50}}, facingSouth)}, hedgeBetween,
                withOption(R"("doubtfulSight": true)"));
    EXPECT_EQ(Field(field).charge("a", "b"), "D10");
    field.command({"b"}, Order::Hold);
    ASSERT_EQ(field.march("a", {{50, 56}}), ok);
    EXPECT_EQ(field.pending().kind, Pending::Kind::Card);

    Battle foggy = Battle::exactly(
        scenarioText(atRifleRange(), hedgeBetween, withOption(R"("doubtfulSight": true, "fog": true)"), "macduff"));
    ASSERT_EQ(foggy.submit(Card{Side::Red}), ok);
    ASSERT_EQ(foggy.submit(Command{.verb = Verb::Order, .units = {0}, .order = Order::Move}), ok);
    foggy.roll({1});
    EXPECT_EQ(foggy.pending().kind, Pending::Kind::Card) << "to be asked for a shot would give the enemy away";
}

TEST(T13_DoubtfulSight, ACommanderIsNoTargetAlongADoubtfulLineWhileANearerEnemyIsInSight) {
    Parts units{red("a", "infantry", {{50, 57}}), blue("b", "colonel", {{50, 50}})};
    const std::string option = withOption(R"("doubtfulSight": true)");
    EXPECT_EQ(Field(units, hedgeBetween, option).mayFire("a", "b"), ok);
    units.push_back(blue("near", "infantry", {{50, 62}}));
    EXPECT_EQ(Field(units, hedgeBetween, option).mayFire("a", "b"), "D7");
}

TEST(T9_TraysInTheWay, MacDuffFiresThroughThoseThatTheSettingAllows) {
    for (const auto& [setting, pastFriend, pastEnemy] :
         {std::tuple("all", "T9", "T9"), {"friends", "T9", "ok"}, {"none", "ok", "ok"}}) {
        for (const auto& [side, expected] : {std::pair(&red, pastFriend), {&blue, pastEnemy}}) {
            Parts units = atRifleRange();
            units.push_back(side("between", "infantry", {{50, 53.5}}, ""));
            EXPECT_EQ(Field(units, {}, withOption(fmt::format(R"("traysBlockFire": "{}")", setting))).mayFire("a", "b"),
                      expected)
                << setting;
        }
    }
}

TEST(MacDuffSettings, ThePackGivesEachAsItIsSet) {
    const std::string plain = briefOf(Field(atRifleRange()));
    const std::string changed = briefOf(Field(
        atRifleRange(), {},
        withOption(
            R"("sequence": "alternate", "officer": "officerOnly", "trapped": "destroyed", "fireArc": 120, "doubtfulSight": true)") +
            R"(, "unitTypes": {"infantry": {"meleeBonus": 1}})"));
    for (const char* words : {"(D17)", "No NCO stands in", "or is destroyed", "120°", "(T13)", "melee bonus"}) {
        EXPECT_EQ(plain.find(words), std::string::npos) << words;
        EXPECT_NE(changed.find(words), std::string::npos) << words;
    }
    EXPECT_NE(plain.find("Shuffle"), std::string::npos);
    EXPECT_EQ(changed.find("Cards"), std::string::npos) << changed;
}

} // namespace sandtable::test
