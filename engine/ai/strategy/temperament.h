#pragma once

#include "ai/judgement/doctrine.h"
#include "model/scenario.h"

namespace sandtable::ai {

/// How many a `Scheme` may have.
inline constexpr int manners = 12;

/// The weights as the kind of battle, and a scheme's temperament and manner, change them.
Doctrine tempered(Doctrine doctrine, const Scheme& scheme, const Scenario& scenario, Side side);
/// How much likelier the temperament is than another to take up such a scheme, if it looks good.
double liking(Temperament temperament, Scheme::Kind kind);

} // namespace sandtable::ai
