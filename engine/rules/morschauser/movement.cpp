#include "rules/morschauser/movement.h"

#include "core/speech.h"
#include "core/words.h"
#include "rules/collision.h"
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

void travel(Play& play, UnitId unit, const Move& intended, const std::optional<Collision>& collision) {
    const Move& made = collision ? collision->move : intended;
    carryOut(play, unit, made);
    play.report({.what = Happening::Moved,
                 .rule = "M5",
                 .unit = unit,
                 .length = made.length,
                 .path = made.path,
                 .byRoad = made.going.whollyOnRoad()});
    if (collision) {
        reportCollision(play, unit, collision->enemy);
    } else if (made.stoppedBy != noTerrain) {
        play.report({.what = Happening::Stopped,
                     .rule = "M6",
                     .unit = unit,
                     .subject = play.table().type(made.stoppedBy).name});
    }
}

void leaveOut(Mover& mover, const Tray& tray) {
    std::erase_if(mover.others, [&](const Bystander& other) { return other.tray.centre == tray.centre; });
}

/// M17: how far the tank runs while other trays still matter.
double runToVictim(const Situation& now, const Tray& tank, const Tray& victim) {
    const double toCentre = distance(tank.centre, victim.centre);
    if (!now.corrected(Correction::OverrunRoom)) {
        return toCentre;
    }
    const Tray onTop = tank.movedTo(victim.centre).turnedTo(facingOf(victim.centre - tank.centre));
    return std::max(0.0, toCentre - runToGap(onTop, onTop.ahead * -1, victim, 0));
}

Verdict checkOverrunPair(const Situation& now, UnitId tank, UnitId target) {
    if (!now.option("overrun")) {
        return refuse("M17", said("Overruns are switched off in this game"));
    }
    if (now.type(tank).unitClass != UnitClass::Tank) {
        return refuse("M17", say("Only tanks overrun, and {} is not one", now.name(tank)));
    }
    if (Verdict verdict = now.checkOnTable(target, "M17"); !verdict) {
        return verdict;
    }
    if (now.side(target) == now.side(tank) || now.type(target).isVehicle()) {
        return refuse("M17", said("Only enemy foot and guns can be overrun"));
    }
    return now.checkSees(now.sight(tank, target), tank, target, "M17");
}

std::optional<UnitId> footToBackOffFrom(const Situation& now, UnitId vehicle) {
    std::optional<UnitId> nearest;
    double least = now.numbers().closeCombatGap + tolerance;
    for (const UnitId enemy : now.traysOf(enemyOf(now.side(vehicle)))) {
        const double between = now.apart(vehicle, enemy);
        if (now.type(enemy).unitClass == UnitClass::Foot && between < least) {
            least = between;
            nearest = enemy;
        }
    }
    return nearest;
}

