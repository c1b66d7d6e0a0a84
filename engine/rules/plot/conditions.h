#pragma once

#include "model/situation.h"

/// E1: how far each kind of condition has been met. A player's `View` may be asked as well as the game.
namespace sandtable {

int objectivesHeld(const Situation& now, const When::Holds& holds);
/// Of those that the event asks for. If it follows another, they must have left since that first fired.
int unitsExited(const Situation& now, int event);
/// Those that are in it now. A passenger is wherever its carrier is.
int unitsInZone(const Situation& now, const When::Enters& enters);
int unitsDestroyed(const Situation& now, const Quota& quota);
/// Whether an enemy sees one of them now.
bool isSpotted(const Situation& now, const Quota& quota);

/// Whether all the event's conditions hold, leaving aside its die, its turn and the end of the game.
bool deedsAreDone(const Situation& now, int event);
/// Whether all hold but its die.
bool conditionsHold(const Situation& now, int event);

} // namespace sandtable
