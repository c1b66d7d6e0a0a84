#include "ai/tactics/macduff/facing.h"

#include "rules/macduff/fire.h"

namespace sandtable::ai {

std::optional<double> facingForAShot(const Situation& now, UnitId unit) {
    if (now.mechanisms().fireArc >= allRound || !macduff::checkCanShoot(now, unit) || macduff::hasTarget(now, unit)) {
        return std::nullopt;
    }
    std::vector<UnitId> enemies = now.traysOf(enemyOf(now.side(unit)));
    std::erase_if(enemies, [&](UnitId enemy) { return !macduff::mayBeInRange(now, unit, enemy); });
    std::ranges::stable_sort(enemies, {}, [&](UnitId enemy) { return now.apart(unit, enemy); });
    State turned = now.state();
    const Situation then(now.scenario(), now.space(), turned);
    for (const UnitId enemy : enemies) {
        turned.units[unit].facing = facingOf(now.unit(enemy).at - now.unit(unit).at);
        if (macduff::planShot(then, unit, enemy)) {
            return turned.units[unit].facing;
        }
    }
    return std::nullopt;
}

} // namespace sandtable::ai
