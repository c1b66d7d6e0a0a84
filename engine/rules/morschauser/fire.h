#pragma once

#include "core/distribution.h"
#include "model/situation.h"

/// M9 to M15, and M21 to M23: who may shoot at whom, and with what odds. hits.cpp settles a shot.
namespace sandtable::morschauser {

/// A shot that may be taken, with all that decides its result.
struct Shot {
    const Weapon* weapon = nullptr;
    /// The line that was measured. An off-table battery has none.
    std::optional<Segment> line;
    double range = 0;
    int dice = 0;
    Faces hits;
    /// Empty without saving rolls or a bunker.
    Faces saves;
    /// What gives the target cover; empty in the open.
    std::string_view cover;
    bool indirect = false;
    /// The friend that sees the target, when the firer does not.
    UnitId spotter = noUnit;
    bool inCover = false;
    /// M23: its one die, with this added, is the hits.
    std::optional<int> modifier;
    /// T13: a die decides whether it is taken at all.
    bool doubtful = false;
};

/// The unit's best shot at the target, leaving aside whose go it is and what it has done.
Checked<Shot> planShot(const Situation& now, UnitId unit, UnitId target);
/// T6 and M12: what shelters the target from the unit's direct fire.
std::string_view directCover(const Situation& now, UnitId unit, UnitId target);
/// M13 and M14: whether the battery may fire on what this friend sees.
bool maySpot(const Situation& now, UnitId spotter, UnitId battery);
/// Whether the unit still has its shot for this turn.
bool mayFire(const Situation& now, UnitId unit);
Verdict checkMayFire(const Situation& now, UnitId unit);
/// Whether it has, and knows of something to shoot at.
bool hasATarget(const Situation& now, UnitId unit);
/// M22: the shot that the unit has at an attacker which has closed with it.
std::optional<Shot> defensiveShot(const Situation& now, UnitId unit, UnitId attacker);
/// The same for one that is yet to close, taking it to do so from where it is and in the open.
std::optional<Shot> likelyDefensiveShot(const Situation& now, UnitId unit, UnitId attacker);
/// The same, whichever way the unit faces and whatever it has done.
std::optional<Shot> pointBlankShot(const Situation& now, UnitId unit, UnitId attacker);
/// M29.
Shot overrunShot(const Situation& now, UnitId victim, bool inCover);
/// Sets the dice, hits and saves for the shot's weapon.
void loadDice(const Situation& now, UnitId unit, bool inCover, Shot& shot);
int hitsFrom(const Shot& shot, const Dice& dice);
/// For a target that does not give ground.
Distribution lossesFrom(const Shot& shot, int targetStrength);

Verdict fire(Play& play, UnitId unit, UnitId target);
void fireRolled(Play& play, const Task& task, const Dice& dice);
void savesRolled(Play& play, const Task& task, const Dice& dice);

} // namespace sandtable::morschauser
