#include "rules/macduff/movement.h"

#include "core/speech.h"
#include "rules/collision.h"
#include "rules/macduff/charge.h"
#include "rules/macduff/fire.h"
#include "rules/macduff/troops.h"
#include "rules/victory.h"

namespace sandtable::macduff {

namespace {
/// Makes the changes, and gives what they cost.
Checked<double> drill(const Situation& now, UnitId unit, Condition& condition, const std::vector<Drill>& drills) {
    const UnitType& type = now.type(unit);
    double cost = 0;
    for (const Drill each : drills) {
        const bool formation = each == Drill::Line || each == Drill::Column;
        const bool limbering = each == Drill::Limber || each == Drill::Unlimber;
        bool& flag = limbering ? condition.limbered : condition.onFoot;
        if (formation) {
            condition.column = each == Drill::Column;
            continue;
        }
        const bool wanted = each == Drill::Limber || each == Drill::Dismount;
        if (!(limbering ? limbers(type) : type.unitClass == UnitClass::Cavalry) || flag == wanted) {
            return refuse("D6", say("{} cannot {} as it is", now.name(unit), idOf(each)));
        }
        flag = wanted;
        cost += type.drillCost;
    }
    return cost;
}

Mover marchingAs(const Situation& now, UnitId unit, const Condition& condition, double spent, Among among) {
    const UnitType& type = now.type(unit);
    const MacDuffNumbers& numbers = numbersOf(now);
    Mover mover = now.standing(unit, among);
    if (condition.column != conditionOf(now, unit).column) {
        std::swap(mover.tray.frontage, mover.tray.depth);
    }
    const double rate = condition.onFoot ? numbers.dismountedMove : type.move;
    const bool anchored = limbers(type) && !condition.limbered;
    mover.move = anchored ? std::min(0.0, rate - spent) : rate - spent;
    mover.roadMove = condition.column && !anchored ? rate * numbers.roadColumnRate - spent : mover.move;
    mover.goesAs = type.unitClass;
    mover.limitRule = mover.stopRule = "D6";
    const bool slowed = type.unitClass != UnitClass::Foot && !condition.onFoot &&
                        (type.unitClass != UnitClass::SoftVehicle || !now.corrected(Correction::Wagons));
    for (TerrainId id = 0; id < std::ssize(now.table().types()); ++id) {
        const Hindrance hindrance = now.table().type(id).hindrance;
        const bool wire = hindrance == Hindrance::Wire && !type.crushesWire;
        const bool onTouching = wire && now.corrected(Correction::Wire);
        mover.footing.push_back({hindrance == Hindrance::BadGoing && slowed ? numbers.badGoingCost : 1,
                                 hindrance == Hindrance::Obstacle ? numbers.obstacleCost : 0, wire && !onTouching,
                                 wire});
        if (onTouching && std::ranges::count(now.table().features(), id, &Feature::type) > 0) {
            mover.stopsOnTouching.push_back(id);
        }
    }
    return mover;
}

/// D15: no enemy in sight may be nearer at the end.
void barAdvance(const Situation& now, UnitId unit, Mover& mover) {
    const Stance stance = now.stance(unit);
    const UnitId nearest = now.corrected(Correction::NoAdvance) ? noUnit : nearestEnemyInSight(now, unit);
    const auto counts = [&](const Bystander& other) {
        return now.corrected(Correction::NoAdvance) ? now.sight(stance, now.space().stanceOf(other.tray)).visible()
                                                    : nearest != noUnit && other.tray.centre == now.unit(nearest).at;
    };
    for (Bystander& other : mover.others) {
        if (const double apart = gap(now.tray(unit), other.tray);
            other.enemy && apart > other.keepOff && counts(other)) {
            other.keepOff = apart - 10 * tolerance;
            other.keepOffRule = "D15";
        }
    }
}

void reportDrills(Play& play, UnitId unit, const std::vector<Drill>& drills) {
    drill(play, unit, play.edit(unit).condition, drills);
    for (const Drill each : drills) {
        play.report({.what = Happening::Drilled, .rule = "D6", .unit = unit, .subject = std::string(idOf(each))});
    }
}

/// Where a task's unit is, and how it faces, this far along.
std::pair<Point, double> poseAt(const Task& task, double along) {
    const Point at = pointAlong(task.path, along);
    if (task.target != noUnit || within(length(task.path), along)) {
        return {at, task.facing};
    }
    return {at, facingOf(pointAlong(task.path, along + 0.001) - at)};
}

/// Those that the task's move could bring in range.
std::vector<UnitId> holdersAgainst(const Situation& now, const Task& task) {
    const double farthest = distance(now.unit(task.unit).at, task.path.front()) + length(task.path);
    std::vector<UnitId> holders = now.traysOf(enemyOf(task.side));
    std::erase_if(holders, [&](UnitId id) {
        return !conditionOf(now, id).holding || !mayBeInRange(now, id, task.unit, farthest);
    });
    return holders;
}

/// D12: the first point past `task.along`, up to `end`, where enemies that hold their fire may shoot.
std::pair<double, std::vector<UnitId>> nextHeldShot(const Situation& now, const Task& task, double end) {
    const std::vector<UnitId> holders = holdersAgainst(now, task);
    if (holders.empty()) {
        return {end, {}};
    }
    State trial = now.state();
    const Situation there(now.scenario(), now.space(), trial);
    std::vector<Exposure> before(holders.size());
    std::vector<Exposure> after(holders.size());
    // Those that a step to there would rouse.
    const auto roused = [&](double along) {
        std::tie(trial.units[task.unit].at, trial.units[task.unit].facing) = poseAt(task, along);
        const Stance stance = there.stance(task.unit);
        std::vector<UnitId> found;
        for (std::size_t i = 0; i < holders.size(); ++i) {
            after[i] = exposureOf(there, holders[i], task.unit, stance, before[i].inCover);
            if (drawsHeldFire(before[i], after[i])) {
                found.push_back(holders[i]);
            }
        }
        return found;
    };
    constexpr double step = 0.1;
    const auto isFarOffAt = [&](int steps) {
        trial.units[task.unit].at = pointAlong(task.path, task.along + steps * step);
        return std::ranges::none_of(holders, [&](UnitId id) { return mayBeInRange(there, id, task.unit, 2 * step); });
    };
    int first = 0;
    while (task.along + (first + 1) * step < end && isFarOffAt(first)) {
        ++first;
    }
    roused(task.along + first * step);
    for (int i = first; task.along + i * step < end; ++i) {
        before = after;
        double near = task.along + i * step;
        double far = std::min(end, near + step);
        if (roused(far).empty()) {
            continue;
        }
        while (far - near > tolerance) {
            const double middle = (near + far) / 2;
            (roused(middle).empty() ? near : far) = middle;
        }
        return {far, roused(far)};
    }
    return {end, {}};
}

/// T10: a unit that is stopped while it passes through a friend goes back to where it fits.
void settleWhereStopped(Play& play, const Task& task) {
    Mover mover = play.standing(task.unit);
    if (task.target == noUnit) {
        keepClearOfEnemies(play, mover);
    }
    for (const double facing : {play.unit(task.unit).facing, task.firstFacing}) {
        mover.tray = mover.tray.turnedTo(facing);
        if (const std::optional<Point> place = lastLegalPlace(play, mover, task.path, task.along)) {
            goTo(play, task.unit, *place, facing);
            return;
        }
    }
    goTo(play, task.unit, play.nearestRoom(mover).value_or(mover.tray).centre, task.firstFacing);
}
} // namespace

Verdict checkFreeToAct(const Situation& now, UnitId unit) {
    if (conditionOf(now, unit).engaged || inContact(now, unit)) {
        return refuse("D3", say("{} has been in contact with the enemy this turn, and may only move away or stay",
                                now.name(unit)));
    }
    return {};
}

Mover marching(const Situation& now, UnitId unit, Among among) {
    return marchingAs(now, unit, conditionOf(now, unit), 0, among);
}

std::optional<int> wireAcross(const Situation& now, const Mover& mover, Segment line) {
    std::optional<int> wire;
    now.table().anyStretch(line, [&](const Stretch& stretch) {
        if (!stretch.ground.road && std::ranges::count(mover.stopsOnTouching, stretch.ground.offRoadType()) > 0) {
            wire = stretch.ground.patch;
        }
        return wire.has_value();
    });
    return wire;
}

void keepClearOfEnemies(const Situation& now, Mover& mover) {
    for (Bystander& other : mover.others) {
        other.keepOff = other.enemy ? numbersOf(now).keepOff : 0;
        other.keepOffRule = "D6";
    }
}

Checked<Mover> moverFor(const Situation& now, const Command& command) {
    const UnitId unit = command.unit;
    if (const Verdict verdict = now.checkOnTable(unit, "D6"); !verdict) {
        return refusalOf(verdict);
    }
    if (const Verdict verdict = now.checkNotFrozen(unit); !verdict) {
        return refusalOf(verdict);
    }
    if (conditionOf(now, unit).halted) {
        return refuse("D14", say("Its losses have stopped {} for the rest of the turn", now.name(unit)));
    }
    if (std::ranges::any_of(command.after, [](Drill each) { return each == Drill::Line || each == Drill::Column; })) {
        return refuse("D6", said("Formation is changed at the start of a move, not the end"));
    }
    Condition travelling = conditionOf(now, unit);
    const Checked<double> before = drill(now, unit, travelling, command.before);
    Condition arrived = travelling;
    const Checked<double> cost = before.and_then([&](double first) {
        return drill(now, unit, arrived, command.after).map([first](double second) { return first + second; });
    });
    if (!cost) {
        return refusalOf(cost);
    }
    Mover mover = marchingAs(now, unit, travelling, *cost, Among::Known);
    if (mover.move < 0) {
        return refuse("D6", say("That takes {}, which is more than {} has", inches(*cost), now.name(unit)));
    }
    if (!canStand(now.table(), mover, mover.tray)) {
        return refuse("D6", say("{} has no room to change formation", now.name(unit)));
    }
    keepClearOfEnemies(now, mover);
    if (travelling.disordered) {
        barAdvance(now, unit, mover);
    }
    return mover;
}

Verdict move(Play& play, const Command& command) {
    Checked<Mover> mover = moverFor(play, command);
    if (!mover) {
        return refusalOf(mover);
    }
    const UnitId unit = command.unit;
    const bool stays =
        std::ranges::all_of(command.path, [&](Point p) { return within(distance(p, mover->tray.centre), 0); });
    if (!stays && limbers(play.type(unit)) && !conditionOf(play, unit).limbered && command.before.empty()) {
        return refuse("D6", say("{} must limber before it moves", play.name(unit)));
    }
    // A unit that stays where it is may stay as near to the enemy as it was.
    for (Bystander& other : mover->others) {
        other.keepOff =
            stays ? std::min(other.keepOff, gap(play.tray(unit), other.tray) - 10 * tolerance) : other.keepOff;
    }
    return play.space().trace(*mover, command.path, command.facing).map([&](const Move& intended) {
        const std::optional<Collision> collision = collisionOn(play, unit, *mover, intended, numbersOf(play).keepOff);
        const Move& made = collision ? collision->move : intended;
        setOff(play,
               {.step = Step::Advance,
                .side = play.side(unit),
                .unit = unit,
                .path = made.path,
                .facing = made.facing,
                .drills = command.after,
                .runsInto = collision ? collision->enemy : noUnit},
               command.before);
    });
}

Verdict leave(Play& play, UnitId unit) {
    return checkFreeToAct(play, unit)
        .and_then([&] {
            return moverFor(play, {Verb::Move, unit});
        })
        .and_then([&](const Mover& mover) {
            return mover.move > 0 ? leaveTable(play, unit)
                                  : refuse("D6", say("{} must limber before it leaves", play.name(unit)));
        });
}

void setOff(Play& play, Task advance, const std::vector<Drill>& drills) {
    const UnitId unit = advance.unit;
    const State before = play.state();
    advance.firstFacing = play.unit(unit).facing;
    reportDrills(play, unit, drills);
    play.place(unit, play.unit(unit).at, poseAt(advance, 0).second);
    std::vector<Task> tasks;
    for (const UnitId holder : holdersAgainst(play, advance)) {
        if (drawsHeldFire(exposureOf({play.scenario(), play.space(), before}, holder, unit),
                          exposureOf(play, holder, unit))) {
            tasks.push_back({Step::HeldShot, play.side(holder), holder, unit});
        }
    }
    tasks.push_back(advance);
    play.schedule(tasks);
}

void advance(Play& play, Task task) {
    const UnitId unit = task.unit;
    if (!play.onTable(unit) || conditionOf(play, unit).retreated) {
        return;
    }
    if (conditionOf(play, unit).halted) {
        settleWhereStopped(play, task);
        return;
    }
    const std::optional<double> challenge = reactionPoint(play, task);
    const auto [along, holders] = nextHeldShot(play, task, challenge.value_or(length(task.path)));
    const auto [at, facing] = poseAt(task, along);
    if (along > task.along || (task.path.size() == 1 && facing != task.firstFacing)) {
        goTo(play, unit, at, facing);
        play.report({.what = Happening::Moved,
                     .rule = task.target == noUnit ? "D6" : "D10",
                     .unit = unit,
                     .length = along - task.along,
                     .path = partOf(task.path, task.along, along)});
    }
    task.along = along;
    std::vector<Task> pause;
    for (const UnitId holder : holders) {
        pause.push_back({Step::HeldShot, play.side(holder), holder, unit});
    }
    if (challenge && within(*challenge, along)) {
        task.stage = challenged;
        pause.push_back({Step::MeetCharge, play.side(task.target), task.target, unit});
    }
    if (!pause.empty()) {
        pause.push_back(task);
        play.schedule(pause);
    } else if (task.target != noUnit) {
        chargeHome(play, task);
    } else {
        if (task.runsInto != noUnit) {
            reportCollision(play, unit, task.runsInto);
        }
        reportDrills(play, unit, task.drills);
    }
}

void goTo(Play& play, UnitId unit, Point at, double facing) {
    if (at != play.unit(unit).at && play.scenario().units[unit].link == Link::Wire) {
        play.edit(unit).condition.linked = false;
    }
    play.place(unit, at, facing);
}

void turnToFace(Play& play, UnitId unit, Point point) {
    Mover mover = play.standing(unit);
    for (Bystander& other : mover.others) {
        other.keepOff = other.enemy ? touchingGap : 0;
    }
    const double facing = facingOf(point - mover.tray.centre);
    if (canStand(play.table(), mover, mover.tray.turnedTo(facing))) {
        play.place(unit, mover.tray.centre, facing);
    }
}

std::optional<Point> lastLegalPlace(const Situation& now, const Mover& mover, const Path& path, double farthest) {
    constexpr double step = 0.02;
    for (int back = 0; back * step < farthest + step; ++back) {
        const Point at = pointAlong(path, std::max(0.0, farthest - back * step));
        if (canStand(now.table(), mover, mover.tray.movedTo(at))) {
            return at;
        }
    }
    return std::nullopt;
}

bool retreat(Play& play, UnitId unit, Point cause, std::string_view rule) {
    Condition& condition = play.edit(unit).condition;
    const bool limbersFirst = limbers(play.type(unit)) && !condition.limbered;
    condition.limbered = limbers(play.type(unit));
    condition.disordered = condition.retreated = condition.acted = true;
    condition.holding = condition.rallying = false;
    std::erase(play.edit().ordered, unit);

    Mover mover = marchingAs(play, unit, condition, limbersFirst ? play.type(unit).drillCost : 0, Among::All);
    mover.roadMove = mover.move = std::max(0.0, mover.move);
    const Point from = mover.tray.centre;
    const Leg leg = walk(play.table(), mover, Going(play.table().groundAt(from)),
                         {from, from + normalised(from - cause) * mover.move}, 0);
    const auto lastPlaceBeyond = [&](double keepOff) {
        Mover clear = mover;
        for (Bystander& other : clear.others) {
            other.keepOff = other.enemy ? keepOff : 0;
        }
        return lastLegalPlace(play, clear, {from, leg.reached}, leg.length);
    };
    std::optional<Point> place = lastPlaceBeyond(numbersOf(play).keepOff);
    const bool gotClear = place.has_value();
    for (const double keepOff : {touchingGap, 0.0}) {
        if (!place && play.corrected(Correction::TrappedStays)) {
            place = lastPlaceBeyond(keepOff);
        }
    }
    const Point to = place ? *place : play.nearestRoom(mover).value_or(mover.tray).centre;
    goTo(play, unit, to, play.unit(unit).facing);
    play.report(
        {.what = Happening::Retreated, .rule = rule, .unit = unit, .length = distance(from, to), .path = {from, to}});
    return gotClear;
}

} // namespace sandtable::macduff
