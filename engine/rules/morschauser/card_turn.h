#pragma once

#include "model/situation.h"

/// M20: a turn in which each card lets one unit act.
namespace sandtable::morschauser {

inline bool playsByCards(const Situation& now) { return now.mechanisms().sequence == Sequence::Cards; }
/// The side's units that have yet to finish a card. A passenger goes with its carrier, and is not among them.
std::vector<UnitId> awaitingACard(const Situation& now, Side side);
/// Whether the card in hand is the unit's, or could be.
Verdict checkHasTheCard(const Situation& now, UnitId unit);
/// The enemy that has closed with the unit in this turn, and so holds it where it is, if it knows of one.
UnitId heldBy(const Situation& now, UnitId unit);
/// Whether the enemy will be the attacker, if the two are left in close combat as they stand.
bool willDefend(const Situation& now, UnitId unit, UnitId enemy);

void scheduleCards(Play& play);
std::optional<Pending> awaitCard(Play& play);
void cardDrawn(Play& play, Side side);
/// Whether the card in hand could still be used for anything.
bool cardIsInPlay(const Situation& now, Side side);
/// Has `obey` carry out the command if its unit may have the card, which then goes to that unit.
Verdict obeyOnCard(Play& play, const Command& command, Verdict (*obey)(Play&, const Command&));
void endCard(Play& play);

} // namespace sandtable::morschauser
