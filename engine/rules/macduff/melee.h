#pragma once

#include "model/situation.h"
#include "rules/advice.h"

/// D13: melee, and what follows it.
namespace sandtable::macduff {

/// The chances that the first unit loses fewer figures, more, or the same.
MeleeOdds oddsOfMelee(int ours, int theirs, bool doubled);
/// The figures that the first unit, and the second, lose on average.
std::pair<double, double> meanLossesOfMelee(int ours, int theirs, bool doubled);
/// Whether a charge by the unit, if not met by a countercharge, would double its dice.
bool chargeDoubles(const Situation& now, UnitId unit, UnitId target);

/// Adds the pairs still in contact from earlier turns to the turn's charges.
void gatherFights(Play& play);
/// Begins the next fight, if there is one.
void nextFight(Play& play, const Task& melees);
Pending awaitFightDice(const Situation& now, const Task& fight);
void fightRolled(Play& play, const Task& fight, const Dice& dice);

/// The commands open to a melee's winner. The task's path is the ground that it may take.
std::vector<Command> followUps(const Situation& now, const Task& task);
Verdict followUp(Play& play, const Command& command);

} // namespace sandtable::macduff
