#pragma once

#include "ai/judgement/aims.h"

/// E1: what one event still waits for, as aims that have yet to be given their worth.
namespace sandtable::ai {

/// Those that are yet to be done, or must be kept up. None if one never can be.
std::optional<std::vector<Aim>> deedsOf(const Situation& now, int event);
Aim aimToBlow(const Situation& now, int bridge, Side by);
/// It is in the battle, or may yet be.
bool isInPlay(const Situation& now, UnitId id);

} // namespace sandtable::ai
