#include "support/story_check.h"

#include "stress/random_settings.h"
#include "stress/watched_play.h"
#include "support/battle.h"

#include <set>

namespace sandtable::test {

class RandomSettings : public testing::TestWithParam<std::string> {};

TEST_P(RandomSettings, GamesEndWithNoFaultAndATrueStory) {
    FactCounts checked;
    for (int number = 1; number <= 16; ++number) {
        SCOPED_TRACE(fmt::format("soak {} --first {} --scenarios 1 --games 1", GetParam(), number));
        Game game(stress::trialOf(GetParam(), number).rules, 1000ULL * number + 1);
        ASSERT_NO_THROW(stress::playWatched(game, {}, true));
        expectTrueStory(game, std::nullopt, checked);
    }
}

TEST_P(RandomSettings, GamesWithRandomEventsEndWithNoFaultAndATrueStory) {
    FactCounts checked;
    for (int number = 1; number <= 10; ++number) {
        SCOPED_TRACE(fmt::format("soak {} --first {} --scenarios 1 --games 1 --events", GetParam(), number));
        Game game(stress::trialOf(GetParam(), number, true).rules, 1000ULL * number + 1);
        ASSERT_NO_THROW(stress::playWatched(game, {}, true));
        expectTrueStory(game, std::nullopt, checked);
    }
    EXPECT_GT(checked["plot"], 0);
}

TEST_P(RandomSettings, TheSoakTriesEverySettingThatTheRuleSetAllows) {
    std::map<std::string, std::set<std::string>> tried;
    std::vector<Option> options;
    for (int number = 2; number <= 120; number += 2) {
        options = stress::trialOf(GetParam(), number).rules->scenario().rules.options;
        for (const Option& option : options) {
            tried[option.id].insert(option.value());
        }
    }
    const std::map<std::string, std::set<std::string>> clashing{{"morschauser", {"cells", "shortMoves"}},
                                                                {"morschauser-platoon", {"cells"}},
                                                                {"morschauser-grid", {"doubtfulSight", "shortMoves"}},
                                                                {"macduff", {}}};
    for (const Option& option : options) {
        const std::size_t wanted = clashing.at(GetParam()).contains(option.id) ? 1 : option.settings.size();
        EXPECT_GE(tried[option.id].size(), option.settings.empty() ? 10 : wanted) << option.id;
    }
}

INSTANTIATE_TEST_SUITE_P(Each, RandomSettings,
                         testing::Values("morschauser", "morschauser-platoon", "morschauser-grid", "macduff"),
                         nameOfCase);

} // namespace sandtable::test
