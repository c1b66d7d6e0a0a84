#pragma once

#include "rules/rules.h"

/// The parts of their advice that the rule sets have in common.
namespace sandtable {

/// A card that says where the unit is.
UnitCard plainCard(const Situation& now, UnitId unit);
/// Before the first turn, between two, or at the end.
bool isOutOfTurn(const State& state);
/// E1: the active side has secret units that whoever's knowledge this is must not be told are arriving.
bool mayArriveInSecret(const Situation& now);
/// The sequence out of turn, and while units are placed.
std::vector<Stage> outOfTurnStages(const Situation& now);
/// Adds placing the unit (V3) and leaving by an exit (V2), when they apply.
void addScenarioActions(const Rules& rules, const State& state, UnitId unit, std::vector<Action>& actions);
/// E4 to E6, for a procedure that obeys them.
void addFieldworks(const Rules& rules, const State& state, UnitId unit, std::vector<Action>& actions);

void noteRefusal(Action& action, const Verdict& verdict);
/// Gives a refused shot the line that was measured.
void showRange(const Situation& now, Action& action);
std::vector<Chance> lossChances(const Distribution& losses, int strength);

} // namespace sandtable
