#pragma once

/// Its released name.
#include "ai/ground/posts.h"
#include "ai/ground/single_moves.h"

namespace sandtable::ai {

/// Its released name.
using Hop = SingleMove;
/// Its released name.
using Hops = SingleMoves;
/// Its released name.
inline SingleMoves hopsFrom(const Space& space, const StandingPlaces& places, const Neighbours& neighbours,
                            const Mover& mover) {
    return singleMovesFrom(space, places, neighbours, mover);
}

} // namespace sandtable::ai
