#include "macduff/field.h"

#include "game/account.h"
#include "io/field.h"
#include "io/saved_game.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable::test {

namespace {
/// Two red units abreast, south of one blue unit whose back is turned.
Field abreast(std::string_view left = "infantry", const Parts& more = {}) {
    Parts units{red("a", left, {{47, 58}}), red("c", "infantry", {{53, 58}}), blue("b", "infantry", {{50, 50}}),
                blue("reserve", "infantry", {{10, 10}}), red("rest", "infantry", {{90, 10}})};
    units.insert(units.end(), more.begin(), more.end());
    return Field(units);
}

Field twoOnOne(Field field = abreast()) {
    EXPECT_EQ(field.charge("a", "b"), ok) << field.message;
    EXPECT_EQ(field.charge("c", "b"), ok) << field.message;
    field.standAll();
    return field;
}

/// Rolls a bout in which the first unit wins so many pairs, loses so many, and ties the rest.
void bout(Field& field, int won, int lost) {
    Dice ours(field.pending().dice, 1);
    std::fill_n(ours.begin(), won, 6);
    field.roll(ours);
    Dice theirs(field.pending().dice, 1);
    std::fill_n(theirs.begin() + won, lost, 6);
    field.roll(theirs);
}
} // namespace

TEST(D10_Charging, ASecondCompanyAbreastShiftsToAFreeLengthOfTheEdge) {
    Field field = abreast();
    ASSERT_EQ(field.charge("a", "b"), ok);
    EXPECT_EQ(earlier(field).charge("c", "b"), "T10");
    ASSERT_EQ(field.charge("c", "b"), ok) << field.message;
    EXPECT_LE(field.gapBetween("c", "b"), touchingGap);
    EXPECT_FALSE(overlap(field.stance("c").tray, field.stance("a").tray));
    EXPECT_EQ(field["c"].facing, 0);
    EXPECT_LT(field.gapBetween("c", "a"), 2 * touchingGap) << "it shifts no farther than it must";
}

TEST(D10_Charging, AShiftNeedsAFreeLengthAndTheMoveToGetThere) {
    const auto chargePast = [](Parts others, const Parts& terrain) {
        others.insert(others.end(), {red("a", "infantry", {{50, 52}}), blue("b", "infantry", {{50, 50}}),
                                     red("c", "infantry", {{50, 63.9}})});
        return Field(others, terrain).charge("c", "b");
    };
    EXPECT_EQ(chargePast({}, {}), ok) << "the flanks are free";
    EXPECT_EQ(chargePast({red("left", "infantry", {{44, 50}}), red("right", "infantry", {{56, 50}})}, {}), "T10");
    EXPECT_EQ(chargePast({}, {line("stream", {{40, 57}, {49, 57}}), line("stream", {{51, 57}, {60, 57}})}), "T10");
}

TEST(D11_Reactions, AShiftedChargeIsShotAtFromThreeInches) {
    Field field({red("a", "infantry", {{52, 60}}), blue("b", "infantry", {{50, 50}}, facingSouth),
                 red("wagon", "wagon", {{49, 54.2}})});
    ASSERT_EQ(field.charge("a", "b"), ok) << field.message;
    ASSERT_TRUE(field.pending().isDecision(Purpose::Reaction));
    EXPECT_NEAR(field.gapBetween("a", "b"), 3, 1e-4);
    field.pass();
    EXPECT_LE(field.gapBetween("a", "b"), touchingGap);
    EXPECT_GE(field["a"].at.x, 53);
}

TEST(D13_Melee, UnitsJoinedByContactShareOutTheirFiguresUpToTwoOnOne) {
    Field field = twoOnOne();
    for (const char* unit : {"a", "c"}) {
        EXPECT_EQ(field.pending(), Pending::roll(Side::Red, Purpose::Melee, 12, field.id(unit)));
        field.roll(Dice(12, 6));
        EXPECT_EQ(field.pending(), Pending::roll(Side::Blue, Purpose::Melee, 6, field.id("b")));
        EXPECT_EQ(field["b"].strength, 12) << "losses are taken when all have fought";
        field.roll({1, 6, 6, 6, 6, 6});
    }
    EXPECT_EQ(field["b"].strength, 10);
}

