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

Verdict checkMayCharge(const Situation& now, UnitId unit, UnitId target, bool second) {
    const Condition& condition = conditionOf(now, unit);
    if (now.type(unit).unitClass != UnitClass::Foot && !isMounted(now, unit)) {
        return refuse("D10", said("Only infantry and mounted cavalry charge"));
    }
    if (now.side(unit) == now.side(target) || isArmour(now.type(target))) {
        return refuse(isArmour(now.type(target)) ? "D1" : "D10", say("{} cannot be charged", now.name(target)));
    }
    if (Verdict verdict = now.checkNotFrozen(unit); !verdict) {
        return verdict;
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

/// The leg, if the mover has the move to charge straight to the place.
Checked<Leg> chargeLeg(const Situation& now, const Mover& mover, Point to) {
    const Point from = mover.tray.centre;
    const Leg leg = walk(now.table(), mover, Going(now.table().groundAt(from)), {from, to});
    const double limit = mover.limit(leg.going.whollyOnRoad());
    if (const Verdict verdict = checkEnd(now.table(), mover, leg); !verdict) {
        return refusalOf(verdict);
    }
    if (leg.reached != to) {
        return refuse("D6", say("The {} would stop the charge", now.table().type(leg.stoppedBy).name));
    }
    if (!within(leg.cost, limit)) {
        return refuse("D10", say("The charge would take {}, and {} may move {}", measuredAgainst(leg.cost, limit),
                                 mover.name, inches(limit)));
    }
    return leg;
}

/// D6: a charger cannot reach over wire with a corner, unless it set off from against that wire.
Verdict checkPlaceOfCharge(const Situation& now, const Mover& mover, const Tray& place, const Tray& enemy) {
    const std::optional<int> wire = wireAcross(now, mover, {place.centre, enemy.centre});
    const auto touches = [&](const Tray& tray) {
        return std::ranges::count(now.table().outlinesTouchedBy(tray), *wire) > 0;
    };
    if (wire && touches(place) && !touches(mover.tray)) {
        return refuse("D6", say("The {} would stop the charge", now.table().typeOfPatch(*wire).name));
    }
    return checkStanding(now.table(), mover, place);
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
    const Point touching = placeAt(touchingGap - hair);
    return chargeLeg(now, mover, touching).and_then([&](const Leg& needed) {
        const Leg leg = walk(now.table(), mover, Going(now.table().groundAt(from)), {from, placeAt(hair)}, 0);
        const Point end = leg.length > needed.length ? leg.reached : touching;
        return checkPlaceOfCharge(now, mover, tray.movedTo(end), enemy).map([&] {
            return Charge{{from, end},
                          facing,
                          std::max(leg.cost, needed.cost),
                          mover.limit(needed.going.whollyOnRoad()),
                          toTheFront(enemy, from)};
        });
    });
}

/// Each place where the tray stands square against the enemy's: on the edge that most faces it first, and from the
/// middle of an edge outwards.
std::vector<Tray> placesAgainst(const Tray& tray, const Tray& enemy) {
    std::array<Point, 4> middles = enemy.edgeMiddles();
    std::ranges::stable_sort(middles, std::greater(), [&](Point middle) {
        return dot(tray.centre - middle, normalised(middle - enemy.centre));
    });
    std::vector<Tray> places;
    for (const Point middle : middles) {
        const Point out = normalised(middle - enemy.centre);
        const Point along = rightOf(out) * (dot(tray.centre - middle, rightOf(out)) < 0 ? -1 : 1);
        const double edge = enemy.frontage + enemy.depth - 2 * distance(middle, enemy.centre);
        const Tray square = tray.turnedTo(facingOf(out * -1));
        for (int step = 0; within((step + 1) * touchingGap, (edge + tray.frontage) / 2); ++step) {
            for (const int way : {1, -1}) {
                places.push_back(
                    square.movedTo(middle + out * (tray.depth / 2 + hair) + along * (way * step * touchingGap)));
            }
        }
    }
    return places;
}

/// D10: a charge on whatever length of the target's edge is free.
std::optional<Charge> chargeAside(const Situation& now, UnitId unit, UnitId target) {
    Mover mover = marching(now, unit, Among::Known);
    const Point from = mover.tray.centre;
    const double farthest = std::max(mover.move, mover.roadMove) + touchingGap;
    std::erase_if(mover.others,
                  [&](const Bystander& other) { return gap(other.tray, from) > farthest + mover.tray.radius(); });
    const Tray enemy = now.tray(target);
    for (const Tray& close : placesAgainst(mover.tray, enemy)) {
        for (const Tray& place : {close, close.movedTo(close.centre - close.ahead * (touchingGap - 2 * hair))}) {
            if (distance(from, place.centre) > farthest || !canStand(now.table(), mover, place) ||
                now.table().crossesBarrier({place.centre, enemy.centre})) {
                break;
            }
            if (const Checked<Leg> leg = chargeLeg(now, mover, place.centre);
                leg && checkPlaceOfCharge(now, mover, place, enemy)) {
                return Charge{{from, place.centre},
                              place.facing(),
                              leg->cost,
                              mover.limit(leg->going.whollyOnRoad()),
                              toTheFront(enemy, from)};
            }
        }
    }
    return std::nullopt;
}

/// D11: where a countercharge and its charge meet.
struct Meeting {
    Point counter;
    double facing = 0;
    Point charger;
    /// How far each goes.
    double half = 0;
};

std::optional<Meeting> meetingOf(const Situation& now, UnitId unit, UnitId charger) {
    const Tray theirs = now.tray(charger);
    const Point from = now.unit(unit).at;
    const double facing = facingOf(theirs.centre - from);
    const Tray ours = now.tray(unit).turnedTo(facing);
    const double half = (distance(from, theirs.centre) - standOff(ours, theirs, from, hair)) / 2;
    const Tray met = ours.movedTo(from + ours.ahead * half);
    const Tray meeting = theirs.movedTo(theirs.centre - ours.ahead * half);
    const auto getsTo = [&](const Mover& mover, Point to) {
        const Point start = mover.tray.centre;
        return walk(now.table(), mover, Going(now.table().groundAt(start)), {start, to}).end == Leg::End::Arrived;
    };
    const Mover mover = ignoring(now, unit, charger, Among::All);
    const Mover other = ignoring(now, charger, unit, Among::All);
    const bool room = half > 0 && getsTo(mover, met.centre) && canStand(now.table(), mover, met) &&
                      canStand(now.table(), other, meeting) &&
                      (!now.corrected(Correction::ChargeShift) || getsTo(other, meeting.centre));
    return room ? std::optional(Meeting{met.centre, facing, meeting.centre, half}) : std::nullopt;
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
    if (!plan && plan.error().rule == "T10" && now.corrected(Correction::ChargeShift)) {
        if (const std::optional<Charge> aside = chargeAside(now, unit, target)) {
            return *aside;
        }
    }
    return plan;
}

bool canCharge(const Situation& now, UnitId unit, UnitId target, bool second) {
    const double farthest = longestMove(now.type(unit), numbersOf(now));
    return distance(now.unit(unit).at, now.unit(target).at) <=
               farthest + 2 * now.type(unit).span() + 2 * now.type(target).span() &&
           planCharge(now, unit, target, second);
}

Task advanceOf(const Situation& now, UnitId unit, UnitId target, const Charge& plan) {
    return {.step = Step::Advance,
            .side = now.side(unit),
            .unit = unit,
            .target = target,
            .stage = plan.frontal ? unchallenged : challenged,
            .path = {plan.run.from, plan.run.to},
            .facing = plan.facing};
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
        setOff(play, advanceOf(play, unit, target, plan), {});
    });
}

