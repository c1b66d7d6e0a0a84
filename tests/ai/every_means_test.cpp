// The computer uses all that the rules give it.
#include "ai/skirmish.h"

namespace sandtable::test {
namespace {

bool drilled(const Skirmish& battle, std::string_view unit, std::string_view drill) {
    return std::ranges::count(battle.eventsOf(unit, Happening::Drilled), drill, &Event::subject) > 0;
}

TEST(EveryMeans, AGunIsTowedIntoRangeOfAnEnemyThatWillNotComeToIt) {
    const std::string text =
        scenarioText({red("t", "truck", {{24, 45}}), red("g", "anti-tank-gun", std::nullopt, R"("carriedBy": "t")"),
                      red("r", "rifle", {{28, 45}}), blue("b", "tank", {{24, 10}})},
                     {}, R"("objectives": [{"name": "X", "at": [24, 10]}])");
    for (const PlayerKind level : {PlayerKind::Normal, PlayerKind::Hard}) {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            const Skirmish battle(text, level, PlayerKind::Hold, seed);
            EXPECT_TRUE(battle.did("g", Happening::Fired) || battle["g"].place == Place::Destroyed ||
                        battle["b"].place == Place::Destroyed)
                << idOf(level) << ' ' << seed;
        }
    }
}

TEST(EveryMeans, WagonsHurryToTheirExitAndLeaveWithoutWaitingForAnOrder) {
    const std::string text =
        scenarioText({red("w1", "wagon", {{22, 30}}), red("w2", "wagon", {{28, 30}}),
                      red("e", "cavalry", {{14, 28}}, R"("frozen": true)"), blue("b", "infantry", {{96, 95}})},
                     {},
                     R"("turns": 8, "exits": [{"side": "red", "edge": "north", "points": 2, "from": 10, "to": 30}],
                                             "objectives": [{"name": "Farm", "at": [96, 95], "points": 3, "heldBy": "blue"}])",
                     "macduff");
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const Skirmish battle(text, PlayerKind::Hard, PlayerKind::Hold, seed);
        for (const char* wagon : {"w1", "w2"}) {
            EXPECT_EQ(battle.eventsOf(wagon, Happening::Moved).size(), 5) << "28 inches at 6 a move";
            EXPECT_EQ(battle[wagon].place, Place::Exited);
        }
        EXPECT_EQ(battle.game.state().result.value().winner, Side::Red);
    }
}

TEST(EveryMeans, InfantryFormsColumnOnALongRoadAndLineBeforeItMeetsTheEnemy) {
    const Skirmish battle(scenarioText({red("a", "infantry", {{50, 95}}), red("c", "colonel", {{55, 95}}),
                                        blue("b", "infantry", {{50, 6}})},
                                       {line("road", {{50, 100}, {50, 0}})}, attacking({50, 6}, 9), "macduff"),
                          PlayerKind::Normal, PlayerKind::Hold);
    EXPECT_TRUE(drilled(battle, "a", "column"));
    EXPECT_TRUE(drilled(battle, "a", "line"));
    EXPECT_TRUE(std::ranges::any_of(battle.eventsOf("a", Happening::Moved),
                                    [](const Event& move) { return move.length > 13; }));
}

TEST(EveryMeans, CavalryDismountsToShootAtWhatItCannotCharge) {
    const Skirmish battle(scenarioText({red("a", "cavalry", {{50, 62}}), red("c", "colonel", {{55, 64}}),
                                        blue("b", "infantry", {{50, 47}}, R"("strength": 2)")},
                                       {box("water", {0, 50}, {100, 52})}, R"("turns": 8)", "macduff"),
                          PlayerKind::Normal, PlayerKind::Hold);
    EXPECT_TRUE(drilled(battle, "a", "dismount"));
    EXPECT_TRUE(battle.did("a", Happening::Fired));
}

} // namespace
} // namespace sandtable::test
