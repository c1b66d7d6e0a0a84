#include "ai/skirmish.h"
#include "io/problems.h"
#include "io/scenario_reader.h"

namespace sandtable::test {

namespace {
Json withKeysShuffled(const Json& json, Random& random) {
    if (json.is_primitive()) {
        return json;
    }
    std::vector<std::pair<std::string, Json>> members;
    for (const auto& [key, value] : json.items()) {
        const int place = json.is_array() ? std::ssize(members) : random.below(static_cast<int>(members.size()) + 1);
        members.emplace(members.begin() + place, key, withKeysShuffled(value, random));
    }
    Json shuffled = json.is_array() ? Json::array() : Json::object();
    for (const auto& [key, value] : members) {
        (json.is_array() ? shuffled.emplace_back() : shuffled[key]) = value;
    }
    return shuffled;
}

std::string withTypes(std::string_view types) {
    return scenarioText({red("a", "guards", {{10, 10}}), blue("b", "mg", {{50, 50}})}, {},
                        fmt::format(R"("unitTypes": {{{}}})", types));
}
} // namespace

TEST(KeyOrder, MakesNoDifferenceToAGame) {
    for (const char* file : {"tests/io/every-key-morschauser.json", "tests/io/every-key-macduff.json"}) {
        const auto played = [](const Json& scenario) {
            const Game game = Skirmish(scenario.dump(), PlayerKind::Normal, PlayerKind::Normal).game;
            std::string weapons;
            for (UnitId id = 0; id < std::ssize(game.scenario().units); ++id) {
                for (const Weapon& weapon : game.scenario().typeOf(id).weapons) {
                    weapons += fmt::format("{} {}, ", weapon.name, weapon.range);
                }
            }
            const Json save = Json::parse(savedText(game));
            return weapons + save["inputs"].dump() + save["state"].dump();
        };
        const Json scenario = Json::parse(sourceFile(file));
        const std::string expected = played(scenario);
        Random random = seededRandom(3, 0);
        for (int i = 0; i < 6; ++i) {
            EXPECT_EQ(played(withKeysShuffled(scenario, random)), expected) << file;
        }
    }
}

TEST(KeyOrder, LikeCopiesATypeAsTheScenarioHasItWhereverThatIsWritten) {
    const Game game =
        gameFrom(withTypes(R"("guards": {"like": "line"}, "line": {"like": "rifle"}, "rifle": {"move": 8})"));
    EXPECT_EQ(game.scenario().typeOf(0).move, 8);
}

TEST(KeyOrder, ARingOfTypesStartsFromAStandardOneOrIsRefused) {
    const Game game =
        gameFrom(withTypes(R"("mg": {"like": "guards", "move": 2}, "guards": {"like": "mg", "melee": 6})"));
    EXPECT_EQ(game.scenario().typeOf(0).move, 6);
    EXPECT_EQ(game.scenario().typeOf(1).melee, 6);
    expectProblem(withTypes(R"("guards": {"like": "line"}, "line": {"like": "guards"})"), "unitTypes.guards.like",
                  "ring");
}

TEST(KeyOrder, AnOlderSaveAndAFileThatNeedsItsOrderAreReadAsTheyWere) {
    Json save = Json::parse(savedText(gameFrom(withTypes(R"("guards": {"like": "rifle"}, "rifle": {"move": 8})"))));
    save["ruleTable"].erase("corrections");
    EXPECT_EQ(readGame(save.dump()).value().game.scenario().typeOf(0).move, 6);

    const std::string needy = withTypes(R"("guards": {"like": "rifle", "weapons": {"rifles": {"minRange": 1}}},
                                           "rifle": {"weapons": {"rifles": null}})");
    const OpenedGame opened = readGame(needy).value();
    EXPECT_EQ(opened.game.scenario().typeOf(0).weapons.front().range, 6);
    EXPECT_EQ(opened.warnings.size(), 1);
    EXPECT_TRUE(readGame(savedText(opened.game)));
    EXPECT_TRUE(withCorrections(opened.game.scenario())) << "it can be played again";
}

} // namespace sandtable::test
