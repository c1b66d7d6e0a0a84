#pragma once

#include "game/game.h"

/// Play by chance, for the tests, the soak and the fuzzers. Each function throws `std::logic_error` at a fault.
namespace sandtable::stress {

/// A game that takes more is taken never to end.
inline constexpr std::size_t mostInputs = 20'000;

void insist(bool holds, std::string_view subject, std::string_view fault);
void checkInvariants(const Situation& now);
/// Makes the pending roll, or gives a command that the rules offer.
void step(Game& game);
/// That every event can be told, and that the game comes back from its save as it is.
void checkRecord(const Game& game);
/// Steps to the end of the game, checking the invariants after each input.
void playOut(Game& game);

} // namespace sandtable::stress
