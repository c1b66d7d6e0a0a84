#pragma once

#include "core/distribution.h"
#include "model/situation.h"

#include <functional>

/// D11, D12 and D14: the odds of getting through the fire that a move or a charge would draw.
namespace sandtable::macduff {

struct Gauntlet {
    /// Those whose held fire it draws, in the order in which they shoot.
    std::vector<UnitId> holders;
    /// A charge's target shoots at it; countercharges.
    bool shotAt = false;
    bool met = false;
    /// The chances of getting to the end with 0, 1, 2... losses.
    Distribution through{1};
    double halted = 0;
    /// Driven back, or destroyed.
    double repulsed = 0;
    /// The game once it has got there unhurt.
    State ended;
};

/// Walks through the move that `begin` sets going, on a copy of the game that has only the enemies whom the unit's side
/// knows of. Each of them reacts at its first chance. No shot is taken to breach the unit's cover (D9).
Gauntlet gauntletOf(const Situation& now, UnitId unit, const std::function<void(Play&)>& begin);

} // namespace sandtable::macduff
