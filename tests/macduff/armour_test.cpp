#include "macduff/field.h"

namespace sandtable::test {

namespace {
Field duel(std::string_view ours, std::string_view theirs, double y, const Parts& terrain = {},
           std::string_view more = "") {
    return Field({red("a", ours, {{50, y}}), blue("b", theirs, {{50, 50}}, facingSouth)}, terrain, more);
}
} // namespace

TEST(D21_TanksAndAntiTankGuns, EveryFigureOfThemIsMarkedAsOurs) {
    const Field field = duel("tank", "anti-tank-gun", 70);
    for (const UnitId unit : {0, 1}) {
        for (const Stat& stat : field.game.rules().card(field.game.state(), unit).stats) {
            EXPECT_EQ(stat.origin, stat.label.starts_with("leader") ? "A" : "H") << stat.label;
        }
    }
}

TEST(D21_TanksAndAntiTankGuns, WorkedExampleTheChanceOfKnockingOutATank) {
    for (const auto& [firer, chance] : {std::pair("tank", 1 - std::pow(5 / 6., 3)),
                                        {"field-gun", 1 - std::pow(5 / 6., 4)},
                                        {"anti-tank-gun", 1 - std::pow(4 / 6., 3)}}) {
        expectChances(duel(firer, "tank", 70).odds("a", "b"), {1 - chance, 0, 0, chance});
    }
    EXPECT_EQ(duel("mg", "tank", 60).mayFire("a", "b"), "D9");
    EXPECT_EQ(duel("anti-tank-gun", "infantry", 60).mayFire("a", "b"), "D21");
}

TEST(D21_TanksAndAntiTankGuns, ATanksMgFiresBeforeItsGunCanBreachTheCover) {
    Field field = duel("tank", "infantry", 58, {box("crops", {40, 40}, {60, 50.5})});
    field.command({"a"}, Order::Shoot);
    ASSERT_EQ(field.fire("a", "b"), ok);
    field.roll({6, 6, 1});
    EXPECT_TRUE(field.game.state().breaches.empty());
    field.roll({6, 6, 1});
    field.roll({1});
    EXPECT_EQ(field.game.state().breaches.size(), 1);
    EXPECT_EQ(field["b"].strength, 10);
}

TEST(D21_TanksAndAntiTankGuns, ATankIgnoresWirePaysForBadGoingAndTakesNoPartInCharges) {
    Field wired = duel("tank", "infantry", 80, {line("wire", {{0, 75}, {100, 75}})});
    ASSERT_EQ(wired.march("a", {{50, 68}}), ok);
    EXPECT_EQ(wired["a"].at, (Point{50, 68}));

    Field mired = duel("tank", "infantry", 80, {box("rough", {0, 60}, {100, 90})});
    EXPECT_EQ(mired.march("a", {{50, 75.9}}), "D6");
    EXPECT_EQ(mired.march("a", {{50, 76}}), ok);

    EXPECT_EQ(duel("tank", "infantry", 58).charge("a", "b"), "D10");
    EXPECT_EQ(duel("infantry", "tank", 58).charge("a", "b"), "D1");
}

TEST(D21_TanksAndAntiTankGuns, AnAntiTankGunCanLimberGoSixInchesAndBeReadyAgain) {
    Field field = duel("anti-tank-gun", "tank", 80);
    EXPECT_EQ(field.march("a", {{50, 73.9}}, {Drill::Limber}, {Drill::Unlimber}), "D6");
    EXPECT_EQ(field.march("a", {{50, 74}}, {Drill::Limber}, {Drill::Unlimber}), ok);
}

TEST(D21_TanksAndAntiTankGuns, AScenariosOwnTypeOfTheSameIdTakesNothingFromOurs) {
    for (const char* id : {"tank", "Tank"}) {
        const Field field = duel(id, "anti-tank-gun", 70, {},
                                 fmt::format(R"("unitTypes": {{
            "{}": {{"class": "tank", "tray": [2, 2], "move": 9, "strength": 2, "weapons": {{"gun": {{"range": 30}}}}}},
            "anti-tank-gun": {{"like": "field-gun"}}}})",
                                             id));
        const UnitType& tank = field.game.scenario().typeOf(0);
        EXPECT_EQ(tank.id, id);
        EXPECT_EQ(tank.weapons.size(), 1);
        EXPECT_EQ(tank.figure, "");
        EXPECT_FALSE(tank.crushesWire);
        EXPECT_EQ(field.game.scenario().typeOf(1).drillCost, 6);
    }
    const Field changed = duel("tank", "infantry", 70, {}, R"("unitTypes": {"tank": {"move": 9}})");
    EXPECT_EQ(changed.game.scenario().typeOf(0).weapons.size(), 2);
}

} // namespace sandtable::test
