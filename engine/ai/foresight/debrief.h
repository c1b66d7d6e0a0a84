#pragma once

#include "ai/foresight/chances.h"
#include "ai/player.h"

/// What a player can learn from a game.
namespace sandtable::ai {

/// Red's chance of winning at one point of a game.
struct ChancePoint {
    /// How many inputs had been given.
    std::size_t inputs = 0;
    /// From 0 at the start: 2.5 is half-way through turn 3.
    double time = 0;
    double red = 0;
};

/// Whether the estimates would tell a player nothing that the game still keeps from them.
bool mayShowChances(const Game& game);
/// Before each go, or each run of one side's cards, and as the game stands. A long game has only some of those.
std::vector<ChancePoint> chancesThrough(const PlayerFactory& factory, const Game& game);

/// A go, or a run of one side's cards, that mattered.
struct KeyMoment {
    /// What `hard` would have done at the first command where it differs.
    struct BetterMove {
        std::size_t inputs = 0;
        Choice choice;
        /// The side's chance, in games played on from there on the same dice: as it played, and after this.
        double asPlayed = 0;
        double instead = 0;
    };

    int turn = 0;
    Side side = Side::Red;
    /// Its inputs, up to but not including `end`, and the game before and after them.
    std::size_t begin = 0;
    std::size_t end = 0;
    State before;
    State after;
    /// The side's chance: before, after the same commands with average dice, and after them as the dice fell.
    double chanceBefore = 0;
    double chanceExpected = 0;
    double chanceAfter = 0;
    std::optional<BetterMove> better;
    /// The side only passed, or ended its go.
    bool idle = false;
    /// Whether a better move was looked for.
    bool searched = false;

    double luck() const { return chanceAfter - chanceExpected; }
    /// What the commands gained or, if there were better, what they threw away.
    double choice() const { return better ? better->asPlayed - better->instead : chanceExpected - chanceBefore; }
    bool wasLuck() const { return std::abs(luck()) > std::abs(choice()); }
};

/// Up to three, in order. Better moves are looked for in a person's play or, with no person, in the loser's. The work
/// is limited, and the same game always gets the same answer.
std::vector<KeyMoment> momentsThatMattered(const PlayerFactory& factory, const Game& finished);

} // namespace sandtable::ai
