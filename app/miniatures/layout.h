#pragma once

#include "miniatures/miniature.h"
#include "miniatures/soldier.h"

#include <functional>

namespace sandtable::models {

/// From a tray's axes, in which x is to its right and y ahead, to the table's.
inline Vec onTable(Vec own, float facing) {
    const Vec right = polar(facing, 1);
    return right * own.x + Vec{right.y, -right.x} * own.y;
}

/// Here and below, places are in the tray's axes.
struct Base {
    Vec centre;
    Vec half;
    /// Whether it has the mark that shows a unit's front.
    bool pointed = true;
};

/// One figure, horse or piece, and its place.
struct Casting {
    Vec at;
    float turn = 0;
    float size = 1;
    /// At size 1: how far it may reach to each side, ahead or behind, and up.
    Vec reach;
    std::function<void(const Model&)> build;
};

struct Layout {
    std::vector<Base> bases;
    std::vector<Casting> castings;
};

/// Where everything of a unit stands. Places depend on its full strength, so a loss moves nobody. The castings borrow
/// both arguments.
Layout layoutOf(const Miniature& miniature, const Scheme& scheme);

} // namespace sandtable::models
