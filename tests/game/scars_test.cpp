#include "game/scars.h"

#include "game/view.h"
#include "stress/random_play.h"
#include "support/battle.h"

namespace sandtable::test {

namespace {
using ScarKind = Scar::Kind;

Scars scarsSeen(const Game& game, std::optional<Side> side = std::nullopt) {
    return scarsOf(View(game, side).situation(), eventsSeen(game, side));
}

Scars only(ScarKind kind, Scars scars) {
    std::erase_if(scars, [&](const Scar& scar) { return scar.kind != kind; });
    return scars;
}

bool allNear(const Scars& scars, Point at, double most) {
    return std::ranges::all_of(scars, [&](const Scar& scar) { return distance(scar.at, at) < most; });
}

bool stillLies(const Scar& scar, const Scars& later) {
    return std::ranges::any_of(later, [&](const Scar& each) {
        return each.kind == scar.kind && each.at == scar.at && each.facing == scar.facing;
    });
}

Battle withNoRecovery(const Parts& units, const Parts& terrain = {}) {
    return Battle(units, terrain, R"("options": {"recovery": false})");
}

std::string setStrength(Battle& battle, std::string_view unit, int strength) {
    return battle.submit(Command{.verb = Verb::Umpire, .unit = battle.id(unit), .strength = strength});
}
} // namespace

TEST(Scars, ShellsLeaveCratersAndBulletsNone) {
    Battle battle({red("r", "rifle", {{50, 55}}), red("m", "medium-mortar", {{50, 60}}), red("t", "tank", {{60, 50}}),
                   blue("b", "rifle", {{50, 50}}), blue("c", "truck", {{68, 50}})});
    battle.shoot("r", "b", {1, 1, 1, 1});
    EXPECT_TRUE(scarsSeen(battle.game).empty());
    battle.shoot("m", "b", {1, 1, 1});
    const Scars bombs = scarsSeen(battle.game);
    ASSERT_EQ(only(ScarKind::Crater, bombs).size(), 1);
    EXPECT_TRUE(allNear(bombs, {50, 50}, 3));
    battle.shoot("t", "c", {1, 1});
    EXPECT_TRUE(allNear({only(ScarKind::Crater, scarsSeen(battle.game)).at(1)}, {68, 50}, 3));
}

TEST(Scars, AFigureFallsForEachPointAndStaysWhereItFell) {
    Battle battle = withNoRecovery({red("r", "rifle", {{50, 55}}), blue("b", "rifle", {{50, 50}})});
    ASSERT_EQ(battle.shoot("r", "b", {4, 6, 4, 1}), 3);
    const Scars fallen = scarsSeen(battle.game);
    EXPECT_EQ(only(ScarKind::Fallen, fallen).size(), 3);
    EXPECT_TRUE(allNear(fallen, {50, 50}, 2));
    ASSERT_EQ(battle.submit(Command{.verb = Verb::Umpire, .unit = battle.id("b"), .at = Point{20, 20}}), ok);
    battle.nextTurn();
    EXPECT_EQ(scarsSeen(battle.game), fallen);
}

TEST(Scars, FollowTheUmpireRecoveryAndUndo) {
    Battle battle({red("r", "rifle", {{50, 80}}), blue("b", "rifle", {{50, 50}})});
    ASSERT_EQ(setStrength(battle, "b", 1), ok);
    const Scars three = scarsSeen(battle.game);
    ASSERT_EQ(three.size(), 3);
    ASSERT_EQ(setStrength(battle, "b", 2), ok);
    EXPECT_EQ(scarsSeen(battle.game), (Scars{three[0], three[1]}));
    battle.game.undo();
    EXPECT_EQ(scarsSeen(battle.game), three);
    battle.end();
    battle.roll({6});
    ASSERT_EQ(battle["b"].strength, 2);
    EXPECT_EQ(scarsSeen(battle.game).size(), 2);
}

TEST(Scars, AWreckBurnsForTwoTurnsAndAGunLeavesItsCrewToo) {
    Battle battle({red("t", "tank", {{50, 80}}), red("g", "field-gun", {{30, 80}}),
                   red("far", "field-gun", std::nullopt, R"("offTable": true)")});
    ASSERT_EQ(setStrength(battle, "far", 0), ok);
    ASSERT_EQ(setStrength(battle, "t", 0), ok);
    ASSERT_EQ(scarsSeen(battle.game).size(), 1);
    EXPECT_EQ(scarsSeen(battle.game)[0].at, (Point{50, 80}));
    ASSERT_EQ(setStrength(battle, "g", 0), ok);
    EXPECT_EQ(only(ScarKind::Fallen, scarsSeen(battle.game)).size(), 2);
    EXPECT_EQ(only(ScarKind::Wreck, scarsSeen(battle.game)).size(), 2);
    battle.nextTurn();
    EXPECT_TRUE(scarsSeen(battle.game).back().burning);
    battle.nextTurn();
    EXPECT_FALSE(scarsSeen(battle.game).back().burning);
}

TEST(Scars, AreThinnedAndCappedAndKeepOffTheWater) {
    const Battle battle({red("m", "medium-mortar", {{50, 90}}), blue("b", "rifle", {{50, 80}})},
                        {box("water", {0, 0}, {100, 20})});
    Random random(1);
    Events log;
    for (int i = 0; i < 5000; ++i) {
        const Plight plight{{{random.between(0, 30), random.between(10, 40)}, {0, -1}, 2, 1}};
        log.push_back({.what = Happening::Fired, .unit = 0, .target = 1, .subject = "mortars", .plight = plight});
        log.push_back({.what = Happening::Lost, .unit = 1, .count = 1, .plight = plight});
    }
    const Scars scars = scarsOf(battle.game.situation(), log);
    const Scars craters = only(ScarKind::Crater, scars);
    EXPECT_EQ(craters.size(), mostCraters);
    EXPECT_EQ(only(ScarKind::Fallen, scars).size(), mostFallen);
    EXPECT_TRUE(std::ranges::all_of(scars, [](const Scar& scar) { return scar.at.x >= 0 && scar.at.y > 19.9; }));
    for (const Scar& crater : craters) {
        EXPECT_EQ(
            std::ranges::count_if(craters, [&](const Scar& other) { return distance(other.at, crater.at) < 0.8; }), 1);
    }
}

TEST(T11_Scars, AnUnseenBatteryLeavesTheSameCratersWhereverItStands) {
    const auto shelledFrom = [](Point battery) {
        Battle battle(
            {red("m", "medium-mortar", battery), red("eyes", "rifle", {{50, 58}}), blue("b", "rifle", {{50, 50}})}, {},
            R"("options": {"fog": true})");
        battle.shoot("m", "b", {6, 1, 1});
        EXPECT_FALSE(battle.game.situation().knows(Side::Blue, battle.id("m")));
        EXPECT_EQ(scarsSeen(battle.game, Side::Blue), scarsSeen(battle.game, Side::Red));
        return scarsSeen(battle.game, Side::Blue);
    };
    EXPECT_FALSE(only(ScarKind::Crater, shelledFrom({50, 80})).empty());
    EXPECT_EQ(shelledFrom({50, 80}), shelledFrom({30, 70}));
}

TEST(T11_Scars, AnUnseenDeathLeavesNoneForTheEnemy) {
    Battle battle({red("t", "tank", {{50, 80}}), red("r", "rifle", {{30, 80}})}, {}, R"("options": {"fog": true})");
    ASSERT_EQ(setStrength(battle, "t", 0), ok);
    ASSERT_EQ(setStrength(battle, "r", 2), ok);
    EXPECT_EQ(scarsSeen(battle.game, Side::Red).size(), 3);
    EXPECT_TRUE(scarsSeen(battle.game, Side::Blue).empty());
}

class ScarsInFog : public testing::TestWithParam<std::string> {
protected:
    /// Each place that the side is told of is that of a friend, or of an enemy that it had in sight just before or
    /// after.
    static void expectNothingHidden(const Game& game, const State& before, std::size_t first, Side side) {
        for (const Event& event : eventsSeen(game, side, first)) {
            const UnitId id = event.what == Happening::Fired ? event.target : event.unit;
            if (event.plight) {
                ASSERT_NE(id, noUnit);
                const Sighting& after = game.state().sightings[id];
                EXPECT_TRUE(game.situation().side(id) == side || before.sightings[id].inSight || after.inSight ||
                            after.last != before.sightings[id].last);
            }
        }
    }

