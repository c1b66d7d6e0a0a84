#pragma once

#include "model/figures.h"
#include "model/situation.h"

/// D1 and D2: what a unit is, and who falls when it is hit.
namespace sandtable::macduff {

inline const Condition& conditionOf(const Situation& now, UnitId unit) { return now.unit(unit).condition; }
inline const MacDuffNumbers& numbersOf(const Situation& now) { return now.scenario().rules.macduff; }
/// D17.
inline bool alternates(const RuleTable& rules) { return rules.mechanisms.sequence == Sequence::Alternate; }
inline bool alternates(const Situation& now) { return alternates(now.scenario().rules); }
inline bool limbers(const UnitType& type) {
    return type.unitClass == UnitClass::Gun || type.unitClass == UnitClass::Headquarters;
}
inline bool isCommander(const UnitType& type) {
    return type.unitClass == UnitClass::Colonel || type.unitClass == UnitClass::Headquarters;
}
/// D4.
inline double commandReach(const Situation& now, UnitId commander) {
    return now.type(commander).unitClass == UnitClass::Colonel ? numbersOf(now).colonelReach
                                                               : numbersOf(now).headquartersReach;
}
inline bool isArmour(const UnitType& type) {
    return type.unitClass == UnitClass::LightArmour || type.unitClass == UnitClass::Tank;
}
inline bool isMounted(const Situation& now, UnitId unit) {
    return now.type(unit).unitClass == UnitClass::Cavalry && !conditionOf(now, unit).onFoot;
}

/// D4 and D18.
inline bool hasOfficer(const Condition& condition) { return condition.leaders > 0 && !condition.officerFallen; }

/// Whether the two trays touch, with no water between.
bool inContact(const Situation& now, UnitId unit, UnitId enemy);
bool inContact(const Situation& now, UnitId unit);
/// By the gap.
UnitId nearestEnemyInSight(const Situation& now, UnitId unit);
/// T6 and D9: what gives the target cover against the unit; empty if nothing does.
std::string_view coverFrom(const Situation& now, UnitId unit, const Stance& target);
inline std::string_view coverFrom(const Situation& now, UnitId unit, UnitId target) {
    return coverFrom(now, unit, now.stance(target));
}

void removeFigures(Play& play, UnitId unit, int count, std::string_view rule, Picked picked = Picked::Nobody);

} // namespace sandtable::macduff
