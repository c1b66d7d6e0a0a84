// The computer under each of Morschauser's settings. Most tests show one position with the setting and without it.
#include "ai/skirmish.h"

#include "ai/judgement/combat_estimates.h"

namespace sandtable::test {
namespace {

using enum PlayerKind;

std::string withSet(const std::string& values, const std::string& more = "") {
    return R"("options": {)" + values + "}" + (more.empty() ? "" : ", " + more);
}

const std::string toTheSouth = R"("facing": 180)";

/// Red has the first go, and neither side has any other unit.
Battle redToGo(const Parts& units, const Parts& terrain, const std::string& more) {
    Battle battle = Battle::exactly(scenarioText(units, terrain, more));
    battle.roll({6});
    battle.roll({1});
    while (battle.pending().kind == Pending::Kind::Roll) {
        battle.roll({1});
    }
    return battle;
}

/// With no kind, one with the plain weights, for a close choice that must not move when a level is tuned.
std::unique_ptr<ai::Player> playerOf(const ai::PlayerFactory& factory, std::optional<PlayerKind> kind, Side side) {
    return kind ? factory.player(steady(*kind), side, 1) : factory.player(ai::plainWeights, side, 1);
}

ai::Choice choiceOf(const Battle& battle, std::optional<PlayerKind> kind = Normal) {
    const ai::PlayerFactory factory(battle.game.sharedRules());
    const Side side = battle.pending().side;
    return playerOf(factory, kind, side)->decide(View(battle.game, side));
}

/// Red's commands up to the end of its orders, with every die a 1.
std::vector<ai::Choice> ordersOf(Battle& battle, std::optional<PlayerKind> kind = Normal) {
    const ai::PlayerFactory factory(battle.game.sharedRules());
    const auto player = playerOf(factory, kind, Side::Red);
    std::vector<ai::Choice> choices;
    while (battle.pending().isDecision(Purpose::Orders) && battle.pending().side == Side::Red) {
        const ai::Choice choice = player->decide(View(battle.game, Side::Red));
        if (choice.command.verb == Verb::End) {
            break;
        }
        choices.push_back(choice);
        if (battle.submit(choice.command) != ok) {
            ADD_FAILURE() << battle.message;
            break;
        }
        while (battle.pending().kind == Pending::Kind::Roll) {
            battle.roll(Dice(battle.pending().dice, 1));
        }
    }
    return choices;
}

std::vector<Verb> verbsOf(const std::vector<ai::Choice>& choices) {
    std::vector<Verb> verbs;
    std::ranges::transform(choices, std::back_inserter(verbs),
                           [](const ai::Choice& each) { return each.command.verb; });
    return verbs;
}

/// Whether red's unit "a" ends its go in close combat with "b".
bool closes(const Parts& units, const Parts& terrain, const std::string& more) {
    Battle battle = redToGo(units, terrain, more);
    ordersOf(battle, std::nullopt);
    return battle.gapBetween("a", "b") <= 1;
}

std::string objectiveAt(Point at, const std::string& holder, int turns) {
    return "\"turns\": " + std::to_string(turns) + R"(, "objectives": [{"name": "Farm", "radius": 2.5, "heldBy": ")" +
           holder + R"(", "at": [)" + std::to_string(at.x) + ", " + std::to_string(at.y) + "]}]";
}

/// Blue's rifles have scored this many hits on red's "a", which is asked whether it gives ground.
Battle underFire(int strength, int hits, const std::string& more) {
    Battle battle = redToGo({red("a", "rifle", {{50, 50}}, "\"strength\": " + std::to_string(strength)),
                             blue("b", "rifle", {{50, 43.5}}, toTheSouth), red("c", "rifle", {{90, 90}}),
                             red("d", "rifle", {{90, 95}})},
                            {}, withSet(R"("onHit": "giveGround")", more));
    battle.end();
    EXPECT_EQ(battle.fire("b", "a"), ok);
    Dice dice(4, 1);
    std::fill_n(dice.begin(), hits, 6);
    battle.roll(dice);
    return battle;
}

