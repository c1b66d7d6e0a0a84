// What a scenario says of its looks.
#include "io/problems.h"

#include "io/scenario_reader.h"
#include "io/unit_models.h"
#include "model/limits.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace sandtable::test {

namespace {
std::string dressed(std::string_view more, const Parts& terrain = {}, std::string_view rules = "morschauser") {
    return scenarioText({red("a", "mg", {{10, 90}}), blue("b", "mg", {{10, 10}})}, terrain, more, rules);
}

PerSide<Uniform> uniformsOf(const Game& game) {
    return {game.scenario().sides.red.uniform, game.scenario().sides.blue.uniform};
}

std::string withPictures(int units, const std::string& picture) {
    Parts parts{blue("b", "mg", {{10, 10}})};
    for (int i = 0; i < units; ++i) {
        parts.push_back(red(fmt::format("r{}", i), "mg", {{3.0 * (i + 1), 90}},
                            fmt::format(R"("name": "Coy {}", "picture": "{}")", i, picture)));
    }
    return scenarioText(parts);
}

std::string pictureOfLength(std::size_t bytes) {
    std::string picture = "data:image/png;base64,";
    picture.resize(bytes, 'A');
    return picture;
}
} // namespace

TEST(Appearance, IsReadInEitherCaseAndKeptInASave) {
    Json json = Json::parse(dressed(R"("sides": {"red": {"colour": " #A0b1C2 ", "uniform": "Snow-Suits"}})",
                                    {box("woods", {40, 40}, {50, 50}, R"("scene": "PINES")")}));
    json["table"]["Climate"] = "winter";
    const Game game = gameFrom(savedText(gameFrom(json.dump())));
    EXPECT_EQ(game.scenario().climate, Climate::Winter);
    EXPECT_EQ(game.scenario().sides.red.colour, 0xa0b1c2);
    EXPECT_EQ(game.scenario().sides.blue.colour, 0x2470dc);
    EXPECT_EQ(uniformsOf(game), (PerSide<Uniform>{Uniform::SnowSuits, Uniform::German}));
    EXPECT_EQ(game.scenario().terrain.at(0).scene, Scene::Pines);
}

TEST(Appearance, TheUsualUniformsSuitThePeriodAndDiffer) {
    EXPECT_EQ(uniformsOf(gameFrom(dressed(""))), (PerSide<Uniform>{Uniform::British, Uniform::German}));
    EXPECT_EQ(uniformsOf(gameFrom(dressed(R"("sides": {"red": {"uniform": "german"}})"))),
              (PerSide<Uniform>{Uniform::German, Uniform::British}));
    const Game old = gameFrom(sourceFile("tests/saves/5da2c8a/hooks-farm.sandtable"));
    EXPECT_EQ(uniformsOf(old), (PerSide<Uniform>{Uniform::Redcoat, Uniform::Bluecoat}));
    EXPECT_EQ(old.scenario().climate, Climate::Temperate);
}

TEST(Appearance, ASideWithNoUniformDressesAsItsNameSays) {
    EXPECT_EQ(uniformsOf(gameFrom(sourceFile("tests/saves/5da2c8a/two-bridges.sandtable"))),
              (PerSide<Uniform>{Uniform::German, Uniform::French}));
    EXPECT_EQ(uniformsOf(gameFrom(sourceFile("tests/saves/5da2c8a/the-redoubt.sandtable"))),
              (PerSide<Uniform>{Uniform::Meiji, Uniform::Tsarist}));
    EXPECT_EQ(uniformsOf(gameFrom(dressed(R"("sides": {"red": {"name": "Germans"}})"))),
              (PerSide<Uniform>{Uniform::German, Uniform::British}));
}

TEST(Appearance, AWrongValueIsRefusedWithItsPlace) {
    for (const char* colour :
         {R"("red")", R"("#12345")", R"("#1234567")", R"("#12345g")", R"("#-12345")", R"("")", "7"}) {
        expectProblem(dressed(fmt::format(R"("sides": {{"blue": {{"colour": {}}}}})", colour)),
                      "sides.blue.colour: ", "expected");
    }
    expectProblem(dressed(R"("sides": {"red": {"uniform": "kaki"}})"), "sides.red.uniform: ", "khaki");
    expectProblem(replaced(dressed(""), R"("width")", R"("climate": "dessert", "width")"), "table.climate: ", "desert");
}

TEST(Appearance, ASceneMustFitTheLookOfItsType) {
    const auto with = [](std::string_view type, std::string_view scene) {
        return dressed(R"("terrainTypes": {"jungle": {"like": "marsh", "look": "woods"}})",
                       {box(type, {40, 40}, {50, 50}, fmt::format(R"("scene": "{}")", scene))});
    };
    EXPECT_EQ(problemsOf(with("jungle", "palms")), "");
    expectProblem(with("woods", "church"), "terrain[0].scene: ", "pines");
    expectProblem(with("marsh", "pines"), "terrain[0].scene: ", "only a town, a building, woods or crops");
}

TEST(Appearance, TheShippedBattlesShowEveryClimateAndDressTheirSidesApart) {
    std::set<Climate> climates;
    for (const std::string& file : shippedScenarios()) {
        const Game game = gameFrom(sourceFile(file));
        climates.insert(game.scenario().climate);
        EXPECT_NE(uniformsOf(game).red, uniformsOf(game).blue) << file;
    }
    EXPECT_EQ(climates.size(), idsOf<Climate>.size());
}

TEST(Appearance, AnyModelServesUnderAnyRuleSetAndHasItsPlainPicture) {
    const Json schema = Json::parse(sourceFile("assets/scenario.schema.json"));
    for (const UnitModel& model : unitModels) {
        EXPECT_TRUE(sourceFile(fmt::format("assets/units/{}.svg", model.id)).starts_with("<svg")) << model.id;
        EXPECT_EQ(std::ranges::count(schema["$defs"]["model"]["enum"], Json(model.id)), 1) << model.id;
        for (const char* rules : {"morschauser", "macduff"}) {
            const std::string types = fmt::format(R"("unitTypes": {{"mg": {{"art": "{}"}}}})", model.id);
            EXPECT_EQ(gameFrom(dressed(types, {}, rules)).scenario().typeOf(0).art, model.id);
        }
    }
}

TEST(UnitPictures, AreHeldToTheirLimits) {
    const std::string largest = pictureOfLength(limits::pictureBytes);
    const int most = static_cast<int>(limits::allPictureBytes / limits::pictureBytes);
    EXPECT_EQ(gameFrom(savedText(gameFrom(withPictures(most, largest)))).scenario().units.back().picture, largest);
    expectProblem(withPictures(most + 1, largest), fmt::format("units[{}].picture: Coy {} ", most + 1, most), "2 MB");
    expectProblem(withPictures(1, largest + 'A'), "units[1].picture: Coy 0 ", "100 KB");
    expectProblem(withPictures(1, ""), "units[1].picture: Coy 0 ", "empty");
    expectProblem(withPictures(1, "my-rifles.png"), "units[1].picture: Coy 0 ", "data URL");
}

} // namespace sandtable::test
