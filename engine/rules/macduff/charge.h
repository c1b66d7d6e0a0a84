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
Verdict charge(Play& play, UnitId unit, UnitId target, bool second = false);

/// How far along a frontal charge the pause for a reaction comes, if it has yet to.
std::optional<double> reactionPoint(const Situation& now, const Task& advance);
Verdict checkMayCountercharge(const Situation& now, UnitId unit);
/// The charge's task must be next on the agenda.
void countercharge(Play& play, UnitId unit, UnitId charger);
void chargeHome(Play& play, const Task& advance);

} // namespace sandtable::macduff
