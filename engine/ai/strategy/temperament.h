#pragma once

#include "ai/judgement/doctrine.h"
#include "model/scheme.h"

namespace sandtable::ai {

/// The weights as a scheme's temperament and manner change them.
Doctrine tempered(Doctrine doctrine, const Scheme& scheme);
/// What the manner must promise, as a share of a win, if it goes against the temperament.
double priceOfManner(Temperament temperament, int manner);
/// How much likelier the temperament is than another to take up such a scheme, if it looks good.
double liking(Temperament temperament, Scheme::Kind kind);

} // namespace sandtable::ai
