#pragma once

#include "miniatures/soldier.h"

namespace sandtable::models {

/// What a man has in his hands, and whatever of it is strapped to his `body`.
void buildHeld(const Model& figure, const Model& body, const Scheme& scheme, const Man& man);
/// It points along y from its grip.
void buildRifle(const Model& model, const Scheme& scheme);
/// A broad-bladed spear, which does too.
void buildWarSpear(const Model& model, const Scheme& scheme);
/// A round one of hide, which faces along y. No two numbers have the same.
void buildShieldOfHide(const Model& model, const Scheme& scheme, int number);

} // namespace sandtable::models
