#pragma once

#include "table/space.h"

namespace sandtable {

/// A place that a player who points near it most likely means.
struct Snap {
    enum class To : std::uint8_t { Contact, Road, CoverEdge, Shelter, TableEdge };

    To to = To::Contact;
    Point at;
    std::optional<double> facing;
};

/// The likely places near `pointer`, best first. Whether the unit can get to them is the caller's question.
std::vector<Snap> snapsNear(const Space& space, const Mover& mover, Point pointer);

} // namespace sandtable
