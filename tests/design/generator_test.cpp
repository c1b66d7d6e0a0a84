#include "support/battle.h"

#include "ai/generator/generator.h"
#include "design/balance.h"
#include "design/form.h"
#include "design/handicap.h"
#include "design/surprise.h"
#include "design/trial_games.h"
#include "io/scenario_writer.h"

#include <set>

namespace sandtable::test {

namespace {
using ai::generator::Country;
using ai::generator::Mission;
using ai::generator::TableSize;
using ai::generator::Wishes;

/// As it is read from its file, which must give no warning.
std::shared_ptr<const Rules> cleanlyRead(const Json& made) {
    const LoadedScenario loaded = readScenario(Json::parse(scenarioFileText(made))).value();
    EXPECT_TRUE(loaded.warnings.empty()) << made["title"] << ": " << loaded.warnings.front().text();
    return loaded.rules;
}

int piecesOfType(const Json& made, const char* type) {
    return static_cast<int>(
        std::ranges::count_if(made["terrain"], [&](const Json& piece) { return piece["type"] == type; }));
}

int strengthOfArmy(const Scenario& scenario, Side side) {
    int sum = 0;
    for (const Unit& unit : scenario.units) {
        sum += unit.side == side ? unit.strength : 0;
    }
    return sum;
}
} // namespace

class Generated : public testing::TestWithParam<std::string> {};

TEST(Generator, KnowsEveryRuleSetThatIsOffered) {
    for (const design::Entry::Choice& choice : design::ruleSetChoices()) {
        EXPECT_TRUE(ai::canGenerate(choice.value.get<std::string>())) << choice.label;
    }
}

TEST(Generator, NoTwoSeedsInARowShareAMissionACountryOrAClimate) {
    std::set<std::tuple<std::string, std::optional<Mission>>> missions;
    std::set<std::tuple<std::optional<Country>, std::optional<Climate>>> lands;
    Wishes last;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const Wishes next = ai::generator::settle({}, seed);
        ASSERT_TRUE(next.mission != last.mission && next.country != last.country && next.climate != last.climate)
            << seed;
        missions.emplace(next.rules, next.mission);
        lands.emplace(next.country, next.climate);
        last = next;
    }
    EXPECT_EQ(missions.size(), 4 * idsOf<Mission>.size());
    EXPECT_EQ(lands.size(), idsOf<Country>.size() * idsOf<Climate>.size());

    const Wishes inAForest{.country = Country::Forest};
    const Wishes next = ai::generator::settle(inAForest, ai::generator::seedUnlike(last, inAForest, 999));
    EXPECT_TRUE(next.mission != last.mission && next.climate != last.climate && next.country == Country::Forest);
}

TEST(Generator, AWishPastALimitIsRefusedWithThatLimit) {
    for (const auto& [wishes, limit] : std::vector<std::pair<Wishes, std::string>>{
             {{.units = 3}, "from 4 to 40"},
             {{.units = 41}, "from 4 to 40"},
             {{.table = TableSize{23, 48}}, "from 24 to 144"},
             {{.table = TableSize{145, 72}}, "from 24 to 144"},
             {{.table = TableSize{24, 73}}, "at most 3 times"},
             {{.rules = "morschauser-grid", .table = TableSize{40, 36}}, "multiple of 3"},
             {{.rules = "macduff", .table = TableSize{24, 24}, .units = 7}, "room for 6 units"},
             {{.rules = "chess"}, "these rules"}}) {
        const Verdict verdict = ai::generator::checkWishes(wishes);
        ASSERT_FALSE(verdict) << limit;
        EXPECT_NE(verdict.error().message.find(limit), std::string::npos) << verdict.error().message;
        EXPECT_THROW(ai::generateScenario(wishes, 1), std::invalid_argument);
    }
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        EXPECT_EQ(ai::generator::settle({.table = TableSize{25, 24}, .units = 12}, seed).rules, "morschauser");
    }
}

