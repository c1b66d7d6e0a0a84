#pragma once

#include "ai/ground/standing_places.h"

namespace sandtable::ai {

struct PlannedAttack {
    UnitId target = noUnit;
    /// The share of the target's worth that it should destroy, and of the attacker's that it should cost.
    double toll = 0;
    double price = 0;
};

/// What one of our units means to do.
struct Intent {
    Spot to;
    PlannedAttack shot;
    /// A melee, overrun or charge.
    PlannedAttack contact;
    /// The share of its usual threat that it will pose next go; less for a gun that is limbered.
    double readiness = 1;
    /// It goes off by an exit.
    bool leaves = false;
    /// Any further value that the rule set's tactics see in it.
    double bonus = 0;
    /// Only where facing matters. With none, it is taken to face whichever way suits it.
    std::optional<double> facing;
};

inline double fourthPower(double x) { return x * x * x * x; }
inline double fourthRoot(double x) { return std::sqrt(std::sqrt(x)); }

/// Rises as `x` does at first, then levels off at 1: no unit can lose more than all that it has.
inline double levelled(double x) {
    constexpr double straightUpTo = 0.3;
    // Its fourth power, so that the curve joins the straight part.
    constexpr double joint = 0.0081;
    return x <= straightUpTo ? x : x / fourthRoot(1 + fourthPower(x) - joint);
}

/// About the chance that a unit is destroyed, given the share of its worth that it loses on average.
inline double fatal(double toll) { return toll * toll * (1 + toll) / 2; }

} // namespace sandtable::ai
