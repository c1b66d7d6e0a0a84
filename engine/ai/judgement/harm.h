#pragma once

#include "ai/judgement/battle_plan.h"

/// What one enemy could do to one of our units, in its next go.
namespace sandtable::ai {

/// A place that enemies might strike at.
struct ExposedPlace {
    const Spot& spot;
    /// Some enemy could come to see it, and so direct fire on to it.
    bool watched = false;
    /// As in `Doctrine`.
    double slack = 0;
    /// How the unit stands there. Null if it may be taken to face whichever enemy comes.
    const Tray* tray = nullptr;
    /// E6: that which will still be there when the enemy fires.
    std::span<const Smoke> smoke;
};

/// Whether a unit with this move could fight the other from outside its front. A `victim` that is null faces it.
bool mayReachFlank(const StandingPlaces& places, const Tray* victim, Point attacker, double range, double move);

/// The most of `stake` that the enemy could destroy by its `attacks`, less what they would cost it. One that is
/// `pinned` attacks only from where it stands.
double harmFrom(const GroundStudy& study, const BattlePlan::Enemy& enemy, const Attacks& attacks,
                const ExposedPlace& place, double stake, bool pinned);

/// What the plan would gain if the enemy could not move in its next go.
double worthOfPinning(const BattlePlan& plan, const BattlePlan::Enemy& enemy);

} // namespace sandtable::ai
