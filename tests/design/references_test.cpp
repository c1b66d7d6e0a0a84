#include "design/armies.h"
#include "design/balance.h"
#include "design/clipboard.h"
#include "design/plot_draft.h"
#include "io/scenario_rules.h"

namespace sandtable::test {

class References : public PlotDraft {
protected:
    using Kind = design::Piece::Kind;

    void SetUp() override {
        begin(R"([{"name": "Won", "when": {"holds": {"side": "red", "objectives": ["Objective 1", "Objective 2"]},
                    "exited": {"side": "red", "among": ["a", "b"], "units": 2, "by": "the north edge"}}, "then": [{"win": "red"}]},
                  {"name": "Alarm", "when": {"firedOn": "s", "enters": {"side": "red", "zone": "wood"}},
                   "then": [{"release": "g"}, {"blow": "Old Bridge"}]},
                  {"when": {"after": "Alarm"}, "then": [{"win": "blue"}]}])",
              R"({"bridges": [{"name": "Old Bridge", "at": [24, 18]}]})");
        fillIn("/units/4/frozen", true);
        ASSERT_EQ(problems(), "");
        first = all();
    }
    std::string all() const { return reads(0) + '\n' + reads(1) + '\n' + reads(2); }
    bool says(const std::string& words) const { return all().find(words) != std::string::npos; }
    void takeAway(const design::Pieces& pieces) {
        change([&](Json& json, design::Remarks&) { design::remove(json, pieces); });
    }

    std::string first;
};

TEST_F(References, FollowANewNameOrId) {
    fillIn("/units/0/id", "first");
    fillIn("/zones/0/id", "copse");
    EXPECT_EQ(all(), first);
    fillIn("/objectives/0/name", "Mill");
    fillIn("/exits/0/edge", "west");
    fillIn("/crossings/0", "Pont Neuf");
    change([&](Json& json, design::Remarks&) { design::renameSentence(json, draft, {false, 1}, ""); });
    EXPECT_TRUE(says("[Mill and Objective 2]") && says("[the west edge]") && says("[Pont Neuf]") && says("[Event 2]"))
        << all();
    fillIn("/objectives/1/name", "Mill");
    EXPECT_TRUE(says("[Mill and Mill 2]")) << all();
    EXPECT_EQ(problems(), "");
}

TEST_F(References, WhatIsDeletedLeavesItsListsAndThenAnEmptyBlank) {
    takeAway({{Kind::Objective, 0}, {Kind::Unit, 0}});
    EXPECT_EQ(reads(),
              "When [Red] holds [Objective 2] and [Red] has [1] [of Baker] off [the north edge] then [Red] wins");
    EXPECT_EQ(problems(), "");
    takeAway({{Kind::Zone, 0}});
    EXPECT_TRUE(says("![which zone?]"));
    EXPECT_EQ(problems(), "Alarm: it refers to nothing. Fill in “which zone?”\n");
    EXPECT_EQ(draft.concerns().front().passage, (design::Passage{false, 1}));
    change([&](Json& json, design::Remarks& remarks) { design::removeSentence(json, draft, {false, 1}, remarks); });
    EXPECT_EQ(reads(1), "When it is [just] after ![which event?] then [Blue] wins");
}

TEST_F(References, CutAndPasteKeepsThemThoughTheEventsAreMovedBetween) {
    Json copy;
    change([&](Json& json, design::Remarks&) { copy = design::cut(json, design::allPieces(draft)); });
    change([&](Json& json, design::Remarks&) { design::moveSentence(json, draft, {false, 0}, 1); });
    change([&](Json& json, design::Remarks& remarks) { design::paste(json, copy, {}, true, remarks); });
    change([&](Json& json, design::Remarks&) { design::moveSentence(json, draft, {false, 0}, 1); });
    EXPECT_EQ(all(), first);
    EXPECT_EQ(problems(), "");
}

