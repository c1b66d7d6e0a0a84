#pragma once

#include "core/geometry.h"
#include "core/ids.h"

#include <cstdint>
#include <string>

namespace sandtable::ai::generator {

/// Decides where a unit starts, and what ground it may start on.
enum class Role : std::uint8_t { Line, Support, Fast, Rear, Command, Baggage };
inline constexpr int roleCount = 6;

/// What the mission's events make of a unit.
enum class Errand : std::uint8_t { None, Convoy, Raider, Sapper, Target, Sentry, Sleeper, SentFor };

/// A unit comes on later, near this point of the table's edge.
struct Reinforcement {
    Point at;
    int turn = 0;
    bool rolled = false;
};

/// A unit, as it will be written.
struct PlannedUnit {
    std::string_view type;
    Role role = Role::Line;
    /// What it adds to an army; a rifle unit or a company of regulars is 4.
    double worth = 0;
    /// The type of the vehicle that it starts in, if any. That vehicle comes just before it in its army.
    std::string_view rides;
    std::string name;
    std::string_view quality;
    bool offTable = false;
    std::optional<Point> at;
    std::optional<Reinforcement> entry;
    /// It supports the line, but can be carried by hand into a wood or a trench.
    bool manhandled = false;
    /// It commands, but from close behind the line.
    bool staysWithTroops = false;
    Errand errand = Errand::None;
    /// Zero for its type's.
    int strength = 0;

    bool fights() const { return role != Role::Command && role != Role::Baggage && !offTable; }
};

inline bool isAsleep(const PlannedUnit& unit) {
    return unit.errand == Errand::Sleeper || unit.errand == Errand::Target;
}

using Force = std::vector<PlannedUnit>;

/// For the unit at this place in its army, counting from 0.
inline std::string idOfUnit(Side side, std::size_t place) { return idOf(side).front() + std::to_string(place + 1); }

} // namespace sandtable::ai::generator