void backOff(Play& play, UnitId vehicle, UnitId foot) {
    const Mover mover = play.standing(vehicle);
    const Point from = mover.tray.centre;
    const Point to = play.space().backedAway(mover.tray, play.tray(foot), play.numbers().backOffGap);
    const Leg leg = walk(play.table(), mover, Going(play.table().groundAt(from)), {from, to});
    if (leg.end == Leg::End::Arrived && canStand(play.table(), mover, mover.tray.movedTo(to))) {
        play.place(vehicle, to, play.unit(vehicle).facing);
        play.report({.what = Happening::BackedOff,
                     .rule = "M18",
                     .unit = vehicle,
                     .target = foot,
                     .length = leg.length,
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
        return type.unitClass == UnitClass::Gun ? refuse("M8", say("{} moves only when it is towed", now.name(unit)))
                                                : refuse("M2", say("{} cannot move", now.name(unit)));
    }
    if (deeds.dismounted) {
        return refuse("M7", say("Dismounting was {}'s move for this turn", now.name(unit)));
    }
    if (deeds.moved) {
        return refuse("M5", say("{} has already moved this turn", now.name(unit)));
    }
    Mover mover = now.standing(unit, Among::Known);
    const double share = shareOfMove(deeds);
    mover.move = type.move * share;
    mover.roadMove = type.roadMove * share;
    mover.limitRule = deeds.handledGun ? "M8" : "M5";
    mover.footing.assign(now.table().types().size(), {.stopsEntering = true});
    mover.footing[openGround] = {};
    mover.stopRule = "M6";
    return mover;
}

Verdict move(Play& play, const Command& command) {
    return moverFor(play, command.unit).and_then([&](const Mover& mover) {
        return play.space().trace(mover, command.path, command.facing).map([&](const Move& intended) {
            travel(play, command.unit, intended, collisionOn(play, command.unit, mover, intended));
        });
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
    leaveOut(*mover, victim);

    const Point from = mover->tray.centre;
    const double facing = facingOf(victim.centre - from);
    const Tray onTop = mover->tray.movedTo(victim.centre).turnedTo(facing);
    const double toCentre = distance(from, victim.centre);
    const Checked<Point> past = now.space().pastTheFarSide(mover->tray, victim);
    if (!past) {
        return refusalOf(past);
    }
    const Segment run{from, *past};

    Leg leg = walk(table, *mover, Going(table.groundAt(from)), run);
    if (leg.end == Leg::End::Enemy && now.corrected(Correction::OverrunRoom) &&
        within(runToVictim(now, mover->tray, victim), leg.length)) {
        Mover unobstructed = *mover;
        unobstructed.others.clear();
        leg = walk(table, unobstructed, Going(table.groundAt(from)), run);
    }
    const double limit = mover->limit(leg.going.whollyOnRoad());
    if (!within(length(run), limit)) {
        return refuse("M17",
                      say("To pass right over {} takes {}, and {} may move {}", now.name(target),
                          now.lengths().against(length(run), limit), now.name(tank), now.lengths().limit(limit)));
    }
    if (leg.end == Leg::End::Stopped && leg.stopBegins < toCentre) {
        return refuse("M17", say("The {} would stop {} before it ran down {}", table.type(leg.stoppedBy).name,
                                 now.name(tank), now.name(target)));
    }
    if (!within(toCentre, leg.length)) {
        return refuse("M17", leg.enemy != nullptr ? say("{} is in the way", leg.enemy->name)
                                                  : refuseGround(table, *mover, leg.ground).value().message);
    }

    // The last legal place; if the tray fits nowhere facing along the run, it stays as it is (T10).
    constexpr double step = 0.02;
    for (int back = 0; back * step <= leg.length; ++back) {
        const Tray end = now.space().settled(onTop.movedTo(from + onTop.ahead * (leg.length - back * step)));
        if (canStand(table, *mover, end)) {
            return Move{
                .path = {from, end.centre}, .facing = facing, .length = distance(from, end.centre), .limit = limit};
        }
    }
    return standingStill(table, *mover);
}

Verdict overrun(Play& play, UnitId tank, UnitId target) {
    return planOverrun(play, tank, target).map([&](const Move& intended) {
        Mover mover = play.standing(tank, Among::Known);
        std::optional<Collision> collision = collisionOn(play, tank, mover, intended);
        if (collision &&
            collision->along < std::min(intended.length, runToVictim(play, mover.tray, play.tray(target)))) {
            travel(play, tank, intended, collision);
            return;
        }
        leaveOut(mover, play.tray(target));
        collision = collisionOn(play, tank, mover, intended);
        const Move& run = collision ? collision->move : intended;
        carryOut(play, tank, run);
        play.report({.what = Happening::Overran,
                     .rule = "M17",
                     .unit = tank,
                     .target = target,
                     .length = run.length,
                     .path = run.path});
        inflict(play, target, play.unit(target).strength, "M17");
        if (collision) {
            reportCollision(play, tank, collision->enemy);
        }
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
