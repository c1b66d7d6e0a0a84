#pragma once

#include <cstddef>

/// The most that a file may ask for. Each is far above real use, and is there so that a slip cannot hang the program.
namespace sandtable::limits {

inline constexpr std::size_t fileBytes = std::size_t{32} << 20U;
inline constexpr int nesting = 32;
inline constexpr double tableSide = 480;
/// Terrain may run well off the table, and a move may be aimed there.
inline constexpr double coordinate = 10'000;
inline constexpr int features = 4'000;
inline constexpr int pointsInALine = 10'000;
inline constexpr int units = 600;
inline constexpr int strength = 40;
inline constexpr int turns = 1'000;
inline constexpr int points = 1'000;
inline constexpr int level = 20;
/// For objectives, zones, exits and the like.
inline constexpr int listLength = 200;

} // namespace sandtable::limits
