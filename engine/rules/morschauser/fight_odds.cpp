// The exact odds of a close combat.
#include "rules/morschauser/melee.h"

namespace sandtable::morschauser {

namespace {
/// By the attacker's strength and then the defender's.
using FightChances = std::vector<Distribution>;

/// Fights a round that has this chance of being fought, and adds what comes of it to `after`.
void fightRound(Fighter ours, Fighter theirs, double chance, bool again, FightChances& after) {
    const int dice = std::min(ours.strength, theirs.strength);
    const Distribution dealt = binomial(dice, Faces::upTo(ours.power).chance());
    const Distribution taken = binomial(dice, Faces::upTo(theirs.power).chance());
    // In a fight to the finish, a round in which nobody is hit is simply fought again.
    const double share = again ? chance / (1 - dealt[0] * taken[0]) : chance;
    for (int i = 0; i <= dice; ++i) {
        for (int j = again && i == 0 ? 1 : 0; j <= dice; ++j) {
            after[ours.strength - i][theirs.strength - j] += share * taken[i] * dealt[j];
        }
    }
}

/// In a fight to the finish, an entry with both alive is the chance that it ever stands so.
FightChances fightOut(Fighter ours, Fighter theirs, const FightTerms& terms) {
    FightChances chances(ours.strength + 1, Distribution(theirs.strength + 1));
    for (int lost = 0; lost < std::ssize(terms.lossesOnTheWay); ++lost) {
        const int left = std::max(0, ours.strength - lost);
        if (terms.oneRound && left > 0) {
            fightRound({ours.power, left}, theirs, terms.lossesOnTheWay[lost], false, chances);
        } else {
            chances[left][theirs.strength] += terms.lossesOnTheWay[lost];
        }
    }
    // Strength only goes down, so one pass will do.
    for (int a = ours.strength; a > 0 && !terms.oneRound; --a) {
        for (int b = theirs.strength; b > 0; --b) {
            fightRound({ours.power, a}, {theirs.power, b}, chances[a][b], true, chances);
        }
    }
    return chances;
}
} // namespace

FightEnds endsOfFight(Fighter ours, Fighter theirs, const FightTerms& terms) {
    const FightChances chances = fightOut(ours, theirs, terms);
    FightEnds ends{Distribution(ours.strength + 1), chances[0], {.neither = chances[0][0]}};
    for (int a = 1; a <= ours.strength; ++a) {
        ends.ours[a] = chances[a][0];
        ends.odds.win += chances[a][0];
    }
    for (int b = 1; b <= theirs.strength; ++b) {
        ends.odds.lose += chances[0][b];
    }
    ends.ours[0] = ends.odds.neither + ends.odds.lose;
    ends.theirs[0] = ends.odds.neither + ends.odds.win;
    for (int a = 1; a <= ours.strength && terms.oneRound; ++a) {
        for (int b = 1; b <= theirs.strength; ++b) {
            ends.ours[a] += chances[a][b];
            ends.theirs[b] += chances[a][b];
            ends.odds.bothStand += chances[a][b];
        }
    }
    ends.odds.neither += ends.odds.bothStand;
    return ends;
}

MeleeOdds oddsOfFight(Fighter ours, Fighter theirs) { return endsOfFight(ours, theirs).odds; }

} // namespace sandtable::morschauser
