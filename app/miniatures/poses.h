#pragma once

#include "modelling/vec.h"

#include <array>

namespace sandtable::models {

enum class Pose : std::uint8_t {
    Stand,
    March,
    Advance,
    Charge,
    Fire,
    KneelAndFire,
    Prone,
    /// With a shield before him: running with his spear over his shoulder, lunging with it, and holding it upright.
    Brandish,
    Thrust,
    Guard,
    Lead,
    Watch,
    Throw,
    Signal,
    Bear,
    Carry,
    Serve,
    Load,
    Sit,
    Ride,
    /// Standing in a hatch, whose rim is the ground.
    Hatch,
    HatchWatch,
    /// Upright, to be laid on the ground.
    Sprawl
};

/// The joints of a man who is 1 tall. Of each pair, the left comes first.
struct Joints {
    Vec hip;
    /// How far his body leans forward, and turns to the right.
    float stoop;
    float twist;
    std::array<Vec, 2> knees;
    std::array<Vec, 2> ankles;
    /// A weapon lies from the right hand through the left.
    std::array<Vec, 2> hands;
};

const Joints& jointsOf(Pose pose);

} // namespace sandtable::models
