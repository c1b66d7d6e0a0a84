#pragma once

#include "paper/battle_pictures.h"

namespace sandtable {

/// The whole battle as a GIF: trays moving, shots, losses, and a caption with the turn and the score.
std::string animationOf(BattlePictures& pictures);

} // namespace sandtable
