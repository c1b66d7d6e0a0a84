#pragma once

#include "model/situation.h"
#include "rules/advice.h"

/// M16: close combat.
namespace sandtable::morschauser {

struct Fighter {
    int power = 0;
    int strength = 0;
};

/// How a fight to the finish ends: the chances of each strength that is left to either, and who wins.
struct FightEnds {
    Distribution ours;
    Distribution theirs;
    MeleeOdds odds;
};

FightEnds endsOfFight(Fighter ours, Fighter theirs);
/// The exact chances for a fight to the finish.
MeleeOdds oddsOfFight(Fighter ours, Fighter theirs);
/// The odds for two units, wherever they stand.
Checked<MeleeOdds> oddsOfFight(const Situation& now, UnitId unit, UnitId target);
/// Whether the two must fight when close combats come.
Verdict checkEngaged(const Situation& now, UnitId unit, UnitId target);
/// Every pair that is still to fight, with the unit of `side` first.
std::vector<std::pair<UnitId, UnitId>> engagedPairs(const Situation& now, Side side);

/// On a grid: the side's units that have won a close combat in this go, and may pass instead of fighting another.
std::vector<UnitId> winnersEngaged(const Situation& now, Side side);
/// With `noUnit`, they all pass.
Verdict pass(Play& play, UnitId unit);

void beginMelee(Play& play, UnitId unit, UnitId target);
/// The roll that a round waits for: the mover's, then the other's.
Pending awaitMeleeDice(const Situation& now, const Task& round);
void meleeRolled(Play& play, const Task& round, const Dice& dice);

} // namespace sandtable::morschauser
