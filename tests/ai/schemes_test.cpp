// The computer's plans for a battle: choosing, following and changing them, and telling of them.
#include "ai/skirmish.h"
#include "support/openings.h"

#include "game/replay.h"
#include "game/scheme_words.h"
#include "io/saved_game.h"
#include "io/scenario_reader.h"

#include <nlohmann/json.hpp>

#include <set>

namespace sandtable::test {
namespace {

using Kind = Scheme::Kind;

/// Six rifles have plenty of time to take a farm from two.
std::string attackOnAFarm(const std::string& more = "", int turns = 14) {
    Parts units{blue("x", "rifle", {{49, 30}}), blue("y", "rifle", {{53, 30}})};
    for (int i = 0; i < 6; ++i) {
        units.push_back(red(std::string(1, static_cast<char>('a' + i)), "rifle", {{40.0 + 4 * i, 70}}));
    }
    return scenarioText(units, {}, attacking({50, 30}, turns) + more);
}

Game playedBy(const ai::PlayerFactory& factory, std::string_view red, std::string_view blue, std::uint64_t seed,
              int toTurn = 1000) {
    Game game(factory.rules(), seed);
    game.setComputer(Side::Red, computerPlayerFrom(red));
    game.setComputer(Side::Blue, computerPlayerFrom(blue));
    ai::Players players(factory, game.seats(), seed, game.temperaments());
    while (game.state().turn <= toTurn && players.playOne(game)) {
    }
    return game;
}

const Scheme& firstScheme(const Game& game, Side side = Side::Red) { return game.schemes(side).begin()->second; }

/// The first game in which red opens with such a scheme.
Game openedWith(const ai::PlayerFactory& factory, Kind kind, int toTurn) {
    for (std::uint64_t seed = 1; seed < 100; ++seed) {
        if (firstScheme(playedBy(factory, "normal", "hold", seed, 1)).kind == kind) {
            return playedBy(factory, "normal", "hold", seed, toTurn);
        }
    }
    throw std::logic_error("no seed gives that scheme");
}

Point middleOf(const Game& game, const Detachment& detachment) {
    Point sum;
    for (const UnitId id : detachment.units) {
        sum = sum + game.state().units[id].at * (1.0 / static_cast<double>(detachment.units.size()));
    }
    return sum;
}

const Detachment& detachmentOf(const Scheme& scheme, Role role) {
    return *std::ranges::find(scheme.detachments, role, &Detachment::role);
}

TEST(Schemes, TheSeedPicksAmongSeveralAndAlwaysTheSameOne) {
    const ai::PlayerFactory factory(gameFrom(attackOnAFarm()).sharedRules());
    std::set<Kind> kinds;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        const Game game = playedBy(factory, "normal", "hold", seed, 1);
        kinds.insert(firstScheme(game).kind);
        EXPECT_EQ(firstScheme(game), firstScheme(playedBy(factory, "normal", "hold", seed, 1)));
    }
    EXPECT_EQ(kinds, (std::set{Kind::MainEffort, Kind::Flank, Kind::Feint, Kind::Reserve}));
}

TEST(Schemes, TwentyGamesHaveAtLeastFourClearlyDifferentFirstGoes) {
    const ai::PlayerFactory factory(gameFrom(sourceFile("scenarios/saint-aubin-crossroads.json")).sharedRules());
    EXPECT_GE(differentOpenings(factory, {PlayerKind::Normal}, Side::Blue, 20), 4);
    EXPECT_EQ(differentOpenings(factory, {PlayerKind::Planless}, Side::Blue, 3), 1);
}

TEST(Schemes, AFlankAttackGoesRoundWhileTheRestHoldTheEnemy) {
    const ai::PlayerFactory factory(gameFrom(attackOnAFarm()).sharedRules());
    const Game game = openedWith(factory, Kind::Flank, 4);
    EXPECT_GT(std::abs(middleOf(game, detachmentOf(firstScheme(game), Role::Flank)).x - 50), 12);
    EXPECT_LT(std::abs(middleOf(game, detachmentOf(firstScheme(game), Role::Pin)).x - 50), 7);
    EXPECT_EQ(adoptionsOf(game, Side::Red).size(), 1) << "it keeps to it";
}

TEST(Schemes, HuntersGoRoundTheFlankToo) {
    const ai::PlayerFactory factory(gameFrom(attackOnAFarm(R"(, "events": [
        {"when": {"destroyed": ["x"]}, "then": [{"win": "red"}]}, {"when": {"end": true}, "then": [{"win": "blue"}]}])",
                                                           11))
                                        .sharedRules());
    const Game game = openedWith(factory, Kind::Flank, 3);
    EXPECT_GT(std::abs(middleOf(game, detachmentOf(firstScheme(game), Role::Flank)).x - 50), 12);
}