TEST_P(Generated, EveryMissionReadsCleanlyAndIsNotAnotherInDisguise) {
    std::set<std::string> ways;
    for (int mission = 0; mission < ai::generator::missionCount; ++mission) {
        const Json made = ai::generateScenario({GetParam(), static_cast<Mission>(mission)}, mission);
        const Scenario scenario = cleanlyRead(made)->scenario();
        std::string way = std::to_string(scenario.exits.size());
        for (const Objective& objective : scenario.objectives) {
            way += objective.eachTurn ? "turn" : std::to_string(objective.points);
        }
        for (std::size_t i = 0; i < scenario.events.size(); ++i) {
            way += scenario.events[i].winner() ? made["events"][i]["when"].begin().key() : "";
        }
        way += std::to_string(scenario.bridges.size()) +
               std::to_string(std::ranges::count(scenario.units, true, &Unit::frozen));
        ways.insert(way);
        EXPECT_EQ(scenario.briefing.find('{'), std::string::npos);
        EXPECT_NE(scenario.sides.red.briefing, scenario.sides.blue.briefing);
    }
    EXPECT_EQ(ways.size(), ai::generator::missionCount);
    EXPECT_EQ(ai::generateScenario(GetParam(), 5), ai::generateScenario(GetParam(), 5));
}

TEST_P(Generated, EveryCountryHasItsOwnGroundInEveryClimate) {
    const std::array<std::pair<const char*, int>, idsOf<Country>.size()> marks{{{"crops", 1},
                                                                                {"river", 1},
                                                                                {"woods", 3},
                                                                                {"hill", 5},
                                                                                {"building", 2},
                                                                                {"railway", 2},
                                                                                {"marsh", 3},
                                                                                {"water", 1},
                                                                                {"rough", 1},
                                                                                {"bunker", 1}}};
    std::set<std::string> places;
    std::uint64_t seed = 0;
    for (std::size_t country = 0; country < marks.size(); ++country) {
        for (std::size_t climate = 0; climate < idsOf<Climate>.size(); ++climate) {
            const Json made = ai::generateScenario({.rules = GetParam(),
                                                    .country = static_cast<Country>(country),
                                                    .climate = static_cast<Climate>(climate)},
                                                   ++seed);
            EXPECT_GE(piecesOfType(made, marks[country].first), marks[country].second) << marks[country].first << seed;
            EXPECT_EQ(made["table"]["climate"], idsOf<Climate>[climate]);
            const std::string briefing = made["briefing"];
            places.insert(briefing.substr(0, briefing.find(". ")));
        }
    }
    EXPECT_EQ(places.size(), seed);
}

TEST_P(Generated, TablesAndArmiesAreOfJustTheSizeThatIsAskedFor) {
    std::uint64_t seed = 0;
    for (const auto& [table, units] : std::vector<std::pair<TableSize, int>>{
             {{24, 24}, 4}, {{24, 24}, 6}, {{24, 72}, 7}, {{72, 24}, 19}, {{60, 60}, 40}, {{144, 144}, 40}}) {
        const Scenario scenario =
            cleanlyRead(ai::generateScenario({.rules = GetParam(), .table = table, .units = units}, ++seed))
                ->scenario();
        EXPECT_EQ(scenario.width, table.width);
        EXPECT_EQ(scenario.height, table.height);
        for (const Side side : bothSides) {
            EXPECT_EQ(std::ranges::count(scenario.units, side, &Unit::side), units);
        }
    }
}

TEST_P(Generated, TheReleasedClimateChangesOnlyTheLooks) {
    const auto bare = [](Json scenario) {
        scenario.erase("briefing");
        scenario["table"].erase("climate");
        for (const char* list : {"sides", "terrain"}) {
            for (Json& item : scenario[list]) {
                item.erase("uniform");
                item.erase("scene");
            }
        }
        return scenario;
    };
    for (std::uint64_t seed = 0; seed < idsOf<Climate>.size(); ++seed) {
        const auto climate = static_cast<Climate>(seed);
        const Json made = ai::generateScenario(GetParam(), seed, climate);
        EXPECT_EQ(bare(made), bare(ai::generateScenario(GetParam(), seed)));
        const Scenario scenario = cleanlyRead(made)->scenario();
        EXPECT_EQ(scenario.climate, climate);
        EXPECT_NE(scenario.sides.red.uniform, scenario.sides.blue.uniform);
        EXPECT_EQ(isColonial(scenario.sides.red.uniform), GetParam() == "macduff");
    }
}

