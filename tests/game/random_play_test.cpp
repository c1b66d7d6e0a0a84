#include "support/battle.h"

#include "io/saved_game.h"
#include "stress/random_play.h"

namespace sandtable::test {

namespace {
/// Every type of unit, crowded together, so that chance alone brings on close combats, overruns and wrecks.
std::string brawl() {
    const Battle types({});
    Parts units;
    for (const UnitType& type : types.game.scenario().rules.unitTypes) {
        for (const auto side : {red, blue}) {
            const auto place = static_cast<int>(units.size());
            const int row = place / 7;
            units.push_back(side(std::to_string(place), type.id, {{40 + 2.8 * (place % 7), 40 + 2.8 * row}}, ""));
        }
    }
    return scenarioText(units,
                        {box("town", {41, 41}, {47, 47}), box("hill", {50, 44}, {58, 54}),
                         line("stream", {{30, 50}, {70, 52}}), line("road", {{48, 0}, {49, 99}})},
                        R"("turns": 4, "options": {"savingRolls": true})");
}

/// MacDuff's lines drawn up within a charge of each other.
std::string skirmish() {
    Parts units;
    int file = 0;
    for (const char* type :
         {"infantry", "cavalry", "field-gun", "cavalry", "infantry", "mg", "armoured-car", "colonel"}) {
        units.push_back(red(fmt::format("r{}", file), type, {{20.0 + 6.5 * file, 55}}));
        units.push_back(blue(fmt::format("b{}", file), type, {{66.0 - 6.5 * file, 45}}, R"("facing": 180)"));
        ++file;
    }
    return scenarioText(units, {box("crops", {30, 48}, {40, 52}), line("wire", {{50, 50}, {56, 50}})}, R"("turns": 4)",
                        "macduff");
}

std::vector<std::string> subjects() {
    std::vector<std::string> all = shippedScenarios();
    all.insert(all.end(), {"brawl", "skirmish"});
    return all;
}
} // namespace

class RandomPlay : public testing::TestWithParam<std::string> {
protected:
    static std::string text() {
        if (GetParam() == "skirmish") {
            return skirmish();
        }
        return GetParam() == "brawl" ? brawl() : sourceFile(GetParam());
    }
};

TEST_P(RandomPlay, AlwaysEndsWithItsInvariantsIntact) {
    const Game opening = gameFrom(text());
    const Game foggy = gameFrom(inFog(text()));
    for (int seed = 1; seed <= 10; ++seed) {
        SCOPED_TRACE(seed);
        Game game(seed > 5 ? foggy.sharedRules() : opening.sharedRules(), seed);
        ASSERT_NO_THROW(stress::playOut(game));
        EXPECT_NO_THROW(stress::checkRecord(game));
    }
}

TEST_P(RandomPlay, SavingAndLoadingAfterEveryInputGivesTheSameGame) {
    Game straight = gameFrom(text(), DiceSource::Seeded, 99);
    Game reloaded = straight;
    for (int input = 0; input < 100 && !straight.state().result; ++input) {
        stress::step(straight);
        stress::step(reloaded);
        reloaded = gameFrom(savedText(reloaded));
        ASSERT_TRUE(reloaded.state() == straight.state() && !reloaded.checkpoint()) << "after input " << input;
    }
}

INSTANTIATE_TEST_SUITE_P(Scenarios, RandomPlay, testing::ValuesIn(subjects()), nameOfCase);

} // namespace sandtable::test
