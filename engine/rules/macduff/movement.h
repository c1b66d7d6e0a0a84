#pragma once

#include "model/situation.h"

/// D6, D12 and D14: moves, the pauses in them, and retreats.
namespace sandtable::macduff {

/// D3: refuses a unit that is, or began the turn, in contact.
Verdict checkFreeToAct(const Situation& now, UnitId unit);
/// The unit at D6's costs, as it now is, with its whole move and no bar on ending near the enemy.
Mover marching(const Situation& now, UnitId unit, Among among);
/// In column on a road.
inline double longestMove(const UnitType& type, const MacDuffNumbers& numbers) {
    return std::max(type.move, numbers.dismountedMove) * std::max(1.0, numbers.roadColumnRate);
}
/// The unit as it would move after the command's drills.
Checked<Mover> moverFor(const Situation& now, const Command& command);
Verdict move(Play& play, const Command& command);

/// V2: leaves by an exit, if the unit is free to move.
Verdict leave(Play& play, UnitId unit);
/// Begins a move or a charge, with its opening drills and turn, which may themselves draw held fire.
void setOff(Play& play, Task advance, const std::vector<Drill>& drills);
/// Takes a move or a charge on to its next pause, or its end.
void advance(Play& play, Task task);
/// Puts the unit somewhere, which cuts any wire that it had.
void goTo(Play& play, UnitId unit, Point at, double facing);
/// Turns the unit to face a point, if it fits that way without touching an enemy.
void turnToFace(Play& play, UnitId unit, Point point);
/// A full move straight away from `cause`, or as much as it can, in disorder. False if it could not get clear of the
/// enemy.
bool retreat(Play& play, UnitId unit, Point cause, std::string_view rule);
/// The last place on the path, up to `farthest` along it, where the tray can stand.
std::optional<Point> lastLegalPlace(const Situation& now, const Mover& mover, const Path& path, double farthest);
/// D6: the first patch of wire that the line runs over, off any road.
std::optional<int> wireAcross(const Situation& now, const Mover& mover, Segment line);
/// D6: makes the mover end more than an inch from every enemy.
void keepClearOfEnemies(const Situation& now, Mover& mover);

} // namespace sandtable::macduff
