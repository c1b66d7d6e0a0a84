#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace sandtable::ai {

/// How far each of a run of posts is from something: a range, or a time to get there.
struct DistanceMap {
    /// Out of sight or out of reach, as is every post outside the run.
    static constexpr int never = 255;

    int first = 0;
    std::vector<std::uint8_t> values;

    int at(int post) const {
        const auto index = static_cast<std::size_t>(post - first);
        return index < values.size() ? values[index] : never;
    }
    bool reaches(int post) const { return at(post) != never; }
};

/// Ranges are kept in quarters of an inch.
inline constexpr int quartersInInch = 4;
inline int quartersOf(double inches) {
    return static_cast<int>(std::clamp(quartersInInch * inches, 0.0, DistanceMap::never - 1.0));
}

/// Times are kept in eighths of a move, rounded up.
inline constexpr int eighthsInMove = 8;
inline double movesOf(int eighths) { return 1.0 * eighths / eighthsInMove; }

/// How near a unit at one place can get to each post, in the ways that matter for an attack.
struct ThreatMap {
    /// The range to each post that it sees, from where it stands and from the best place that it can move to.
    DistanceMap standing;
    DistanceMap moved;
    /// The gap that it can close to, seen or not.
    DistanceMap closed;
    /// The cost of a straight run at a post that it sees.
    DistanceMap run;
};

} // namespace sandtable::ai
