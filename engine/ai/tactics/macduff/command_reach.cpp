#include "ai/tactics/macduff/command_reach.h"

#include "rules/macduff/troops.h"

namespace sandtable::ai {
namespace {

/// The inches of a commander's reach that are kept in hand: by himself, since his troops will move on, and by them.
constexpr double commandersMargin = 4;
constexpr double troopsMargin = 0.5;
/// Just out of reach counts for this share, and half as much again these inches farther, so that a unit is drawn back.
constexpr double justOutOfReach = 0.6;
constexpr double inchesToFadeByHalf = 12;
/// How much it matters to keep near a colonel who has yet to move, and so can follow.
constexpr double colonelCanFollow = 0.3;

bool isColonel(const Situation& now, UnitId unit) { return now.type(unit).unitClass == UnitClass::Colonel; }

/// A unit that is linked to headquarters need not be near it.
bool needsToBeNear(const Situation& now, UnitId unit, UnitId commander) {
    if (!isColonel(now, commander)) {
        return !macduff::conditionOf(now, unit).linked;
    }
    const UnitId named = now.scenario().units[unit].commander;
    return named == noUnit || named == commander;
}

bool leads(const Situation& now, const BattlePlan::Friend& commander, UnitId troops) {
    return commander.leadsOthers && now.type(troops).armed() && needsToBeNear(now, troops, commander.id);
}

} // namespace

double meritOfCommandReach(const BattlePlan& plan, const BattlePlan::Friend& unit, Point at) {
    const Situation now = plan.now();
    // 1 within reach, fading outside it.
    const auto holdOf = [&](UnitId commander, const BattlePlan::Friend& other) {
        const double over = plan.study().places().range(at, other.spot.at) - macduff::commandReach(now, commander) +
                            (unit.leadsOthers ? commandersMargin : troopsMargin);
        return over <= 0 ? 1 : justOutOfReach / (1 + over / inchesToFadeByHalf);
    };
    double stakeOfTroopsHeld = 0;
    double heldByColonel = 0;
    double heldByHeadquarters = 0;
    for (const BattlePlan::Friend& other : plan.friends()) {
        if (leads(now, unit, other.id)) {
            stakeOfTroopsHeld += other.stake * holdOf(unit.id, other);
        } else if (leads(now, other, unit.id) && isColonel(now, other.id)) {
            const double matters = plan.yetToAct(other.id) ? colonelCanFollow : 1;
            heldByColonel = std::max(heldByColonel, holdOf(other.id, other) * matters);
        } else if (leads(now, other, unit.id)) {
            heldByHeadquarters = std::max(heldByHeadquarters, holdOf(other.id, other));
        }
    }
    return plan.doctrine().command * (stakeOfTroopsHeld + unit.stake * (heldByColonel + heldByHeadquarters));
}

} // namespace sandtable::ai
