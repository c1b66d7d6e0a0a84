// What the players may change in how Morschauser is played, and the words for it.
#include "rules/morschauser/declaration.h"

namespace sandtable::morschauser {

namespace {
using Options = std::vector<OptionDeclaration>;

/// Those that are offered as each battle is set up.
Options prominentOptions() {
    return {
        {.id = "recovery",
         .label = toSay("Recovery"),
         .help = toSay("A weakened unit rolls each turn to regain a roster point."),
         .clause = "M4",
         .origin = "A",
         .onByDefault = true,
         .whenOff = toSay("What a unit loses is lost for good."),
         .topic = Topic::Morale},
        {.id = "savingRolls",
         .label = toSay("Saving rolls"),
         .help = toSay("The target of fire rolls to ignore each hit."),
         .clause = "M15",
         .origin = "A",
         .whenOff = toSay("Every hit counts."),
         .topic = Topic::Shooting},
        {.id = "fireDice",
         .label = toSay("Dice for a shot"),
         .help = toSay("How many dice a unit fires, and how they are read."),
         .clause = "M9",
         .origin = "A",
         .settings = {{"perPoint", toSay("A die for each point"),
                       toSay("A unit fires one die for each point of strength that it has left.")},
                      {"one", toSay("One die a shot"), toSay("A unit fires one die, not one for each roster point.")},
                      {"score", toSay("One die, scored"),
                       toSay(
                           "One die plus the weapon's modifier is the number of hits. Cover halves them, rounding up."),
                       "M23", "H"}},
         .topic = Topic::Shooting,
         .keep = keepAs<&Mechanisms::fireDice>},
        {.id = "overrun",
         .label = toSay("Overruns"),
         .help = toSay("Tanks may run down foot and guns."),
         .clause = "M17",
         .origin = "A",
         .onByDefault = true,
         .whenOff = toSay("Tanks can only shoot."),
         .topic = Topic::CloseCombat},
        {.id = "overheadFire",
         .label = toSay("Overhead fire"),
         .help = toSay("Mortars and howitzers fire over things, at what a friend can see."),
         .clause = "M13",
         .origin = "A",
         .onByDefault = true,
         .whenOff = toSay("Mortars and howitzers on the table must see their targets, as all others do."),
         .topic = Topic::Shooting},
        {.id = "forwardObservers",
         .label = toSay("Forward observers"),
         .help = toSay("Off-table guns fire only at what an observer sees."),
         .clause = "M14",
         .origin = "H",
         .whenOff = toSay("Off-table guns fire at whatever any friend sees."),
         .topic = Topic::Shooting}};
}

Options optionsOfTheTurn() {
    return {
        {.id = "sequence",
         .label = toSay("Who goes when"),
         .help = toSay("How a turn is shared between the sides."),
         .clause = "M3",
         .origin = "H",
         .settings = {{"initiative", toSay("Roll each turn"),
                       toSay("Each turn the sides roll, and the higher has the first go."), "", "A"},
                      {"choice", toSay("The winner chooses"),
                       toSay("Each turn the sides roll, and the higher chooses who goes first.")},
                      {"alternate", toSay("Turn about"), toSay("The sides roll once, and then take turns all game."),
                       "", "B"},
                      {"cards", toSay("A card for each unit"),
                       toSay("Each card lets one unit of its colour act. Close combats come at the end of the turn."),
                       "M20"}},
         .topic = Topic::Turn,
         .keep = keepAs<&Mechanisms::sequence>},
        {.id = "moveAndFire",
         .label = toSay("Move and fire"),
         .help = toSay("A unit may both move and shoot in a turn, in either order."),
         .clause = "M21",
         .origin = "H",
         .onByDefault = true,
         .whenOff = toSay("A unit may move or shoot in a turn, but not both."),
         .topic = Topic::Moving,
         .keep = keepAs<&Mechanisms::moveAndFire>},
        {.id = "shortMoves",
         .label = toSay("Short moves"),
         .help = toSay("At platoon scale, foot moves 6″, anti-tank guns 8″ and tanks 12″."),
         .clause = "M19",
         .origin = "H",
         .whenOff = toSay("Each unit has the usual move of its scale."),
         .topic = Topic::Moving,
         .clash =
             [](const RuleTable& rules) {
                 return std::ranges::find(rules.options, "shortMoves", &Option::id)->changesTheTable
                            ? nullptr
                            : toSay(
                                  R"("shortMoves" is for platoon scale, and does not go with "morschauser": use "morschauser-platoon")");
             }},
        {.id = "recoverFrom",
         .label = toSay("Losses that can be recovered"),
         .help = toSay("How soon a unit may roll to regain a point."),
         .clause = "M4",
         .origin = "H",
         .settings = {{"anyGo", toSay("From any earlier go"),
                       toSay("A unit may recover a point that it lost earlier in this same turn.")},
                      {"earlierTurn", toSay("From earlier turns"),
                       toSay("A unit may recover only what it lost before this turn began.")}},
         .topic = Topic::Morale,
         .keep = keepAs<&Mechanisms::recoversLater>,
         .clash = [](const RuleTable& rules) {
             return rules.isOn("recovery")
                        ? nullptr
                        : toSay(
                              R"("recoverFrom" of "earlierTurn" does not go with "recovery" off, when nothing is recovered)");
         }}};
}

Options optionsOfShooting() {
    return {{.id = "onHit",
             .label = toSay("What a hit does"),
             .help = toSay("What becomes of a unit that is hit by fire."),
             .clause = "M1",
             .origin = "H",
             .settings = {{"loss", toSay("A loss"), toSay("Each hit takes a point of strength."), "", "B"},
                          {"giveGround", toSay("A loss, or give ground"),
                           toSay("A unit may cancel one hit of a shot by falling back 3″, or a cell."), "M24"},
                          {"pin", toSay("A loss, and it is pinned"),
                           toSay("A unit that loses strength to fire cannot move in its next go."), "M25"}},
             .topic = Topic::Shooting,
             .keep = keepAs<&Mechanisms::onHit>},
            fireArcOption(),
            doubtfulSightOption()};
}

Options optionsOfCloseCombat() {
    return {
        {.id = "meleeRounds",
         .label = toSay("How long a melee lasts"),
         .help = toSay("How many rounds of close combat are fought."),
         .clause = "M16",
         .origin = "H",
         .settings = {{"toTheEnd", toSay("To the end"), toSay("Rounds are fought until a unit is destroyed."), "", "B"},
                      {"one", toSay("One round"),
                       toSay("One round is fought. An attacker that has not destroyed its enemy then falls back."),
                       "M26"}},
         .topic = Topic::CloseCombat,
         .keep = keepAs<&Mechanisms::oneRound>},
        {.id = "defensiveFire",
         .label = toSay("Defensive fire"),
         .help = toSay("Once in an enemy go, a unit shoots at an enemy that closes to fight or overrun it."),
         .clause = "M22",
         .origin = "H",
         .whenOff = toSay("A unit shoots only in its own go."),
         .topic = Topic::CloseCombat,
         .keep = keepAs<&Mechanisms::defensiveFire>},
        {.id = "meleeCover",
         .label = toSay("Cover counts in melee"),
         .help = toSay("An attacker's power is 1 lower, but at least 1, against a unit in cover or on higher ground."),
         .clause = "M27",
         .origin = "H",
         .whenOff = toSay("The ground makes no difference to close combat."),
         .topic = Topic::CloseCombat,
         .keep = keepAs<&Mechanisms::meleeCover>},
        {.id = "meleeFlanks",
         .label = toSay("Flanks count in melee"),
         .help = toSay("A unit's power is 1 lower when it is attacked from the flank or rear."),
         .clause = "M28",
         .origin = "H",
         .whenOff = toSay("A unit fights as well whichever way it faces."),
         .topic = Topic::CloseCombat,
         .keep = keepAs<&Mechanisms::meleeFlanks>},
        {.id = "overrunDice",
         .label = toSay("Roll for overruns"),
         .help = toSay("An overrun is the tank's shot: a die for each of the victim's points, hitting as an MG."),
         .clause = "M29",
         .origin = "H",
         .whenOff = toSay("Whatever is overrun is destroyed, with no dice."),
         .topic = Topic::CloseCombat,
         .keep = keepAs<&Mechanisms::overrunDice>,
         .clash = [](const RuleTable& rules) {
             return rules.isOn("overrun")
                        ? nullptr
                        : toSay(
                              R"("overrunDice" does not go with "overrun" off, when there are no overruns to roll for)");
         }}};
}
} // namespace

std::vector<OptionDeclaration> declaredOptions() {
    Options all = prominentOptions();
    for (const Options& more : {optionsOfTheTurn(), optionsOfShooting(), optionsOfCloseCombat(), {cellsOption()}}) {
        for (const OptionDeclaration& option : more) {
            all.emplace_back(option).prominent = false;
        }
    }
    return all;
}

} // namespace sandtable::morschauser
