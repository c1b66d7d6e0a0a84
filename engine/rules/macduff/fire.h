#pragma once

#include "core/distribution.h"
#include "model/situation.h"

/// D7 to D9, D12 and D14: shooting, and what it does to morale.
namespace sandtable::macduff {

/// One weapon's part of a shot.
struct Volley {
    const Weapon* weapon = nullptr;
    int dice = 0;
    /// What the hits are divided by: 1, 2 or 4.
    int divisor = 1;
    bool longRange = false;
};

struct Shot {
    std::vector<Volley> volleys;
    Segment line;
    double range = 0;
    std::string_view cover;
    bool atArmour = false;
    /// T13: it goes ahead only if a die allows.
    bool doubtful = false;
    /// E4: for a target in a bunker.
    Faces saves;
};

/// Whether the unit, as it stands, can shoot at all.
Verdict checkCanShoot(const Situation& now, UnitId unit, bool atCharge = false);
/// Adds a volley for each weapon that serves at the shot's range, halved as its range and cover say.
void loadVolleys(const Situation& now, UnitId unit, UnitId target, Shot& shot);
/// A shot at a charge (D11) is taken at the reaction's range, whatever lies between and whatever its arc of fire.
Checked<Shot> planShot(const Situation& now, UnitId unit, UnitId target, bool atCharge = false);
/// False only if the target would plainly be out of range, even `nearer` by so much.
bool mayBeInRange(const Situation& now, UnitId unit, UnitId target, double nearer = 0);
bool hasTarget(const Situation& now, UnitId unit);
Distribution lossesFrom(const Situation& now, const Shot& shot, UnitId target);
/// D14: whether these further losses would stop the unit.
bool wouldHalt(const Situation& now, UnitId unit, int losses);
/// D14: whether they would send it back.
bool wouldRetreat(const Situation& now, UnitId unit, int losses);

/// D12: how a moving enemy stands to a unit that holds its fire, which it keeps for a clear line.
struct Exposure {
    bool shootable = false;
    bool insideHalfRange = false;
    bool inCover = false;
};

/// Unless it `wasInCover` and has left it, a mover that is plainly beyond half range is not said to be shootable.
Exposure exposureOf(const Situation& now, UnitId holder, UnitId mover, bool wasInCover = true);
/// For a caller that already has the mover's stance.
Exposure exposureOf(const Situation& now, UnitId holder, UnitId mover, const Stance& stance, bool wasInCover);
inline bool drawsHeldFire(Exposure before, Exposure after) {
    return after.shootable &&
           ((after.insideHalfRange && !before.insideHalfRange) || (before.inCover && !after.inCover));
}

Verdict shoot(Play& play, UnitId unit, UnitId target, bool atCharge = false);
std::optional<Pending> awaitVolley(const Situation& now, const Task& task);
void volleyRolled(Play& play, const Task& task, const Dice& dice);
void bunkerRolled(Play& play, const Task& task, const Dice& dice);
void leaderRolled(Play& play, const Task& task, const Dice& dice);

} // namespace sandtable::macduff
