#pragma once

#include "ai/match.h"

namespace sandtable::test {

/// Where each unit stands once the side's first go is over, against an enemy that holds its ground.
inline State afterFirstGo(const ai::PlayerFactory& factory, ComputerPlayer who, Side side, std::uint64_t seed) {
    // The dice are the same in every game, so that only the player's own choices can differ.
    Game game(factory.rules(), 1);
    PerSide<std::unique_ptr<ai::Player>> bySide;
    bySide[side] = factory.player(who, side, seed);
    bySide[enemyOf(side)] = factory.player(PlayerKind::Hold, enemyOf(side), 1);
    ai::Players players(std::move(bySide));
    while (game.state().turn <= 1 && players.playOne(game)) {
    }
    return game.state();
}

/// Two first goes are clearly different if a quarter of the side's trays that can move, and at least two, end half a
/// move or 6" apart.
inline bool differClearly(const Rules& rules, const State& one, const State& other, Side side) {
    int movable = 0;
    int apart = 0;
    for (const UnitId id : rules.situation(one).traysOf(side)) {
        const double move = rules.scenario().typeOf(id).move;
        movable += move > 0 && !one.units[id].frozen ? 1 : 0;
        apart += move > 0 && distance(one.units[id].at, other.units[id].at) >= std::min(6.0, move / 2) ? 1 : 0;
    }
    return apart >= 2 && 4 * apart >= movable;
}

/// How many of the first goes in so many games differ clearly from all that were counted before them.
inline int differentOpenings(const ai::PlayerFactory& factory, ComputerPlayer who, Side side, int games) {
    std::vector<State> openings;
    for (int game = 0; game < games; ++game) {
        const State state = afterFirstGo(factory, who, side, ai::seedOfGame(1, game));
        if (std::ranges::all_of(
                openings, [&](const State& other) { return differClearly(*factory.rules(), state, other, side); })) {
            openings.push_back(state);
        }
    }
    return static_cast<int>(openings.size());
}

} // namespace sandtable::test
