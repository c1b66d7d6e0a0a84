#pragma once

#include "ai/ground/goal.h"
#include "ai/judgement/combat_estimates.h"

/// E1: what a scenario's events ask of one side, worked out from those that it knows of.
namespace sandtable::ai {

/// One condition of an event that matters.
struct Aim {
    enum class Deed : std::uint8_t { Hold, Leave, Enter, Blow, Destroy, WearDown, FireOn, Spot };

    Deed deed = Deed::Hold;
    /// The side that would do it.
    Side by = Side::Red;
    /// What its being done is worth to us, with all that would follow. Below zero, it is to be prevented.
    double worth = 0;
    /// How many more units, objectives or points of strength it takes.
    int toGo = 1;
    /// Those that could still do it or, for the last four deeds, suffer it.
    std::vector<UnitId> units;
    /// Where it could be done.
    std::vector<Goal> goals;
    /// The game turns on it.
    bool decisive = false;
    /// It comes of our own secret orders.
    bool secret = false;
    /// Something else of ours must be done too, for which the units that left might have been needed.
    bool comesLast = false;
    /// A unit that left now would not count, since the event that this follows has yet to fire.
    bool tooSoon = false;
    /// It is of use only until the enemy has got there, however much of the game is left.
    bool urgent = false;
    /// The turns that must pass between its being done and its paying.
    int delay = 0;

    bool has(UnitId unit) const { return std::ranges::count(units, unit) > 0; }
    bool isAnAttack() const { return deed >= Deed::Destroy; }
};

struct Aims {
    std::vector<Aim> all;
    /// Who would win by an event if nobody did anything more, and the last turn that would be played, unless that is
    /// the game's own.
    std::optional<Side> winner;
    std::optional<int> lastTurn;
    /// Some event that it knows of could yet decide the game.
    bool decidesTheGame = false;
};

/// A point of the score is worth `pointWorth`, and winning `gameWorth`.
Aims aimsOf(const Situation& now, Side side, const CombatEstimates& combat, double pointWorth, double gameWorth);
/// The points that the known events could give.
int pointsInEvents(const Situation& now);

} // namespace sandtable::ai
