#include "rules/macduff/fire.h"

#include "core/speech.h"
#include "rules/doubtful_sight.h"
#include "rules/macduff/movement.h"
#include "rules/macduff/troops.h"

namespace sandtable::macduff {

namespace {
double longestRange(const UnitType& type) { return std::ranges::max_element(type.weapons, {}, &Weapon::range)->range; }

Verdict checkTarget(const Situation& now, UnitId unit, UnitId target) {
    if (now.side(unit) == now.side(target)) {
        return refuse("D7", say("{} is a friend", now.name(target)));
    }
    if (std::ranges::none_of(now.type(unit).weapons,
                             [&](const Weapon& weapon) { return weapon.harms.has(now.type(target).unitClass); })) {
        return isArmour(now.type(target))
                   ? refuse("D9", say("Only artillery, a tank or an anti-tank gun can harm {}", now.name(target)))
                   : refuse("D21", say("{} has no weapon that can harm {}", now.name(unit), now.name(target)));
    }
    if (inContact(now, target)) {
        return refuse("D7", say("{} is in contact with your own troops", now.name(target)));
    }
    return {};
}

/// The target is in sight, or would be with luck.
Verdict checkNotScreened(const Situation& now, UnitId unit, UnitId target) {
    const UnitId nearest = isCommander(now.type(target)) ? nearestEnemyInSight(now, unit) : noUnit;
    if (nearest != noUnit && !within(now.apart(unit, target), now.apart(unit, nearest))) {
        return refuse("D7", said("A commander can be shot at only when he is the nearest enemy in sight"));
    }
    return {};
}

/// T13: the sight that a die may give the unit. Under fog, a friend must have seen the target.
std::optional<Sight> sightWithLuck(const Situation& now, const Sight& seen, UnitId unit, UnitId target) {
    return now.mechanisms().doubtfulSight && now.knows(now.side(unit), target)
               ? now.doubtfulLine(seen, now.stance(unit), now.stance(target))
               : std::nullopt;
}

Checked<Shot> shotOf(const Situation& now, const Task& task) {
    return planShot(now, task.unit, task.target, task.step == Step::ChargeVolley);
}

/// D18: the officer is the first to be picked off.
const char* leaderHit(const Situation& now, UnitId unit) {
    if (!now.mechanisms().officerOnly) {
        return said("a leader is hit");
    }
    return hasOfficer(conditionOf(now, unit)) ? said("the officer is hit") : said("an NCO is hit");
}

void takeLosses(Play& play, const Task& task, Picked picked) {
    const UnitId target = task.target;
    removeFigures(play, target, task.count, "D7", picked);
    Condition& condition = play.edit(target).condition;
    condition.officerFallen |= picked == Picked::Leader && play.mechanisms().officerOnly;
    const bool halts = wouldHalt(play, target, task.count);
    const bool retreats = wouldRetreat(play, target, task.count);
    condition.shotLosses += task.count;
    if (!play.onTable(target) || !halts) {
        return;
    }
    const bool wasHalted = std::exchange(condition.halted, true);
    if (retreats) {
        retreat(play, target, play.unit(task.unit).at, "D14");
    } else if (!wasHalted) {
        play.report({.what = Happening::Halted, .rule = "D14", .unit = target});
    }
}
} // namespace

Verdict checkCanShoot(const Situation& now, UnitId unit, bool atCharge) {
    const Condition& condition = conditionOf(now, unit);
    const auto cannot = [&](const char* rule, std::string_view why) {
        return refuse(rule, say("{} cannot shoot {}", now.name(unit), why));
    };
    if (now.type(unit).weapons.empty() || isMounted(now, unit)) {
        return cannot("D1", isMounted(now, unit) ? said("from the saddle") : said("without a weapon"));
    }
    const bool inColumn = condition.column && !(atCharge && now.corrected(Correction::ColumnReacts));
    if (inColumn || condition.limbered) {
        return cannot("D6", inColumn ? said("in column") : said("while limbered"));
    }
    if (condition.disordered) {
        return cannot("D15", said("until it rallies"));
    }
    // Being brushed by the charge on a neighbour does not cost a unit its own reaction.
    const bool fighting = std::ranges::any_of(
        now.state().fights, [&](const Fight& fight) { return fight.unit == unit || fight.target == unit; });
    const bool busy = condition.engaged || (inContact(now, unit) && (fighting || !atCharge));
    return busy ? cannot("D3", said("in a turn when it has been in contact")) : now.checkOnTable(unit, "D7");
}

void loadVolleys(const Situation& now, UnitId unit, UnitId target, Shot& shot) {
    const auto serves = [&](const Weapon& weapon) {
        return within(shot.range, weapon.range) && weapon.harms.has(now.type(target).unitClass);
    };
    const std::vector<Weapon>& weapons = now.type(unit).weapons;
    const bool throwing =
        std::ranges::any_of(weapons, [&](const Weapon& weapon) { return weapon.thrown && serves(weapon); });
    const int throwers = throwing ? conditionOf(now, unit).grenadiers : 0;
    for (const Weapon& weapon : weapons) {
        const int figures = weapon.thrown ? throwers : now.unit(unit).strength - throwers;
        Volley volley{&weapon, static_cast<int>(figures * weapon.dice) * (conditionOf(now, target).column ? 2 : 1)};
        volley.longRange = !within(shot.range, weapon.range / 2);
        volley.divisor = (volley.longRange ? 2 : 1) * (shot.cover.empty() ? 1 : 2);
        if (now.option("halve")) {
            volley.dice /= std::exchange(volley.divisor, 1);
        }
        if (serves(weapon) && volley.dice > 0) {
            shot.volleys.push_back(volley);
        }
    }
}

Checked<Shot> planShot(const Situation& now, UnitId unit, UnitId target, bool atCharge) {
    const Verdict allowed =
        checkCanShoot(now, unit, atCharge).and_then([&] { return now.checkOnTable(target, "D7"); }).and_then([&] {
            return checkTarget(now, unit, target);
        });
    if (!allowed) {
        return refusalOf(allowed);
    }
    const Sight seen = now.sight(unit, target);
    const std::optional<Sight> lucky = atCharge ? std::nullopt : sightWithLuck(now, seen, unit, target);
    const Sight& sight = lucky ? *lucky : seen;
    if (const Verdict open = sight.visible() ? checkNotScreened(now, unit, target) : Verdict(); !open) {
        return refusalOf(open);
    }
    Shot shot{.range = atCharge ? numbersOf(now).reactionGap : sight.range,
              .atArmour = isArmour(now.type(target)),
              .doubtful = lucky.has_value(),
              .saves = now.bunkerSaves(target)};
    if (const double most = longestRange(now.type(unit)); !within(shot.range, most)) {
        return refuse("D7", say("{} is too far: the range is {}, and the most is {}", now.name(target),
                                measuredAgainst(shot.range, most), inches(most)));
    }
    const Checked<Segment> line = atCharge ? sight.lines.front() : now.lineOfFire(sight, unit, target, "D7");
    if (!line) {
        return refusalOf(line);
    }
    if (const Verdict bears = atCharge ? Verdict() : now.checkInArc(unit, target); !bears) {
        return refusalOf(bears);
    }
    shot.line = *line;
    shot.cover = coverFrom(now, unit, target);
    loadVolleys(now, unit, target, shot);
    if (shot.volleys.empty()) {
        return refuse("D7", say("{} has too few figures for even one die", now.name(unit)));
    }
    return shot;
}

bool mayBeInRange(const Situation& now, UnitId unit, UnitId target, double nearer) {
    return !now.type(unit).weapons.empty() &&
           distance(now.unit(unit).at, now.unit(target).at) - nearer <=
               longestRange(now.type(unit)) + now.type(unit).span() + now.type(target).span();
}

bool hasTarget(const Situation& now, UnitId unit) {
    return std::ranges::any_of(now.traysOf(enemyOf(now.side(unit))), [&](UnitId enemy) {
        return mayBeInRange(now, unit, enemy) && planShot(now, unit, enemy).has_value();
    });
}

Distribution lossesFrom(const Situation& now, const Shot& shot, UnitId target) {
    const int strength = now.unit(target).strength;
    Distribution total{1};
    for (const Volley& volley : shot.volleys) {
        const Distribution rolled =
            binomial(volley.dice, (shot.atArmour ? volley.weapon->breachesOn : volley.weapon->hits).chance());
        const auto lossesFor = [&](int hits) {
            return shot.atArmour ? std::min(hits, 1) * strength : hits / volley.divisor;
        };
        Distribution sum(total.size() + lossesFor(volley.dice));
        for (int before = 0; before < std::ssize(total); ++before) {
            for (int hits = 0; hits <= volley.dice; ++hits) {
                sum[before + lossesFor(hits)] += total[before] * rolled[hits];
            }
        }
        total = sum;
    }
    if (!shot.saves.empty() && !shot.atArmour) {
        const Distribution hits = std::exchange(total, Distribution(total.size()));
        for (int count = 0; count < std::ssize(hits); ++count) {
            const Distribution unsaved = binomial(count, 1 - shot.saves.chance());
            for (int lost = 0; lost <= count; ++lost) {
                total[lost] += hits[count] * unsaved[lost];
            }
        }
    }
    return capped(shot.doubtful ? inDoubt(total) : total, strength);
}

bool wouldRetreat(const Situation& now, UnitId unit, int losses) {
    const Condition& condition = conditionOf(now, unit);
    return 2 * (condition.shotLosses + losses) >= condition.turnStrength && !condition.retreated;
}

bool wouldHalt(const Situation& now, UnitId unit, int losses) {
    const Condition& condition = conditionOf(now, unit);
    return 4 * (condition.shotLosses + losses) >= condition.turnStrength;
}

Exposure exposureOf(const Situation& now, UnitId holder, UnitId mover, bool wasInCover) {
    return exposureOf(now, holder, mover, now.stance(mover), wasInCover);
}

/// This is asked at every step of a move, so the quickest ways to say no come first.
Exposure exposureOf(const Situation& now, UnitId holder, UnitId mover, const Stance& stance, bool wasInCover) {
    const bool inCover = !coverFrom(now, holder, stance).empty();
    if (!mayBeInRange(now, holder, mover)) {
        return {false, false, inCover};
    }
    const double half = longestRange(now.type(holder)) / 2;
    const bool leftCover = wasInCover && !inCover;
    if (!leftCover && (!mayBeInRange(now, holder, mover, -half) ||
                       !within(length(linesBetween(now.tray(holder), stance.tray).front()), half + tolerance))) {
        return {false, false, inCover};
    }
    if (!now.sight(now.stance(holder), stance).visible()) {
        return {false, false, inCover};
    }
    const Checked<Shot> shot = planShot(now, holder, mover);
    const bool clear = shot && !shot->doubtful;
    return {clear, clear && within(shot->range, half), inCover};
}

Verdict shoot(Play& play, UnitId unit, UnitId target, bool atCharge) {
    return planShot(play, unit, target, atCharge).map([&](const Shot& shot) {
        play.edit(unit).condition.holding = false;
        const Step volley = atCharge ? Step::ChargeVolley : Step::Volley;
        play.schedule({{shot.doubtful ? Step::Sight : volley, play.side(unit), unit, target}});
    });
}

std::optional<Pending> awaitVolley(const Situation& now, const Task& task) {
    const Checked<Shot> shot = shotOf(now, task);
    if (!shot || task.stage >= std::ssize(shot->volleys)) {
        return std::nullopt;
    }
    return Pending::roll(task.side, Purpose::Fire, shot->volleys[task.stage].dice, task.unit);
}

void volleyRolled(Play& play, const Task& task, const Dice& dice) {
    const Shot shot = shotOf(play, task).value();
    const Volley& volley = shot.volleys[task.stage];
    const Faces counting = shot.atArmour ? volley.weapon->breachesOn : volley.weapon->hits;
    const int hits = counting.countIn(dice) / (shot.atArmour ? 1 : volley.divisor);
    const Point mark = play.unit(task.target).at;
    play.report({.what = Happening::Fired,
                 .rule = shot.atArmour ? "D9" : "D7",
                 .unit = task.unit,
                 .target = task.target,
                 .count = hits,
                 .length = shot.range,
                 .path = {shot.line.from, shot.line.to},
                 .dice = dice,
                 .successes = counting,
                 .subject = volley.weapon->name,
                 .inCover = !shot.cover.empty()});
    Task next = task;
    next.count += hits;
    const bool more = ++next.stage < std::ssize(shot.volleys);
    if (!shot.cover.empty() && next.path.empty() && volley.weapon->breachesOn.countIn(dice) > 0) {
        next.path = {mark};
        play.report({.what = Happening::Breached,
                     .rule = "D9",
                     .unit = task.unit,
                     .target = task.target,
                     .subject = std::string(shot.cover)});
    }
    if (!next.path.empty() && (!more || !play.corrected(Correction::BreachAfterShot))) {
        play.edit().breaches.push_back(std::exchange(next.path, {}).front());
    }
    if (more) {
        play.schedule({next});
        return;
    }
    if (task.side == play.state().active) {
        turnToFace(play, task.unit, mark);
    }
    if (next.count > 0 && shot.atArmour) {
        removeFigures(play, task.target, play.unit(task.target).strength, "D9");
    } else if (next.count > 0) {
        play.schedule(
            {{shot.saves.empty() ? Step::Leader : Step::Save, task.side, task.unit, task.target, next.count}});
    }
}

void bunkerRolled(Play& play, const Task& task, const Dice& dice) {
    const Faces saves = play.bunkerSaves(task.target);
    const int saved = saves.countIn(dice);
    play.report({.what = Happening::SavesRolled,
                 .rule = "E4",
                 .unit = task.target,
                 .count = saved,
                 .dice = dice,
                 .successes = saves,
                 .inCover = true});
    if (saved < task.count) {
        play.schedule({{Step::Leader, task.side, task.unit, task.target, task.count - saved}});
    }
}

void leaderRolled(Play& play, const Task& task, const Dice& dice) {
    const Condition& condition = conditionOf(play, task.target);
    const bool leaders = condition.leaders > 0;
    const bool specialists = condition.grenadiers + condition.signallers > 0;
    const bool choosing = task.stage > 0;
    const Faces faces = choosing ? Faces::upTo(3) : numbersOf(play).leaderHitOn;
    const bool scored = faces.countIn(dice) > 0;
    const bool mustChoose = !choosing && scored && leaders && specialists;

    Picked picked = Picked::Nobody;
    if (choosing || (scored && leaders != specialists)) {
        picked = (choosing ? scored : leaders) ? Picked::Leader : Picked::Specialist;
    }
    const std::array outcomes{said("nobody of note"), leaderHit(play, task.target), said("a specialist is hit")};
    play.report(
        {.what = Happening::LeaderRolled,
         .rule = "D8",
         .unit = task.unit,
         .target = task.target,
         .count = scored ? 1 : 0,
         .dice = dice,
         .successes = faces,
         .subject = mustChoose ? said("a leader or a specialist") : outcomes.at(static_cast<std::size_t>(picked))});
    if (mustChoose) {
        play.schedule({{.step = Step::Leader,
                        .side = task.side,
                        .unit = task.unit,
                        .target = task.target,
                        .count = task.count,
                        .stage = 1}});
    } else {
        takeLosses(play, task, picked);
    }
}

} // namespace sandtable::macduff