TEST(D13_Melee, TheSideThatLostMoreFallsBackEvenThoseThatWonTheirOwnPairs) {
    Field field = twoOnOne();
    const Point a = field["a"].at;
    bout(field, 2, 0);
    bout(field, 0, 3);
    EXPECT_TRUE(field.told("The Blue side won the melee"));
    EXPECT_EQ(field["a"].strength, 12);
    EXPECT_NEAR(distance(field["a"].at, a), 12, 1e-6);
    EXPECT_TRUE(field.condition("c").retreated && field.condition("b").disordered);
    EXPECT_EQ(field["b"].at, (Point{50, 50}));
    EXPECT_EQ(field.pending(), Pending::decision(Side::Blue, Purpose::FollowUp, field.id("b")));
}

TEST(D13_Melee, EachWinnerMayFollowUpAndTheReportTellsOneMelee) {
    Field field = twoOnOne();
    bout(field, 2, 0);
    bout(field, 0, 1);
    EXPECT_EQ(field.pending(), Pending::decision(Side::Red, Purpose::FollowUp, field.id("a")));
    EXPECT_TRUE(gameFrom(savedText(field.game)).state() == field.game.state());
    field.pass();
    ASSERT_EQ(field.order(Verb::Occupy, "c"), ok) << field.message;
    const std::string story = fmt::format("{}", fmt::join(accountOf(Replay(field.game)).front().paragraphs, " "));
    EXPECT_NE(story.find("in one melee in I9. The Red side won it, and cost the enemy 2 figures for the loss of 1."),
              std::string::npos)
        << story;
}

TEST(D13_Melee, ABeatenLineFallsStraightBackAndEachWinnerTakesTheGroundOpposite) {
    Field field({red("a", "infantry", {{3, 58}}), red("c", "infantry", {{9, 58}}), blue("b", "infantry", {{3, 50}}),
                 blue("d", "infantry", {{9, 50}})});
    ASSERT_EQ(field.charge("a", "b"), ok);
    ASSERT_EQ(field.charge("c", "d"), ok);
    field.standAll();
    while (field.pending().kind == Pending::Kind::Roll) {
        bout(field, field.pending().side == Side::Red ? 1 : 0, 0);
    }
    EXPECT_EQ(std::pair(field["b"].at, field["d"].at), std::pair(Point{3, 38}, Point{9, 38}));
    ASSERT_EQ(field.order(Verb::Occupy, "a"), ok);
    ASSERT_EQ(field.order(Verb::Occupy, "c"), ok);
    EXPECT_NEAR(distance(field["c"].at, {9, 50}), 0, 1e-6);
}

TEST(D13_Melee, ALoserBetweenTwoEnemiesGoesByAFreeEdge) {
    Field field =
        twoOnOne(Field({red("a", "infantry", {{40, 50}}, R"("facing": 90)"),
                        red("c", "infantry", {{60, 50}}, R"("facing": 270)"), blue("b", "infantry", {{50, 50}})}));
    bout(field, 1, 0);
    bout(field, 1, 0);
    EXPECT_NEAR(distance(field["b"].at, {50, 62}), 0, 1e-6);
}

TEST(D13_Melee, NobodyDoublesAgainstCavalryThatHasCountercharged) {
    Field field({red("a", "cavalry", {{50, 60}}), red("c", "cavalry", {{50, 40}}, facingSouth),
                 blue("b", "cavalry", {{50, 50}}, facingSouth)});
    ASSERT_EQ(field.charge("a", "b"), ok);
    ASSERT_EQ(field.order(Verb::Countercharge, "b"), ok);
    ASSERT_EQ(field.charge("c", "b"), ok);
    field.standAll();
    ASSERT_EQ(field.game.state().bouts.size(), 2);
    EXPECT_EQ(std::ranges::count_if(field.game.state().bouts, &Bout::doubled), 0);
}

