#include "design/missions.h"

#include "ai/match_report.h"
#include "design/plot_draft.h"

namespace sandtable::test {

class Missions : public PlotDraft {
protected:
    /// Empty if it is made, and otherwise why not.
    std::string apply(const std::string& id, Side side) {
        remarks.clear();
        const Read<Json> made = design::withMission(draft, id, side, remarks);
        if (made) {
            change([&](Json& json, design::Remarks&) { json = *made; });
        }
        return made ? "" : made.error().front().cause;
    }

    design::Remarks remarks;
};

TEST_F(Missions, EachFitsEveryRuleSetWithNoProblem) {
    Side side = Side::Blue;
    for (const design::Entry::Choice& rules : design::ruleSetChoices()) {
        begin("[]", R"({"objectives": null, "exits": null, "zones": null})");
        fillIn("/units/2/type", "rifle");
        fillIn("/rules", rules.value);
        ASSERT_EQ(problems(), "") << rules.value;
        const design::Draft bare = draft;
        side = enemyOf(side);
        for (const design::Mission& mission : design::missionsFor(bare.scenario(), side)) {
            SCOPED_TRACE(rules.label + ' ' + mission.id);
            // Each twist is added to the last mission, and to the twists before it.
            draft = mission.twist ? draft : bare;
            EXPECT_EQ(mission.obstacle + apply(mission.id, side), "");
            EXPECT_EQ(problems(), "");
            EXPECT_GE(std::ranges::count(draft.scenario().events, side, &PlotEvent::winner), 1);
        }
    }
}

TEST_F(Missions, ANewOneTakesThePlaceOfTheOldAndKeepsTheTwists) {
    EXPECT_EQ(apply("return", Side::Red), "");
    for (const char* twist : {"garrison", "night", "relief", "barrage", "secret"}) {
        EXPECT_EQ(apply(twist, Side::Blue), "");
    }
    EXPECT_EQ(apply("demolition", Side::Red), "");
    std::string names;
    std::ranges::for_each(draft.scenario().events, [&](const PlotEvent& event) { names += event.name + ", "; });
    EXPECT_EQ(
        names,
        "Alarm, Reveille, Nightfall, Relief column, Barrage, Sealed orders for Blue, Bridge down, Mission failed, ");
    EXPECT_EQ(problems(), "");
}

TEST_F(Missions, OneThatLeavesTheObjectivesIdleSaysSo) {
    const std::string idle = "The objectives no longer decide the battle, so you may delete them.";
    EXPECT_EQ(apply("breakthrough", Side::Red), "");
    EXPECT_EQ(std::ranges::count(remarks, idle), 1);
    EXPECT_EQ(apply("hold", Side::Red), "");
    EXPECT_EQ(std::ranges::count(remarks, idle), 0);
}

TEST_F(Missions, SleepersCountIfTheyAreSureToWakeAndAreGivenTheTime) {
    const auto sleepUntil = [&](const std::string& when) {
        begin(R"([{"when": )" + when + R"(, "then": [{"release": ["a", "b", "c"]}]}])");
        for (const char* unit : {"/units/0/frozen", "/units/1/frozen", "/units/2/frozen"}) {
            fillIn(unit, true);
        }
        return apply("breakthrough", Side::Red);
    };
    EXPECT_EQ(sleepUntil(R"({"firedOn": "a"})"), "Too few Red units can get to the north edge.");
    EXPECT_EQ(sleepUntil(R"({"turn": 2})"), "");
    const int early = draft.scenario().turns;
    EXPECT_EQ(sleepUntil(R"({"turn": 8})"), "");
    EXPECT_GE(draft.scenario().turns, early + 6);
}

TEST_F(Missions, OneThatCannotBeMadeSaysWhy) {
    begin("[]", R"({"terrain": [{"type": "river", "line": [[-1, 18], [49, 18]]}]})");
    EXPECT_EQ(apply("demolition", Side::Red),
              "There is no bridge. Draw a road or a railway across a river; a stream is too small.");
    EXPECT_EQ(apply("breakthrough", Side::Red), "Too few Red units can get to the north edge.");
    draft = design::Draft::blank("macduff");
    EXPECT_EQ(apply("night", Side::Red), "Both sides need an army first.");
}

TEST_F(Missions, TheDeadlineGrowsWithTheDistance) {
    EXPECT_EQ(apply("breakthrough", Side::Red), "");
    const int near = draft.scenario().turns;
    fillIn("/table/height", 96);
    for (const char* unit : {"/units/0/at/1", "/units/1/at/1", "/units/2/at/1"}) {
        fillIn(unit, 92);
    }
    EXPECT_EQ(apply("breakthrough", Side::Red), "");
    EXPECT_GT(draft.scenario().turns, near + 5);
}

TEST_F(Missions, AMatchSaysHowItsGamesWereWonAndHowOftenEachEventFired) {
    begin(R"([{"name": "Drum", "when": {}, "then": [{"message": "Boom"}], "repeat": true},
              {"name": "Luck", "when": {"turn": 2, "roll": [4, 5, 6]}, "then": [{"win": "blue"}]}])",
          R"({"turns": 2, "objectives": [{"at": [14, 32], "heldBy": "red"}], "exits": null})");
    const ai::MatchOptions options{.games = 12, .seed = 3, .threads = 1};
    ai::MatchResult result = ai::playMatch(Game(draft.sharedRules(), 0), options);
    using Way = ai::MatchResult::Outcome::Way;
    ASSERT_TRUE(result.wins.blue > 0 && result.wins.red > 0);
    EXPECT_EQ((result.outcomes[{Side::Blue, Way::Event, 1}]), result.wins.blue);
    EXPECT_EQ((result.outcomes[{Side::Red, Way::Points}]), result.wins.red);
    EXPECT_EQ(result.events[0], (ai::MatchResult::EventTally{12, 24, 12}));
    EXPECT_EQ(result.events[1].games, result.wins.blue);
    EXPECT_NE(ai::matchText(draft.scenario(), options, result).find("Blue, by “Luck”"), std::string::npos);
    EXPECT_EQ(ai::matchJson(draft.scenario(), options, result)["events"][1]["meanFirstTurn"], 2);
    result += ai::MatchResult(result);
    EXPECT_EQ(result.events[0].times, 48);
    EXPECT_EQ((result.outcomes[{Side::Blue, Way::Event, 1}]), result.wins.blue);
}

} // namespace sandtable::test
