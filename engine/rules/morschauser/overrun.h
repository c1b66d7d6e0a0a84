#pragma once

#include "rules/morschauser/fire.h"
#include "table/path.h"

/// M17, M22 and M29: running down foot and guns. `planOverrun` and `overrun` are declared in movement.h.
namespace sandtable::morschauser {

/// M22: where the tank is when its victim fires at it, and the shot.
struct Interception {
    Move approach;
    Shot shot;
};
std::optional<Interception> interceptionOf(const Situation& now, UnitId tank, UnitId target, const Move& run);

struct OverrunOdds {
    double tankLost = 0;
    /// The victim's, if the tank is not lost.
    Distribution losses;
};
OverrunOdds oddsOfOverrun(const Situation& now, UnitId tank, UnitId target, const Move& run);

/// Does the task of `Step::RunDown`: the rest of an overrun, if the tank is still there.
void runDown(Play& play, const Task& task);

} // namespace sandtable::morschauser
