#pragma once

#include "core/geometry.h"
#include "model/players.h"

/// What a computer player means to do in the battle as a whole. Players know it as its plan.
namespace sandtable {

/// What some units are for. A designer may draw the first `rolesDrawn`.
enum class Role : std::uint8_t { Main, Flank, Feint, Reserve, Screen, Guard, Pin, Scout, Rush };
template <>
inline constexpr auto idsOf<Role> =
    std::to_array<std::string_view>({"main", "flank", "feint", "reserve", "screen", "guard", "pin", "scout", "rush"});

inline constexpr std::size_t rolesDrawn = 6;

/// One that a designer has drawn. A side's arrows with the same `plan` belong together.
struct Arrow {
    Side side = Side::Red;
    std::string plan;
    Role role = Role::Main;
    Path path;
    /// Its units wait at its tail until then.
    int turn = 1;
};

/// Inches from a unit, or from the zone that it deploys in, within which an arrow's tail calls to it.
inline constexpr double callOfATail = 12;

/// Some units, and where they are to go.
struct Detachment {
    Role role = Role::Main;
    std::vector<UnitId> units;
    /// From where they began. It has two points or more.
    Path path;
    /// The point that they are making for, or waiting at.
    int leg = 1;
    /// They do not leave the first point before this turn.
    int from = 0;

    bool onLastLeg() const { return leg + 1 >= std::ssize(path); }
    friend bool operator==(const Detachment&, const Detachment&) = default;
};

struct Scheme {
    enum class Kind : std::uint8_t { BroadFront, MainEffort, Flank, Feint, Reserve, Stand, Delay, LastRush, Drawn };
    /// Why it took the place of the last.
    enum class Cause : std::uint8_t { Opening, Losses, Stalled, Gained, Lost, Time, Foresight };

    Kind kind = Kind::BroadFront;
    Cause cause = Cause::Opening;
    Temperament temperament = Temperament::Steady;
    /// Which of the ways of fighting it out `hard` or `expert` has chosen. Other levels keep to the first.
    int manner = 0;
    /// The designer's name for it.
    std::string name;
    /// What it is meant to take or, if it `defends`, to keep.
    Point target;
    bool defends = false;
    /// When it was adopted, and by when it should have worked.
    int turn = 0;
    int due = 0;
    /// Of the units of its detachments, when they joined.
    int strength = 0;
    std::vector<Detachment> detachments;

    friend bool operator==(const Scheme&, const Scheme&) = default;
};

template <>
inline constexpr auto idsOf<Scheme::Kind> = std::to_array<std::string_view>(
    {"broadFront", "mainEffort", "flank", "feint", "reserve", "stand", "delay", "lastRush", "drawn"});
template <>
inline constexpr auto idsOf<Scheme::Cause> =
    std::to_array<std::string_view>({"opening", "losses", "stalled", "gained", "lost", "time", "foresight"});

} // namespace sandtable
