#include "support/battle.h"

#include "game/group_planner.h"

namespace sandtable::test {

namespace {
/// Plans the move, and makes it.
std::vector<MemberPlan> moveAsGroup(Battle& battle, const std::vector<UnitId>& units, Point shift, double turn = 0) {
    std::vector<MemberPlan> plans = GroupPlanner(View(battle.game, Side::Red), units).aim(shift, turn);
    for (const MemberPlan& plan : plans) {
        EXPECT_TRUE(plan.refusal || battle.submit(plan.command) == ok) << battle.message;
    }
    return plans;
}
} // namespace

TEST(GroupMove, AColumnMovesIntoItsOwnPlacesWhicheverWayItGoes) {
    for (const double step : {-1.0, 1.0}) {
        Battle battle({red("a", "rifle", {{50, 50}}), red("b", "rifle", {{50, 51}}), red("c", "rifle", {{50, 52}})});
        moveAsGroup(battle, {1, 0, 2}, {0, step});
        EXPECT_EQ(battle["a"].at, (Point{50, 50 + step}));
        EXPECT_EQ(battle["b"].at, (Point{50, 51 + step}));
        EXPECT_EQ(battle["c"].at, (Point{50, 52 + step}));
    }
}

TEST(GroupMove, EachHasItsOwnReachAndStops) {
    Battle battle({red("foot", "rifle", {{40, 50}}), red("tank", "tank", {{45, 50}}), red("wood", "rifle", {{50, 50}}),
                   red("gun", "field-gun", {{55, 50}})},
                  {box("woods", {48, 40}, {52, 47})});
    const std::vector<MemberPlan> plans = moveAsGroup(battle, {0, 1, 2, 3}, {0, -8});
    EXPECT_NEAR(battle["foot"].at.y, 44, 1e-6);
    EXPECT_NEAR(battle["tank"].at.y, 42, 1e-6);
    EXPECT_LT(distance(battle["wood"].at, {50, 47}), 0.1);
    EXPECT_FALSE(battle["gun"].deeds.moved);
    EXPECT_EQ(std::ranges::count_if(plans, &MemberPlan::fallsShort), 3);
    EXPECT_EQ(plans.back().refusal.value_or(Refusal{}).rule, "M8");
}

TEST(GroupMove, ItsPreviewSaysWhoWouldEndInCloseCombat) {
    Battle battle({red("a", "rifle", {{40, 50}}), red("b", "mg", {{50, 50}}), blue("x", "rifle", {{50, 44}})});
    const std::vector<MemberPlan> plans = moveAsGroup(battle, {0, 1}, {0, -4.5});
    EXPECT_FALSE(plans.at(0).combatOdds);
    EXPECT_EQ(plans.at(1).combatOdds, battle.game.rules().meleeOdds(battle.game.state(), 1, 2).value().win);
}

TEST(GroupMove, ALineWheelsAboutItsMiddle) {
    Battle battle({red("a", "rifle", {{48, 50}}), red("b", "rifle", {{50, 50}}), red("c", "rifle", {{52, 50}})});
    moveAsGroup(battle, {0, 1, 2}, {0, -3}, 90);
    EXPECT_LT(distance(battle["a"].at, {50, 45}), 1e-6);
    EXPECT_LT(distance(battle["c"].at, {50, 49}), 1e-6);
    EXPECT_NEAR(battle["c"].facing, 90, 1e-6);
}

TEST(GroupMove, WhatIsPreviewedIsLegalAndIsWhatHappensInEveryBattle) {
    Random random(14);
    int made = 0;
    for (const std::string& path : shippedScenarios()) {
        Game game = gameFrom(sourceFile(path), DiceSource::Seeded);
        for (game.rollOn(); game.pending().purpose == Purpose::Deploy || game.pending().purpose == Purpose::Orders;) {
            const Side side = game.pending().side;
            const std::vector<UnitId> units = game.situation().traysOf(side);
            const Point shift{random.between(-8, 8), random.between(-8, 8)};
            for (const MemberPlan& plan : GroupPlanner(View(game, side), units).aim(shift, 0)) {
                // Under fog a unit may meet what the plan could not know of.
                if (!plan.refusal && !game.situation().foggy()) {
                    ASSERT_TRUE(game.submit(plan.command)) << path;
                    EXPECT_LT(distance(game.state().units[plan.command.unit].at, plan.tray.centre), 1e-6) << path;
                    ++made;
                    // The next would need a card of its own.
                    if (game.rules().actsUnitByUnit() && game.state().turn > 0) {
                        break;
                    }
                }
            }
            if (game.state().turn > 1 || !game.submit(Command{Verb::End})) {
                break;
            }
            game.rollOn();
        }
    }
    EXPECT_GT(made, 100);
}

} // namespace sandtable::test
