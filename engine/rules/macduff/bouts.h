#pragma once

#include "model/situation.h"
#include "rules/advice.h"

/// D13: who fights whom in a melee, and the odds of it.
namespace sandtable::macduff {

/// Whether two fights or bouts are between the same two units, either way round.
bool sameUnits(const auto& a, const auto& b) { return std::minmax(a.unit, a.target) == std::minmax(b.unit, b.target); }

/// Whether a charge by the unit, if not met by a countercharge, would double its dice.
bool chargeDoubles(const Situation& now, UnitId unit, UnitId target);
/// The whole melee that the fight is part of, with its own bout first. Its two units are taken to be in contact.
std::vector<Bout> boutsOf(const Situation& now, const Fight& fight);
/// The bout of two units that have each other to themselves.
Bout wholeBout(const Situation& now, UnitId unit, UnitId target, bool doubled, bool charged);

/// D20: by how much the unit's bonus exceeds the target's. It is the `edge` below.
inline int edgeOver(const Situation& now, UnitId unit, UnitId target) {
    return now.type(unit).meleeBonus - now.type(target).meleeBonus;
}

/// 1 if our die wins its pair, -1 if theirs does. The edge is added after any doubling.
int leadOf(int ours, int theirs, bool doubled, int edge = 0);
/// The chances that one pair is lost, tied and won.
std::array<double, 3> oddsOfPair(bool twoOfOurs, bool twoOfTheirs, bool doubled, int edge = 0);
/// The chances that the first unit loses fewer figures, more, or the same.
MeleeOdds oddsOfMelee(int ours, int theirs, bool doubled, int edge = 0);
/// The same for a side, over all the bouts.
MeleeOdds oddsOfMelee(const Situation& now, const std::vector<Bout>& bouts, Side side);
/// The figures that the first unit, and the second, lose on average.
std::pair<double, double> meanLossesOfMelee(int ours, int theirs, bool doubled, int edge = 0);
PerSide<double> meanLossesOfMelee(const Situation& now, const std::vector<Bout>& bouts);

} // namespace sandtable::macduff
