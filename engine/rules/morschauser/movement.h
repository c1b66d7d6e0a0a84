#pragma once

#include "model/situation.h"
#include "table/path.h"

/// M5, M6, M17 and M18: every way in which a tray goes from one place to another.
namespace sandtable::morschauser {

/// M8: hitching or unlimbering takes half of the move.
inline double shareOfMove(const Deeds& deeds) { return deeds.handledGun ? 0.5 : 1; }
Checked<Mover> moverFor(const Situation& now, UnitId unit);
Verdict move(Play& play, const Command& command);

/// The run that a tank would make, or why it cannot.
Checked<Move> planOverrun(const Situation& now, UnitId tank, UnitId target);
Verdict overrun(Play& play, UnitId tank, UnitId target);

/// Backs every vehicle but the tanks away from enemy foot.
void backOffVehicles(Play& play);

} // namespace sandtable::morschauser
