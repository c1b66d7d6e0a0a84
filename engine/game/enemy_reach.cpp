#include "game/enemy_reach.h"

namespace sandtable {

EnemyReach::EnemyReach(const Rules& rules, State state, const std::vector<UnitId>& units)
    : m_rules(&rules), m_trial(std::move(state)) {
    for (UnitState& unit : m_trial.units) {
        unit.deeds = {};
        unit.condition.halted = false;
    }
    for (const UnitId unit : units) {
        m_trial.units[unit].place = Place::Reserve;
    }

    const Situation now = rules.situation(m_trial);
    for (const UnitId id : now.unitIds()) {
        const bool offTable = now.unit(id).place == Place::OffTable;
        if (now.side(id) == now.side(units.front()) || !now.type(id).armed() || (!now.onTable(id) && !offTable)) {
            continue;
        }
        double range = offTable ? std::numeric_limits<double>::infinity() : now.numbers().closeCombatGap;
        for (const Weapon& weapon : now.type(id).weapons) {
            range = std::max(range, weapon.range);
        }
        const bool pinned = std::exchange(m_trial.units[id].pinned, false);
        const Checked<Mover> mover = rules.mover(m_trial, {Verb::Move, id});
        m_enemies.push_back({.unit = id,
                             .start = now.unit(id),
                             .range = range + now.tray(id).radius(),
                             .stride = mover ? std::max(mover->move, mover->roadMove) : 0,
                             .places = {{now.unit(id).at}},
                             .pinned = pinned});
    }
}

const Path& EnemyReach::placesOf(Enemy& enemy, int moves) {
    const Space& space = m_rules->situation(m_trial).space();
    while (std::ssize(enemy.places) <= moves) {
        // The ends of second moves crowd each other, so only some are kept.
        const double apart = enemy.places.size() == 1 ? 0 : space.stride(std::max(1.5, enemy.stride / 5)) - tolerance;
        Path ends;
        for (const Point from : enemy.places.back()) {
            m_trial.units[enemy.unit].at = from;
            const Checked<Mover> mover = m_rules->mover(m_trial, {Verb::Move, enemy.unit});
            for (const Point end : mover && mover->move > 0 ? space.reachOf(*mover)->someEnds() : Path()) {
                if (std::ranges::none_of(ends, [&](Point kept) { return distance(kept, end) < apart; })) {
                    ends.push_back(end);
                }
            }
        }
        m_trial.units[enemy.unit] = enemy.start;
        enemy.places.push_back(std::move(ends));
    }
    return enemy.places[moves];
}

Checked<Distribution> EnemyReach::shotFrom(const Enemy& enemy, Point place, bool turned, UnitId unit, Point at) {
    UnitState& firer = m_trial.units[enemy.unit];
    UnitState& target = m_trial.units[unit];
    firer.facing = place == enemy.start.at && !turned ? enemy.start.facing : facingOf(at - place);
    firer.at = place;
    target.place = Place::Table;
    target.at = at;
    Checked<Distribution> losses = m_rules->fireOdds(m_trial, enemy.unit, unit);
    target.place = Place::Reserve;
    firer = enemy.start;
    return losses;
}

double EnemyReach::lossesAt(UnitId unit, Point at) {
    const double size = m_rules->situation(m_trial).tray(unit).radius();
    double total = 0;
    for (const Enemy& enemy : m_enemies) {
        if (distance(enemy.start.at, at) <= enemy.range + size) {
            total += shotFrom(enemy, enemy.start.at, false, unit, at).map(mean).value_or(0);
        }
    }
    return total;
}

UnitId EnemyReach::firerAt(UnitId unit, Point at, int goes) {
    const double size = m_rules->situation(m_trial).tray(unit).radius();
    const Mechanisms& mechanisms = m_rules->scenario().rules.mechanisms;
    const bool turningHelps = mechanisms.fireArc < allRound;
    for (Enemy& enemy : m_enemies) {
        // A pin costs it the first of its moves (M25), and a go that must be kept for the shot costs it the last (M21).
        const int moves = std::max(0, goes - (enemy.pinned ? 1 : 0) - (mechanisms.moveAndFire ? 0 : 1));
        const auto firesFrom = [&](Point place) {
            return distance(place, at) <= enemy.range + size &&
                   shotFrom(enemy, place, moves > 0 && turningHelps, unit, at);
        };
        if (distance(enemy.start.at, at) <= moves * enemy.stride + enemy.range + size &&
            ((turningHelps && firesFrom(enemy.start.at)) || std::ranges::any_of(placesOf(enemy, moves), firesFrom))) {
            return enemy.unit;
        }
    }
    return noUnit;
}

} // namespace sandtable
