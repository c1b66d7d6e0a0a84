#include "support/battle.h"

#include "ai/generator/generator.h"
#include "ai/match.h"
#include "design/form.h"
#include "io/scenario_reader.h"
#include "io/scenario_writer.h"

#include <nlohmann/json.hpp>

#include <set>

namespace sandtable::test {

class Generated : public testing::TestWithParam<std::string> {};

TEST(Generator, KnowsEveryRuleSetThatIsOffered) {
    for (const design::Entry::Choice& choice : design::ruleSetChoices()) {
        EXPECT_TRUE(ai::canGenerate(choice.value.get<std::string>())) << choice.label;
    }
}

TEST_P(Generated, AHundredScenariosPassTheCheckAndAreAllDifferent) {
    std::set<std::string> tables;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        const Json scenario = Json::parse(scenarioFileText(ai::generateScenario(GetParam(), seed)));
        const Read<LoadedScenario> loaded = readScenario(scenario);
        ASSERT_TRUE(loaded) << seed << ": " << loaded.error().front().text();
        EXPECT_TRUE(loaded->warnings.empty()) << seed;
        tables.insert(scenario["terrain"].dump());
    }
    EXPECT_EQ(tables.size(), 100);
    EXPECT_EQ(ai::generateScenario(GetParam(), 5), ai::generateScenario(GetParam(), 5));
}

TEST_P(Generated, AClimateChangesOnlyTheLooks) {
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
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const auto climate = static_cast<Climate>(seed % idsOf<Climate>.size());
        const Json made = ai::generateScenario(GetParam(), seed, climate);
        EXPECT_EQ(bare(made), bare(ai::generateScenario(GetParam(), seed)));
        const Scenario scenario = readScenario(made).value().rules->scenario();
        EXPECT_EQ(scenario.climate, climate);
        EXPECT_NE(scenario.sides.red.uniform, scenario.sides.blue.uniform);
        EXPECT_EQ(isColonial(scenario.sides.red.uniform), GetParam() == "macduff");
        EXPECT_EQ(scenario.briefing.starts_with("The desert, 19"), climate == Climate::Desert);
        EXPECT_TRUE(
            std::ranges::any_of(scenario.terrain, [](const Feature& each) { return each.scene != Scene::Usual; }));
    }
}

// All hundred are played by `matches.sh generated`.
TEST_P(Generated, TheyPlayToAnEnd) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const Game start(readScenario(ai::generateScenario(GetParam(), seed)).value().rules, seed);
        EXPECT_EQ(ai::playMatch(start, {.games = 1, .seed = seed, .threads = 1}).games, 1);
    }
}

INSTANTIATE_TEST_SUITE_P(RuleSets, Generated,
                         testing::Values("morschauser", "morschauser-platoon", "morschauser-grid", "macduff"),
                         nameOfCase);

} // namespace sandtable::test
