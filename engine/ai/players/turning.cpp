#include "ai/players/turning.h"

namespace sandtable::ai {
namespace {

Point endOf(const Situation& now, const Command& move) {
    return move.path.empty() ? now.unit(move.unit).at : move.path.back();
}

Command facingEnemy(const Situation& now, Command move, UnitId enemy) {
    move.facing = std::round(facingOf(now.unit(enemy).at - endOf(now, move)));
    return move;
}

UnitId nearestEnemyTo(const Situation& now, const Command& move) {
    const std::vector<UnitId> enemies = now.traysOf(enemyOf(now.side(move.unit)));
    const auto away = [&](UnitId enemy) { return distance(now.unit(enemy).at, endOf(now, move)); };
    return enemies.empty() ? noUnit : std::ranges::min(enemies, {}, away);
}

} // namespace

std::optional<Command> endingWithAShot(const View& view, const Command& move) {
    const Situation now = view.situation();
    // It is asked what the unit could do with a whole go before it, since the shot may have to wait for the next.
    State trial = view.state();
    UnitState& unit = trial.units[move.unit];
    unit.at = endOf(now, move);
    unit.deeds = {};
    std::optional<Command> best;
    double most = 0;
    for (const UnitId enemy : now.traysOf(enemyOf(now.side(move.unit)))) {
        const auto reaches = [&](const Weapon& weapon) {
            return distance(unit.at, now.unit(enemy).at) <=
                   weapon.range + now.type(move.unit).span() + now.type(enemy).span();
        };
        if (std::ranges::none_of(now.type(move.unit).weapons, reaches)) {
            continue;
        }
        const Command faced = facingEnemy(now, move, enemy);
        unit.facing = now.space().settled(now.tray(move.unit).turnedTo(faced.facing.value_or(0))).facing();
        const double share =
            view.rules().fireOdds(trial, move.unit, enemy).map(mean).value_or(0) / now.unit(enemy).strength;
        if (share > most && view.rules().check(view.state(), faced)) {
            most = share;
            best = faced;
        }
    }
    return best;
}

Command endingWatchful(const View& view, const Command& move) {
    const UnitId enemy = nearestEnemyTo(view.situation(), move);
    const Command faced = enemy == noUnit ? move : facingEnemy(view.situation(), move, enemy);
    return view.rules().check(view.state(), faced) ? faced : move;
}

std::optional<Command> turnToShoot(const View& view, UnitId unit) { return endingWithAShot(view, {Verb::Move, unit}); }

std::optional<Command> turnToNearest(const View& view, UnitId unit) {
    const Situation now = view.situation();
    const Command turn{Verb::Move, unit};
    const UnitId enemy = nearestEnemyTo(now, turn);
    if (enemy == noUnit ||
        (toTheFront(now.tray(unit), now.unit(enemy).at) && now.checkInArc(unit, enemy).has_value())) {
        return std::nullopt;
    }
    const Command faced = facingEnemy(now, turn, enemy);
    return view.rules().check(view.state(), faced) ? std::optional(faced) : std::nullopt;
}

} // namespace sandtable::ai
