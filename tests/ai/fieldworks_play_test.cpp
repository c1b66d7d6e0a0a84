// E2 to E6: the computer among mines, bridges, bunkers and smoke.
#include "ai/mission_field.h"

namespace sandtable::test {
namespace {

using enum PlayerKind;

class AmongFieldworks : public testing::TestWithParam<std::string> {
protected:
    /// Red must get two of its foot into a zone in the east.
    static MissionField crossing(int turns) {
        MissionField mission = MissionField(GetParam(), turns).redCompany().tokenEnemy();
        mission.add("zones", R"({"id": "far", "outline": [[36, 3], [45, 3], [45, 15], [36, 15]]})");
        return mission.redWinsBy(R"({"enters": {"side": "red", "units": 2, "zone": "far"}})");
    }

    static bool redWon(const Skirmish& played) { return played.game.state().result->winner == Side::Red; }
};

TEST_P(AmongFieldworks, GoesRoundMinesWhenThatIsCheap) {
    const Skirmish played = crossing(12).add("terrain", box("minefield", {18, 6}, {24, 18})).played(Normal, Hold);
    EXPECT_TRUE(redWon(played));
    EXPECT_EQ(countOf(played.game, Happening::MinesStruck), 0);
}

TEST_P(AmongFieldworks, CrossesMinesWhenItMust) {
    for (const bool fog : {false, true}) {
        MissionField mission = crossing(12).add("terrain", box("minefield", {18, -1}, {21, 37}, R"("side": "blue")"));
        mission.json["options"]["fog"] = fog;
        const Skirmish played = mission.played(Normal, Hold);
        EXPECT_TRUE(redWon(played));
        EXPECT_GE(countOf(played.game, Happening::MinesStruck), 2);
    }
}

TEST_P(AmongFieldworks, CrossesMinesForAnObjectiveWithNoEvents) {
    MissionField mission = MissionField(GetParam(), 10).redCompany().tokenEnemy();
    mission.add("objectives", R"({"name": "Farm", "at": [31.5, 7.5], "points": 1, "heldBy": "blue"})");
    EXPECT_TRUE(redWon(mission.add("terrain", box("minefield", {18, -1}, {21, 37})).played(Normal, Hold)));
}

TEST_P(AmongFieldworks, HasEngineersClearTheWayAndWaitsForThem) {
    MissionField mission = crossing(16).add("terrain", box("minefield", {18, -1}, {21, 37}));
    const Skirmish played = mission.unit("red", "e", "engineers", {7.5, 31.5}).played(Normal, Hold);
    EXPECT_TRUE(redWon(played));
    EXPECT_TRUE(played.did("e", Happening::MinesCleared));
    EXPECT_EQ(countOf(played.game, Happening::MinesStruck), 0);
}

TEST_P(AmongFieldworks, TakesTheRailwayBridgeOnceTheRoadIsBlown) {
    MissionField mission = crossing(18).river(22.5).add("terrain", line("railway", {{0, 28.5}, {36, 28.5}}));
    EXPECT_TRUE(redWon(mission.event(R"({"turn": 1})", R"({"blow": "Old Bridge"})").played(Normal, Hold)));
}

TEST_P(AmongFieldworks, BlowsABridgeToCutTheEnemyOffButNotItself) {
    MissionField mission = MissionField(GetParam(), 8)
                               .unit("red", "a", "foot", {1.5, 4.5}, {{"frozen", true}})
                               .river(37.5)
                               .unit("blue", "e", "engineers", {37.5, 16.5}, {{"frozen", true}});
    mission.unit("blue", "x", "mg", {43.5, 4.5}, {{"frozen", true}});
    mission.add("objectives", R"({"name": "Farm", "at": [43.5, 4.5], "points": 2, "heldBy": "blue"})");
    EXPECT_TRUE(mission.played(Hold, Normal).did("e", Happening::DemolitionRolled));
    mission.add("objectives", R"({"name": "Mill", "at": [25.5, 31.5], "points": 3, "heldBy": "red"})");

    EXPECT_FALSE(mission.played(Hold, Normal).did("e", Happening::DemolitionRolled));
}

TEST_P(AmongFieldworks, PrefersABunkerToAHouse) {
    for (const bool north : {false, true}) {
        MissionField mission = MissionField(GetParam(), 2).unit("red", "a", "engineers", {19.5, 16.5});
        mission.add("terrain", box(north ? "bunker" : "building", {18, 12}, {21, 15}));
        mission.add("terrain", box(north ? "building" : "bunker", {18, 18}, {21, 21}));
        mission.add("terrain", line("river", {{22.5, -1}, {22.5, 37}}))
            .unit("blue", "x", GetParam() == "macduff" ? "armoured-car" : "mg", {28.5, 16.5});
        mission.add("objectives", R"({"name": "Post", "at": [21, 16.5], "radius": 3.5, "points": 5})");
        mission.json["units"][1]["frozen"] = true;
        EXPECT_FALSE(mission.played(Normal, Hold, 3).game.situation().bunkerSaves(0).empty()) << north;
    }
}

TEST_P(AmongFieldworks, LaysSmokeOnlyWhereThatDoesMoreThanAShot) {
    const std::string battery = GetParam() == "macduff" ? "field-gun" : "medium-mortar";
    MissionField mission = MissionField(GetParam(), 3).unit("red", "battery", battery, {7.5, 16.5}, {{"frozen", true}});
    mission.json["options"]["smoke"] = true;
    mission.unit("red", "stores", "lorry", {19.5, 22.5}, {{"frozen", true}})
        .unit("blue", "x", "mg", {25.5, 19.5}, {{"frozen", true}});
    mission.add("terrain", box("bunker", {24, 18}, {27, 21}));
    MissionField precious = mission;
    precious.event(R"({"destroyed": ["stores"]})", R"({"win": "blue"})").event(R"({"end": true})", R"({"win": "red"})");
    int screens = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        screens += countOf(precious.played(Normal, Hold, seed).game, Happening::SmokeLaid);
    }
    EXPECT_GT(screens, 0);
    mission.json["units"][2]["type"] = mission.json["units"][1]["type"];
    mission.json["units"][2]["at"] = {22.5, 10.5};
    mission.unit("blue", "far", "mg", {46.5, 1.5}, {{"frozen", true}});
    EXPECT_EQ(countOf(mission.played(Normal, Hold).game, Happening::SmokeLaid), 0);
}

/// A refused command would throw.
TEST_P(AmongFieldworks, NoPlayerIsRefusedAndTheRandomOneTriesEverything) {
    MissionField mission = MissionField(GetParam(), 6).redCompany().river(22.5);
    mission.json["options"] = {{"smoke", true}, {"chanceCards", true}};
    const std::string battery = GetParam() == "macduff" ? "field-gun" : "medium-mortar";
    mission.add("terrain", box("minefield", {9, 9}, {15, 15}, R"("side": "red")"))
        .add("terrain", box("bunker", {27, 9}, {30, 12}));
    mission.unit("red", "e", "engineers", {13.5, 13.5}, {{"frozen", true}}).unit("red", "m", battery, {10.5, 22.5});
    mission.unit("blue", "f", "engineers", {22.5, 16.5}, {{"frozen", true}}).unit("blue", "n", battery, {40.5, 22.5});
    mission.unit("blue", "x", "foot", {37.5, 7.5}).unit("blue", "l", "lorry", {40.5, 16.5});
    mission.add("exits", R"({"side": "blue", "edge": "east", "points": 1})")
        .event(R"({"turn": 4})", R"({"spotting": 6})");
    mission.add("objectives", R"({"name": "Post", "at": [28.5, 10.5], "points": 2})");
    std::map<Happening, int> tried;
    for (const bool fog : {false, true}) {
        mission.json["options"]["fog"] = fog;
        const ai::PlayerFactory factory(gameFrom(mission.text()).sharedRules());
        std::uint64_t seed = fog ? 100 : 0;
        for (const PlayerKind kind : {Easy, Normal, Hard, Rush, Hold, Random}) {
            for (const Seats& seats : {Seats{kind, Random}, Seats{Random, kind}}) {
                Game game(factory.rules(), ++seed);
                ai::Players(factory, seats, seed).playOn(game);
                for (const Event& event : game.events()) {
                    tried[event.what] += event.side && seats[*event.side] == Random ? 1 : 0;
                }
            }
        }
    }
    for (const Happening what : {Happening::DemolitionRolled, Happening::MinesCleared, Happening::SmokeLaid}) {
        EXPECT_GT(tried[what], 0) << static_cast<int>(what);
    }
}

INSTANTIATE_TEST_SUITE_P(Computer, AmongFieldworks, everyRuleSet, nameOfCase);

} // namespace
} // namespace sandtable::test
