#pragma once

#include "game/game.h"

/// A computer player's scheme, as a wargamer would tell it.
namespace sandtable {

/// "the Mill", "the ground west of Firely Wood", or in nameless country "the ground in C4".
std::string groundInWords(const Rules& rules, Point p);

/// "Main effort".
std::string nameOf(Role role);
/// "Bold".
std::string nameOf(Temperament temperament);
/// "A left hook at the Mill".
std::string titleOf(const Rules& rules, const Scheme& scheme);
/// Why it took the place of the last: "Its losses were too heavy". Empty for the first.
std::string causeOf(const Scheme& scheme);
/// What a move does for the scheme, in words that follow a reason: "as the feint that draws the enemy from the Mill".
std::string partIn(const Rules& rules, const Scheme& scheme, const Detachment& detachment);

/// A scheme as it was adopted, before it was carried forward.
struct Adoption {
    std::size_t input = 0;
    const Scheme* scheme = nullptr;
};

/// The side's first, once its troops had taken their places. Null if it had none.
const Scheme* firstSchemeOf(const Game& game, Side side);
/// Each scheme that the side took up, in order.
std::vector<Adoption> adoptionsOf(const Game& game, Side side);
/// "Turn 4: the last plan had stalled. A left hook at the Mill."
std::string inWords(const Rules& rules, const Adoption& adoption);

} // namespace sandtable
