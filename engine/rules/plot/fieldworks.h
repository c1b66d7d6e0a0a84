#pragma once

#include "rules/rules.h"

/// E4 to E6: clearing mines, blowing a bridge and laying smoke. A procedure says whether the unit still has its go, or
/// its shot, and then calls `doFieldwork`.
namespace sandtable {

inline bool isFieldwork(Verb verb) { return verb == Verb::Demolish || verb == Verb::Clear || verb == Verb::Smoke; }

/// Lists the table's minefields in the scenario.
void findMinefields(Scenario& scenario, const Space& space);
/// One that still stands.
std::optional<int> bridgeTouchedBy(const Situation& now, const Tray& tray);
/// One that is still there, and that the side knows of.
std::optional<int> minefieldTouchedBy(const Situation& now, const Tray& tray, Side side);
/// The longest-ranged of the unit's weapons that can lay smoke. Null if it has none, or the option is off.
const Weapon* smokeWeaponOf(const Situation& now, UnitId unit);
/// Where smoke that is aimed at the point falls.
Point smokeFallsAt(const Situation& now, Point aim);

/// Whether the unit is of the right kind and in the right place, whoever's go it is and whatever it has done.
Verdict checkFieldwork(const Situation& now, const Command& command);
/// The command must have passed that check.
void doFieldwork(Play& play, const Command& command);
/// The fieldworks that the unit is placed to do, with no refusals noted. That for smoke has a place where it could be
/// laid, only so that it can be checked.
std::vector<Action> fieldworksOpenTo(const Situation& now, UnitId unit);

} // namespace sandtable