TEST(Schemes, NoneCountsOnTheFewThatTheMissionNeeds) {
    const ai::PlayerFactory factory(gameFrom(sourceFile("scenarios/dynamite-at-elandspruit.json")).sharedRules());
    const Game game = playedBy(factory, "normal", "hold", 1, 1);
    ASSERT_FALSE(firstScheme(game).detachments.empty());
    for (const Detachment& detachment : firstScheme(game).detachments) {
        EXPECT_EQ(std::ranges::count(detachment.units, game.scenario().findUnit("d1")), 0);
    }
}

TEST(Schemes, AReasonNamesItsPlaceOnlyOnce) {
    const ai::PlayerFactory factory(gameFrom(attackOnAFarm()).sharedRules());
    const Game game = openedWith(factory, Kind::MainEffort, 1000);
    const std::string target = groundInWords(game.rules(), firstScheme(game).target);
    int told = 0;
    for (const Event& event : eventsSeen(game, Side::Red)) {
        told += event.reason.find("the main effort against " + target) != std::string::npos ? 1 : 0;
        EXPECT_FALSE(event.reason.starts_with("To make for " + target + ",")) << event.reason;
    }
    EXPECT_GT(told, 0);
}

TEST(Schemes, AMoveIsNeverSaidToCloseOnAnObjectiveThatItLeaves) {
    const ai::PlayerFactory factory(gameFrom(sourceFile("scenarios/the-pool-at-abu-nakhl.json")).sharedRules());
    int closings = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const Game game = playedBy(factory, "normal", "normal", seed);
        forEachInput(game, [&](const State& before, std::size_t input) {
            const auto* move = std::get_if<Command>(&game.inputs()[input]);
            for (const Objective& objective : game.scenario().objectives) {
                if (move != nullptr && !move->path.empty() && game.reasons().contains(input) &&
                    game.reasons().at(input).starts_with("To close on " + objective.name)) {
                    ++closings;
                    EXPECT_LE(distance(move->path.back(), objective.at),
                              distance(before.units[move->unit].at, objective.at));
                }
            }
        });
    }
    EXPECT_GT(closings, 0);
}

TEST(Schemes, AReserveWaitsBehindAndIsThenSentIn) {
    const ai::PlayerFactory factory(gameFrom(attackOnAFarm()).sharedRules());
    const Game early = openedWith(factory, Kind::Reserve, 4);
    EXPECT_GT(middleOf(early, detachmentOf(firstScheme(early), Role::Reserve)).y,
              middleOf(early, detachmentOf(firstScheme(early), Role::Main)).y + 6);
    const Game late = openedWith(factory, Kind::Reserve, 1000);
    EXPECT_TRUE(std::ranges::any_of(late.schemes(Side::Red), [](const auto& each) {
        return each.second.kind == Kind::Reserve && detachmentOf(each.second, Role::Reserve).onLastLeg();
    }));
}

TEST(Schemes, ThereIsNoFlankMarchWithNoTimeForOne) {
    const ai::PlayerFactory factory(gameFrom(attackOnAFarm("", 8)).sharedRules());
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        EXPECT_EQ(firstScheme(playedBy(factory, "normal:wily", "hold", seed, 1)).kind, Kind::MainEffort);
    }
}

TEST(Schemes, ASideThatIsLosingEndsWithALastRush) {
    const ai::PlayerFactory factory(gameFrom(attackOnAFarm("", 6)).sharedRules());
    const Game game = playedBy(factory, "normal", "hold", 1);
    const Scheme& last = game.schemes(Side::Red).rbegin()->second;
    EXPECT_EQ(last.kind, Kind::LastRush);
    EXPECT_EQ(last.cause, Scheme::Cause::Time);
}

