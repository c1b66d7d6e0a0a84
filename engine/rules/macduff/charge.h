#pragma once

#include "model/situation.h"

/// D10 and D11: charges, and the reactions to them.
namespace sandtable::macduff {

/// The stages of a charge's `Step::Advance`.
inline constexpr int unchallenged = 0;
inline constexpr int challenged = 1;
inline constexpr int countercharged = 2;

struct Charge {
    Segment run;
    double facing = 0;
    double cost = 0;
    double limit = 0;
    bool frontal = false;
};

/// A second charge (D13) is made in spite of disorder and of the action already taken.
Checked<Charge> planCharge(const Situation& now, UnitId unit, UnitId target, bool second = false);
/// Whether `planCharge` would succeed. It is much quicker for a target that is plainly too far.
bool canCharge(const Situation& now, UnitId unit, UnitId target, bool second = false);
Task advanceOf(const Situation& now, UnitId unit, UnitId target, const Charge& plan);
Verdict charge(Play& play, UnitId unit, UnitId target, bool second = false);

/// The game as it will be when the charge pauses for a reaction.
State atThePause(const Situation& now, UnitId unit, UnitId target, const Charge& plan);
/// How far along a frontal charge the pause for a reaction comes, if it has yet to.
std::optional<double> reactionPoint(const Situation& now, const Task& advance);
Verdict checkMayCountercharge(const Situation& now, UnitId unit);
/// The game as it will be when a charge gets home, from its pause, whether or not it is `met` by a countercharge.
State onceHome(const Situation& paused, const Task& advance, bool met);
/// The same for one that has yet to set off.
State onceHome(const Situation& now, UnitId unit, UnitId target, const Charge& plan, bool met);
/// The charge's task must be next on the agenda.
void countercharge(Play& play, UnitId unit, UnitId charger);
void chargeHome(Play& play, const Task& advance);

} // namespace sandtable::macduff
