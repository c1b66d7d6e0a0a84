#pragma once

#include "ai/ground/standing_places.h"

namespace sandtable::ai {

/// Somewhere that a unit may be sent.
struct Goal {
    enum class Kind : std::uint8_t {
        Objective,
        Exit,
        Zone,
        /// To touch it, as engineers must.
        Bridge,
        /// To touch it from outside.
        Minefield,
        /// To see it from close by.
        Post
    };

    Kind kind = Kind::Objective;
    /// A place in the scenario's list of such things, or the number of a post.
    int index = 0;

    friend bool operator==(const Goal&, const Goal&) = default;
};

/// Its middle or, for an exit, its nearest point to `from`.
Point pointOf(const Scenario& scenario, const StandingPlaces& places, Goal goal, Point from);
/// Whether any tray with its centre there would be at the goal, which must not be a post.
bool isAt(const Rules& rules, const StandingPlaces& places, Goal goal, Point p);
/// Whether a tray there, which reaches `radius` from its centre, might take the room of one that is sent to the goal.
bool crowds(const Rules& rules, const StandingPlaces& places, Goal goal, Point p, double radius);
/// More places at a zone or a bridge on a free table, where the posts may be few and taken.
Path placesBetweenPosts(const Scenario& scenario, const StandingPlaces& places, Goal goal);

} // namespace sandtable::ai
