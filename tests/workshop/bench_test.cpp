#include "workshop/drafts.h"
#include "workshop/test_bench.h"

namespace sandtable::test {

using workshop::BenchSetUp;
using workshop::RuleDraft;
using workshop::Trial;

namespace {
Trial trialOf(const RuleDraft& draft, const BenchSetUp& setUp, Verb verb) {
    const Read<workshop::BenchResult> result = workshop::tryOnTheBench(draft, setUp);
    if (!result) {
        throw std::runtime_error(result.error().front().text());
    }
    return result->trials.at(std::ranges::find(result->trials, verb, &Trial::verb) - result->trials.begin());
}

BenchSetUp riflesAt(double range, const std::string& ground = "open") {
    return {{{"rifle"}, {"rifle", ground}}, range};
}

double missesWith(int dice, double hit) { return std::pow(1 - hit, dice); }
} // namespace

TEST(TestBench, AShotIsTheRulesOwnBeforeAndAfter) {
    RuleDraft draft = blankRules();
    ASSERT_TRUE(draft.set("/weaponTypes/rifles/hits", {4, 5, 6}));
    BenchSetUp setUp = riflesAt(6);
    EXPECT_NEAR(trialOf(draft, setUp, Verb::Fire).before.odds.at(0).chance, missesWith(4, 1.0 / 3), 1e-9);
    EXPECT_NEAR(trialOf(draft, setUp, Verb::Fire).after.odds.at(0).chance, missesWith(4, 0.5), 1e-9);
    setUp.units.red.lost = 3;
    EXPECT_NEAR(trialOf(draft, setUp, Verb::Fire).after.odds.at(0).chance, 0.5, 1e-9) << "no recovery roll may mend it";

    const Trial far = trialOf(draft, riflesAt(6.5), Verb::Fire);
    EXPECT_EQ(far.after.refusal.value().rule, "M9");
    EXPECT_NE(far.after.refusal->message.find("too far"), std::string::npos);
}

TEST(TestBench, EveryKindOfCoverSheltersOnATableOnSquaresAndOnHexes) {
    RuleDraft hexes = blankRules("morschauser-grid");
    ASSERT_TRUE(hexes.set("/options/cells", "hex"));
    int tried = 0;
    for (const RuleDraft& draft : {blankRules(), blankRules("morschauser-grid"), hexes}) {
        for (const TerrainType& type : draft.rules().terrainTypes) {
            if (workshop::isForTheBench(type)) {
                const bool fromFlank = ++tried % 2 == 0;
                SCOPED_TRACE(draft.json().dump() + type.id);
                BenchSetUp setUp = riflesAt(6, type.id);
                setUp.fromFlank = fromFlank;
                setUp.units.red.ground = fromFlank ? type.id : "open";
                EXPECT_NEAR(trialOf(draft, setUp, Verb::Fire).after.odds.at(0).chance,
                            missesWith(4, (type.cover ? 1.0 / 6 : 1.0 / 3) * (type.saves ? 0.5 : 1)), 1e-9);
            }
        }
    }
}

TEST(TestBench, OneRoundOfMeleeIsSeenUnderEverySequence) {
    for (const char* sequence : {"initiative", "choice", "alternate", "cards"}) {
        RuleDraft draft = blankRules();
        ASSERT_TRUE(draft.set("/options/sequence", sequence));
        ASSERT_TRUE(draft.set("/options/meleeRounds", "one"));
        const Trial melee = trialOf(draft, riflesAt(4), Verb::Melee);
        const double allHit = std::pow(4.0 / 6, 4);
        EXPECT_NEAR(melee.after.chanceOfSuccess(), allHit * (1 - allHit), 1e-9) << sequence;
        EXPECT_GT(melee.before.chanceOfSuccess(), 0.3);
        EXPECT_FALSE(trialOf(draft, riflesAt(4), Verb::Fire).after.odds.empty()) << sequence;
    }
}

TEST(TestBench, FlanksAndCoverCountInAMeleeOnlyWhenTheRulesSaySo) {
    RuleDraft hexes = blankRules("morschauser-grid");
    ASSERT_TRUE(hexes.set("/options/cells", "hex"));
    for (RuleDraft draft : {blankRules(), blankRules("morschauser-grid"), hexes}) {
        ASSERT_TRUE(draft.set("/options/meleeFlanks", true));
        ASSERT_TRUE(draft.set("/options/meleeCover", true));
        const auto gain = [&](const BenchSetUp& setUp) {
            const Trial melee = trialOf(draft, setUp, Verb::Melee);
            return melee.after.chanceOfSuccess() - melee.before.chanceOfSuccess();
        };
        BenchSetUp flank = riflesAt(3);
        flank.fromFlank = true;
        EXPECT_NEAR(gain(riflesAt(3)), 0, 1e-9);
        EXPECT_GT(gain(flank), 0.1);
        for (const char* ground : {"woods", "wall", "hill"}) {
            EXPECT_LT(gain(riflesAt(3, ground)), -0.1) << ground;
        }
    }
}

TEST(TestBench, ToBeDestroyedIsOneOutcomeWithOrWithoutDice) {
    RuleDraft draft = blankRules();
    ASSERT_TRUE(draft.set("/options/overrunDice", true));
    const Trial overrun = trialOf(draft, {{{"tank"}, {"rifle"}}, 3}, Verb::Overrun);
    EXPECT_EQ(overrun.before.odds.back().label, "destroyed");
    EXPECT_EQ(overrun.after.odds.back().label, "destroyed");
    EXPECT_DOUBLE_EQ(overrun.after.odds.back().chance, 1.0 / 16);
}

TEST(TestBench, AnOverrunAndAChargeHaveTheirOddsOrTheirRefusals) {
    RuleDraft draft = blankRules();
    const BenchSetUp tank{{{"tank"}, {"rifle"}}, 3};
    EXPECT_EQ(trialOf(draft, tank, Verb::Overrun).after.chanceOfSuccess(), 1);
    EXPECT_EQ(trialOf(draft, tank, Verb::Melee).after.refusal.value().rule, "M16");
    EXPECT_TRUE(trialOf(draft, {tank.units, 11}, Verb::Overrun).after.refusal.value().rule.starts_with('M'));
    ASSERT_TRUE(draft.set("/options/overrun", false));
    EXPECT_EQ(trialOf(draft, tank, Verb::Overrun).before.chanceOfSuccess(), 1);
    EXPECT_TRUE(trialOf(draft, tank, Verb::Overrun).after.refusal);
    EXPECT_FALSE(workshop::tryOnTheBench(draft, {{{"tank", "woods"}, {"rifle"}}, 3}));

    RuleDraft macduff = blankRules("macduff");
    ASSERT_TRUE(macduff.set("/unitTypes/cavalry/meleeBonus", 2));
    const Trial charge = trialOf(macduff, {{{"cavalry"}, {"infantry"}}, 10}, Verb::Charge);
    EXPECT_GT(charge.after.chanceOfSuccess(), charge.before.chanceOfSuccess());
    EXPECT_GT(charge.before.chanceOfSuccess(), 0);
}

TEST(TestBench, ANewTypeIsTriedAgainstTheOneThatItIsLike) {
    RuleDraft draft = blankRules();
    ASSERT_TRUE(draft.addTypeLike("unitTypes/rifle", "Guards"));
    ASSERT_TRUE(draft.set("/unitTypes/guards/strength", 6));
    const Trial shot = trialOf(draft, {{{"guards"}, {"rifle"}}, 4}, Verb::Fire);
    EXPECT_NEAR(shot.before.odds.at(0).chance, missesWith(4, 1.0 / 3), 1e-9);
    EXPECT_NEAR(shot.after.odds.at(0).chance, missesWith(6, 1.0 / 3), 1e-9);
}

TEST(TestBench, EveryTypeOfEveryShippedRuleFileGetsOddsOrAReason) {
    std::vector<RuleDraft> drafts{blankRules(), blankRules("macduff")};
    for (const auto& shipped : shippedRuleFiles()) {
        drafts.emplace_back(*shipped.second.json);
    }
    Random random(3);
    for (const RuleDraft& draft : drafts) {
        const std::vector<UnitType>& types = draft.rules().unitTypes;
        for (const UnitType& type : types) {
            const BenchSetUp setUp =
                workshop::fitted({{{type.id}, {types[random.below(static_cast<int>(types.size()))].id}},
                                  random.between(0, 30),
                                  random.below(2) == 0},
                                 draft.rules());
            SCOPED_TRACE(draft.name() + ": " + type.id + " at " + setUp.units.blue.type);
            const Read<workshop::BenchResult> result = workshop::tryOnTheBench(draft, setUp);
            ASSERT_TRUE(result) << result.error().front().text();
            for (const Trial& trial : result->trials) {
                double total = 0;
                std::ranges::for_each(trial.after.odds, [&](const Chance& each) { total += each.chance; });
                EXPECT_NEAR(total, trial.after.refusal ? 0 : 1, 1e-6) << trial.name;
            }
        }
    }
}

} // namespace sandtable::test
