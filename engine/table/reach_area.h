#pragma once

#include "table/reach.h"

namespace sandtable {

/// A reach as a picture.
struct ReachArea {
    Region region;
    /// The edges at which terrain would end the move (M6).
    std::vector<Segment> stops;
};

ReachArea areaOf(const Reach& reach);

} // namespace sandtable
