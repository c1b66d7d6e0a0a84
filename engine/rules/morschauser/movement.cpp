#include "rules/morschauser/movement.h"

#include "core/words.h"
#include "rules/morschauser/roster.h"
#include "rules/victory.h"

namespace sandtable::morschauser {

namespace {
void carryOut(Play& play, UnitId unit, const Move& move) {
    play.place(unit, move.path.back(), move.facing);
    Deeds& deeds = play.edit(unit).deeds;
    deeds.moved = true;
    deeds.pastHalfMove = !deeds.handledGun && !within(move.length, move.limit / 2);
}

/// The least distance from `start` along `ahead` at which `isClear` holds, given that it then goes on holding.
template <class Test> double firstClear(const Tray& start, Point ahead, double farthest, Test isClear) {
    double near = 0;
    while (farthest - near > tolerance / 100) {
        const double middle = (near + farthest) / 2;
        (isClear(start.movedTo(start.centre + ahead * middle)) ? farthest : near) = middle;
    }
    return farthest;
}

Verdict checkOverrunPair(const Situation& now, UnitId tank, UnitId target) {
    if (!now.option("overrun")) {
        return refuse("M17", "Overruns are switched off in this game");
    }
    if (now.type(tank).unitClass != UnitClass::Tank) {
        return refuse("M17", fmt::format("Only tanks overrun, and {} is not one", now.name(tank)));
    }
    if (Verdict verdict = now.checkOnTable(target, "M17"); !verdict) {
        return verdict;
    }
    if (now.side(target) == now.side(tank) || now.type(target).isVehicle()) {
        return refuse("M17", "Only enemy foot and guns can be overrun");
    }
    const Sight sight = sightBetween(now.table(), now.stance(tank), now.stance(target), now.numbers().spotting);
    if (!sight.visible()) {
        return refuse("M17", fmt::format("{} cannot see {}: {}", now.name(tank), now.name(target),
                                         explain(now.table(), sight, now.name(tank), now.name(target)).text));
    }
    return {};
}

std::optional<UnitId> footToBackOffFrom(const Situation& now, UnitId vehicle) {
    std::optional<UnitId> nearest;
    double least = now.numbers().closeCombatGap + tolerance;
    for (const UnitId enemy : now.traysOf(enemyOf(now.side(vehicle)))) {
        const double between = gap(now.tray(vehicle), now.tray(enemy));
        if (now.type(enemy).unitClass == UnitClass::Foot && between < least) {
            least = between;
            nearest = enemy;
        }
    }
    return nearest;
}

void backOff(Play& play, UnitId vehicle, UnitId foot) {
    const Mover mover = play.standing(vehicle);
    const Tray threat = play.tray(foot);
    const Point from = mover.tray.centre;
    const Point away = normalised(from - threat.centre);
    const double wanted = play.numbers().backOffGap;
    const double run = firstClear(mover.tray, away, wanted + mover.tray.radius() + threat.radius(),
                                  [&](const Tray& tried) { return gap(tried, threat) >= wanted; });
    const Point to = from + away * run;
    const Leg leg = walk(play.table(), mover, Going(play.table().groundAt(from)), {from, to}, Stops::Ignore);
    if (leg.end == Leg::End::Arrived && canStand(play.table(), mover, mover.tray.movedTo(to))) {
        play.place(vehicle, to, play.unit(vehicle).facing);
        play.report({.what = Happening::BackedOff,
                     .rule = "M18",
                     .unit = vehicle,
                     .target = foot,
                     .length = run,
                     .path = {from, to}});
    } else {
        play.report({.what = Happening::Trapped, .rule = "M18", .unit = vehicle, .target = foot});
        inflict(play, vehicle, 1, "M18");
    }
}
} // namespace

Checked<Mover> moverFor(const Situation& now, UnitId unit) {
    if (const Verdict verdict = now.checkOnTable(unit, "M5"); !verdict) {
        return refusalOf(verdict);
    }
    const UnitType& type = now.type(unit);
    const Deeds& deeds = now.unit(unit).deeds;
    if (type.move <= 0) {
        return type.unitClass == UnitClass::Gun
                   ? refuse("M8", fmt::format("{} moves only when it is towed", now.name(unit)))
                   : refuse("M2", fmt::format("{} cannot move", now.name(unit)));
    }
    if (deeds.dismounted) {
        return refuse("M7", fmt::format("Dismounting was {}'s move for this turn", now.name(unit)));
    }
    if (deeds.moved) {
        return refuse("M5", fmt::format("{} has already moved this turn", now.name(unit)));
    }
    Mover mover = now.standing(unit);
    const double share = deeds.handledGun ? 0.5 : 1;
    mover.move = type.move * share;
    mover.roadMove = type.roadMove * share;
    mover.limitRule = deeds.handledGun ? "M8" : "M5";
    return mover;
}

Verdict move(Play& play, const Command& command) {
    const UnitId unit = command.unit;
    return moverFor(play, unit)
        .and_then([&](const Mover& mover) { return traceMove(play.table(), mover, command.path, command.facing); })
        .map([&](const Move& made) {
            carryOut(play, unit, made);
            play.report({.what = Happening::Moved,
                         .rule = "M5",
                         .unit = unit,
                         .length = made.length,
                         .path = made.path,
                         .byRoad = made.going.whollyOnRoad()});
            if (made.stoppedBy != noTerrain) {
                play.report({.what = Happening::Stopped,
                             .rule = "M6",
                             .unit = unit,
                             .subject = play.table().type(made.stoppedBy).name});
            }
        });
}

Checked<Move> planOverrun(const Situation& now, UnitId tank, UnitId target) {
    Checked<Mover> mover =
        now.checkOnTable(tank, "M17").and_then([&] { return checkOverrunPair(now, tank, target); }).and_then([&] {
            return moverFor(now, tank);
        });
    if (!mover) {
        return refusalOf(mover);
    }
    const Table& table = now.table();
    const Tray victim = now.tray(target);
    std::erase_if(mover->others, [&](const Bystander& other) { return other.tray.centre == victim.centre; });

    const Point from = mover->tray.centre;
    const double facing = facingOf(victim.centre - from);
    const Tray onTop = mover->tray.movedTo(victim.centre).turnedTo(facing);
    const double toCentre = distance(from, victim.centre);
    const double beyond = firstClear(onTop, onTop.ahead, onTop.radius() + victim.radius(),
                                     [&](const Tray& tried) { return !overlap(tried, victim); });
    const Segment run{from, victim.centre + onTop.ahead * beyond};

    const Leg leg = walk(table, *mover, Going(table.groundAt(from)), run);
    const double limit = mover->limit(within(length(run), leg.roadRun));
    if (!within(length(run), limit)) {
        return refuse("M17", fmt::format("To pass right over {} takes {}, and {} may move {}", now.name(target),
                                         measuredAgainst(length(run), limit), now.name(tank), inches(limit)));
    }
    if (leg.end == Leg::End::Stopped && leg.stopBegins < toCentre) {
        return refuse("M17", fmt::format("The {} would stop {} before it ran down {}",
                                         table.type(leg.ground.offRoadType()).name, now.name(tank), now.name(target)));
    }
    if (!within(toCentre, leg.length)) {
        return refuse("M17", leg.enemy != nullptr ? fmt::format("{} is in the way", leg.enemy->name)
                                                  : refuseGround(table, *mover, leg.ground).value().message);
    }

    // The last legal place; if the tray fits nowhere facing along the run, it stays as it is (T10).
    constexpr double step = 0.02;
    for (int back = leg.end == Leg::End::Arrived ? 0 : 1; back * step <= leg.length; ++back) {
        const double along = leg.length - back * step;
        if (const Tray end = onTop.movedTo(from + onTop.ahead * along); canStand(table, *mover, end)) {
            return Move{{from, end.centre}, facing, along, limit, leg.going};
        }
    }
    return Move{{from, from}, mover->tray.facing(), 0, limit, leg.going};
}

Verdict overrun(Play& play, UnitId tank, UnitId target) {
    return planOverrun(play, tank, target).map([&](const Move& run) {
        carryOut(play, tank, run);
        play.report({.what = Happening::Overran,
                     .rule = "M17",
                     .unit = tank,
                     .target = target,
                     .length = run.length,
                     .path = run.path});
        inflict(play, target, play.unit(target).strength, "M17");
        endIfWipedOut(play);
    });
}

void backOffVehicles(Play& play) {
    for (const UnitId id : play.unitIds()) {
        if (play.onTable(id) && play.type(id).isVehicle() && play.type(id).unitClass != UnitClass::Tank) {
            if (const std::optional<UnitId> foot = footToBackOffFrom(play, id)) {
                backOff(play, id, *foot);
            }
        }
    }
}

} // namespace sandtable::morschauser
