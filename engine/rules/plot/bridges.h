#pragma once

#include "rules/rules.h"

/// E5: finding the bridges of a table, and blowing them.
namespace sandtable {

inline constexpr Faces blowsOn{4, 5, 6};

/// Gives each of the scenario's bridges its deck, and adds those that it does not name.
void findBridges(Scenario& scenario, const Space& space);
/// One that a name put at that point could be meant for.
std::optional<int> bridgeNear(const Scenario& scenario, const Space& space, Point at);
/// Whether a bridge that the objective was on has been blown, so that it counts for nobody.
bool wentWithItsBridge(const Situation& now, int objective);
/// The units that would be thrown into the water.
std::vector<UnitId> unitsOnBridge(const Situation& now, int bridge);

/// `cause` has the clause, and any event of the scenario's that did it.
void blowBridge(const Rules& rules, Play& play, int bridge, Event cause);
void demolitionRolled(const Rules& rules, Play& play, UnitId unit, const Dice& dice);

} // namespace sandtable
