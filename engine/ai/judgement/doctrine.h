#pragma once

#include "model/players.h"
#include "model/rule_table.h"

namespace sandtable::ai {

/// What some of a doctrine's weights are multiplied by.
struct Leaning {
    /// The first is for both kinds of caution.
    double caution = 1;
    double cautionAhead = 1;
    double points = 1;
    double remoteness = 1;
    double possession = 1;
    double foresight = 1;
    double fightingTurns = 1;
    /// The pull toward the enemy, and toward what must be taken.
    double drive = 1;
    double hunger = 1;
    double threat = 1;
    double cover = 1;
    double denial = 1;
    /// These change what units are worth, and so must not change during a game.
    double offence = 1;
    double toughness = 1;
};

/// How a computer player weighs things, and how hard it thinks. The currency is worth: an average unit at full strength
/// is worth 1.
struct Doctrine {
    /// What a unit is worth for being there at all, as a share of its full strength.
    double lastPoint = 0.3;
    /// How steeply worth rises with what a unit can destroy, and falls with what can destroy it.
    double offence = 0.5;
    double toughness = 0.5;

    /// The weight of the enemy's reply: when the enemy may have two goes running, and when we may.
    double caution = 0.8;
    double cautionAhead = 0.6;
    /// Each enemy replies at one target. This much of its other choices counts as well.
    double spread = 0.1;
    /// Inches added to the enemy's reach, since it is not bound to our standing places.
    double slack = 0.6;

    /// The weight of an attack that we could make next go, and of one that needs no move.
    double threat = 0.15;
    double threatAhead = 0.25;
    double aim = 0.05;
    /// The pull of an enemy that is several moves away.
    double approach = 0.2;

    /// All the points that there are to win, against the worth of an army.
    double points = 0.6;
    /// How fast a unit's claim on an objective falls with each move that it is away.
    double remoteness = 0.5;
    /// The claim that merely holding an objective makes.
    double possession = 0.5;
    /// How fast present possession matters less, for each turn that is left.
    double foresight = 0.7;
    /// Troops are worth half as much when this many turns are left.
    double lateness = 1;
    /// A side that is behind must attack once the turns left come down to its march, and this many for the fight. One
    /// that is level feels a share of that need.
    double fightingTurns = 6;
    double needWhenLevel = 0.25;
    /// How much bolder the need makes it, and how hard it pulls each unit toward what must be taken.
    double urgency = 0.8;
    double march = 0.12;

    /// Being in cover, whether or not any enemy is near.
    double cover = 0.02;
    /// Strength that a unit may regain, against strength that it has.
    double recovery = 0.5;
    /// A shot that the unit makes possible by seeing a target for a battery.
    double spotting = 0.7;
    /// The pull of the nearest friend.
    double cohesion = 0.02;
    /// For a gun: having an objective in its field of fire.
    double overwatch = 0.1;

    // For rules in which units act a few at a time, each on one order.
    /// A shot that the enemy must first spend an action moving for, against one that it has now.
    double delay = 0.35;
    /// An enemy that has had its action in this turn.
    double spent = 0.7;
    /// A shot that is saved for an enemy who may come close.
    double holding = 0.4;
    /// Being in good order, as a share of a unit's worth.
    double rally = 0.2;
    /// Being within reach of a commander, likewise.
    double command = 0.04;
    /// What a charge destroys, against the same by fire.
    double charge = 1;

    /// Rounds of improving the plan, a unit at a time.
    int passes = 1;
    /// How many first plans are tried: everybody standing, then advancing, withdrawing and edging forward.
    int openings = 1;
    /// Rounds of improving it again after each roll. With none, only the next unit is thought about again.
    int replans = 0;
    /// Places at which it imagines each hidden enemy.
    int guesses = 1;
    /// The most by which it misjudges a place.
    double carelessness = 0;

    // For some settings.
    /// Bringing a side to its break point, against the worth of an army.
    double breaking = 0.6;
    /// Having the second go of a turn, against what the two sides could destroy by having the first.
    double lastWord = 1.2;
    /// How much the place that a unit would give ground to counts, when it can move again before that matters.
    double ground = 0.3;

    // For following a scheme.
    /// The pull on a unit of worth 1, for each move nearer: on its way round or to its place, and on its last leg.
    double resolve = 0.13;
    double followThrough = 0.03;
    /// The share of their usual pull that objectives and enemies have on a unit that is on its way.
    double distraction = 0.5;
    /// In choosing a target: its share of the points, the share of the enemy that is near it, and its distance in
    /// table lengths.
    double richTarget = 2;
    double guardedTarget = 1;
    double farTarget = 2;

    // As they stand, these change nothing.
    /// Being where no enemy could come to see it, as a share of its stake.
    double stealth = 0;
    /// What `caution` is multiplied by at odds of two to one in our favour.
    double cautionAtOdds = 1;
    /// The same for an enemy's stake, and for a shot's worth in silencing its target.
    double hunger = 1;
    double silencing = 1;
    /// The same for the pull of a duty: its own mission's, and barring the way to the enemy's.
    double zeal = 1;
    double denial = 1;

    /// So many times over, which may be less than none.
    void lean(const Leaning& leaning, double times = 1);
};

/// For measures that must not move when a level is tuned.
inline constexpr Doctrine plainWeights;

/// The same weights, with the least effort.
Doctrine hurried(Doctrine doctrine);

class Tactics;

/// `kind` is a level, or `Planless`.
Doctrine doctrineFor(PlayerKind kind, const RuleTable& rules, const Tactics& tactics);
/// By the tactics for the rules.
Doctrine doctrineFor(PlayerKind kind, const RuleTable& rules);

} // namespace sandtable::ai