    static void expectToStayPut(const Scars& before, const Scars& after, bool anyRecovered) {
        for (const Scar& scar : before) {
            EXPECT_TRUE(stillLies(scar, after) || (anyRecovered && scar.kind == ScarKind::Fallen));
        }
    }
};

TEST_P(ScarsInFog, ShowOnlyWhatWasSeenAndStayPut) {
    std::size_t most = 0;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Game game = gameFrom(inFog(sourceFile(GetParam())), DiceSource::Seeded, seed);
        PerSide<Scars> seen;
        while (true) {
            const State before = game.state();
            const std::size_t first = game.events().size();
            stress::step(game);
            if (game.state().result) {
                break;
            }
            const auto news = game.events() | std::views::drop(first);
            for (const Side side : bothSides) {
                expectNothingHidden(game, before, first, side);
            }
            if (std::ranges::none_of(news, [](const Event& event) { return event.plight.has_value(); })) {
                continue;
            }
            const bool recovered = std::ranges::any_of(news, [](const Event& event) {
                return event.what == Happening::RecoveryRolled || event.what == Happening::Umpired;
            });
            for (const Side side : bothSides) {
                const Scars now = scarsSeen(game, side);
                EXPECT_EQ(now, scarsOf(game.situation(), eventsSeen(game, side))) << "the hidden trays have no say";
                expectToStayPut(std::exchange(seen[side], now), now, recovered);
                most = std::max(most, now.size());
            }
        }
    }
    EXPECT_GT(most, 0);
}

