#pragma once

#include "model/situation.h"

namespace sandtable::models {

/// A piece of ground, which is never empty.
struct Tract {
    explicit Tract(Region given);

    bool isNear(const Box& box, double reach) const;
    bool operator==(const Tract& other) const;

    Region region;
    Box bounds;
};

struct KnownMines {
    Tract tract;
    /// Of the side that laid them.
    std::optional<Rgb> colour;
    bool cleared = false;

    friend bool operator==(const KnownMines&, const KnownMines&) = default;
};

/// The terrain that depends on the state, and so is no part of a table's own model. Both styles show it.
struct Works {
    std::vector<KnownMines> mines;
    /// The water under and beside each blown bridge.
    std::vector<Tract> gaps;

    /// The part that shows in a box.
    Works within(const Box& box) const;

    friend bool operator==(const Works&, const Works&) = default;
};

/// A minefield as it was drawn, less any known one that was laid over it. Its patch would show a hidden one's bite.
Region knownShapeOf(const Situation& now, int field);
/// A minefield that the situation does not know of leaves no trace.
Works worksOf(const Situation& now);
/// Every minefield, as nobody's: for a sample of the terrain.
Works sampleWorksOf(const Table& table);

} // namespace sandtable::models