TEST(Schemes, OneThatHasCostTooMuchIsGivenUp) {
    const ai::PlayerFactory factory(gameFrom(attackOnAFarm()).sharedRules());
    Game game = playedBy(factory, "normal", "hold", 1, 2);
    ai::Players players(factory, game.seats(), game.seed());
    players.recall(game);
    game.rollOn();
    for (const UnitId id : game.situation().traysOf(Side::Red)) {
        ASSERT_TRUE(game.submit(Command{.verb = Verb::Umpire, .unit = id, .strength = 1}));
    }
    while (game.state().turn <= 3 && players.playOne(game)) {
    }
    EXPECT_EQ(game.schemes(Side::Red).rbegin()->second.cause, Scheme::Cause::Losses);
}

TEST(Schemes, ADefenderMayDelayKeepAReserveOrLieInWaitOnAFlank) {
    Parts units{red("r", "rifle", {{50, 80}}), red("s", "rifle", {{54, 80}})};
    for (int i = 0; i < 5; ++i) {
        units.push_back(blue(std::string(1, static_cast<char>('a' + i)), "rifle", {{44.0 + 3 * i, 30}}));
    }
    const ai::PlayerFactory factory(gameFrom(scenarioText(units, {}, attacking({50, 30}, 14))).sharedRules());
    std::set<Kind> kinds;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const Game game = playedBy(factory, "hold", "normal", seed, 2);
        const Scheme& scheme = firstScheme(game, Side::Blue);
        kinds.insert(scheme.kind);
        if (scheme.kind == Kind::Delay) {
            EXPECT_GT(middleOf(game, detachmentOf(scheme, Role::Screen)).y, 35) << "the screen goes forward";
        }
    }
    EXPECT_EQ(kinds, (std::set{Kind::Stand, Kind::Reserve, Kind::Delay, Kind::Flank}));
}

TEST(Schemes, ADefenderMakesAStrongpointOnlyOfWhatIsEnoughToWin) {
    const auto strongpointsIn = [](int points) {
        const Parts units{red("r", "rifle", {{50, 90}}), blue("a", "rifle", {{46, 30}}), blue("b", "rifle", {{50, 30}}),
                          blue("c", "rifle", {{54, 30}})};
        const std::string objectives = R"("turns": 14, "objectives": [{"name": "A", "at": [45, 30], "heldBy": "blue"},
            {"name": "B", "at": [55, 30], "heldBy": "blue", "points": )" +
                                       std::to_string(points) + "}]";
        const ai::PlayerFactory factory(gameFrom(scenarioText(units, {}, objectives)).sharedRules());
        return std::ranges::count_if(std::views::iota(1, 30), [&](int seed) {
            return firstScheme(playedBy(factory, "hold", "normal", seed, 1), Side::Blue).kind == Kind::MainEffort;
        });
    };
    EXPECT_EQ(strongpointsIn(1), 0);
    EXPECT_GT(strongpointsIn(2), 0);
}

TEST(Schemes, UnderFogOneUnitScoutsUntilTheEnemyIsFound) {
    const ai::PlayerFactory factory(gameFrom(inFog(attackOnAFarm())).sharedRules());
    const Game game = openedWith(factory, Kind::MainEffort, 1000);
    EXPECT_EQ(detachmentOf(firstScheme(game), Role::Scout).units.size(), 1);
    EXPECT_EQ(std::ranges::count(game.schemes(Side::Red).rbegin()->second.detachments, Role::Scout, &Detachment::role),
              0);
}

TEST(Schemes, TheEnemyIsToldNoReasonThatGivesOneAwayUntilTheGameIsOver) {
    const ai::PlayerFactory factory(gameFrom(attackOnAFarm()).sharedRules());
    const auto mentions = [](const Events& events) {
        return std::ranges::count_if(
            events, [](const Event& event) { return event.reason.find("as a feint") != std::string::npos; });
    };
    const Game going = openedWith(factory, Kind::Feint, 2);
    EXPECT_GT(mentions(eventsSeen(going, Side::Red)), 0);
    EXPECT_EQ(mentions(eventsSeen(going, Side::Blue)), 0);
    EXPECT_EQ(mentions(eventsSeen(going, std::nullopt)), 0);
    EXPECT_EQ(mentions(eventsSeen(readGame(savedText(going)).value().game, Side::Blue)), 0);
    for (const Event& event : going.events()) {
        const bool feints = std::ranges::count(detachmentOf(firstScheme(going), Role::Feint).units, event.unit) > 0;
        EXPECT_TRUE(feints || event.reason.find("feint") == std::string::npos) << event.reason;
    }
    EXPECT_GT(mentions(eventsSeen(openedWith(factory, Kind::Feint, 1000), Side::Blue)), 0);
}

