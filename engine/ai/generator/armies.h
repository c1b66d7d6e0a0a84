#pragma once

#include "ai/generator/theatre.h"

namespace sandtable::ai::generator {

/// Decides where a unit starts, and what ground it may start on.
enum class Role : std::uint8_t { Line, Support, Fast, Rear, Command, Baggage };

/// Reinforcements, which come on near a point of the table's edge.
struct Entry {
    Point at;
    int turn = 0;
    bool rolled = false;
};

/// A unit, as it will be written.
struct Recruit {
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
    std::optional<Entry> entry;
};

using Force = std::vector<Recruit>;

/// Two named armies, at the odds that the mission needs.
PerSide<Force> raiseArmies(const Scale& scale, Mission mission, const Theatre& theatre, Luck& luck);

} // namespace sandtable::ai::generator
