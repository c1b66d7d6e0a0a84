#pragma once

#include "modelling/vec.h"
#include "table/terrain.h"

namespace sandtable::models {

/// The corners of a convex face.
using Facet = std::vector<Vec>;

/// Level facets that fill a region of any shape.
std::vector<Facet> flatsOf(const Region& region);
/// Every edge, with the region on its right.
std::vector<Segment> edgesRound(const Region& region);

/// The walls and hipped roof of one building of any shape, in the table's axes. The roof is made of convex wings,
/// which run into each other.
struct GroundPlan {
    /// The roof slopes for `run` inches in from the walls, and is then flat.
    GroundPlan(Region within, float run);

    Region walls;
    std::vector<Segment> edges;
    std::vector<Facet> floor;
    /// Each begins with its eaves, and a corner's z is how far in from them it is.
    std::vector<Facet> slopes;
    /// At z = `run`.
    std::vector<Facet> tops;
    /// The two ends of each wing's ridge, with z as in a slope.
    std::vector<Vec> peaks;
    Vec heart;
    /// From the heart to the nearest wall.
    float room = 0;

    /// All the ground that counts as one with it.
    Region patch;
    Scene scene = Scene::Usual;
    /// Of its doors and windows.
    float size = 1;
    float eaves = 0;

private:
    void roofWing(const Ring& wing, float run);
};

} // namespace sandtable::models
