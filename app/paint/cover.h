#pragma once

#include "rules/rules.h"

#include <QImage>

namespace sandtable {

/// A cover's height for each of its width.
inline constexpr double coverShape = 0.6;

/// A close view of the part of a table that has most to see, with no lettering but its credit. It shows no secret.
QImage paintCover(const Rules& rules, const State& state, bool modelled, int width);
/// For a picture of a battle that is to be fought in fog.
State withoutArmies(State state);

} // namespace sandtable
