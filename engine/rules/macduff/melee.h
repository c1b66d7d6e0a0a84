#pragma once

#include "rules/macduff/bouts.h"

/// D13: melee, and what follows it.
namespace sandtable::macduff {

/// For the unit's side, in the whole melee that the two are in. If they are apart, the unit is taken to charge.
MeleeOdds oddsOfMelee(const Situation& now, UnitId unit, UnitId target);

/// D19: whether losing this melee would destroy the unit, with every tray where it now is.
bool diesIfBeaten(const Situation& now, const std::vector<Bout>& bouts, UnitId unit);

/// Adds the pairs still in contact from earlier turns to the turn's charges.
void gatherFights(Play& play);
/// Begins the melee of the next fight, if there is one.
void nextFight(Play& play, const Task& melees);
Pending awaitFightDice(const Situation& now, const Task& fight);
void fightRolled(Play& play, const Task& fight, const Dice& dice);

/// The commands open to a melee's winner. The task's path is the ground that it may take.
std::vector<Command> followUps(const Situation& now, const Task& task);
Verdict followUp(Play& play, const Command& command);

} // namespace sandtable::macduff