/// The first card of the game is red's.
Battle withRedsCard(const Parts& units, const std::string& more = "") {
    Battle battle = Battle::exactly(scenarioText(units, {}, withSet(R"("sequence": "cards")", more)));
    EXPECT_EQ(battle.submit(Card{Side::Red}), ok);
    return battle;
}

} // namespace

TEST(M3_TheComputerChooses, ToGoFirstWhenThereIsFireToBeHad) {
    const ai::Choice choice = choiceOf(
        redToGo({red("a", "mg", {{50, 50}}), blue("b", "mg", {{50, 44}})}, {}, withSet(R"("sequence": "choice")")));
    EXPECT_EQ(choice.command.verb, Verb::GoFirst);
}

TEST(M3_TheComputerChooses, ToGoSecondWhileTheArmiesAreApart) {
    const ai::Choice choice = choiceOf(
        redToGo({red("a", "mg", {{50, 70}}), blue("b", "mg", {{50, 44}})}, {}, withSet(R"("sequence": "choice")")));
    EXPECT_EQ(choice.command.verb, Verb::Pass);
    EXPECT_EQ(choice.reason, "Little can be struck yet, so it is better to see the enemy's move");
}

TEST(M3_TheComputerChooses, TheLastWordOnAnObjective) {
    const ai::Choice choice = choiceOf(redToGo({red("a", "smg", {{50, 57.5}}), blue("b", "smg", {{50, 42.5}})}, {},
                                               withSet(R"("sequence": "choice")", objectiveAt({50, 50}, "blue", 1))));
    EXPECT_EQ(choice.command.verb, Verb::Pass);
    EXPECT_EQ(choice.reason, "To have the last word on the objectives");
}

