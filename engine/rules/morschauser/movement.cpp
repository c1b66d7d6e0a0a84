#include "rules/morschauser/movement.h"

#include "core/speech.h"
#include "core/words.h"
#include "rules/morschauser/card_turn.h"
#include "rules/morschauser/roster.h"

namespace sandtable::morschauser {

namespace {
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

void spendMove(Play& play, UnitId unit, const Move& move) {
    Deeds& deeds = play.edit(unit).deeds;
    deeds.moved = true;
    deeds.pastHalfMove = !deeds.handledGun && !within(move.length, move.limit / 2);
}

void travel(Play& play, UnitId unit, const Move& intended, const std::optional<Collision>& collision) {
    const Move& made = collision ? collision->move : intended;
    play.place(unit, made.path.back(), made.facing);
    spendMove(play, unit, made);
    play.report({.what = Happening::Moved,
                 .rule = "M5",
                 .unit = unit,
                 .length = made.length,
                 .path = made.path,
                 .byRoad = made.going.whollyOnRoad()});
    if (collision) {
        reportCollision(play, unit, collision->enemy);
    } else if (made.stoppedBy != noTerrain && play.table().type(made.stoppedBy).layer != Layer::Mines) {
        play.report({.what = Happening::Stopped,
                     .rule = "M6",
                     .unit = unit,
                     .subject = play.table().type(made.stoppedBy).name});
    }
}

void beginPinnedGo(Play& play, UnitId unit) {
    play.edit(unit).deeds.keptDown |= std::exchange(play.edit(unit).pinned, false);
}

Verdict checkFreeToMove(const Situation& now, UnitId unit) {
    if (now.unit(unit).pinned || now.unit(unit).deeds.keptDown) {
        return refuse("M25", say("{} is pinned by fire, and cannot move in this go", now.name(unit)));
    }
    if (const UnitId enemy = heldBy(now, unit); enemy != noUnit) {
        return refuse("M20", say("{} cannot move, since {} has closed with it", now.name(unit), now.name(enemy)));
    }
    return now.checkNotFrozen(unit);
}

Verdict checkMayStillMove(const Situation& now, UnitId unit) {
    if (now.unit(unit).deeds.fired && !now.mechanisms().moveAndFire) {
        return refuse("M21", say("{} has fired, so it cannot move this turn", now.name(unit)));
    }
    return checkFreeToMove(now, unit);
}

bool mayMove(const Situation& now, UnitId unit) {
    const Deeds& deeds = now.unit(unit).deeds;
    return !deeds.moved && !deeds.activated && checkMayStillMove(now, unit);
}

Checked<Mover> moverFor(const Situation& now, UnitId unit) {
    if (const Verdict verdict = now.checkOnTable(unit, "M5"); !verdict) {
        return refusalOf(verdict);
    }
    const UnitType& type = now.type(unit);
    const Deeds& deeds = now.unit(unit).deeds;
    // T12: what cannot move can still be turned, or it would be useless once the enemy was past it.
    if (type.move <= 0 && now.mechanisms().fireArc >= allRound) {
        return type.unitClass == UnitClass::Gun ? refuse("M8", say("{} moves only when it is towed", now.name(unit)))
                                                : refuse("M2", say("{} cannot move", now.name(unit)));
    }
    if (deeds.dismounted) {
        return refuse("M7", say("Dismounting was {}'s move for this turn", now.name(unit)));
    }
    if (deeds.moved) {
        return refuse("M5", say("{} has already moved this turn", now.name(unit)));
    }
    if (const Verdict verdict = checkMayStillMove(now, unit); !verdict) {
        return refusalOf(verdict);
    }
    Mover mover = now.standing(unit, Among::Known);
    const double share = shareOfMove(deeds);
    mover.move = type.move * share;
    mover.roadMove = type.move > 0 ? type.roadMove * share : 0;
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
