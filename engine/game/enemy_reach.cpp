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
        const Checked<Mover> mover = rules.mover(m_trial, {Verb::Move, id});
        m_enemies.push_back({.unit = id,
                             .start = now.unit(id),
                             .range = range + now.tray(id).radius(),
                             .stride = mover ? std::max(mover->move, mover->roadMove) : 0,
                             .places = {{now.unit(id).at}}});
    }
}

const Path& EnemyReach::placesOf(Enemy& enemy, int moves) {
    const Space& space = m_rules->space();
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

Checked<Distribution> EnemyReach::shotFrom(const Enemy& enemy, Point place, UnitId unit, Point at) {
    UnitState& firer = m_trial.units[enemy.unit];
    UnitState& target = m_trial.units[unit];
    firer.facing = place == enemy.start.at ? enemy.start.facing : facingOf(at - place);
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
            total += shotFrom(enemy, enemy.start.at, unit, at).map(mean).value_or(0);
        }
    }
    return total;
}

UnitId EnemyReach::firerAt(UnitId unit, Point at, int moves) {
    const double size = m_rules->situation(m_trial).tray(unit).radius();
    // M21: the last go is spent on the shot.
    moves -= m_rules->scenario().rules.mechanisms.moveAndFire ? 0 : 1;
    for (Enemy& enemy : m_enemies) {
        const auto firesFrom = [&](Point place) {
            return distance(place, at) <= enemy.range + size && shotFrom(enemy, place, unit, at);
        };
        if (distance(enemy.start.at, at) <= moves * enemy.stride + enemy.range + size &&
            std::ranges::any_of(placesOf(enemy, moves), firesFrom)) {
            return enemy.unit;
        }
    }
    return noUnit;
}

} // namespace sandtable
