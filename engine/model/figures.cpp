#include "model/figures.h"

namespace sandtable {

void removeOne(UnitState& unit, Picked picked) {
    Condition& left = unit.condition;
    const int specialists = left.grenadiers + left.signallers;
    if (picked == Picked::Nobody && unit.strength <= left.leaders + specialists) {
        picked = specialists > 0 ? Picked::Specialist : Picked::Leader;
    }
    if (picked == Picked::Leader) {
        --left.leaders;
    } else if (picked == Picked::Specialist && left.grenadiers > 0) {
        --left.grenadiers;
    } else if (picked == Picked::Specialist) {
        --left.signallers;
        left.linked = false;
    }
    --unit.strength;
}

void setFigures(UnitState& unit, int strength) {
    while (unit.strength > strength) {
        removeOne(unit, Picked::Nobody);
    }
    unit.strength = strength;
    unit.condition.turnStrength = unit.condition.turnStrength > 0 ? std::max(unit.condition.turnStrength, strength) : 0;
}

} // namespace sandtable
