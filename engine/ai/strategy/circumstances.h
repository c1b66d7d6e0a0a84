#pragma once

#include "ai/ground/ground_study.h"
#include "ai/tactics/tactics.h"

namespace sandtable::ai {

/// What kind of battle it is for one side, before a shot is fired. Each is near 0 in a usual battle, and seldom past 2.
struct Circumstances {
    /// 1 if it would win were nothing done, and -1 if it would lose.
    double ahead = 0;
    /// 1 if it would do neither.
    double level = 0;
    double odds = 0;
    double turns = 0;
    /// How much of the game it would take to march to what it lacks.
    double march = 0;
    /// An event decides the game; and the same times `ahead`.
    double mission = 0;
    double aheadOnAMission = 0;
    /// How much one attack destroys.
    double deadliness = 0;
    /// The share of what there is to win that is scored turn by turn.
    double turnPoints = 0;
    /// By how much more of its army than of the enemy's is guns and batteries, and comes late.
    double guns = 0;
    double latecomers = 0;
    double fog = 0;
    /// A unit cannot both move and fire.
    double moveOrFire = 0;
    double coldSteel = 0;
};

/// For going through them all.
inline constexpr std::array everyCircumstance{&Circumstances::ahead,
                                              &Circumstances::level,
                                              &Circumstances::odds,
                                              &Circumstances::turns,
                                              &Circumstances::march,
                                              &Circumstances::mission,
                                              &Circumstances::aheadOnAMission,
                                              &Circumstances::deadliness,
                                              &Circumstances::turnPoints,
                                              &Circumstances::guns,
                                              &Circumstances::latecomers,
                                              &Circumstances::fog,
                                              &Circumstances::moveOrFire,
                                              &Circumstances::coldSteel};

/// How far either army relies on foot and horse that cannot shoot: 1 once they are half its strength.
double coldSteelIn(const Scenario& scenario, Side reader);

/// As far as the `reader` knows them.
Circumstances circumstancesOf(const GroundStudy& study, const Tactics& tactics, Side side, Side reader);

} // namespace sandtable::ai
