#pragma once

#include "model/situation.h"
#include "rules/advice.h"

/// M16, M22 and M26 to M28: close combat.
namespace sandtable::morschauser {

struct Fighter {
    int power = 0;
    int strength = 0;
};

/// How a fight ends: the chances of each strength that is left to either, and who wins.
struct FightEnds {
    Distribution ours;
    Distribution theirs;
    MeleeOdds odds;
};

struct FightTerms {
    /// M26.
    bool oneRound = false;
    /// M22: the chances of what the attacker loses before the first round.
    Distribution lossesOnTheWay{1};
};

/// `ours` is the attacker.
FightEnds endsOfFight(Fighter ours, Fighter theirs, const FightTerms& terms = {});

/// M27 and M28: what may count against the attacker, and against the defender.
struct MeleeGround {
    bool sheltered = false;
    bool flanked = false;
};
MeleeGround groundOfMelee(const Situation& now, const Stance& attacker, const Stance& defender);

struct Powers {
    int attacker = 0;
    int defender = 0;
    /// Whatever has lowered either.
    MeleeGround counted;
};
Powers powersOf(const Situation& now, UnitId attacker, UnitId defender, MeleeGround ground);
/// As the two stand.
Powers powersOf(const Situation& now, UnitId attacker, UnitId defender);
FightTerms termsOf(const Situation& now, UnitId attacker, UnitId defender);
/// How the attack is made, if that lowers either power: "on a flank".
std::string whyLowered(const Powers& powers);

/// The exact chances for a fight to the finish.
MeleeOdds oddsOfFight(Fighter ours, Fighter theirs);
/// The odds for two units, wherever they stand, with `unit` as the attacker.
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
/// Does the task of `Step::CloseIn`: the first round, if the attacker has come through any defensive fire.
void closeIn(Play& play, UnitId unit, UnitId target);
/// The roll that a round waits for: the mover's, then the other's.
Pending awaitMeleeDice(const Situation& now, const Task& round);
void meleeRolled(Play& play, const Task& round, const Dice& dice);

} // namespace sandtable::morschauser