TEST_F(References, ACopyWakesWithItsOriginalAndTakesNoOtherPart) {
    fillIn("/objectives/0/name", "Mill");
    const Json copy =
        design::copyOf(draft.json(), {{Kind::Objective, 0}, {Kind::Exit, 0}, {Kind::Unit, 0}, {Kind::Unit, 4}});
    change([&](Json& json, design::Remarks& remarks) { design::paste(json, copy, {3, 0}, true, remarks); });
    EXPECT_TRUE(says("[Guard and Guard] may move") && says("[of Able and Baker]") && says("[Mill and Objective 2]"))
        << all();
    EXPECT_EQ(problems(), "");
}

TEST_F(References, AUnitThatChangesSidesLeavesItsOldSidesCount) {
    fillIn("/units/0/side", "blue");
    EXPECT_TRUE(says("[Red] has [1] [of Baker]")) << all();
    fillIn("/units/1/side", "blue");
    EXPECT_TRUE(says("[Blue] has [1] [of Baker]")) << all();
    EXPECT_TRUE(draft.playable());
}

TEST_F(References, ABridgeGoesWithItsRoad) {
    change([&](Json& json, design::Remarks&) { design::move(json, draft, {{Kind::Feature, 1}}, {{12, 0}}); });
    EXPECT_NEAR(draft.scenario().bridges.at(0).at.x, 36, 0.1);
    EXPECT_EQ(all(), first);
    takeAway({{Kind::Feature, 1}});
    EXPECT_TRUE(says("![Old Bridge (gone)]"));
    EXPECT_TRUE(problems().starts_with("Alarm: no road or railway crosses")) << problems();
    draft.undo();
    draft.undo();
    EXPECT_NEAR(draft.scenario().bridges.at(0).at.x, 24, 0.1);
}

TEST_F(References, SurviveOtherRulesAndAnotherArmy) {
    fillIn("/rules", "macduff");
    EXPECT_EQ(all(), first);
    draft.undo();
    Json army = design::armyOf(draft, Side::Blue, "Others");
    army["name"] = "Blue";
    army["units"] =
        Json::parse(R"([{"id": "1", "name": "Jagers", "type": "rifle"}, {"id": "2", "name": "Picket", "type": "mg"},
                                    {"id": "3", "name": "Cooks", "type": "rifle"}, {"id": "4", "name": "Clerks", "type": "rifle"}])");
    change([&](Json& json, design::Remarks& remarks) {
        json = design::withArmy(draft, Side::Blue, army, remarks).value();
    });
    EXPECT_TRUE(says("[Picket] is fired on") && says("[Jagers and Clerks] may move")) << all();
    EXPECT_EQ(problems(), "");
}

TEST_F(References, TheSearchForAFairerGameLeavesTheMissionWhole) {
    std::string labels;
    for (const Side weaker : bothSides) {
        for (const design::Fix& fix : design::possibleFixes(draft, weaker)) {
            const design::Draft fixed = design::Draft::open(*fix.scenario).value();
            EXPECT_TRUE(fixed.concerns().empty()) << fix.label;
            EXPECT_EQ(fixed.scenario().events[0].when.exited->who.among.size(), 2) << fix.label;
            EXPECT_EQ(std::ranges::count(fixed.scenario().units, true, &Unit::frozen),
                      std::get<effect::Release>(fixed.scenario().events[1].then[0]).units.size());
            labels += fix.label + '\n';
        }
    }
    EXPECT_NE(labels.find("Won: ask for 1 unit"), std::string::npos) << labels;
}

TEST_F(References, E4_AHouseRuleChangesTheStandardBuilding) {
    const auto bunker = [](const design::Draft& of) {
        return *std::ranges::find(of.scenario().rules.terrainTypes, "bunker", &TerrainType::id);
    };
    fillIn("/terrainTypes/bunker/blocksSight", false);
    EXPECT_TRUE(bunker(draft).saves && !bunker(draft).blocksSight);

    Json filed = ground();
    filed["rules"] = houseRulesOf(draft.json(), "Mine");
    filed["terrainTypes"]["wire"]["cover"] = true;
    Json again = ground();
    again["terrainTypes"] = houseRulesOf(filed, "Mine")["terrainTypes"];
    EXPECT_TRUE(bunker(design::Draft::open(again).value()).saves);

    fillIn("/terrainTypes/bunker/blocksSight", nullptr);
    EXPECT_FALSE(draft.json().contains("terrainTypes"));
}

} // namespace sandtable::test