std::optional<double> reactionPoint(const Situation& now, const Task& advance) {
    if (advance.target == noUnit || advance.stage != unchallenged) {
        return std::nullopt;
    }
    const Point from = advance.path.front();
    const Tray enemy = now.tray(advance.target);
    const bool mayHaveShifted = now.corrected(Correction::ChargeShift) && length(advance.path) > hair;
    const Point aim = mayHaveShifted ? advance.path.back() : enemy.centre;
    const double back = runToGap(now.tray(advance.unit).turnedTo(advance.facing).movedTo(aim), normalised(from - aim),
                                 enemy, numbersOf(now).reactionGap);
    return std::max(advance.along, std::min(distance(from, aim) - back, length(advance.path)));
}

State atThePause(const Situation& now, UnitId unit, UnitId target, const Charge& plan) {
    Task advance = advanceOf(now, unit, target, plan);
    advance.stage = unchallenged;
    State paused = now.state();
    paused.units[unit].facing = plan.facing;
    paused.units[unit].at = pointAlong(advance.path, reactionPoint(now, advance).value_or(0));
    return paused;
}

State onceHome(const Situation& paused, const Task& advance, bool met) {
    State home = paused.state();
    home.units[advance.unit].at = advance.path.back();
    if (const std::optional<Meeting> meeting = met ? meetingOf(paused, advance.target, advance.unit) : std::nullopt) {
        home.units[advance.unit].at = meeting->charger;
        home.units[advance.target].at = meeting->counter;
        home.units[advance.target].facing = meeting->facing;
    }
    return home;
}

State onceHome(const Situation& now, UnitId unit, UnitId target, const Charge& plan, bool met) {
    const State paused = atThePause(now, unit, target, plan);
    return onceHome({now.scenario(), now.space(), paused}, advanceOf(now, unit, target, plan), met);
}

Verdict checkMayCountercharge(const Situation& now, UnitId unit) {
    const Condition& condition = conditionOf(now, unit);
    if (!isMounted(now, unit) || condition.disordered || condition.halted || inContact(now, unit)) {
        return refuse("D11", said("Only mounted cavalry that is in good order, and free to move, can countercharge"));
    }
    return now.checkNotFrozen(unit);
}

void countercharge(Play& play, UnitId unit, UnitId charger) {
    Task& advance = play.edit().agenda.back();
    advance.stage = countercharged;
    const Point from = play.unit(unit).at;
    // Where they cannot meet half-way, it takes the charge where it stands, and it still counts as a countercharge.
    const std::optional<Meeting> meeting = meetingOf(play, unit, charger);
    if (meeting) {
        advance.path.back() = meeting->charger;
        // A charge that had shifted aside turns in again.
        if (play.corrected(Correction::ChargeShift) && advance.along > 0) {
            advance.path.insert(advance.path.end() - 1, play.unit(charger).at);
        }
        goTo(play, unit, meeting->counter, meeting->facing);
    }
    play.report({.what = Happening::Countercharged,
                 .rule = "D11",
                 .unit = unit,
                 .target = charger,
                 .length = meeting ? meeting->half : 0,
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
