#pragma once

#include "model/situation.h"
#include "rules/advice.h"

/// V3: how units come to be on the table. A unit that its player places is first set down at a legal spot, so the
/// player only has to move those that should be elsewhere.
namespace sandtable {

/// The units as the scenario gives them, with all that comes before the first turn on the agenda.
State openingState(const Scenario& scenario);
/// For showing a scenario, not playing it: every unit that has a place stands there.
State stateAsDrawn(const Scenario& scenario);

/// The faces on which the army brings the unit; nothing if it is in none of its rows.
std::optional<Faces> facesFor(const RolledArmy& army, UnitId unit);
/// Whether the two can be in the same battle: units of one rolled army may be alternatives.
bool canBothTakePart(const Scenario& scenario, UnitId a, UnitId b);
void armyRolled(Play& play, int army, const Dice& dice);
/// Sorts out passengers whose carriers were not rolled.
void muster(Play& play);
void deployInZones(Play& play, Side side);

/// The tasks that bring on the side's reinforcements which are due.
std::vector<Task> arrivalTasks(const Situation& now, Side side);
/// Sets a reinforcement down on its stretch of edge. With no room there it waits for a later go, and this is false.
bool bringOn(Play& play, UnitId unit);
std::optional<Pending> arrive(Play& play, UnitId unit);
void arrivalRolled(Play& play, UnitId unit, const Dice& dice);

std::optional<Pending> awaitPlacing(const Situation& now, Side side);
Verdict obeyPlacing(Play& play, const Command& command);
Prompt placingPrompt(const Situation& now);

} // namespace sandtable
