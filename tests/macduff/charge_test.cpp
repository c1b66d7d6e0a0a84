#include "macduff/field.h"

#include "io/saved_game.h"

namespace sandtable::test {

namespace {
/// Red at (50, y), and blue at (50, 50) with its back turned unless `more` says otherwise.
Field meeting(std::string_view charger, std::string_view target, std::string_view more = "", const Parts& terrain = {},
              double y = 60) {
    return Field({red("a", charger, {{50, y}}), blue("b", target, {{50, 50}}, more),
                  blue("reserve", "infantry", {{10, 10}}), red("rest", "infantry", {{90, 10}})},
                 terrain);
}

Field inMelee(std::string_view charger, std::string_view target, const Parts& terrain = {}) {
    Field field = meeting(charger, target, "", terrain);
    EXPECT_EQ(field.charge("a", "b"), ok) << field.message;
    field.standAll();
    return field;
}
} // namespace

TEST(D10_Charging, GoesStraightToContactAtTheUsualCosts) {
    Field field = meeting("infantry", "infantry", "", {}, 64);
    ASSERT_EQ(field.charge("a", "b"), ok);
    EXPECT_LE(field.gapBetween("a", "b"), touchingGap);
    EXPECT_EQ(field.command({"b"}, Order::Move), "D3") << "it has lost its action";
    EXPECT_EQ(meeting("infantry", "infantry", "", {}, 64.2).charge("a", "b"), "D10");
    EXPECT_EQ(meeting("infantry", "infantry", "", {line("stream", {{0, 56}, {99, 56}})}, 62).charge("a", "b"), "D10");
    EXPECT_EQ(meeting("infantry", "infantry", "", {box("woods", {40, 54}, {60, 55})}).charge("a", "b"), "D10");
    EXPECT_EQ(meeting("mg", "infantry").charge("a", "b"), "D10");
}

TEST(D10_Charging, IsFrontalWithinFortyFiveDegreesOfTheFrontCorners) {
    for (const auto& [x, frontal] : {std::pair(59.0, true), {59.1, false}}) {
        Field field({red("a", "infantry", {{x, 57}}), blue("b", "infantry", {{50, 50}}, facingSouth)});
        ASSERT_EQ(field.charge("a", "b"), ok) << field.message;
        EXPECT_EQ(field.pending().isDecision(Purpose::Reaction), frontal);
    }
}

TEST(D10_Charging, ATurnThatDoesNotFitIsSkippedAndANeighbourKeepsItsReaction) {
    Field field({blue("b", "infantry", {{20, 10}}, facingSouth), blue("c", "infantry", {{26, 10}}, facingSouth),
                 red("a", "infantry", {{21, 20}}), red("d", "infantry", {{30, 20}})});
    ASSERT_EQ(field.charge("a", "b"), ok) << field.message;
    field.pass();
    EXPECT_LE(field.gapBetween("a", "b"), touchingGap);
    EXPECT_LE(field.gapBetween("a", "c"), touchingGap);
    ASSERT_EQ(field.charge("d", "c"), ok) << field.message;
    EXPECT_EQ(field.pending(), Pending::decision(Side::Blue, Purpose::Reaction, 1));
}

TEST(D14_Morale, AChargerHaltedAtOnceStaysWhereItStood) {
    Field field({blue("b", "infantry", {{20, 10}}, facingSouth), red("a", "infantry", {{22, 14.8}}),
                 red("behind", "infantry", {{22, 16.8}})});
    ASSERT_EQ(field.charge("a", "b"), ok) << field.message;
    field.volley("b", "a", 3);
    EXPECT_EQ(field["a"].at, (Point{22, 14.8}));
}

TEST(D11_Reactions, TheTargetShootsAtThreeInchesAndMayStopTheCharge) {
    Field field = meeting("infantry", "infantry", facingSouth);
    field.volley("b", "a", 0);
    ASSERT_EQ(field.charge("a", "b"), ok);
    EXPECT_NEAR(field.gapBetween("a", "b"), 3, 1e-6);
    EXPECT_EQ(field.order(Verb::Countercharge, "b"), "D11");
    Field stopped = field;
    stopped.volley("b", "a", 3);
    EXPECT_NEAR(stopped.gapBetween("a", "b"), 3, 1e-6);
    field.volley("b", "a", 2);
    EXPECT_LE(field.gapBetween("a", "b"), touchingGap);
}

TEST(D11_Reactions, AColumnChargedFromTheFrontMayShoot) {
    Field field = meeting("infantry", "infantry", R"("facing": 180, "formation": "column")");
    EXPECT_EQ(field.mayFire("b", "a"), "D6");
    Field asReleased = earlier(field);
    ASSERT_EQ(asReleased.charge("a", "b"), ok);
    EXPECT_FALSE(asReleased.pending().isDecision(Purpose::Reaction));
    ASSERT_EQ(field.charge("a", "b"), ok);
    field.volley("b", "a", 3);
    EXPECT_TRUE(field.condition("a").halted);
}

TEST(D11_Reactions, CounterchargingCavalryMeetsHalfWayAndNeitherDoubles) {
    Field field = meeting("cavalry", "cavalry", facingSouth);
    ASSERT_EQ(field.charge("a", "b"), ok);
    ASSERT_EQ(field.order(Verb::Countercharge, "b"), ok);
    EXPECT_NEAR(field["b"].at.y, 51.5, 0.01);
    EXPECT_NEAR(field["a"].at.y, 53.5, 0.01);
    field.standAll();
    field.melee(3, 4);
    EXPECT_EQ(field["a"].strength, 0);
}

TEST(D11_Reactions, AGameSavedInTheMiddleOfOneResumesExactly) {
    Field field = meeting("infantry", "infantry", facingSouth);
    ASSERT_EQ(field.charge("a", "b"), ok);
    const std::string text = savedText(field.game);
    // With its inputs spoilt, it has only the stored state to go on.
    for (const std::string& saved :
         {text, std::string(text).replace(text.find(R"({"card":"red"})"), 14, R"({"card":"blue"})")}) {
        Field resumed = field;
        resumed.game = gameFrom(saved);
        EXPECT_EQ(resumed.game.checkpoint().has_value(), saved != text);
        EXPECT_TRUE(resumed.game.state() == field.game.state());
        resumed.volley("b", "a", 1);
        EXPECT_LE(resumed.gapBetween("a", "b"), touchingGap);
    }
}

TEST(D13_Melee, DicePairInOrderWithTheSurplusJoiningTheFirstPairs) {
    Field field = inMelee("infantry", "field-gun");
    EXPECT_EQ(field.pending(), Pending::roll(Side::Red, Purpose::Melee, 8, 0));
    field.roll({1, 2, 3, 6, 5, 1, 3, 1});
    field.roll({4, 3, 3, 5});
    EXPECT_EQ(std::pair(field["a"].strength, field["b"].strength), std::pair(11, 2));
    EXPECT_TRUE(field.condition("a").disordered && field.condition("b").disordered);
    EXPECT_NEAR(field["b"].at.y, 44, 1e-6);
    ASSERT_EQ(field.order(Verb::Occupy, "a"), ok);
    EXPECT_NEAR(field["a"].at.y, 50, 1e-6);
}

TEST(D13_Melee, ACavalryChargeDoublesItsScoresButNotAgainstCover) {
    Field open = inMelee("cavalry", "infantry");
    open.melee(3, 5);
    EXPECT_EQ(open["b"].strength, 6);
    Field cover = inMelee("cavalry", "infantry", {box("crops", {40, 40}, {60, 50.5})});
    cover.melee(3, 5);
    EXPECT_EQ(cover["a"].strength, 0);
}

TEST(D13_Melee, EqualLossesFightOn) {
    Field level = inMelee("infantry", "infantry");
    level.melee(3, 3);
    level.standAll();
    EXPECT_EQ(std::pair(level.game.state().turn, level.pending().purpose), std::pair(2, Purpose::Melee));
}

TEST(D13_Melee, ALoserWithNoRoomGoesAsFarAsItCanAndStaysInDisorder) {
    const auto loseByOne = [](Field field) {
        field.roll(Dice(12, 3));
        field.roll({2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3});
        return field;
    };
    const Field backToTheWater = inMelee("infantry", "infantry", {box("water", {30, 30}, {70, 49.5})});
    const Field field = loseByOne(backToTheWater);
    EXPECT_EQ(field["b"].strength, 11);
    EXPECT_NEAR(field["b"].at.y, 49.5, 0.01);
    EXPECT_TRUE(field.condition("b").disordered && field.told("could not get clear"));
    EXPECT_EQ(loseByOne(earlier(backToTheWater))["b"].place, Place::Destroyed);

    Field pinned = loseByOne(inMelee("infantry", "infantry", {box("water", {30, 30}, {70, 49.99})}));
    pinned.standAll();
    EXPECT_EQ(pinned.pending(), Pending::roll(Side::Red, Purpose::Melee, 12, 0)) << "still in contact, it fights on";
}

TEST(D13_Melee, VictoriousChargingCavalryChargesOnceMore) {
    Field field({red("a", "cavalry", {{50, 60}}), blue("b", "wagon", {{50, 50}}), blue("c", "wagon", {{50, 40}}),
                 blue("d", "wagon", {{50, 30}})});
    ASSERT_EQ(field.charge("a", "b"), ok);
    field.standAll();
    field.melee(6, 1);
    ASSERT_EQ(field.order(Verb::Charge, "a", "c"), ok) << field.message;
    field.melee(6, 1);
    EXPECT_EQ(field["c"].strength, 0);
    EXPECT_EQ(field.order(Verb::Charge, "a", "d"), "D13");
}

TEST(D13_Melee, OnlyAChargerChargesAgain) {
    Field field = meeting("infantry", "cavalry");
    ASSERT_EQ(field.charge("a", "b"), ok);
    field.standAll();
    field.melee(1, 6);
    EXPECT_EQ(field.order(Verb::Charge, "b", "a"), "D13");
    EXPECT_EQ(field.order(Verb::Occupy, "b"), ok);
}

TEST(Fault_WrongOdds, AChargesPreviewMatchesSamplingTheEngine) {
    constexpr int trials = 20'000;
    Field field = meeting("cavalry", "infantry", R"("facing": 180, "strength": 8)");
    const Rules& rules = field.game.rules();
    const Action preview = rules.actions(field.game.state(), 0, 1).back();
    EXPECT_NE(preview.detail.find("assuming that it is shot at"), std::string::npos);
    // The others stand first, so that the melee follows the charge at once.
    for (const char* unit : {"reserve", "rest", "redKeeper", "blueKeeper"}) {
        field.command({unit}, Order::None);
    }
    field.command({"b"}, Order::None);
    ASSERT_EQ(field.charge("a", "b"), ok);
    ASSERT_EQ(field.fire("b", "a"), ok);

    Random random(6);
    Distribution sampled(4);
    for (int i = 0; i < trials; ++i) {
        State state = field.game.state();
        Events events;
        while (state.pending.kind == Pending::Kind::Roll) {
            rules.apply(state, seededRoll(random.next(), 0, state.pending.dice), events);
        }
        const auto melee = std::ranges::find(events, Happening::FiguresPaired, &Event::what);
        int lead = 0;
        for (const Duel& duel : melee == events.end() ? std::vector<Duel>() : melee->duels) {
            lead += duel.lead;
        }
        sampled[melee == events.end() ? 3 : 1 - std::clamp(lead, -1, 1)] += 1.0 / trials;
    }
    for (std::size_t i = 0; i < sampled.size(); ++i) {
        EXPECT_NEAR(sampled[i], preview.odds.at(i).chance, 0.014) << preview.odds.at(i).label;
    }
}

} // namespace sandtable::test
