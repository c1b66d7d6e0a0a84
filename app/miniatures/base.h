#pragma once

#include "miniatures/groundwork.h"

namespace sandtable::models {

/// How far past its footprint a base's point and shadow reach.
float baseOverhang(float dotsPerInch);
/// The width of the rim, within which is the groundwork.
float rimOf(const Base& base, float dotsPerInch);
/// Red's corners are square and Blue's round.
float cornerOf(const Base& base, Side side);

/// A base with its shadow. Its top is the unit's exact footprint. The rim is in the side's colour, and is lined in
/// black for Red and in white for Blue, so that the sides differ without colour.
void paintBase(Sprite& sprite, const Miniature& miniature, const Base& base, const Groundwork& groundwork,
               float dotsPerInch);

} // namespace sandtable::models
