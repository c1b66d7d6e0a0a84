#pragma once

#include "ai/ground/posts.h"

namespace sandtable::ai {

/// A post that one move can get to, on a table with no other trays.
struct Hop {
    int post = 0;
    /// The hop at which the path last bends, or -1 if it is straight from the start.
    int via = -1;
    float cost = 0;
    /// The share of the move that it takes.
    float share = 0;
    /// An earlier hop ends at the same post. This one keeps to a road, and is there for those that lead on from it.
    bool repeats = false;
};
using Hops = std::vector<Hop>;

/// For each post, those that a path may go on to from it.
using Neighbours = std::vector<std::vector<int>>;
Neighbours neighboursOf(const Posts& posts);

/// The mover's tray says where the move starts.
Hops hopsFrom(const Space& space, const Posts& posts, const Neighbours& neighbours, const Mover& mover);
Path legsOf(const Posts& posts, const Hops& hops, int hop);

} // namespace sandtable::ai
