#include "design/plot_draft.h"

namespace sandtable::test {

class PlotCheck : public PlotDraft {
protected:
    std::string toldOf(const std::string& events, const std::string& patch = "{}") {
        begin(events, patch);
        return problems();
    }
    std::string neverBecause(const std::string& when, const std::string& patch = "{}") {
        const std::string told = toldOf(R"([{"when": )" + when + R"(, "then": [{"message": "Now"}]}])", patch);
        const std::string lead = "Event 1: this event can never fire: ";
        const std::size_t at = told.find(lead);
        return at == std::string::npos ? "" : told.substr(at + lead.size(), told.find(" (E1)", at) - at - lead.size());
    }

    const std::string noRoad = R"({"terrain": [{"type": "river", "line": [[-1, 18], [49, 18]]}]})";
};

TEST_F(PlotCheck, SaysWhyAnEventCanNeverFire) {
    EXPECT_EQ(neverBecause(R"({"turn": 10})"), "");
    EXPECT_EQ(neverBecause(R"({"turn": 11})"), "it waits for turn 11, and the game ends with turn 10");
    EXPECT_EQ(neverBecause(R"({"exited": {"side": "red", "units": 3}})"), "");
    EXPECT_EQ(neverBecause(R"({"exited": {"side": "red", "units": 4}})"), "it needs 4 units, and Red has 3");
    EXPECT_EQ(neverBecause(R"({"exited": {"side": "blue"}})"), "Blue has no exit to leave by");
    EXPECT_EQ(neverBecause(R"({"enters": {"among": ["a"], "zone": "wood"}})"), "");
    EXPECT_EQ(neverBecause(R"({"enters": {"among": ["a"], "zone": "wood"}})", noRoad),
              "Able is cut off from the wood by ground that it cannot enter");
    EXPECT_EQ(neverBecause(R"({"holds": {"side": "red", "objectives": ["Objective 1"]}})", noRoad),
              "no Red unit can get to Objective 1 before the game ends");
    EXPECT_EQ(neverBecause(R"({"blown": "Pont"})", R"({"bridges": [{"name": "Pont", "at": [24, 18]}]})"),
              "there are no engineers to blow Pont, and no event does");
    fillIn("/units/0/type", "engineers");
    EXPECT_EQ(problems(), "");
    fillIn("/units/0/frozen", true);
    EXPECT_NE(problems().find("Able is frozen, and is never released"), std::string::npos);
}

TEST_F(PlotCheck, SeesThatThereIsNoTimeToGetThere) {
    const std::string leaves = R"({"exited": {"among": ["a"]}})";
    EXPECT_EQ(neverBecause(leaves, R"({"turns": 1})"),
              "Able is too far from the north edge to get there by the end of turn 1");
    EXPECT_EQ(neverBecause(leaves, R"({"turns": 5})"), "");
    EXPECT_NE(toldOf(R"([{"when": {"turn": 4}, "then": [{"win": "blue"}]},
                         {"when": {"exited": {"among": ["a"]}}, "then": [{"win": "red"}]}])")
                  .find("Able is too far"),
              std::string::npos);
    fillIn("/units/1/type", "truck");
    EXPECT_EQ(problems(), "");
}

TEST_F(PlotCheck, AllowsForAColumnOnARoad) {
    const auto marchFor = [&](int turns) {
        Json patch = Json::parse(R"({"rules": "macduff", "table": {"height": 100}, "terrain": [], "objectives": [],
            "units": [{"id": "a", "side": "red", "type": "infantry", "at": [24, 88]},
                      {"id": "s", "side": "blue", "type": "infantry", "at": [40, 4]}]})");
        patch["turns"] = turns;
        return neverBecause(R"({"exited": {"among": ["a"]}})", patch.dump());
    };
    EXPECT_EQ(marchFor(5), "");
    EXPECT_NE(marchFor(3), "");
}

TEST_F(PlotCheck, FollowsOneEventToAnother) {
    begin(R"([{"name": "Late", "when": {"turn": 12}, "then": [{"arrive": "g"}]},
              {"when": {"after": "Late"}, "then": [{"message": "Now"}]},
              {"when": {"destroyed": "g"}, "then": [{"message": "Now"}]}])");
    fillIn("/units/4/start", {{"arrives", true}});
    EXPECT_NE(problems().find("Event 2: this event can never fire: it waits for “Late”, which never"),
              std::string::npos);
    EXPECT_NE(problems().find("Event 3: this event can never fire: Guard is never sent for"), std::string::npos);
    fillIn("/turns", 12);
    EXPECT_EQ(problems(), "");
}

TEST_F(PlotCheck, SeesThatAnEarlierWinAlwaysComesFirst) {
    const std::string held =
        R"({"when": {"end": true, "holds": {"side": "red", "objectives": ["Objective 1"]}}, "then": [{"win": "red"}]})";
    const std::string late = R"({"name": "Late", "when": {"end": true}, "then": [{"win": "blue"}]})";
    EXPECT_EQ(toldOf('[' + held + ',' + late + ']'), "");
    EXPECT_EQ(toldOf('[' + late + ',' + held + ']'),
              "Event 2: this event can never fire: “Late” comes first in the list, and has always ended the game by "
              "then (E1)\n"
              "Red cannot win, short of wiping out Blue: it needs an event that it wins by\n");
    EXPECT_NE(toldOf('[' + held + R"(, {"when": {"turn": 6}, "then": [{"win": "blue"}]}])")
                  .find("event 2 ends the game before then"),
              std::string::npos);
}

TEST_F(PlotCheck, NamesASecondWinner) {
    EXPECT_EQ(toldOf(R"([{"when": {"destroyed": "g"}, "then": [{"win": "red"}, {"win": "blue"}]}])"),
              "Event 1: this event names a winner twice, and only the first counts\n");
}

TEST_F(PlotCheck, NamesALoopAndTheLimitOnAChain) {
    EXPECT_EQ(
        toldOf(R"([{"name": "Shot", "when": {"firedOn": "s"}, "then": [{"message": "Hit"}], "repeat": true},
                         {"name": "Reply", "when": {"after": "Shot"}, "then": [{"barrage": {"units": ["s"]}}], "repeat": true}])"),
        "Shot: this event and “Reply” set each other off in a loop, which is cut when one has fired 10 times (E1)\n");
    EXPECT_EQ(toldOf(R"([{"when": {"firedOn": "s"}, "then": [{"barrage": {"units": ["a"]}}], "repeat": true}])"), "");
    EXPECT_NE(
        toldOf(
            R"([{"name": "Hen", "when": {"after": "Egg"}, "then": []}, {"name": "Egg", "when": {"after": "Hen"}, "then": []}])")
            .find("Hen: this event can never fire: it and “Egg” wait for each other in a loop"),
        std::string::npos);
}

TEST_F(PlotCheck, NamesAMissionThatNeitherSideCanWin) {
    EXPECT_NE(toldOf(R"([{"when": {"turn": 20}, "then": [{"win": "red"}]}])", R"({"objectives": [], "exits": []})")
                  .find("Neither side can win this mission"),
              std::string::npos);
}

TEST_F(PlotCheck, AFrozenUnitMattersOnlyIfItIsMeantToGoSomewhere) {
    begin(R"([{"when": {"exited": {"among": ["a", "b"]}}, "then": [{"score": {"side": "red"}}]}])");
    fillIn("/units/4/frozen", true);
    EXPECT_EQ(problems(), "");
    fillIn("/units/0/frozen", true);
    EXPECT_EQ(problems(), "Able is frozen and is never released, though event 1 waits for it to move (E2)\n");
}

} // namespace sandtable::test
