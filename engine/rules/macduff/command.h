#pragma once

#include "model/situation.h"

/// D3 to D5: cards, orders, and whether they are obeyed.
namespace sandtable::macduff {

/// The side's units that have yet to act in this turn.
std::vector<UnitId> leftToAct(const Situation& now, Side side);
/// Those of `among` that are joined to the unit by a chain of touching trays, the unit first.
std::vector<UnitId> chainFrom(const Situation& now, UnitId unit, const std::vector<UnitId>& among);

struct Obedience {
    /// Each takes 1 off the roll.
    std::vector<std::string> hindrances;
    Faces obeysOn;
};

Obedience obedienceOf(const Situation& now, UnitId unit);

Verdict giveOrder(Play& play, const Command& command);
void orderRolled(Play& play, UnitId unit, const Dice& dice);
/// Has the units that have just been given an order obey it with no roll, to show what would follow.
void supposeObeyed(Play& play);
/// The decision for the next unit of the group, once any cavalry that is out of hand has charged.
std::optional<Pending> nextAction(Play& play, const Task& task);
/// Carries out, or passes, one unit's action.
Verdict act(Play& play, const Command& command);

/// E4 to E6: smoke is laid under an order to shoot, and engineers work under one to move.
inline Order orderForWork(Verb verb) { return verb == Verb::Smoke ? Order::Shoot : Order::Move; }
/// Whether the unit could do the fieldwork, given that order.
Verdict checkMayWork(const Situation& now, const Command& command);

} // namespace sandtable::macduff
