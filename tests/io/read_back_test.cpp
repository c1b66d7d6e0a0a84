// Whatever we write, we read.
#include "support/battle.h"

#include "io/file_kind.h"
#include "io/files.h"
#include "io/problems.h"
#include "io/save_glance.h"
#include "io/saved_game.h"
#include "io/scenario_writer.h"
#include "model/limits.h"

#include <nlohmann/json.hpp>

namespace sandtable::test {

class ReadBack : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove(file); }

    Game reopened(const Game& game) const {
        EXPECT_TRUE(saveGame(game, file));
        Read<OpenedGame> opened = openGame(file);
        EXPECT_EQ(opened ? "" : opened.error().front().text(), "");
        EXPECT_TRUE(opened.value().warnings.empty() && opened->game.state() == game.state());
        return std::move(opened->game);
    }

    static std::string duel(std::string_view more = "") {
        return scenarioText({red("a", "rifle", {{10, 90}}), blue("b", "rifle", {{90, 10}})}, {}, more);
    }

    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / fmt::format("sandtable-{}", freshSeed());
};

TEST_F(ReadBack, AGameWithMoreValuesThanAnyOtherFileMayHave) {
    Game game = gameFrom(duel(R"("turns": 1000)"), DiceSource::Seeded);
    constexpr std::size_t valuesInAPoint = 3;
    for (std::size_t values = 0; values <= limits::values; values += valuesInAPoint * limits::pointsInALine) {
        game.rollOn();
        const UnitId unit = game.pending().side == Side::Red ? 0 : 1;
        const Path dithering(limits::pointsInALine, game.state().units[unit].at + Point{1, 0} * (unit == 0 ? 1 : -1));
        ASSERT_TRUE(game.submit(Command{.verb = Verb::Move, .unit = unit, .path = dithering}, "To keep busy"));
        ASSERT_TRUE(game.submit(Command{Verb::End}));
    }
    const Game again = reopened(game);
    EXPECT_TRUE(again.inputs() == game.inputs());
    EXPECT_EQ(again.reasons(), game.reasons());
    EXPECT_TRUE(isOfAnotherKind(readFile(file).value(), "sandtable-scenario"));
}

TEST_F(ReadBack, AGameLargerThanAnyOtherFileMayBe) {
    Game game = gameFrom(duel());
    game.setNote(0, std::string(limits::fileBytes, 'x'));
    EXPECT_EQ(reopened(game).notes().at(0).size(), limits::fileBytes);

    ASSERT_TRUE(writeFile(file, duel() + std::string(limits::fileBytes, ' ')));
    EXPECT_EQ(openGame(file).error().at(0).cause, "this is larger than the limit of 32 MB");
}

TEST_F(ReadBack, AStateWithMoreBreachesThanALineHasPoints) {
    const Game start = gameFrom(
        scenarioText({red("a", "infantry", {{10, 90}}), blue("b", "infantry", {{90, 10}})}, {}, "", "macduff"));
    State state = start.state();
    state.breaches.assign(limits::pointsInALine + 1, {5, 5});
    reopened(Game(start.sharedRules(), 1, DiceSource::Manual, {}, state));
}

TEST_F(ReadBack, ASaveThatWasRearrangedByHandOpensTheSame) {
    Game game = gameFrom(duel(), DiceSource::Seeded);
    game.rollOn();
    ASSERT_TRUE(game.submit(Command{Verb::End}, "A reason with ] and \"inputs\": [ in it"));
    const std::string text = savedText(game);
    for (const std::string& other :
         {Json::parse(text).dump(2), nlohmann::json::parse(text).dump(), replaced(text, "\n],", ", /* ] */\r\n],")}) {
        const OpenedGame opened = readGame(other).value();
        EXPECT_TRUE(opened.warnings.empty() && opened.game.inputs() == game.inputs());
        EXPECT_EQ(opened.game.reasons(), game.reasons());
    }
    expectProblem(replaced(text, R"("input":)", R"("input":9)"), "reasons[0].input", "a whole number from 0");
    expectProblem(replaced(text, R"("inputs": [)", R"("inputs": [7, [{}],)"), "inputs[0]", "expected an object");
}

TEST_F(ReadBack, AScenarioThatCouldNotBeOpenedIsNotWrittenOverOneThatCan) {
    const Json sound = Json::parse(duel());
    ASSERT_TRUE(writeScenario(file, sound));
    Json wordy = sound;
    wordy["briefing"] = std::string(limits::fileBytes, 'x');
    Json inventive = sound;
    for (int type = 0; type <= limits::keysInAnObject; ++type) {
        inventive["unitTypes"][std::to_string(type)] = {{"like", "rifle"}};
    }
    EXPECT_TRUE(writeScenario(file, wordy).error().at(0).cause.ends_with("limit of 32 MB"));
    EXPECT_TRUE(writeScenario(file, inventive).error().at(0).cause.ends_with("limit of 1000 keys"));
    EXPECT_EQ(readFile(file).value(), scenarioFileText(sound));
}

TEST_F(ReadBack, AGlanceGivesWhatOpeningWould) {
    const std::string more =
        R"("title": "A\n\"state\": 1", "turns": 7, "uncertainEnd": {"endsOn": [6], "latest": 9}, "briefing": ")";
    Game game = gameFrom(duel(more + std::string(100'000, 'x') + '"'), DiceSource::Seeded);
    ASSERT_TRUE(saveGame(game, file));
    EXPECT_EQ(glanceAtBattle(file).value().title, game.scenario().title);
    EXPECT_EQ(glanceAtBattle(file).value().turns, 7);
    EXPECT_EQ(glanceAtBattle(file).value().latestTurn, 9);
    EXPECT_EQ(glanceAtProgress(file).value().turn, 1);
    EXPECT_FALSE(glanceAtProgress(file).value().finished);

    game.rollOn();
    ASSERT_TRUE(game.submit(Command{Verb::Resign}) && saveGame(game, file));
    EXPECT_TRUE(glanceAtProgress(file).value().finished);

    const std::string text = savedText(game);
    ASSERT_TRUE(writeFile(file, text.substr(0, text.size() - 9)));
    EXPECT_FALSE(glanceAtProgress(file));
    ASSERT_TRUE(writeFile(file, replaced(text, R"("version": )", R"("version": 7)")));
    EXPECT_FALSE(glanceAtBattle(file));

    const std::filesystem::path released = SANDTABLE_SOURCE_DIR "/tests/saves/version-1.sandtable";
    EXPECT_EQ(glanceAtBattle(released).value().title, openGame(released).value().game.scenario().title);
    EXPECT_EQ(glanceAtProgress(released).value().turn, openGame(released).value().game.state().turn);
}

} // namespace sandtable::test
