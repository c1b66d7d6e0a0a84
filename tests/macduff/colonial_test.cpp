// The shipped rule file: its spearmen are to be feared, and can be stopped.
#include "macduff/field.h"

namespace sandtable::test {

namespace {
struct Prospect {
    double wins = 0;
    double stopped = 0;
};

/// Of spearmen who charge a company in the open from 14″, which is beyond the range of its rifles.
Prospect chargeAtACompany(Order itsOrder, double itsFacing = 180) {
    std::string text = scenarioText({red("a", "spearmen", {{50, 66.5}}),
                                     blue("b", "infantry", {{50, 50}}, fmt::format(R"("facing": {})", itsFacing))},
                                    {}, "", "macduff");
    const std::string rules = R"("macduff")";
    Battle battle =
        Battle::exactly(text.replace(text.find(rules), rules.size(), sourceFile("scenarios/rules/colonial.json")));
    EXPECT_EQ(battle.mayFire("b", "a"), "D7");
    EXPECT_EQ(battle.submit(Card{Side::Blue}), ok);
    EXPECT_EQ(battle.submit(Command{.verb = Verb::Order, .units = {1}, .order = itsOrder}), ok);
    battle.roll({6});
    const Action charge = battle.game.rules().actions(battle.game.state(), 0, 1).back();
    return {charge.odds.at(0).chance, charge.odds.at(3).chance};
}
} // namespace

TEST(ColonialRules, OneVolleySeldomStopsSpearmenAndTheyNearlyAlwaysWinTheMelee) {
    const Prospect charge = chargeAtACompany(Order::None);
    // Five hits from six dice.
    EXPECT_NEAR(charge.stopped, 7 / 64., 1e-9);
    EXPECT_GT(charge.wins, 0.8);
    EXPECT_GT(chargeAtACompany(Order::None, 0).wins, 0.95);
}

TEST(ColonialRules, ACompanyThatHoldsItsFireUsuallyStopsThem) {
    const Prospect charge = chargeAtACompany(Order::Hold);
    // Five hits from twelve.
    EXPECT_NEAR(charge.stopped, 3302 / 4096., 1e-9);
    EXPECT_LT(charge.wins, 0.2);
}

} // namespace sandtable::test
