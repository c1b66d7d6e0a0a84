#pragma once

#include "table/terrain.h"

#include <span>

namespace sandtable {

/// Every outline is moved out by this much. An outline then belongs to its feature (T4) and a seam between two
/// features is closed (T7), whichever way the rounding falls.
inline constexpr double outlineGrowth = 0.002;

/// Features of one type that touch (T4), less whatever was drawn over them. Hills join only at the same level.
struct Patch {
    TerrainId type = openGround;
    int level = 0;
    /// The first name among its features.
    std::string name;
    Region region;
    /// Its places in the list of features.
    std::vector<int> features;
};

/// The ground that a feature covers, repaired if its outline crosses itself.
Region shapeOf(const Feature& feature);

/// `shapes` holds each feature's shape.
std::vector<Patch> formPatches(std::span<const TerrainType> types, std::span<const Feature> features,
                               std::span<const Region> shapes);

} // namespace sandtable
