#include "rules/morschauser/overrun.h"

#include "core/speech.h"
#include "core/words.h"
#include "rules/morschauser/hits.h"
#include "rules/morschauser/movement.h"
#include "rules/morschauser/roster.h"
#include "rules/victory.h"

namespace sandtable::morschauser {

namespace {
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
    if (!now.type(tank).overruns) {
        return refuse("M17", now.type(tank).unitClass == UnitClass::Tank
                                 ? say("{} does not overrun in this game", now.name(tank))
                                 : say("Only tanks overrun, and {} is not one", now.name(tank)));
    }
    if (Verdict verdict = now.checkOnTable(target, "M17"); !verdict) {
        return verdict;
    }
    if (now.side(target) == now.side(tank) || now.type(target).isVehicle()) {
        return refuse("M17", said("Only enemy foot and guns can be overrun"));
    }
    if (now.mechanisms().overrunDice && now.unit(tank).deeds.fired) {
        return refuse("M29", say("An overrun takes the unit's shot, and {} has already fired", now.name(tank)));
    }
    return now.checkSees(now.sight(tank, target), tank, target, "M17");
}

/// The last legal place on a straight run. If the tray fits nowhere facing that way, it stays as it is (T10).
Move lastPlaceOn(const Situation& now, const Mover& mover, double facing, double run, double limit) {
    constexpr double step = 0.02;
    const Tray turned = mover.tray.turnedTo(facing);
    const Point from = turned.centre;
    for (int back = 0; back * step <= run; ++back) {
        const Tray end = now.space().settled(turned.movedTo(from + turned.ahead * (run - back * step)));
        if (canStand(now.table(), mover, end)) {
            return {.path = {from, end.centre}, .facing = facing, .length = distance(from, end.centre), .limit = limit};
        }
    }
    return standingStill(now.table(), mover);
}

bool sheltersFromOverrun(const Situation& now, UnitId tank, UnitId target) {
    return now.mechanisms().overrunDice && !directCover(now, tank, target).empty();
}
} // namespace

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

    // A victim that may survive is still in the way at the end.
    if (now.mechanisms().overrunDice) {
        mover->others.push_back({victim, true, now.name(target)});
    }
    return lastPlaceOn(now, *mover, facing, leg.length, limit);
}

std::optional<Interception> interceptionOf(const Situation& now, UnitId tank, UnitId target, const Move& run) {
    if (!now.mechanisms().defensiveFire) {
        return std::nullopt;
    }
    const Mover mover = now.standing(tank, Among::Known);
    const Tray victim = now.tray(target);
    const Move approach = lastPlaceOn(now, mover, facingOf(victim.centre - mover.tray.centre),
                                      std::min(run.length, runToVictim(now, mover.tray, victim)), run.limit);
    State then = now.state();
    Events none;
    Play there(now.scenario(), now.space(), then, none);
    there.place(tank, approach.path.back(), approach.facing);
    const std::optional<Shot> shot = defensiveShot(there, target, tank);
    return shot ? std::optional(Interception{approach, *shot}) : std::nullopt;
}

OverrunOdds oddsOfOverrun(const Situation& now, UnitId tank, UnitId target, const Move& run) {
    const int strength = now.unit(target).strength;
    OverrunOdds odds{.losses = Distribution(strength + 1)};
    odds.losses.back() = 1;
    if (now.mechanisms().overrunDice) {
        odds.losses = lossesFrom(overrunShot(now, target, sheltersFromOverrun(now, tank, target)), strength);
    }
    if (const std::optional<Interception> met = interceptionOf(now, tank, target, run)) {
        const int points = now.unit(tank).strength;
        const Distribution losses = lossesFrom(met->shot, points);
        odds.tankLost = std::ssize(losses) > points ? losses[points] : 0;
    }
    return odds;
}

Verdict overrun(Play& play, UnitId tank, UnitId target) {
    return planOverrun(play, tank, target).map([&](const Move& intended) {
        const bool byDice = play.mechanisms().overrunDice;
        Mover mover = play.standing(tank, Among::Known);
        std::optional<Collision> collision = collisionOn(play, tank, mover, intended);
        if (collision &&
            collision->along < std::min(intended.length, runToVictim(play, mover.tray, play.tray(target)))) {
            travel(play, tank, intended, collision);
            return;
        }
        if (!byDice) {
            leaveOut(mover, play.tray(target));
            collision = collisionOn(play, tank, mover, intended);
        }
        const Move& run = collision ? collision->move : intended;
        const Firing firing = sheltersFromOverrun(play, tank, target) ? Firing::OverrunInCover : Firing::Overrun;
        Task rest{.step = Step::RunDown,
                  .side = play.side(tank),
                  .unit = tank,
                  .target = target,
                  .stage = static_cast<int>(firing),
                  .path = run.path,
                  .along = run.length,
                  .facing = run.facing,
                  .runsInto = collision ? collision->enemy : noUnit};
        const std::optional<Interception> met = interceptionOf(play, tank, target, run);
        play.edit(tank).deeds.fired |= byDice;
        if (!met || collisionOn(play, tank, mover, met->approach)) {
            spendMove(play, tank, run);
            runDown(play, rest);
            return;
        }
        travel(play, tank, met->approach, std::nullopt);
        spendMove(play, tank, run);
        rest.path = {met->approach.path.back(), run.path.back()};
        rest.along = length(rest.path);
        play.edit(target).deeds.defended = true;
        play.schedule({fireTask(play, target, tank, met->shot, Firing::Defensive), rest});
    });
}

void runDown(Play& play, const Task& task) {
    if (!play.onTable(task.unit) || !play.onTable(task.target)) {
        return;
    }
    const bool byDice = play.mechanisms().overrunDice;
    play.place(task.unit, task.path.back(), task.facing);
    play.report({.what = Happening::Overran,
                 .rule = "M17",
                 .unit = task.unit,
                 .target = task.target,
                 .length = task.along,
                 .path = task.path,
                 .byDice = byDice});
    if (byDice) {
        const bool inCover = task.stage == static_cast<int>(Firing::OverrunInCover);
        play.schedule({fireTask(play, task.unit, task.target, overrunShot(play, task.target, inCover),
                                inCover ? Firing::OverrunInCover : Firing::Overrun)});
    } else {
        inflict(play, task.target, play.unit(task.target).strength, "M17");
    }
    if (task.runsInto != noUnit) {
        reportCollision(play, task.unit, task.runsInto);
    }
    endIfWipedOut(play);
}

} // namespace sandtable::morschauser
