#include "plot/plots.h"

#include "io/rule_sets.h"

#include <set>

namespace sandtable::test {
namespace {
const std::string withCards = R"("options": {"chanceCards": true})";

Battle withDeck(const Parts& units, const Parts& cards) {
    return Battle::exactly(
        scenarioText(units, {}, fmt::format(R"({}, "chanceDeck": [{}])", withCards, fmt::join(cards, ", "))));
}

const Parts farApart{red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}})};
} // namespace

TEST(E3_ChanceCards, NoneIsTurnedWithoutTheOption) {
    EXPECT_EQ(Battle::exactly(scenarioText(farApart)).pending().purpose, Purpose::Initiative);
}

TEST(E3_ChanceCards, EachRuleSetHasADeckOfItsOwnInEqualThirds) {
    std::set<std::string> names;
    for (const std::string_view rules : ruleSetIds()) {
        const Game game = gameFrom(scenarioText({}, {}, "", rules));
        const std::vector<ChanceCard>& deck = game.scenario().chanceDeck;
        for (const Omen kind : {Omen::Blank, Omen::Good, Omen::Bad}) {
            EXPECT_EQ(std::ranges::count(deck, kind, &ChanceCard::kind), 4) << rules;
        }
        for (const ChanceCard& card : deck) {
            EXPECT_TRUE(names.insert(card.name).second && card.then.empty() == (card.kind == Omen::Blank)) << card.name;
        }
    }
}

TEST(E3_ChanceCards, EachSideTurnsOneATurnAndGoesThroughItsWholeDeckBeforeItIsShuffled) {
    Game game = gameFrom(scenarioText({red("a", "rifle", {{50, 90}}, R"("strength": 30)"),
                                       blue("b", "rifle", {{50, 10}}, R"("strength": 30)")},
                                      {}, withCards + R"(, "turns": 13)"),
                         DiceSource::Seeded);
    for (game.rollOn(); !game.state().result; game.rollOn()) {
        ASSERT_TRUE(game.submit(Command{Verb::End}));
    }
    PerSide<std::vector<int>> turned;
    for (const Event& event : game.events()) {
        if (event.what == Happening::ChanceCardTurned) {
            turned[event.side.value()].push_back(event.count);
        }
    }
    for (const Side side : bothSides) {
        ASSERT_EQ(turned[side].size(), 13);
        EXPECT_EQ(std::set(turned[side].begin(), turned[side].end() - 1).size(), 12);
    }
}

TEST(E3_ChanceCards, TheDiceFavourNoCard) {
    const Battle fresh = withDeck(farApart, Parts(7, "{}"));
    std::map<int, int> times;
    for (int thrown = 0; thrown < dieFaces * dieFaces; ++thrown) {
        Battle battle = fresh;
        battle.roll({1 + thrown / dieFaces, 1 + thrown % dieFaces});
        const std::vector<int>& turned = battle.game.state().chanceCards.red;
        ++times[turned.empty() ? -1 : turned.front()];
    }
    EXPECT_EQ(times, (std::map<int, int>{{-1, 1}, {0, 5}, {1, 5}, {2, 5}, {3, 5}, {4, 5}, {5, 5}, {6, 5}}));
}

TEST(E3_ChanceCards, AScenariosOwnCardIsReadFromTheSideThatTurnsIt) {
    Battle battle = withDeck(
        farApart,
        {R"({"then": [{"score": {"side": "own", "points": 3}}, {"strength": {"pick": "strongest", "side": "enemy", "by": -1}}]})"});
    battle.roll({1, 1});
    EXPECT_EQ(battle.game.state().points, (PerSide<int>{3, 0}));
    EXPECT_EQ(battle["b"].strength, 3);
    battle.roll({1, 1});
    EXPECT_EQ(battle.game.state().points, (PerSide<int>{3, 3}));
    EXPECT_EQ(battle["a"].strength, 3);
}

TEST(E3_ChanceCards, ACardPicksItsUnit) {
    const Parts units{red("foremost", "rifle", {{50, 30}}), red("rearmost", "rifle", {{50, 90}}),
                      red("weakest", "rifle", {{40, 60}}, R"("strength": 2, "fullStrength": 4)"),
                      red("strongest", "rifle", {{60, 60}}, R"("strength": 6)"), blue("b", "rifle", {{50, 10}})};
    for (const std::string_view pick : idsOf<Pick>) {
        Battle battle = withDeck(units, {fmt::format(R"({{"then": [{{"freeze": {{"pick": "{}"}}}}]}})", pick)});
        battle.roll({1, 1});
        EXPECT_TRUE(battle[pick].frozen) << pick;
        EXPECT_EQ(std::ranges::count(battle.game.state().units, true, &UnitState::frozen), 1);
    }
}

} // namespace sandtable::test
