#pragma once

#include "model/situation.h"
#include "rules/collision.h"

/// M5, M6 and M18: whether and how a tray moves. Overruns are in overrun.cpp.
namespace sandtable::morschauser {

/// M8: hitching or unlimbering takes half of the move.
inline double shareOfMove(const Deeds& deeds) { return deeds.handledGun ? 0.5 : 1; }
/// M25: the unit's go begins, and uses up any pin.
void beginPinnedGo(Play& play, UnitId unit);
/// M20, M25 and E2: refuses a unit that is kept where it is.
Verdict checkFreeToMove(const Situation& now, UnitId unit);
/// The same, and M21.
Verdict checkMayStillMove(const Situation& now, UnitId unit);
/// Whether the unit still has its move for this turn, such as that is.
bool mayMove(const Situation& now, UnitId unit);
Checked<Mover> moverFor(const Situation& now, UnitId unit);
Verdict move(Play& play, const Command& command);
/// Notes that the unit has had this move.
void spendMove(Play& play, UnitId unit, const Move& move);
/// Makes the move, or as much of it as the collision leaves.
void travel(Play& play, UnitId unit, const Move& intended, const std::optional<Collision>& collision);

/// The run that a tank would make, or why it cannot.
Checked<Move> planOverrun(const Situation& now, UnitId tank, UnitId target);
Verdict overrun(Play& play, UnitId tank, UnitId target);

/// Backs every vehicle but the tanks away from enemy foot.
void backOffVehicles(Play& play);

} // namespace sandtable::morschauser
