#pragma once

#include "ai/strategy/strategist.h"

namespace sandtable::ai {

/// `expert`'s `Strategist::Adviser`. It plays out each scheme, and the first in each manner, on made-up dice and on
/// every core.
Scheme lookAhead(const Strategist::Brief& brief, const View& view, std::vector<Scheme> schemes, Random random);

} // namespace sandtable::ai
