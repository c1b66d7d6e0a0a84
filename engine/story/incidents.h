#pragma once

#include "game/episodes.h"
#include "story/record.h"

namespace sandtable::story {

/// A unit's part in an incident.
struct Party {
    UnitId unit = noUnit;
    /// Its strength as the incident began, what it lost in it, and what it had at the end.
    int before = 0;
    int lost = 0;
    int left = 0;
    bool destroyed = false;
    /// It had to retreat, and whether it found the room to.
    bool disordered = false;
    bool fellBack = false;
    bool halted = false;
    bool gaveGround = false;
    bool pinned = false;
    /// It attacked for one round, and both survived.
    bool repulsed = false;

    bool beaten() const { return destroyed || disordered; }
};

using Parties = std::vector<Party>;

std::vector<UnitId> unitsOf(const Parties& parties);

/// The side's units that stand at the objective, and count there.
std::vector<UnitId> garrisonOf(const Situation& now, Side side, const Objective& objective);

/// A roll that came off against long odds.
struct LongShot {
    UnitId unit = noUnit;
    int dice = 0;
    int scored = 0;
    /// Of scoring at least so many.
    double chance = 1;
};

/// One thing that a story might tell of.
struct Incident {
    enum class Kind : std::uint8_t {
        /// All the fire that harmed one unit in a turn, or that stopped its charge.
        Fire,
        Melee,
        Overrun,
        /// A loss in no fight: by a unit that could not get clear of the enemy, say.
        Mishap,
        Capture,
        Arrival,
        Escape,
        /// A move that was cut short by a hidden enemy.
        Collision,
        /// What the umpire did in a turn.
        Ruling,
        /// Something that the plot did, other than a loss.
        Twist,
        /// K4: units that left by their own edge, which wins nothing.
        Withdrawal
    };
    /// How a melee came about.
    enum class Onset : std::uint8_t { Unknown, Closed, Charged, Countercharged };

    Kind kind = Kind::Fire;
    int turn = 0;
    /// The actors' side.
    Side side = Side::Red;
    Parties actors;
    Parties targets;
    /// Those who suffered by the loss of their carrier.
    Parties passengers;
    /// Among its turn's events. A capture has none.
    std::vector<Episode> episodes;
    /// Where the first of the targets stood or, with none, the first of the actors.
    std::optional<Point> at;
    /// The weapon, if all the fire was from one kind; an arrival's edge; an escape's or a withdrawal's exit; the name
    /// or the words of a twist.
    std::string subject;

    /// Some of the fire came from a unit that the reader did not see.
    bool unseen = false;
    /// Whose shot destroyed the target.
    UnitId finisher = noUnit;
    /// The unit that the target was charging, if the fire stopped it.
    UnitId chargeOn = noUnit;
    std::optional<LongShot> longShot;
    /// Of the shots, how many found the target in cover.
    int shotsInCover = 0;
    /// Of the last shot, if its firer was seen on the table.
    double range = 0;
    /// The target was shot at in every turn from this one on.
    int underFireSince = 0;

    /// The last shot was at the target as it closed to attack the firer.
    bool asItClosed = false;

    Onset onset = Onset::Unknown;
    /// How many times the first of the actors rolled.
    int rounds = 0;
    /// The charger had failed to obey some other order.
    bool againstOrders = false;

    int objective = -1;
    /// How much one objective matters: 1, unless the battle has a great many.
    double stake = 1;
    /// It was taken from the enemy, and for which time the objective so changed hands; or else 0.
    int changeOfHands = 0;
    /// The side had held it before.
    bool retaken = false;

    // How it joins on to what went before. A game that goes on from a saved position has no firsts and no tally.
    bool firstBlood = false;
    bool firstKill = false;
    /// How many units the `killer` has now destroyed.
    int tally = 0;
    /// The last unit that a lone target, now destroyed, had itself destroyed, and in which turn.
    UnitId avenged = noUnit;
    int avengedTurn = 0;
    /// How many times a lone target had been driven back before.
    int drivenBack = 0;

    /// What a twist is; what a mishap was due to, if that was the plot.
    std::optional<Happening> cause;

    bool isFight() const { return kind == Kind::Fire || kind == Kind::Melee || kind == Kind::Overrun; }
    /// A melee in which nobody was beaten.
    bool isUndecided() const;
    /// Actors, targets and passengers.
    Parties everyone() const;
    std::vector<UnitId> destroyed() const;
    /// The one unit that can be said to have destroyed the party, if there is one.
    UnitId killerOf(const Party& party) const;
    /// How much it deserves telling.
    double weight() const;
};

using Incidents = std::vector<Incident>;

/// A roll is a long shot if it would come no more often than this.
inline constexpr double longOdds = 1.0 / 30;

/// In the order in which they ended.
Incidents incidentsOf(const Record& record);

} // namespace sandtable::story