TEST(D13_Melee, SidesWithEqualLossesAllStayAndFightOnNextTurn) {
    Field field = twoOnOne();
    bout(field, 2, 0);
    bout(field, 0, 2);
    EXPECT_EQ(field.game.state().turn, 2);
    EXPECT_TRUE(field.condition("a").engaged && field.condition("c").engaged && field.condition("a").disordered);
    field.standAll();
    EXPECT_EQ(field.game.state().bouts.size(), 2);
}

TEST(D13_Melee, InAJoinedMeleeOnlyTheChargingCavalryDoubles) {
    Field field = twoOnOne(abreast("cavalry"));
    const std::vector<Bout> bouts = field.game.state().bouts;
    ASSERT_EQ(bouts.size(), 2);
    EXPECT_EQ(std::tuple(bouts[0].ours, bouts[0].theirs, bouts[0].doubled), std::tuple(6, 4, true));
    EXPECT_EQ(std::tuple(bouts[1].ours, bouts[1].theirs, bouts[1].doubled), std::tuple(12, 8, false));
}

TEST(D13_Melee, AUnitThatTouchesMoreEnemiesThanItHasFiguresFightsOnce) {
    Field field({red("a", "infantry", {{50, 53}}), red("c", "infantry", {{50, 47}}), blue("b", "wagon", {{50, 50}})});
    field.standAll();
    field.melee(1, 6);
    EXPECT_EQ(field["a"].strength + field["c"].strength, 23);
    EXPECT_TRUE(field.condition("a").retreated && field.condition("c").retreated);
}

TEST(D13_Melee, AnOlderGameFightsTwoUnitsAtATime) {
    Field field = earlier(
        Field({red("a", "infantry", {{50, 52}}), red("c", "infantry", {{50, 48}}), blue("b", "infantry", {{50, 50}})}));
    field.standAll();
    field.roll(Dice(12, 1));
    EXPECT_EQ(field.pending(), Pending::roll(Side::Blue, Purpose::Melee, 12, field.id("b")));
}

TEST(D13_Melee, AGameSavedBetweenBoutsResumesAndOneWithTooManyFiguresIsRefused) {
    Field field = twoOnOne();
    bout(field, 2, 0);
    Json saved = Json::parse(savedText(field.game));
    // With no inputs, it has only the stored state to go on.
    saved["inputs"] = Json::array();
    field.game = gameFrom(saved.dump());
    bout(field, 0, 1);
    EXPECT_EQ(std::pair(field["b"].strength, field["c"].strength), std::pair(10, 11));
    saved["state"]["cards"]["bouts"][1]["ours"] = 13;
    EXPECT_FALSE(readGame(saved.dump()));
}

TEST(Fault_WrongOdds, ThePreviewOfAChargeIntoAMeleeMatchesSamplingTheEngine) {
    constexpr int trials = 5000;
    Field field = abreast("cavalry");
    for (const char* unit : {"reserve", "rest", "redKeeper", "blueKeeper"}) {
        field.command({unit}, Order::None);
    }
    ASSERT_EQ(field.charge("a", "b"), ok);
    const Rules& rules = field.game.rules();
    const Action preview = rules.actions(field.game.state(), field.id("c"), field.id("b")).back();
    EXPECT_NE(preview.detail.find("in one melee with"), std::string::npos) << preview.detail;
    ASSERT_EQ(field.charge("c", "b"), ok);
    EXPECT_NEAR(rules.meleeOdds(field.game.state(), field.id("b"), field.id("c"))->lose, preview.odds[0].chance, 1e-9);

    Random random(7);
    Distribution sampled(3);
    for (int i = 0; i < trials; ++i) {
        State state = field.game.state();
        Events events;
        while (state.pending.kind == Pending::Kind::Roll) {
            rules.apply(state, seededRoll(random.next(), 0, state.pending.dice), events);
        }
        const std::optional<Side> winner = std::ranges::find(events, Happening::LossesCounted, &Event::what)->side;
        sampled[winner ? 2 * static_cast<std::size_t>(*winner) : 1] += 1.0 / trials;
    }
    for (std::size_t i = 0; i < sampled.size(); ++i) {
        EXPECT_NEAR(sampled[i], preview.odds.at(i).chance, 0.02) << preview.odds.at(i).label;
    }
}

} // namespace sandtable::test
