#pragma once

#include "ai/ground/standing_places.h"

namespace sandtable::ai {

/// A post that one move can get to, on a table with no other trays.
struct SingleMove {
    int post = 0;
    /// The earlier one in its list at whose post the path last bends, or -1 if it is straight from the start.
    int via = -1;
    float cost = 0;
    /// The share of the unit's whole move that it takes.
    float share = 0;
    /// An earlier one ends at the same post. This one keeps to a road, and is there for those that lead on from it.
    bool repeats = false;
};
using SingleMoves = std::vector<SingleMove>;

/// For each post, those that a path may go on to from it.
using Neighbours = std::vector<std::vector<int>>;
Neighbours neighboursOf(const StandingPlaces& places);

/// The mover's tray says where the moves start.
SingleMoves singleMovesFrom(const Space& space, const StandingPlaces& places, const Neighbours& neighbours,
                            const Mover& mover);
/// The path of one of the moves.
Path legsOf(const StandingPlaces& places, const SingleMoves& moves, int index);

} // namespace sandtable::ai
