#pragma once

#include "model/situation.h"

/// V1, V2 and V5: points, exits and the end of the game.
namespace sandtable {

/// The score if the game ended now, with the objectives held as they are.
PerSide<int> score(const Situation& now);

/// V2: what the unit would count for in an objective: its strength, or 1, or nothing.
int claimOn(const Situation& now, UnitId unit);
/// What the side is short of the strength that it began with.
int strengthLost(const Situation& now, Side side);
/// How much more the side must lose to have lost this share of its strength; zero or less if it has.
int lossesToGo(const Situation& now, Side side, double share);
/// V5: how much more the side must lose to reach its break point; zero or less if it has. None if it has no such point.
std::optional<int> strengthToSpare(const Situation& now, Side side);

/// Takes a unit off the table, and gives the enemy any points for it.
void destroy(Play& play, UnitId unit, std::string_view rule);
/// The same, with any passenger set down unharmed. It ends the game if that was the side's last.
void destroyAndUnload(Play& play, UnitId unit, std::string_view rule);
/// `cause` has the clause, and who is told: under fog, a side counts just the points that it knows of.
void award(Play& play, Side side, int points, const std::string& subject, Event cause);

/// The side's exit whose stretch of edge the tray touches, if any.
const Exit* exitTouchedBy(const Scenario& scenario, Side side, const Tray& tray);
Checked<const Exit*> exitAt(const Situation& now, UnitId unit);
Verdict leaveTable(Play& play, UnitId unit);

/// Whether the unit is one of those that keep its side in the game.
bool canFightOn(const Situation& now, UnitId unit);
/// Whether the unit, with any passenger, is the last of those.
bool isLastArmed(const Situation& now, UnitId unit);
/// Whether the side's last armed unit has left in this go, and it has others on the table that might follow.
bool isPlayingOut(const Situation& now, Side side);
/// Ends the game if a side has no armed unit left. `endTurn` does so too.
void endGo(Play& play);
/// The same in the middle of a go, unless a side is playing that out.
void endIfWipedOut(Play& play);
void endTurn(Play& play, PerSide<bool> conceding);
void lastTurnRolled(Play& play, const Dice& dice);
/// With no `loser`, points decide. In a scenario with events, the result stands only until `Rules::advance` has let
/// those fire and has called `countPoints`.
void finish(Play& play, Ending ending, std::optional<Side> loser);
/// Ends a game that is `closing`.
void countPoints(Play& play);
/// E1: ends it at once.
void winByEvent(Play& play, const Result& result);
Event endingEvent(const Result& result);

} // namespace sandtable
