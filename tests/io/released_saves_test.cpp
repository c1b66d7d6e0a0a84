#include "support/battle.h"

#include "io/saved_game.h"
#include "io/scenario_reader.h"
#include "io/story_digest.h"
#include "stress/random_play.h"

#include <sstream>

namespace sandtable::test {

namespace {
/// Each line has a save that the release made, and the `storyDigest` that the release gives for it.
std::vector<std::string> releasedSaves() {
    std::istringstream digests(sourceFile("tests/saves/5da2c8a/digests.txt"));
    std::vector<std::string> names;
    for (std::string line; std::getline(digests, line);) {
        names.push_back(line.substr(0, line.find(':')));
    }
    return names;
}

OpenedGame openReleased(const std::string& name) { return readGame(sourceFile("tests/saves/5da2c8a/" + name)).value(); }
} // namespace

class ReleasedSave : public testing::TestWithParam<std::string> {};

TEST_P(ReleasedSave, OpensWithItsWholeLogReplayAndReport) {
    const OpenedGame opened = openReleased(GetParam());
    EXPECT_TRUE(opened.warnings.empty());
    EXPECT_FALSE(opened.game.checkpoint());
    const std::string line = fmt::format("{}: {}\n", GetParam(), storyDigest(opened.game));
    EXPECT_NE(sourceFile("tests/saves/5da2c8a/digests.txt").find(line), std::string::npos) << line;
}

INSTANTIATE_TEST_SUITE_P(Each, ReleasedSave, testing::ValuesIn(releasedSaves()), nameOfCase);

TEST(ReleasedSaves, AnUnfinishedOneGoesOnAndIsSavedUnderItsOwnReadings) {
    Game game = openReleased("hooks-farm-unfinished.sandtable").game;
    ASSERT_FALSE(game.state().result);
    stress::playOut(game);
    const OpenedGame again = readGame(savedText(game)).value();
    EXPECT_TRUE(again.warnings.empty());
    EXPECT_TRUE(again.game.scenario().rules.uncorrected.all());
    EXPECT_TRUE(withCorrections(game.scenario()).value().rules->scenario().rules.uncorrected.none());
}

TEST(SampleSaves, OneWithEventsMinesAndBridgesOpensWhole) {
    const OpenedGame opened = readGame(sourceFile("tests/saves/version-1-events.sandtable")).value();
    EXPECT_TRUE(opened.warnings.empty());
    EXPECT_FALSE(opened.game.checkpoint());
    EXPECT_EQ(storyDigest(opened.game), "79 events, 47 frames, 4 chapters, 62b75334");
}

TEST(SampleSaves, OneWithArrowsAndTheComputersPlansOpensWhole) {
    const OpenedGame opened = readGame(sourceFile("tests/saves/version-1-plans.sandtable")).value();
    EXPECT_TRUE(opened.warnings.empty());
    EXPECT_FALSE(opened.game.checkpoint());
    EXPECT_EQ(opened.game.scenario().arrows.size(), 2);
    EXPECT_EQ(opened.game.computer(Side::Blue), computerPlayerFrom("hard:wily"));
    ASSERT_EQ(opened.game.schemes(Side::Blue).size(), 2);
    EXPECT_EQ(opened.game.schemes(Side::Blue).at(4).name, "By the hill");
    EXPECT_EQ(opened.game.openReasons().size(), 17);
}

TEST(ReleasedSaves, TheManualGivesTheEarlierReadingOfEachCorrection) {
    const std::string manual = sourceFile("docs/rules.md");
    for (const std::string_view id : idsOf<Correction>) {
        EXPECT_NE(manual.find(fmt::format("| `{}` |", id)), std::string::npos) << id;
    }
}

} // namespace sandtable::test
