#pragma once

#include "rules/rules.h"

/// E1 and E4: the dice for mines and for a barrage, which no enemy unit rolls.
namespace sandtable {

inline constexpr Faces minesHitOn{6};
inline constexpr Faces shellsHitOn{5, 6};
inline constexpr Faces shellsHitInCoverOn{6};

/// Schedules the roll of the next unit that has entered a minefield. False if there is none.
bool scheduleMines(Play& play);
void scheduleShelling(Play& play, const Path& marks, double radius, int dice);
std::optional<Pending> awaitHazard(const Situation& now, const Task& task);
void hazardRolled(const Rules& rules, Play& play, const Task& task, const Dice& dice);

/// The risk that the unit would run on this path, from the mines that its side knows of.
std::optional<Action> minesOnTheWay(const Situation& now, UnitId unit, const Path& path);

} // namespace sandtable