TEST(M3_TheComputerUnderAlternateGoes, NeitherFearsNorCountsOnTwoGoesRunning) {
    const auto doctrineUnder = [](const std::string& sequence) {
        const Game game = gameFrom(scenarioText({red("a", "mg", {{50, 70}}), blue("b", "mg", {{50, 44}})}, {},
                                                withSet(R"("sequence": ")" + sequence + '"')));
        return ai::doctrineFor(Hard, game.scenario().rules);
    };
    const ai::Doctrine usual = doctrineUnder("initiative");
    EXPECT_LT(doctrineUnder("alternate").caution, usual.caution);
    EXPECT_GT(doctrineUnder("alternate").caution, usual.cautionAhead);
}

TEST(M20_TheComputersCard, GoesToTheUnitWithAShot) {
    const Battle battle = withRedsCard(
        {red("far", "rifle", {{20, 90}}), red("a", "mg", {{50, 50}}), blue("b", "mg", {{50, 43}}, toTheSouth)},
        objectiveAt({20, 60}, "blue", 10));
    for (const PlayerKind kind : {Normal, Hard, Rush}) {
        EXPECT_EQ(choiceOf(battle, kind).command.unit, battle.id("a")) << idOf(kind);
    }
}

TEST(M20_TheComputersCard, IsSpentOnAUnitFarOffWhileAnotherWaitsForTheEnemy) {
    const Battle battle = withRedsCard(
        {red("a", "rifle", {{50, 62}}), red("far", "anti-tank-gun", {{10, 95}}), blue("b", "mg", {{50, 43}})},
        objectiveAt({50, 52}, "blue", 10));
    const Command command = choiceOf(battle).command;
    EXPECT_EQ(command.verb, Verb::Pass);
    EXPECT_EQ(command.unit, battle.id("far"));
}

TEST(M20_AScriptedPlayer, NeverGivesUpItsLaterCards) {
    const Battle battle = withRedsCard(
        {red("a", "anti-tank-gun", {{50, 90}}), red("c", "anti-tank-gun", {{60, 90}}), blue("b", "tank", {{50, 72}})});
    EXPECT_EQ(choiceOf(battle, Hold).command.verb, Verb::Pass);
}

TEST(M21_TheComputer, StandsToFireWhereItWouldHaveFiredAndFallenBack) {
    const Parts units{red("a", "mg", {{50, 50}}), blue("b", "smg", {{50, 43}})};
    Battle both = redToGo(units, {}, "");
    EXPECT_EQ(verbsOf(ordersOf(both)), (std::vector{Verb::Fire, Verb::Move}));
    Battle either =
        redToGo({red("a", "mg", {{50, 50}}), blue("b", "rifle", {{50, 41}})}, {}, withSet(R"("moveAndFire": false)"));
    EXPECT_EQ(verbsOf(ordersOf(either)), std::vector{Verb::Fire});
}

TEST(M21_TheComputer, GivesUpAPoorShotToTakeTheObjective) {
    Battle battle = redToGo({red("a", "rifle", {{50, 50}}), blue("b", "truck", {{44, 50}}), blue("c", "mg", {{5, 5}})},
                            {}, withSet(R"("moveAndFire": false)", objectiveAt({56, 50}, "blue", 1)));
    const std::vector<ai::Choice> choices = ordersOf(battle);
    ASSERT_EQ(verbsOf(choices), std::vector{Verb::Move});
    EXPECT_EQ(choices[0].reason, "To take Farm");
}

TEST(M21_TheComputer, DoesNotWalkIntoRangeForAShotThatItCannotTake) {
    const Parts units{red("a", "mg", {{50, 58}}, R"("strength": 6)"), blue("b", "mg", {{50, 44}})};
    Battle both = redToGo(units, {}, objectiveAt({50, 64}, "red", 10));
    ordersOf(both);
    EXPECT_TRUE(both["a"].deeds.fired);
    Battle either = redToGo(units, {}, withSet(R"("moveAndFire": false)", objectiveAt({50, 64}, "red", 10)));
    ordersOf(either);
    EXPECT_NE(either.mayFire("b", "a"), ok);
    EXPECT_GT(either.gapBetween("a", "b"), 9);
}

TEST(T12_TheComputer, TurnsAGunToItsTargetAndFires) {
    for (const PlayerKind kind : {Easy, Normal, Hard, Rush, Hold}) {
        Battle battle = redToGo({red("a", "anti-tank-gun", {{50, 50}}), blue("b", "tank", {{59, 52}})}, {},
                                withSet(R"("fireArc": 90)"));
        const std::vector<ai::Choice> choices = ordersOf(battle, kind);
        ASSERT_EQ(verbsOf(choices), (std::vector{Verb::Move, Verb::Fire})) << idOf(kind);
        EXPECT_EQ(choices[0].reason, kind <= Hard ? "To bring Tank b into its arc of fire" : "");
    }
}

TEST(T12_TheComputer, SpendsAGoOnTurningWhenItCannotAlsoFire) {
    for (const PlayerKind kind : {Normal, Rush}) {
        Battle battle = redToGo({red("a", "anti-tank-gun", {{50, 50}}), blue("b", "tank", {{59, 52}})}, {},
                                withSet(R"("fireArc": 90, "moveAndFire": false)"));
        EXPECT_EQ(verbsOf(ordersOf(battle, kind)), std::vector{Verb::Move}) << idOf(kind);
        EXPECT_TRUE(battle.game.situation().checkInArc(battle.id("a"), battle.id("b"))) << idOf(kind);
    }
}

TEST(T12_TheComputer, ClosesOnAGunFromOutsideItsArc) {
    Battle battle =
        redToGo({red("a", "armoured-car-mg", {{50, 57}}), blue("b", "anti-tank-gun", {{50, 44}}, toTheSouth)}, {},
                withSet(R"("fireArc": 30, "moveAndFire": false)"));
    ordersOf(battle);
    EXPECT_FALSE(battle.game.situation().checkInArc(battle.id("b"), battle.id("a")));
    EXPECT_TRUE(battle.game.situation().checkInArc(battle.id("a"), battle.id("b")));
    EXPECT_LE(battle.gapBetween("a", "b"), 9);
}

TEST(T12_Rush, EndsItsAdvanceFacingATarget) {
    Battle battle = redToGo({red("a", "mg", {{50, 50}}), blue("b", "rifle", {{59, 45}})}, {},
                            withSet(R"("fireArc": 60)", objectiveAt({50, 43}, "blue", 10)));
    EXPECT_EQ(verbsOf(ordersOf(battle, Rush)), (std::vector{Verb::Move, Verb::Fire}));
}

TEST(M22_TheComputer, NeedsMoreStrengthToRushAnEnemyThatFiresFirst) {
    const auto leastThatCloses = [](const std::string& defensiveFire) {
        for (int strength = 1; strength < 9; ++strength) {
            if (closes({red("a", "smg", {{50, 50}}, "\"strength\": " + std::to_string(strength)),
                        blue("b", "rifle", {{50, 43}}, toTheSouth)},
                       {}, withSet(R"("defensiveFire": )" + defensiveFire, objectiveAt({50, 62}, "red", 10)))) {
                return strength;
            }
        }
        return 9;
    };
    EXPECT_LT(leastThatCloses("false"), leastThatCloses("true"));
}

TEST(M22_TheComputer, ClosesFromOutsideTheDefendersArc) {
    Battle battle = redToGo({red("a", "smg", {{50, 48.5}}), blue("b", "mg", {{50, 44}}, toTheSouth)}, {},
                            withSet(R"("defensiveFire": true, "fireArc": 90)"));
    ordersOf(battle);
    EXPECT_LE(battle.gapBetween("a", "b"), 1);
    EXPECT_FALSE(battle.game.situation().checkInArc(battle.id("b"), battle.id("a")));
}

TEST(M22_TheComputer, SaysWhatAnOverrunRisks) {
    const Battle battle =
        redToGo({red("a", "tank", {{50, 50}}, toTheSouth), blue("b", "rifle", {{50, 44}}, toTheSouth)}, {},
                withSet(R"("defensiveFire": true, "moveAndFire": false, "fireArc": 90)",
                        R"("weaponTypes": {"at-grenades": {"hits": [6]}})"));
    // The tank survives fewer than two sixes on four dice: 1,125 in 1,296.
    EXPECT_EQ(choiceOf(battle).reason, "To destroy Rifle b: its chance of getting through the fire is 87%");
}

TEST(M23_TheComputer, CountsAWeaponsModifier) {
    const Battle battle = redToGo({red("a", "mg", {{50, 50}}), blue("b", "truck", {{50, 44}}, R"("strength": 15)")}, {},
                                  withSet(R"("fireDice": "score")", R"("weaponTypes": {"mg": {"modifier": 2}})"));
    EXPECT_EQ(choiceOf(battle).reason, "The best target for MG a: it should take 5.5 of its 15 points");
}

TEST(M23_TheModels, StandForThreePointsEach) {
    const auto lookUnder = [](const std::string& dice) {
        const Game game = gameFrom(scenarioText(
            {red("a", "rifle", {{50, 50}}, R"("strength": 10, "fullStrength": 15)"), blue("b", "mg", {{50, 40}})}, {},
            withSet(R"("fireDice": ")" + dice + '"')));
        const Look look = game.rules().look(game.state(), 0);
        return std::pair(look.strength, look.fullStrength);
    };
    EXPECT_EQ(lookUnder("score"), std::pair(4, 5));
    EXPECT_EQ(lookUnder("one"), std::pair(10, 15));
}

TEST(M24_TheComputer, GivesGroundToSaveAPoint) {
    const ai::Choice choice = choiceOf(underFire(4, 1, ""));
    EXPECT_EQ(choice.command.verb, Verb::GiveGround);
    EXPECT_EQ(choice.reason, "A point of strength is worth more than the ground");
}

TEST(M24_TheComputer, StandsOnAnObjectiveThatItWouldLose) {
    const ai::Choice choice = choiceOf(underFire(4, 1, objectiveAt({50, 48.5}, "red", 1)));
    EXPECT_EQ(choice.command.verb, Verb::Pass);
    EXPECT_EQ(choice.reason, "The objective is worth more than a point of strength");
}

TEST(M24_TheComputer, GivesUpEvenThatRatherThanBeDestroyed) {
    EXPECT_EQ(choiceOf(underFire(2, 2, objectiveAt({50, 48.5}, "red", 1))).command.verb, Verb::GiveGround);
}

TEST(M24_TheScriptedPlayers, RushGivesGroundAndHoldOnlyToSaveItself) {
    EXPECT_EQ(choiceOf(underFire(4, 1, ""), Rush).command.verb, Verb::GiveGround);
    EXPECT_EQ(choiceOf(underFire(4, 1, ""), Hold).command.verb, Verb::Pass);
    EXPECT_EQ(choiceOf(underFire(2, 2, ""), Hold).command.verb, Verb::GiveGround);
}

TEST(M25_TheComputer, PinsTheUnitThatWouldTakeTheObjective) {
    const Parts units{red("a", "mg", {{50, 50}}), blue("runner", "smg", {{57, 46}}, R"("strength": 9)"),
                      blue("weak", "truck-mg", {{43, 46}}, R"("strength": 3)")};
    const std::string farm = objectiveAt({64, 46}, "red", 1);
    const Battle pinning = redToGo(units, {}, withSet(R"("onHit": "pin", "moveAndFire": false)", farm));
    const ai::Choice choice = choiceOf(pinning, std::nullopt);
    EXPECT_EQ(choice.command.target, pinning.id("runner"));
    EXPECT_TRUE(choice.reason.starts_with("To pin SMG runner")) << choice.reason;
    EXPECT_NE(choiceOf(redToGo(units, {}, withSet(R"("moveAndFire": false)", farm)), std::nullopt).command.target,
              pinning.id("runner"));
}

TEST(M25_TheComputer, DoesNotRunFromAnEnemyThatItHasPinned) {
    const auto afterAHit = [](const std::string& onHit) {
        Battle battle = redToGo({red("a", "mg", {{50, 50}}), blue("b", "smg", {{50, 44}}, R"("strength": 6)")}, {},
                                withSet(R"("onHit": ")" + onHit + '"', objectiveAt({50, 50}, "red", 10)));
        battle.shoot("a", "b", {6, 1, 1});
        ordersOf(battle);
        return battle.gapBetween("a", "b");
    };
    EXPECT_GT(afterAHit("loss"), 7);
    EXPECT_LT(afterAHit("pin"), 7);
}

TEST(M26_TheComputer, ReckonsOneRoundAsLessDeadlyForBoth) {
    const auto meleeUnder = [](const std::string& rounds) {
        const Game game = gameFrom(scenarioText({red("a", "smg", {{50, 50}}), blue("b", "rifle", {{50, 44}})}, {},
                                                withSet(R"("meleeRounds": ")" + rounds + '"')));
        const ai::Doctrine doctrine;
        ai::CombatEstimates combat(game.rules(), doctrine);
        return *attackBy(combat.attacks(game.state(), 0, 1), ai::Attack::Means::Melee);
    };
    EXPECT_LT(meleeUnder("one").toll[0], meleeUnder("toTheEnd").toll[0] - 0.05);
    EXPECT_LT(meleeUnder("one").price, meleeUnder("toTheEnd").price - 0.05);
}

TEST(M26_TheComputer, GivesTheOddsOfOneRound) {
    Battle battle = redToGo({red("a", "smg", {{50, 50}}), blue("b", "mg", {{50, 43}}, toTheSouth)}, {},
                            withSet(R"("meleeRounds": "one")"));
    // Three dice must all score 5 or less: 125 in 216.
    EXPECT_EQ(ordersOf(battle).at(0).reason,
              "To fight MG b at close quarters for a round, which destroys that enemy 58% of the time");
}

TEST(M27_TheComputer, AttacksTheUnitThatHasNoCover) {
    const Parts units{red("a", "smg", {{50, 50}}), blue("b", "rifle", {{46, 45}}, toTheSouth),
                      blue("c", "rifle", {{54.3, 45}}, toTheSouth)};
    for (const bool westIsHigh : {false, true}) {
        const double x = westIsHigh ? 46 : 54.3;
        Battle battle = redToGo(units, {box("hill", {x - 1.5, 40}, {x + 1.5, 45.5})},
                                withSet(R"("meleeCover": true)", objectiveAt({50, 44}, "blue", 3)));
        ordersOf(battle);
        EXPECT_LE(battle.gapBetween("a", westIsHigh ? "c" : "b"), 1) << westIsHigh;
    }
}

TEST(M28_TheComputer, GoesRoundToAFlank) {
    Battle battle = redToGo({red("a", "smg", {{50, 48.5}}), blue("b", "rifle", {{50, 44}}, toTheSouth)}, {},
                            withSet(R"("meleeFlanks": true)"));
    const std::vector<ai::Choice> choices = ordersOf(battle);
    EXPECT_LE(battle.gapBetween("a", "b"), 1);
    EXPECT_FALSE(toTheFront(battle.stance("b").tray, battle["a"].at));
    EXPECT_TRUE(choices.at(0).reason.starts_with("To fight Rifle b on its flank")) << choices[0].reason;
}

TEST(M28_TheComputer, TurnsToMeetAnAttack) {
    Battle battle = redToGo({red("a", "rifle", {{50, 50}}), blue("b", "smg", {{57.6, 50}}, R"("facing": 270)")}, {},
                            withSet(R"("meleeFlanks": true)", R"("unitTypes": {"rifle": {"move": 0.2}})"));
    ordersOf(battle);
    EXPECT_TRUE(toTheFront(battle.stance("a").tray, battle["b"].at));
}

TEST(M29_TheComputer, ShootsAtAWeakUnitAndRunsDownAStrongOne) {
    const auto against = [](int strength) {
        Battle battle = redToGo({red("a", "tank", {{50, 50}}, R"("strength": 3)"),
                                 blue("b", "anti-tank-gun", {{50, 44}}, "\"strength\": " + std::to_string(strength))},
                                {}, withSet(R"("overrunDice": true)"));
        return verbsOf(ordersOf(battle));
    };
    EXPECT_EQ(std::ranges::count(against(1), Verb::Overrun), 0);
    EXPECT_EQ(against(6), std::vector{Verb::Overrun});
}

TEST(M17_TheComputer, OverrunsWithWhateverTypeMay) {
    const auto verbOf = [](const std::string& type, const std::string& overruns) {
        return choiceOf(redToGo({red("a", type, {{50, 50}}), blue("b", "rifle", {{50, 46}})}, {},
                                R"("unitTypes": {")" + type + R"(": {"overruns": )" + overruns + "}}"))
            .command.verb;
    };
    EXPECT_EQ(verbOf("armoured-car-mg", "true"), Verb::Overrun);
    EXPECT_NE(verbOf("tank", "false"), Verb::Overrun);
}

TEST(T9_TheComputer, FiresThroughAFriendOnlyWhenItMay) {
    const auto firstVerb = [](const std::string& blocking) {
        return choiceOf(redToGo({red("a", "anti-tank-gun", {{50, 55}}), red("c", "field-gun", {{50, 50}}),
                                 blue("b", "tank", {{50, 45}})},
                                {},
                                withSet(R"("traysBlockFire": ")" + blocking + '"',
                                        R"("unitTypes": {"field-gun": {"weapons": {"howitzer": null}}})")))
            .command.verb;
    };
    EXPECT_EQ(firstVerb("none"), Verb::Fire);
    EXPECT_EQ(firstVerb("friends"), Verb::End);
}

TEST(T13_TheComputer, TakesADoubtfulShotOnlyForWantOfAClearOne) {
    const Parts hedge{line("hedge", {{45, 50}, {52, 50}})};
    Parts units{red("a", "anti-tank-gun", {{50, 55}}), blue("b", "tank", {{50, 45}})};
    const ai::Choice only = choiceOf(redToGo(units, hedge, withSet(R"("doubtfulSight": true)")));
    EXPECT_EQ(only.command.verb, Verb::Fire);
    EXPECT_TRUE(only.reason.ends_with("allowing for the doubtful line")) << only.reason;
    units.push_back(blue("clear", "tank", {{60, 52}}));
    const Battle both = redToGo(units, hedge, withSet(R"("doubtfulSight": true)"));
    EXPECT_EQ(choiceOf(both).command.target, both.id("clear"));
}

TEST(V2_TheComputer, SendsFootToAnObjectiveThatOnlyFootCanTake) {
    for (const PlayerKind kind : {Normal, Rush}) {
        const Skirmish skirmish(scenarioText({red("t", "tank", {{50, 56}}), red("a", "rifle", {{54, 66}}),
                                              blue("idle", "anti-tank-gun", {{3, 3}})},
                                             {}, withSet(R"("holding": "foot")", objectiveAt({50, 50}, "blue", 4))),
                                kind, Hold);
        EXPECT_EQ(skirmish.game.state().holders[0], Side::Red) << idOf(kind);
    }
}

TEST(V2_TheComputer, DoesNotGuardAnObjectiveFromATankThatCannotTakeIt) {
    const auto guards = [](const std::string& holding) {
        Battle battle =
            redToGo({red("a", "mg", {{50, 57}}), blue("b", "armoured-car-gun", {{50, 43}})}, {},
                    withSet(R"("moveAndFire": false, "holding": ")" + holding + '"', objectiveAt({50, 50}, "red", 1)));
        ordersOf(battle);
        return distance(battle["a"].at, {50, 50}) <= 2.5;
    };
    EXPECT_TRUE(guards("alone"));
    EXPECT_FALSE(guards("foot"));
}

TEST(V2_TheComputer, WalksInToOutnumberTheHolder) {
    Battle battle =
        redToGo({red("a", "anti-tank-rifle", {{50, 57}}, R"("strength": 6)"), blue("b", "armoured-car-mg", {{50, 48}})},
                {}, withSet(R"("holding": "stronger", "moveAndFire": false)", objectiveAt({50, 50}, "blue", 1)));
    EXPECT_EQ(ordersOf(battle).at(0).reason, "To outnumber the enemy in Farm");
}

TEST(V5_TheComputer, ShootsAtWhatWillBreakTheEnemy) {
    const Parts units{red("a", "tank", {{50, 50}}), blue("gun", "anti-tank-gun", {{50, 39}}),
                      blue("foot", "rifle", {{58, 50}}, R"("strength": 8)")};
    const std::string rules = withSet(R"("overrun": false, "moveAndFire": false)", R"("turns": 1)");
    const Battle usual = redToGo(units, {}, rules);
    EXPECT_EQ(choiceOf(usual).command.target, usual.id("gun"));
    const ai::Choice choice = choiceOf(redToGo(units, {}, rules + R"(, "sides": {"blue": {"breakPoint": 0.1}})"));
    EXPECT_EQ(choice.command.target, usual.id("foot"));
    EXPECT_EQ(choice.reason, "Its chance of bringing the enemy to its break point is 75%");
}

TEST(V5_TheComputer, KeepsOutOfAFightNearItsOwnBreakPoint) {
    const Parts units{red("a", "smg", {{50, 50}}), blue("b", "rifle", {{50, 43}}, toTheSouth),
                      red("c", "rifle", {{90, 90}}), blue("d", "rifle", {{5, 5}})};
    EXPECT_TRUE(closes(units, {}, R"("turns": 1)"));
    EXPECT_FALSE(closes(units, {}, R"("turns": 1, "sides": {"red": {"breakPoint": 0.2}})"));
}

TEST(M19_TheComputer, KeepsOnlyAsFarOffAsShortMovesNeed) {
    const auto gapKept = [](const std::string& shortMoves) {
        Battle battle = Battle::exactly(scenarioText(
            {red("a", "mg", {{50, 55}}), blue("b", "smg", {{50, 44}}, R"("strength": 8)")}, {},
            withSet(R"("shortMoves": )" + shortMoves, objectiveAt({50, 54}, "red", 10)), "morschauser-platoon"));
        battle.roll({6});
        battle.roll({1});
        ordersOf(battle);
        return battle.gapBetween("a", "b");
    };
    EXPECT_LT(gapKept("true"), gapKept("false") - 1);
}

} // namespace sandtable::test
