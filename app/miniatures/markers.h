#pragma once

#include "miniatures/layout.h"

/// What is laid flat on a base.
namespace sandtable::models {

/// The user's own picture within the rim, and a pip for each point of strength.
void paintPicture(Sprite& sprite, const Miniature& miniature, const Base& base, float dotsPerInch);
/// G1: a counter with the strength on it, at the base's right rear.
void paintMarker(Sprite& sprite, const Miniature& miniature, const Base& base, float dotsPerInch);

} // namespace sandtable::models
