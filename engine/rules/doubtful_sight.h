#pragma once

#include "core/distribution.h"
#include "model/situation.h"

/// T13: the die that settles a doubtful line. A procedure schedules `Step::Sight` in place of the shot's own roll.
namespace sandtable {

inline constexpr Faces seenOn{4, 5, 6};

/// The losses from a shot that goes ahead only if the die allows.
Distribution inDoubt(Distribution losses);
Pending awaitSightDie(const Task& task);
/// Reports the roll, and returns whether the shot goes ahead.
bool sightRolled(Play& play, const Task& task, const Dice& dice);

} // namespace sandtable
