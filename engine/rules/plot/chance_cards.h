#pragma once

#include "model/situation.h"

/// E3. A card is drawn with dice, so that the seed, real dice, saves and bots need nothing new.
namespace sandtable {

inline constexpr int diceForACard = 2;
/// Turns the card that the dice pick, or asks for them again where that would favour some cards.
void chanceCardRolled(Play& play, const Task& task, const Dice& dice);

} // namespace sandtable
