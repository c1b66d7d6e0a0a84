#pragma once

#include "paper/battle_pictures.h"
#include "paper/paper.h"

namespace sandtable {

/// The orders, a map and an account of each turn, the rosters and the dice.
void writeAppendix(Paper& paper, BattlePictures& pictures);

} // namespace sandtable