INSTANTIATE_TEST_SUITE_P(RuleSets, ScarsInFog,
                         testing::Values("scenarios/bridge-at-olshanka.json", "scenarios/casa-bianca.json",
                                         "scenarios/mill-on-the-squares.json", "scenarios/brakspruit-drift.json"),
                         nameOfCase);

TEST(Scars, E1_ABarrageCratersItsCircleAndLeavesItsFallen) {
    Battle battle = Battle::exactly(scenarioText(
        {red("a", "rifle", {{20, 20}}), blue("b", "rifle", {{80, 80}})}, {},
        R"("events": [{"when": {"turn": 1}, "then": [{"barrage": {"at": [20, 20], "radius": 3, "dice": 2}}]}])"));
    battle.roll({6, 6});
    const Scars craters = only(ScarKind::Crater, scarsSeen(battle.game));
    EXPECT_GE(craters.size(), 6);
    EXPECT_TRUE(allNear(craters, {20, 20}, 3));
    EXPECT_EQ(only(ScarKind::Fallen, scarsSeen(battle.game)).size(), 2);
}

TEST(Scars, E4_MinesThatGoOffLeaveCratersAndWrecks) {
    Battle battle({red("a", "tank", {{20, 24}})}, {box("minefield", {15, 15}, {25, 21})});
    ASSERT_EQ(battle.move("a", {{20, 20.9}}), ok) << battle.message;
    battle.roll(Dice(battle["a"].strength, 6));
    const Scars scars = scarsSeen(battle.game);
    EXPECT_FALSE(only(ScarKind::Crater, scars).empty());
    EXPECT_EQ(only(ScarKind::Wreck, scars).size(), 1);
    EXPECT_TRUE(allNear(scars, {20, 21}, 1.5));
}

} // namespace sandtable::test