TEST_P(Generated, AHandicapHelpsOneSideAndLeavesEveryMissionSound) {
    for (int mission = 0; mission < ai::generator::missionCount; ++mission) {
        const Json made = ai::generateScenario({GetParam(), static_cast<Mission>(mission)}, 100 + mission);
        const Scenario even = cleanlyRead(made)->scenario();
        const Side helped = bothSides[mission % 2];
        const double handicap = design::greatestHandicap * (helped == Side::Red ? 1 : -1);
        const Scenario uneven = cleanlyRead(design::withHandicap(made, even, handicap))->scenario();
        EXPECT_GT(strengthOfArmy(uneven, helped), strengthOfArmy(even, helped));
        EXPECT_LT(strengthOfArmy(uneven, enemyOf(helped)), strengthOfArmy(even, enemyOf(helped)));
    }
}

TEST_P(Generated, TrialGamesAreTheSameWhetherOrNotTheyShareAStudyOfTheGround) {
    for (const Mission mission : {Mission::Breach, Mission::NightRaid}) {
        const Json made = ai::generateScenario({GetParam(), mission, Country::Plain, {}, TableSize{36, 24}, 5}, 1);
        const std::shared_ptr<const Rules> first = cleanlyRead(made);
        const auto other =
            layOut(design::withHandicap(made, first->scenario(), 0.7), first->sharedSpace()).value().rules;
        const auto goOn = [] { return true; };
        const design::TrialGames shared(first);
        EXPECT_EQ(shared.play(first, 2, 1, goOn).games, 2);
        EXPECT_EQ(shared.play(other, 4, 1, goOn).units, design::TrialGames(other).play(other, 4, 1, goOn).units);
    }
}

INSTANTIATE_TEST_SUITE_P(RuleSets, Generated,
                         testing::Values("morschauser", "morschauser-platoon", "morschauser-grid", "macduff"),
                         nameOfCase);

TEST(Surprise, ARoutIsMadeFairUnderTheHouseRulesAndIsTheSameEachTime) {
    design::Draft like = design::Draft::blank("morschauser-grid");
    ASSERT_TRUE(like.edit([](Json& json) { json["unitTypes"]["engineers"]["strength"] = 8; }));
    const Wishes wishes{"morschauser-grid", Mission::Demolition, {}, {}, TableSize{36, 24}, 5};
    // With dice that the balancing never sees.
    const auto unfairnessOf = [&](Json scenario) {
        scenario["unitTypes"] = like.json()["unitTypes"];
        const ai::MatchResult result = ai::playMatch(Game(cleanlyRead(scenario), 0), {.games = 100, .seed = 99});
        return std::abs(design::redShareOf(result) - 0.5);
    };
    std::uint64_t rout = 0;
    while (unfairnessOf(ai::generateScenario(wishes, rout)) < 0.3) {
        ASSERT_LT(++rout, 60);
    }
    const design::Surprise made = design::balancedSurprise(wishes, rout, &like);
    EXPECT_LT(unfairnessOf(made.scenario), 0.2);
    EXPECT_EQ(made.games, 60);
    EXPECT_EQ(made.scenario["unitTypes"], like.json()["unitTypes"]);
    EXPECT_EQ(design::balancedSurprise(wishes, rout, &like).scenario, made.scenario);
}

TEST(Surprise, OneThatIsStoppedCanBePlayedAndClaimsNothing) {
    const design::Surprise made = design::balancedSurprise({}, 1, nullptr, [](double) { return false; });
    EXPECT_NE(cleanlyRead(made.scenario), nullptr);
    EXPECT_EQ(design::balanceInWords(made), "Its balance has not been tested");
    EXPECT_EQ(design::balanceInWords({.redShare = 0.5, .games = 60, .draws = 6}),
              "Red wins 45% of 60 trial games, and 10% are drawn");
}

} // namespace sandtable::test
