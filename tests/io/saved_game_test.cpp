#include "support/battle.h"

#include "io/files.h"
#include "io/json_text.h"
#include "io/problems.h"
#include "io/saved_game.h"
#include <csignal>
#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#endif

#include <nlohmann/json.hpp>

namespace sandtable::test {

namespace {
Battle inMidMelee() {
    Battle battle({red("a", "rifle", {{10, 14}}), blue("b", "mg", {{10, 10}})});
    EXPECT_EQ(battle.move("a", {{10, 11.5}}), ok);
    battle.end();
    battle.roll({1, 1, 6});
    return battle;
}
} // namespace

TEST(SavedGame, ResumesInTheMiddleOfAMelee) {
    Battle battle = inMidMelee();
    battle.game = gameFrom(savedText(battle.game));
    EXPECT_EQ(battle.pending(), Pending::roll(Side::Blue, Purpose::Melee, 3, 1));
    battle.roll({1, 6, 6});
    EXPECT_EQ(std::pair(battle["a"].strength, battle["b"].strength), std::pair(3, 1));
}

TEST(SavedGame, OpensFromItsStateWhenItsInputsNoLongerReplay) {
    const Battle battle = inMidMelee();
    const Read<OpenedGame> opened = readGame(replaced(savedText(battle.game), "[[10.0,11.5]]", "[[10.0,1.5]]"));
    ASSERT_TRUE(opened);
    EXPECT_EQ(opened->warnings.size(), 1);
    EXPECT_TRUE(opened->game.state() == battle.game.state());

    Game game = opened->game;
    ASSERT_TRUE(game.submit(Dice{6, 6, 6}));
    const Read<OpenedGame> again = readGame(savedText(game));
    EXPECT_TRUE(again && again->warnings.empty() && again->game.state() == game.state());
}

TEST(SavedGame, OpensFromItsStateWhenAnInputOrAnOpeningPlaceIsNoLongerAllowed) {
    const Battle battle = inMidMelee();
    const std::string text = savedText(battle.game);
    const std::string unknown = replaced(text, R"("do":"move")", R"("do":"march")");
    expectProblem(unknown, "inputs[2]: do: there is no command", "goes on from the saved position");
    for (const std::string& changed : {unknown, replaced(text, R"("at":[10,14])", R"("at":[10,10])")}) {
        const Game game = readGame(changed).value().game;
        EXPECT_TRUE(game.state() == battle.game.state() && game.checkpoint());
        EXPECT_EQ(problemsOf(savedText(game)), "");
    }
}

TEST(SavedGame, AnOddStateThatOpensIsSavedAsItOpened) {
    const Json sound = Json::parse(
        savedText(gameFrom(inFog(scenarioText({red("a", "rifle", {{10, 90}}), blue("b", "rifle", {{90, 10}})})))));
    for (const char* place : {"/state/fog/sightings/0/turn", "/state/agenda/0/along", "/state/units/0/thawsIn"}) {
        Json odd = sound;
        odd[Json::json_pointer(place)] = 1;
        odd["state"]["cards"] = {{"breaches", {{5, 5}}}};
        const Game game = readGame(jsonText(odd)).value().game;
        EXPECT_TRUE(readGame(savedText(game)).value().game.state() == game.state()) << place;
    }
}

TEST(SavedGame, ARecoveryThatIsNotDueStopsAtFullStrength) {
    Json odd = Json::parse(savedText(Battle({red("a", "rifle", {{10, 90}})}).game));
    Json& agenda = odd["state"]["agenda"];
    Json recover = agenda.back();
    recover.update({{"step", "recover"}, {"unit", "a"}});
    agenda.push_back(recover);
    Game game = readGame(jsonText(odd)).value().game;
    ASSERT_EQ(game.pending().purpose, Purpose::Recover);
    ASSERT_TRUE(game.submit(Dice{game.scenario().rules.numbers.recoverOn.list().front()}));
    EXPECT_EQ(game.state().units[0].strength, game.scenario().units[0].fullStrength);
}

TEST(SavedGame, ADamagedStateIsRefused) {
    const std::string text = savedText(inMidMelee().game);
    EXPECT_EQ(readGame(replaced(text, R"("target":"b")", R"("target":null)")).error().at(0).place, "state.agenda[4]");
    EXPECT_EQ(readGame(replaced(text, R"("step":"endTurn")", R"("step":"endGo")")).error().at(0).place, "state.agenda");
    expectProblem(replaced(text, R"("step":"endGo")", R"("step":"rally")"), "state.agenda[2]", "another rule set");
    expectProblem(replaced(text, R"("step":"endGo")", R"("step":"drawCard")"), "state.agenda[2]", "lacks something");
    expectProblem(replaced(text, R"("step":"endGo")", R"("step":"endTurn")"), "state.agenda[2]", "out of its order");
    Json astray = Json::parse(text);
    astray["state"]["units"][0]["at"] = {480, 16};
    expectProblem(jsonText(astray), "state.units[0].at", "off the table");
    astray = Json::parse(text);
    astray["state"]["agenda"][4]["path"] = {{8, 9}, {8, -1}};
    expectProblem(jsonText(astray), "state.agenda[4].path", "off the table");
    Json buried = Json::parse(text);
    std::swap(buried["state"]["agenda"][3], buried["state"]["agenda"][4]);
    expectProblem(jsonText(buried), "state.agenda[3]", "out of its order");
    expectProblem(replaced(text, R"("unit":"a")", R"("unit":"b")"), "state.agenda[4]", "wrong side");
    expectProblem(replaced(text, R"("strength":4)", R"("strength":5)"), "state.units[3].strength", "above full");
    EXPECT_FALSE(readGame(text.substr(0, text.size() / 2)));
}

TEST(Fault_LostSaves, EachStoredVersionStillOpensWhole) {
    const Read<OpenedGame> opened = readGame(sourceFile("tests/saves/version-1.sandtable"));
    ASSERT_TRUE(opened);
    EXPECT_TRUE(opened->warnings.empty());
    EXPECT_EQ(opened->game.pending(), Pending::roll(Side::Blue, Purpose::Melee, 3, 3));
    EXPECT_TRUE(readGame(sourceFile("tests/saves/version-1.json")));
}

TEST(SavedGame, OneFromANewerVersionIsRefusedByName) {
    expectProblem(replaced(savedText(inMidMelee().game), "\"version\": 1", R"("version": 2, "weather": "snow")"),
                  "version", "version 2, from a newer Sandtable");
}

TEST(Fault_LostSaves, AReadOnlyFileIsKeptAndAPrivateOneStaysPrivate) {
    namespace fs = std::filesystem;
    const fs::path file = fs::temp_directory_path() / fmt::format("бой 戦 {}{:x>200}", freshSeed(), "");
    ASSERT_TRUE(writeFile(file, "first"));
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    ASSERT_TRUE(writeFile(file, "second"));
    EXPECT_EQ(fs::status(file).permissions() & fs::perms::others_read, fs::perms::none);
    fs::permissions(file, fs::perms::owner_read);
    EXPECT_EQ(writeFile(file, "third").error().at(0).cause, "cannot be written (it is read-only)");
    EXPECT_EQ(readFile(file).value(), "second");
    fs::remove(file);
}

#if __has_include(<sys/resource.h>)
TEST(Fault_LostSaves, AFailedWriteLeavesTheOldFile) {
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("sandtable-" + std::to_string(freshSeed()));
    std::filesystem::create_directory(folder);
    ASSERT_TRUE(writeFile(folder / "game", "the old game"));

    // A limit on file size fails the write part-way, as a full disk would.
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{100, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const Read<void> saved = saveGame(inMidMelee().game, folder / "game");
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_FALSE(saved);
    EXPECT_EQ(readFile(folder / "game").value(), "the old game");
    EXPECT_EQ(std::filesystem::remove_all(folder), 2) << "no draft is left behind";
}
#endif

} // namespace sandtable::test
