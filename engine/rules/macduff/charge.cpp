#include "rules/macduff/charge.h"

#include "core/speech.h"
#include "model/fog.h"
#include "rules/collision.h"
#include "rules/macduff/movement.h"
#include "rules/macduff/troops.h"

namespace sandtable::macduff {

namespace {
/// Trays that meet are left this far apart: touching, and safely not overlapping.
constexpr double hair = 0.001;

/// How far from the target's centre, back toward `from`, the tray is `wanted` short of it.
double standOff(const Tray& tray, const Tray& target, Point from, double wanted) {
    return runToGap(tray.movedTo(target.centre), normalised(from - target.centre), target, wanted);
}

bool isInFrontOf(const Tray& target, Point point) {
    const Point local = target.toLocal(point);
    const double ahead = local.y - target.depth / 2;
    return within(0, ahead) && within(std::abs(local.x) - target.frontage / 2, ahead);
}

Verdict checkMayCharge(const Situation& now, UnitId unit, UnitId target, bool second) {
    const Condition& condition = conditionOf(now, unit);
    if (now.type(unit).unitClass != UnitClass::Foot && !isMounted(now, unit)) {
        return refuse("D10", said("Only infantry and mounted cavalry charge"));
    }
    if (now.side(unit) == now.side(target) || isArmour(now.type(target))) {
        return refuse(isArmour(now.type(target)) ? "D1" : "D10", say("{} cannot be charged", now.name(target)));
    }
    if (condition.halted) {
        return refuse("D14", say("Its losses have stopped {} for the rest of the turn", now.name(unit)));
    }
    if (condition.disordered && !second) {
        return refuse("D15", say("{} is in disorder, and must rally first", now.name(unit)));
    }
    if (!second || inContact(now, unit)) {
        if (Verdict verdict = checkFreeToAct(now, unit); !verdict) {
            return verdict;
        }
    }
    if (Verdict verdict = now.checkNoWaterBetween(unit, target); !verdict) {
        return verdict;
    }
    return now.checkSees(now.sight(unit, target), unit, target, "D10");
}

Mover ignoring(const Situation& now, UnitId unit, UnitId other, Among among) {
    Mover mover = marching(now, unit, among);
    std::erase_if(mover.others, [&](const Bystander& each) { return each.tray.centre == now.unit(other).at; });
    return mover;
}

Checked<Charge> chargeFacing(const Situation& now, UnitId unit, UnitId target, double facing) {
    const Mover mover = ignoring(now, unit, target, Among::Known);
    const Tray enemy = now.tray(target);
    const Point from = mover.tray.centre;
    const Point ahead = normalised(enemy.centre - from);
    const Tray tray = mover.tray.turnedTo(facing);
    if (overlap(tray, enemy)) {
        return refuse("T10", say("{} has no room to turn", now.name(unit)));
    }
    const auto placeAt = [&](double wanted) {
        return from + ahead * std::max(0.0, distance(from, enemy.centre) - standOff(tray, enemy, from, wanted));
    };

    // It needs the move to touch, and closes right up if it has the move for that too.
    const Going going(now.table().groundAt(from));
    const Point touching = placeAt(touchingGap - hair);
    const Leg needed = walk(now.table(), mover, going, {from, touching});
    const double limit = mover.limit(needed.going.whollyOnRoad());
    if (const Verdict verdict = checkEnd(now.table(), mover, needed); !verdict) {
        return refusalOf(verdict);
    }
    if (needed.reached != touching) {
        return refuse("D6", say("The {} would stop the charge", now.table().type(needed.stoppedBy).name));
    }
    if (!within(needed.cost, limit)) {
        return refuse("D10", say("The charge would take {}, and {} may move {}", measuredAgainst(needed.cost, limit),
                                 now.name(unit), inches(limit)));
    }
    const Leg leg = walk(now.table(), mover, going, {from, placeAt(hair)}, 0);
    const Point end = leg.length > needed.length ? leg.reached : touching;
    return checkStanding(now.table(), mover, tray.movedTo(end)).map([&] {
        return Charge{{from, end}, facing, std::max(leg.cost, needed.cost), limit, isInFrontOf(enemy, from)};
    });
}

} // namespace

Checked<Charge> planCharge(const Situation& now, UnitId unit, UnitId target, bool second) {
    const Verdict allowed =
        now.checkOnTable(unit, "D10").and_then([&] { return now.checkOnTable(target, "D10"); }).and_then([&] {
            return checkMayCharge(now, unit, target, second);
        });
    if (!allowed) {
        return refusalOf(allowed);
    }
    // T10: a turn that does not fit is skipped. Against a line of trays, squaring up to the target often does fit.
    const double toward = facingOf(now.unit(target).at - now.unit(unit).at);
    const double square = now.unit(target).facing + 90 * std::round((toward - now.unit(target).facing) / 90);
    Checked<Charge> plan = chargeFacing(now, unit, target, toward);
    for (const double facing : {now.unit(unit).facing, wrappedFacing(square)}) {
        if (!plan && plan.error().rule == "T10") {
            const Checked<Charge> other = chargeFacing(now, unit, target, facing);
            plan = other ? other : plan;
        }
    }
    return plan;
}

Verdict charge(Play& play, UnitId unit, UnitId target, bool second) {
    return planCharge(play, unit, target, second).map([&](const Charge& plan) {
        expose(play, unit);
        expose(play, target);
        play.report({.what = Happening::Charged, .rule = second ? "D13" : "D10", .unit = unit, .target = target});
        Mover mover = marching(play, unit, Among::Known);
        keepClearOfEnemies(play, mover);
        const Move run{.path = {plan.run.from, plan.run.to}, .facing = plan.facing};
        if (const std::optional<Collision> collision = collisionOn(play, unit, mover, run, touchingGap)) {
            setOff(play,
                   {.step = Step::Advance,
                    .side = play.side(unit),
                    .unit = unit,
                    .path = collision->move.path,
                    .facing = collision->move.facing,
                    .runsInto = collision->enemy},
                   {});
            return;
        }
        setOff(play,
               {.step = Step::Advance,
                .side = play.side(unit),
                .unit = unit,
                .target = target,
                .stage = plan.frontal ? unchallenged : challenged,
                .path = {plan.run.from, plan.run.to},
                .facing = plan.facing},
               {});
    });
}

std::optional<double> reactionPoint(const Situation& now, const Task& advance) {
    if (advance.target == noUnit || advance.stage != unchallenged) {
        return std::nullopt;
    }
    const Point from = advance.path.front();
    const Tray enemy = now.tray(advance.target);
    const double back =
        standOff(now.tray(advance.unit).turnedTo(advance.facing), enemy, from, numbersOf(now).reactionGap);
    return std::max(advance.along, std::min(distance(from, enemy.centre) - back, length(advance.path)));
}

Verdict checkMayCountercharge(const Situation& now, UnitId unit) {
    const Condition& condition = conditionOf(now, unit);
    if (!isMounted(now, unit) || condition.disordered || condition.halted || inContact(now, unit)) {
        return refuse("D11", said("Only mounted cavalry that is in good order, and free to move, can countercharge"));
    }
    return {};
}

void countercharge(Play& play, UnitId unit, UnitId charger) {
    Task& advance = play.edit().agenda.back();
    advance.stage = countercharged;
    const Tray theirs = play.tray(charger);
    const Point from = play.unit(unit).at;
    const double facing = facingOf(theirs.centre - from);
    const Tray ours = play.tray(unit).turnedTo(facing);
    const double half = (distance(from, theirs.centre) - standOff(ours, theirs, from, hair)) / 2;
    const Tray met = ours.movedTo(from + ours.ahead * half);
    const Tray meeting = theirs.movedTo(theirs.centre - ours.ahead * half);

    // Where they cannot meet half-way, it takes the charge where it stands, and it still counts as a countercharge.
    const Mover mover = ignoring(play, unit, charger, Among::All);
    const bool room =
        half > 0 &&
        walk(play.table(), mover, Going(play.table().groundAt(from)), {from, met.centre}).end == Leg::End::Arrived &&
        canStand(play.table(), mover, met) &&
        canStand(play.table(), ignoring(play, charger, unit, Among::All), meeting);
    if (room) {
        advance.path.back() = meeting.centre;
        goTo(play, unit, met.centre, facing);
    }
    play.report({.what = Happening::Countercharged,
                 .rule = "D11",
                 .unit = unit,
                 .target = charger,
                 .length = room ? half : 0,
                 .path = {from, play.unit(unit).at}});
}

void chargeHome(Play& play, const Task& advance) {
    play.edit(advance.target).condition.acted = true;
    std::vector<Fight>& fights = play.edit().fights;
    const bool atOnce = conditionOf(play, advance.unit).chargedTwice;
    fights.insert(atOnce ? fights.begin() : fights.end(),
                  {advance.unit, advance.target, advance.stage != countercharged, true});
}

} // namespace sandtable::macduff
