#pragma once

#include "ai/strategy/strategist.h"

namespace sandtable::ai {

/// `hard`'s `Strategist::Foresight`. It keeps to the first scheme, imagines its go in a few manners, and picks the one
/// that leaves it the best chance.
Scheme weighTheGo(const Strategist::Brief& brief, const View& view, Strategist::Occasion occasion,
                  std::vector<Scheme> schemes, Random random);
/// `expert`'s. On every core, it plays out new schemes, and the most promising of many manners through the next turn.
Scheme lookAhead(const Strategist::Brief& brief, const View& view, Strategist::Occasion occasion,
                 std::vector<Scheme> schemes, Random random);

/// The level's, if it has one.
std::optional<Strategist::Foresight> foresightOf(PlayerKind level);

} // namespace sandtable::ai
