#pragma once

#include "model/situation.h"

/// E4 and E5: the help that a player is given in dragging engineers to their work.
namespace sandtable {

/// The move that is most likely meant in place of `aimed`, if the unit is engineers. `facing` is one that the player
/// has chosen.
std::optional<Move> moveUpToWork(const Situation& now, UnitId unit, const Reach& reach, const MoveToward& aimed,
                                 std::optional<double> facing);
/// What the unit could do from there in its next go. Empty if nothing.
std::string fieldworkFrom(const Situation& now, UnitId unit, const Tray& tray);

} // namespace sandtable