TEST(Schemes, TheEnemyIsNotToldWhereAPlanIsTakingAUnit) {
    const ai::PlayerFactory factory(gameFrom(attackOnAFarm()).sharedRules());
    for (const Kind kind : {Kind::Flank, Kind::Feint, Kind::Reserve}) {
        int following = 0;
        for (const Event& event : eventsSeen(openedWith(factory, kind, 3), Side::Blue)) {
            EXPECT_EQ(event.reason.find("make for"), std::string::npos) << event.reason;
            following += event.reason.ends_with("follow its plan") ? 1 : 0;
        }
        EXPECT_GT(following, 0);
    }
}

class SchemesInSaves : public testing::TestWithParam<std::string> {};

TEST_P(SchemesInSaves, AGameSavedAtAnyCommandGoesOnExactlyAsItWouldHave) {
    const std::string text = sourceFile(GetParam());
    const ai::PlayerFactory factory(gameFrom(text).sharedRules());
    const Game whole = playedBy(factory, "easy", "hard:wily", 7);
    const Replay replay(whole);
    for (std::size_t inputs = 3; inputs < whole.inputs().size(); inputs += 1 + whole.inputs().size() / 5) {
        Game resumed = readGame(savedText(replay.branchAfter(inputs, 7))).value().game;
        ai::Players players(factory, resumed.seats(), resumed.seed(), resumed.temperaments());
        players.recall(resumed);
        players.playOn(resumed);
        ASSERT_EQ(savedText(resumed), savedText(whole)) << "saved after " << inputs;
    }
}

INSTANTIATE_TEST_SUITE_P(Shipped, SchemesInSaves,
                         testing::Values("scenarios/bridge-at-olshanka.json", "scenarios/blind-mans-wood.json",
                                         "scenarios/two-bridges.json", "scenarios/the-redoubt.json",
                                         "scenarios/the-ear-on-the-cliff.json",
                                         "scenarios/the-lemon-groves-of-san-vito.json"),
                         nameOfCase);

TEST(Schemes, ALongGameGoesOnExactlyThoughOnlyItsLastTurnsAreRecalled) {
    const ai::PlayerFactory factory(
        gameFrom(scenarioText({red("a", "rifle", {{5, 95}}), red("b", "rifle", {{9, 95}}), blue("x", "mg", {{95, 5}})},
                              {}, attacking({95, 5}, 30)))
            .sharedRules());
    const Game whole = playedBy(factory, "easy", "hold", 3);
    ASSERT_GT(whole.state().turn, 18);
    Game resumed = readGame(savedText(playedBy(factory, "easy", "hold", 3, 17))).value().game;
    ai::Players players(factory, resumed.seats(), resumed.seed());
    players.recall(resumed);
    players.playOn(resumed);
    EXPECT_EQ(resumed.inputs(), whole.inputs());
}

TEST(Temperaments, OneThatIsChosenIsKeptAndOneThatIsSecretComesFromTheSeed) {
    const ai::PlayerFactory factory(gameFrom(attackOnAFarm()).sharedRules());
    std::set<Temperament> secret;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        secret.insert(firstScheme(playedBy(factory, "normal", "hold", seed, 1)).temperament);
        EXPECT_EQ(firstScheme(playedBy(factory, "normal:bold", "hold", seed, 1)).temperament, Temperament::Bold);
    }
    EXPECT_EQ(secret.size(), idsOf<Temperament>.size());
}

TEST(Temperaments, TheBoldComeStraightOnTheCautiousKeepAReserveAndTheWilyGoRound) {
    const ai::PlayerFactory factory(gameFrom(attackOnAFarm()).sharedRules());
    const auto timesIn20 = [&](std::string_view player, std::set<Kind> kinds) {
        return std::ranges::count_if(std::views::iota(1, 21), [&](int seed) {
            return kinds.contains(firstScheme(playedBy(factory, player, "hold", seed, 1)).kind);
        });
    };
    EXPECT_GT(timesIn20("normal:bold", {Kind::MainEffort}), 10);
    EXPECT_GT(timesIn20("normal:cautious", {Kind::Reserve}), 10);
    EXPECT_GT(timesIn20("normal:wily", {Kind::Flank, Kind::Feint}), 14);
}

