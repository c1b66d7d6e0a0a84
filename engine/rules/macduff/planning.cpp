// What a player needs to know of these rules in order to plan ahead.
#include "rules/macduff/macduff.h"

#include "rules/macduff/movement.h"
#include "rules/macduff/troops.h"
#include "rules/macduff/turn.h"

namespace sandtable {

/// D6: cavalry has a second way, on foot.
std::vector<Mover> MacDuff::waysOfMoving(UnitId unit) const {
    const UnitType& type = scenario().typeOf(unit);
    State alone = aloneOnTheTable(unit);
    Condition& condition = alone.units[unit].condition;
    condition.limbered = macduff::limbers(type);
    std::vector ways{macduff::marching(situation(alone), unit, Among::All)};
    if (type.unitClass == UnitClass::Cavalry) {
        condition.onFoot = true;
        ways.push_back(macduff::marching(situation(alone), unit, Among::All));
    }
    return ways;
}

double MacDuff::longestMoveOf(const UnitType& type) const {
    return macduff::longestMove(type, scenario().rules.macduff);
}

int MacDuff::wayOfMoving(const State& state, UnitId unit) const {
    return state.units[unit].condition.onFoot && scenario().typeOf(unit).unitClass == UnitClass::Cavalry ? 1 : 0;
}

std::uint8_t MacDuff::posture(const State& state, UnitId unit) const {
    const Condition& is = state.units[unit].condition;
    std::uint8_t bits = 0;
    for (const bool each : {is.column, is.limbered, is.onFoot, is.disordered, is.grenadiers > 0}) {
        bits = 2 * bits + (each ? 1 : 0);
    }
    return bits;
}

bool MacDuff::yetToAct(const State& state, UnitId unit, Side /*deciding*/) const {
    return !state.units[unit].condition.acted &&
           (actsUnitByUnit() || macduff::hasGoLeft(state, scenario().units[unit].side));
}

bool MacDuff::actsUnitByUnit() const { return !macduff::alternates(scenario().rules); }

} // namespace sandtable
