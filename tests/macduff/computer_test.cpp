// The computer players under MacDuff's settings.
#include "ai/skirmish.h"

#include "macduff/field.h"

namespace sandtable::test {

namespace {
std::string battleOf(const Parts& units, std::string_view more, const Parts& terrain = {}) {
    return scenarioText(units, terrain, more, "macduff");
}

/// What the hard player does with red's first card, once its unit has obeyed.
std::pair<Order, Command> firstDeed(const std::string& scenario) {
    Battle battle = Battle::exactly(scenario);
    EXPECT_EQ(battle.submit(Card{Side::Red}), ok);
    const Command order = planlessChoice(battle).command;
    EXPECT_EQ(battle.submit(order), ok);
    while (battle.pending().kind == Pending::Kind::Roll) {
        battle.roll({6});
    }
    return {order.order,
            battle.pending().isDecision(Purpose::Action) ? planlessChoice(battle).command : Command{Verb::Pass}};
}

const std::string redsFarm = R"("objectives": [{"name": "Farm", "at": [50, 60], "radius": 4, "heldBy": "red"}])";
} // namespace

TEST(MacDuffComputer, AMeleeBonusMakesAChargeWorthWhileForItsOwnerAndNotAgainstHim) {
    const auto orderWith = [](int ours, int theirs) {
        return firstDeed(battleOf({red("a", "ours", {{50, 60}}), blue("b", "theirs", {{50, 50}})},
                                  fmt::format(R"("unitTypes": {{"ours": {{"like": "infantry", "meleeBonus": {}}},
                                                 "theirs": {{"like": "infantry", "meleeBonus": {}}}}})",
                                              ours, theirs)))
            .first;
    };
    EXPECT_EQ(orderWith(2, 0), Order::Charge);
    EXPECT_NE(orderWith(0, 2), Order::Charge);
}

TEST(MacDuffComputer, ItChargesTheEnemyThatWouldBeDestroyedForWantOfRoom) {
    const auto targetWhere = [](double riverFrom) {
        return firstDeed(battleOf({red("a", "cavalry", {{50, 60}}), blue("west", "cavalry", {{44, 50}}),
                                   blue("east", "cavalry", {{56, 50}})},
                                  R"("options": {"trapped": "destroyed"})",
                                  {line("river", {{riverFrom, 48.8}, {riverFrom + 20, 48.8}})}))
            .second.target;
    };
    EXPECT_EQ(targetWhere(28), 1);
    EXPECT_EQ(targetWhere(52), 2);
}

TEST(MacDuffComputer, EveryPlayerTurnsAGunToBringAnEnemyIntoItsArcWithoutLimbering) {
    const std::string scenario = battleOf(
        {red("a", "field-gun", {{50, 60}}, facingSouth), blue("b", "wagon", {{50, 40}}), blue("c", "mg", {{2, 2}})},
        R"("turns": 5, "options": {"fireArc": 60}, "numbers": {"obeyFrom": 1}, )" + redsFarm);
    for (const PlayerKind kind : {PlayerKind::Normal, PlayerKind::Hard, PlayerKind::Rush, PlayerKind::Hold}) {
        const Skirmish fought(scenario, kind, PlayerKind::Hold);
        const Events& events = fought.game.events();
        const auto first = [&](Happening what) {
            return std::ranges::find_if(events,
                                        [what](const Event& event) { return event.what == what && event.unit == 0; });
        };
        EXPECT_LT(first(Happening::Fired), first(Happening::Drilled)) << idOf(kind);
    }
}

TEST(MacDuffComputer, ItTakesTheShotsThatTheSettingsOpen) {
    const Parts units{red("a", "mg", {{50, 60}}), blue("b", "infantry", {{50, 52}}, R"("formation": "column")")};
    const Parts hedge{line("hedge", {{20, 57}, {80, 57}})};
    EXPECT_NE(firstDeed(battleOf(units, redsFarm, hedge)).first, Order::Shoot);
    EXPECT_EQ(firstDeed(battleOf(units, R"("options": {"doubtfulSight": true}, )" + redsFarm, hedge)).first,
              Order::Shoot);

    const Parts screened{red("a", "field-gun", {{50, 60}}), blue("car", "armoured-car", {{50, 30}}),
                         blue("wagon", "wagon", {{50, 40}})};
    EXPECT_NE(firstDeed(battleOf(screened, redsFarm)).second.target, 1);
    EXPECT_EQ(firstDeed(battleOf(screened, R"("options": {"traysBlockFire": "friends"}, )" + redsFarm)).second.target,
              1);
}

TEST(MacDuffComputer, WhereOnlyFootHoldsGroundItSendsItsFoot) {
    const Skirmish fought(
        battleOf({red("foot", "infantry", {{50, 90}}), red("horse", "cavalry", {{50, 70}}),
                  red("col", "colonel", {{56, 88}}), blue("b", "mg", {{2, 2}})},
                 R"("options": {"holding": "foot"}, "numbers": {"obeyFrom": 1}, )" + attacking({50, 60}, 6)),
        PlayerKind::Normal, PlayerKind::Hold);
    EXPECT_LE(distance(fought["foot"].at, {50, 60}), 3);
}

TEST(MacDuffComputer, ATankCrossesWireAndAnAntiTankGunGoesForTheTank) {
    const Skirmish fought(
        battleOf({red("tank", "tank", {{50, 80}}), red("col", "colonel", {{56, 82}}, R"("link": "radio")"),
                  red("hq", "brigade-hq", {{60, 90}}), blue("b", "infantry", {{50, 50}}, facingSouth)},
                 attacking({50, 50}, 8), {line("wire", {{0, 72}, {100, 72}})}),
        PlayerKind::Normal, PlayerKind::Hold);
    EXPECT_EQ(fought.game.state().result->winner, Side::Red);
    EXPECT_TRUE(fought.did("tank", Happening::Fired));

    const auto [order, deed] = firstDeed(battleOf(
        {red("a", "anti-tank-gun", {{50, 60}}), blue("wagon", "wagon", {{44, 50}}), blue("tank", "tank", {{56, 40}})},
        redsFarm));
    EXPECT_EQ(deed, (Command{Verb::Fire, 0, 2}));
}

TEST(MacDuffComputer, TurnAboutEveryPlayerFightsABattleToItsEnd) {
    std::string text = sourceFile("scenarios/brakspruit-drift.json");
    text.insert(text.find('{') + 1, R"("options": {"sequence": "alternate"},)");
    for (const auto& [ours, theirs] :
         {std::pair(PlayerKind::Normal, PlayerKind::Rush), {PlayerKind::Hard, PlayerKind::Hold}}) {
        const Skirmish fought(text, ours, theirs);
        EXPECT_TRUE(fought.game.state().result);
        EXPECT_GT(std::ranges::count(fought.game.events(), Happening::Fired, &Event::what), 10);
    }
}

} // namespace sandtable::test