TEST(Temperaments, OnlyALevelTakesOne) {
    EXPECT_EQ(computerPlayerFrom("hard:bold"), (ComputerPlayer{PlayerKind::Hard, Temperament::Bold}));
    EXPECT_EQ(computerPlayerFrom("expert"), ComputerPlayer{PlayerKind::Expert});
    for (const char* wrong : {"rush:bold", "hard:", "hard:brave", ":bold", ""}) {
        EXPECT_FALSE(computerPlayerFrom(wrong)) << wrong;
    }
}

const std::string twoDrawnPlans = R"(, "arrows": [
    {"side": "red", "plan": "West", "line": [[50, 70], [20, 55], [20, 35], [47, 30]]},
    {"side": "red", "plan": "East", "line": [[58, 70], [80, 55], [80, 35], [53, 30]]},
    {"side": "red", "plan": "East", "role": "reserve", "turn": 5, "line": [[41, 70], [50, 35]]}])";

TEST(DrawnPlans, TheComputerFollowsOneThatTheSeedPicks) {
    const ai::PlayerFactory factory(gameFrom(attackOnAFarm(twoDrawnPlans, 20)).sharedRules());
    std::set<std::string> names;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const Game game = playedBy(factory, seed % 2 == 0 ? "normal" : "hard", "hold", seed, 4);
        const Scheme& scheme = firstScheme(game);
        names.insert(scheme.name);
        const double x = middleOf(game, detachmentOf(scheme, Role::Main)).x;
        EXPECT_TRUE(scheme.name == "West" ? x < 35 : x > 68) << scheme.name << ' ' << x;
        if (scheme.name == "East") {
            EXPECT_GT(middleOf(game, detachmentOf(scheme, Role::Reserve)).y, 64) << "it waits for turn 5";
        }
    }
    EXPECT_EQ(names, (std::set<std::string>{"East", "West"}));
}

TEST(DrawnPlans, ItDeploysForThePlan) {
    const std::string zone =
        R"(, "zones": [{"id": "z", "side": "red", "outline": [[5, 80], [95, 80], [95, 95], [5, 95]]}],
        "arrows": [{"side": "red", "line": [[12, 85], [12, 40], [47, 30]]}])";
    const ai::PlayerFactory factory(
        gameFrom(scenarioText({red("a", "rifle", std::nullopt, R"("deployIn": "z")"), blue("x", "rifle", {{50, 30}})},
                              {}, attacking({50, 30}, 20) + zone))
            .sharedRules());
    EXPECT_LT(playedBy(factory, "normal", "hold", 1, 0).state().units[0].at.x, 20);
}

TEST(DrawnPlans, AFaultIsNamedAndAnArrowThatNobodyWillFollowIsWarnedOf) {
    const auto read = [](const std::string& arrow) {
        return readScenario(Json::parse(attackOnAFarm(", \"arrows\": [" + arrow + "]")));
    };
    EXPECT_EQ(read(R"({"side": "red", "line": [[1, 1]]})").error().front().place, "arrows[0].line");
    EXPECT_EQ(read(R"({"side": "red", "role": "scout", "line": [[1, 1], [9, 9]]})").error().front().place,
              "arrows[0].role");
    EXPECT_EQ(read(R"({"side": "red", "line": [[1, 1], [9, 9]]})").value().warnings.at(0).place, "arrows[0]");
    EXPECT_TRUE(read(R"({"side": "red", "line": [[44, 75], [9, 9]]})").value().warnings.empty());
}

TEST(Schemes, ASaveWhosePlanUsesTheEnemysUnitsIsRefused) {
    const ai::PlayerFactory factory(gameFrom(attackOnAFarm()).sharedRules());
    Json save = Json::parse(savedText(playedBy(factory, "normal", "hold", 1, 1)));
    save["plans"][0]["detachments"][0]["units"] = {"x"};
    EXPECT_EQ(readGame(save.dump()).error().front().place, "plans[0].detachments[0].units");
}

} // namespace
} // namespace sandtable::test
