#include "rules/morschauser/falling_back.h"

#include "rules/collision.h"
#include "table/path.h"

namespace sandtable::morschauser {

namespace {
/// The places to try, the straightest first. `run` is how far to go in a direction, on a free table.
Path placesBack(const Situation& now, Point from, Point away, const std::function<double(Point)>& run) {
    Path places;
    if (const Cells* cells = now.space().cells()) {
        const auto straightness = [&](Point place) { return std::round(100 * dot(normalised(place - from), away)); };
        places = cells->neighboursOf(from);
        std::erase_if(places, [&](Point place) { return straightness(place) < 0; });
        std::ranges::stable_sort(places, std::greater(), straightness);
        return places;
    }
    for (const double aside : {0, 30, -30, 60, -60}) {
        const Point way = aside == 0 ? away : directionOf(facingOf(away) + aside);
        places.push_back(from + way * run(way));
    }
    return places;
}

/// The first that it can walk to and stand on, out of close combat with the enemies that it knows of if it can be.
std::optional<Point> firstOpen(const Situation& now, UnitId unit, const Path& places, UnitId mustClear) {
    if (now.type(unit).move <= 0) {
        return std::nullopt;
    }
    const Mover mover = now.standing(unit, Among::Known);
    const Point from = mover.tray.centre;
    const auto isClearOf = [&](const Tray& tray, const Tray& enemy) {
        return !within(now.space().apart(tray, enemy), now.numbers().closeCombatGap);
    };
    std::optional<Point> besideAnother;
    for (const Point to : places) {
        const Tray end = mover.tray.movedTo(to);
        if (!canStand(now.table(), mover, end) ||
            walk(now.table(), mover, Going(now.table().groundAt(from)), {from, to}).end != Leg::End::Arrived) {
            continue;
        }
        if (std::ranges::all_of(mover.others,
                                [&](const Bystander& other) { return !other.enemy || isClearOf(end, other.tray); })) {
            return to;
        }
        if (!besideAnother && mustClear != noUnit && isClearOf(end, now.tray(mustClear))) {
            besideAnother = to;
        }
    }
    return besideAnother;
}
} // namespace

std::optional<Point> wayToGiveGround(const Situation& now, UnitId unit, UnitId firer) {
    const Tray tray = now.tray(unit);
    const bool seen = firer != noUnit && now.onTable(firer) && now.knows(now.side(unit), firer);
    const Point away = seen ? normalised(tray.centre - now.unit(firer).at) : tray.ahead * -1;
    return firstOpen(now, unit, placesBack(now, tray.centre, away, [](Point) { return groundGiven; }), noUnit);
}

std::optional<Point> wayToBreakOff(const Situation& now, UnitId attacker, UnitId defender) {
    const Tray tray = now.tray(attacker);
    const Tray enemy = now.tray(defender);
    // However the two gaps are set, it must get out of the fight.
    const double wanted = std::max(now.numbers().backOffGap, now.numbers().closeCombatGap + touchingGap);
    const auto run = [&](Point way) { return runToGap(tray, way, enemy, wanted); };
    return firstOpen(now, attacker, placesBack(now, tray.centre, normalised(tray.centre - enemy.centre), run),
                     defender);
}

void fallBack(Play& play, Event event, Point to) {
    const UnitId unit = event.unit;
    const Point from = play.unit(unit).at;
    const Move intended{.path = {from, to}, .facing = play.unit(unit).facing, .length = distance(from, to)};
    const std::optional<Collision> collision = collisionOn(play, unit, play.standing(unit, Among::Known), intended);
    const Move& made = collision ? collision->move : intended;
    play.place(unit, made.path.back(), made.facing);
    event.length = made.length;
    event.path = made.path;
    play.report(event);
    if (collision) {
        reportCollision(play, unit, collision->enemy);
    }
}

} // namespace sandtable::morschauser
