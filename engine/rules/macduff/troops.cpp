#include "rules/macduff/troops.h"

#include "model/limits.h"
#include "rules/victory.h"

namespace sandtable::macduff {

bool inContact(const Situation& now, UnitId unit, UnitId enemy) {
    // This is asked for every pair at every step of a move, and nearly all are plainly far apart.
    return now.onTable(unit) && now.onTable(enemy) && !isArmour(now.type(unit)) && !isArmour(now.type(enemy)) &&
           distance(now.unit(unit).at, now.unit(enemy).at) < now.type(unit).span() + now.type(enemy).span() + 1 &&
           within(now.apart(unit, enemy), touchingGap) &&
           !now.table().crossesBarrier({now.unit(unit).at, now.unit(enemy).at});
}

bool inContact(const Situation& now, UnitId unit) {
    const Point at = now.unit(unit).at;
    const double near = now.type(unit).span() + 1;
    const Side side = now.side(unit);
    return std::ranges::any_of(now.unitIds(), [&](UnitId other) {
        return now.side(other) != side && std::abs(now.unit(other).at.x - at.x) < near + now.type(other).span() &&
               inContact(now, unit, other);
    });
}

UnitId nearestEnemyInSight(const Situation& now, UnitId unit) {
    UnitId nearest = noUnit;
    double least = std::numeric_limits<double>::infinity();
    const Stance own = now.stance(unit);
    std::vector<std::pair<double, UnitId>> enemies;
    for (const UnitId enemy : now.traysOf(enemyOf(now.side(unit)))) {
        enemies.emplace_back(distance(own.tray.centre, now.unit(enemy).at), enemy);
    }
    // Taken from the nearest outward, so that sight is asked about only a few.
    std::ranges::sort(enemies);
    for (const auto& [away, enemy] : enemies) {
        if (away > least + own.tray.radius() + limits::traySide) {
            break;
        }
        const double apart = now.apart(unit, enemy);
        if (std::pair(apart, enemy) < std::pair(least, nearest) && now.sight(own, now.stance(enemy)).visible()) {
            least = apart;
            nearest = enemy;
        }
    }
    return nearest;
}

std::string_view coverFrom(const Situation& now, UnitId unit, const Stance& target) {
    const auto near = [&](Point breach) {
        return within(distance(breach, target.tray.centre), numbersOf(now).breachRadius);
    };
    const std::optional<int> patch = coverAgainst(now.table(), target, now.unit(unit).at);
    return patch && std::ranges::none_of(now.state().breaches, near)
               ? std::string_view(now.table().typeOfPatch(*patch).name)
               : "";
}

void removeFigures(Play& play, UnitId unit, int count, std::string_view rule, Picked picked) {
    const int lost = std::min(count, play.unit(unit).strength);
    for (int i = 0; i < lost; ++i) {
        removeOne(play.edit(unit), i == 0 ? picked : Picked::Nobody);
    }
    if (lost > 0) {
        play.report({.what = Happening::Lost, .rule = rule, .unit = unit, .count = lost});
    }
    if (lost > 0 && play.unit(unit).strength == 0) {
        destroy(play, unit, rule);
        endIfWipedOut(play);
    }
}

} // namespace sandtable::macduff
