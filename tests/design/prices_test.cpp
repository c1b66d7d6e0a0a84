#include "support/battle.h"

#include "design/purchase.h"
#include "design/quick_battle.h"
#include "design/references.h"
#include "io/rule_file.h"
#include "io/rule_sets.h"

namespace sandtable::test {

namespace {
Json unbalancedQuickBattle(const Json& rules, Side side, std::uint64_t seed) {
    return design::quickBattle(rules, side, seed, [](double) { return false; }).scenario;
}
} // namespace

TEST(Prices, AHouseTypeCostsWhatItsFiguresSay) {
    const Scenario scenario =
        gameFrom(scenarioText({red("a", "rifle", {{50, 90}}, R"("strength": 2)"), blue("x", "rifle", {{50, 9}})}, {},
                              R"("unitTypes": {"twin": {"like": "rifle"}, "big": {"like": "rifle", "strength": 8},
        "swift": {"like": "rifle", "move": 12}, "marksmen": {"like": "rifle", "weapons": {"rifles": {"range": 18}}},
        "unarmed": {"like": "rifle", "melee": 0, "weapons": {"rifles": null, "at-grenades": null}}})"))
            .scenario();
    const design::PriceList prices = design::pricesIn(scenario);
    const auto priceOf = [&](std::string_view id) {
        return prices.types.at(std::ranges::find(scenario.rules.unitTypes, id, &UnitType::id) -
                               scenario.rules.unitTypes.begin());
    };
    EXPECT_EQ(priceOf("rifle"), design::priceOfFirstType);
    EXPECT_EQ(priceOf("twin"), priceOf("rifle"));
    EXPECT_GT(priceOf("big"), 1.5 * priceOf("rifle"));
    EXPECT_GT(priceOf("swift"), priceOf("rifle"));
    EXPECT_GT(priceOf("marksmen"), priceOf("rifle"));
    EXPECT_LT(priceOf("unarmed"), priceOf("rifle") / 2);
    EXPECT_GT(priceOf("heavy-artillery"), priceOf("field-gun")) << "though its range has no end";
    EXPECT_GT(priceOf("field-gun"), priceOf("anti-tank-gun"));
    EXPECT_LT(prices.units[0], prices.units[1]);
}

TEST(QuickBattle, IsInFogWithTheEnemyConcealedUnderAnyRuleFile) {
    for (const auto& [name, file] : shippedRuleFiles()) {
        const Scenario made = readScenario(unbalancedQuickBattle(*file.json, Side::Blue, 1)).value().rules->scenario();
        EXPECT_EQ(made.rules.name, file.table.name);
        EXPECT_TRUE(made.rules.isOn("fog")) << name;
        EXPECT_TRUE(made.sides.red.concealed);
        EXPECT_FALSE(made.sides.blue.concealed);
    }
}

TEST(Purchase, AnArmyOfOneUnitLeavesEveryEventSomeoneToBring) {
    for (const std::uint64_t seed : {14, 32}) {
        design::Purchase purchase(
            design::Draft::open(unbalancedQuickBattle("morschauser-grid", Side::Blue, seed)).value(), Side::Blue);
        ASSERT_TRUE(std::ranges::any_of(purchase.kept(), [&](UnitId id) {
            return design::isNamedBy(Json::parse(purchase.scenario().source), "arrive",
                                     purchase.scenario().units[id].id);
        }));
        purchase.buy(0, 1);
        const Read<LoadedScenario> loaded = readScenario(purchase.battle().value());
        EXPECT_TRUE(loaded) << seed << ' ' << loaded.error().front().text();
    }
}

TEST(Purchase, WhateverIsBoughtWithinTheBudgetMakesAPlayableBattle) {
    std::vector<Json> rules(ruleSetIds().size());
    std::ranges::copy(ruleSetIds(), rules.begin());
    for (const RuleFile& file : shippedRuleFiles() | std::views::values) {
        rules.push_back(*file.json);
    }
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        Random random(seed);
        const Side side = bothSides.at(random.below(2));
        design::Purchase purchase(
            design::Draft::open(unbalancedQuickBattle(rules[seed % rules.size()], side, seed)).value(), side);
        const std::vector<int> types = purchase.typesForSale();
        int bought = 0;
        for (int tries = 1 + random.below(40); tries > 0; --tries) {
            const int type = types[random.below(static_cast<int>(types.size()))];
            bought += purchase.mayBuy(type, 1) ? 1 : 0;
            purchase.buy(type, 1);
        }
        EXPECT_LE(purchase.spent(), purchase.budget());
        const Read<LoadedScenario> loaded =
            purchase.battle().and_then([](const Json& json) { return readScenario(json); });
        ASSERT_TRUE(loaded) << seed << ' ' << loaded.error().front().text();
        EXPECT_EQ(std::ranges::count(loaded->rules->scenario().units, side, &Unit::side),
                  bought + std::ssize(purchase.kept()));
        EXPECT_EQ(loaded->rules->scenario().events.size(), purchase.scenario().events.size()) << seed;
    }
}

} // namespace sandtable::test
