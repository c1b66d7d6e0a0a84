#include "rules/morschauser/hits.h"

#include "core/speech.h"
#include "rules/doubtful_sight.h"
#include "rules/morschauser/falling_back.h"
#include "rules/morschauser/roster.h"
#include "rules/victory.h"

namespace sandtable::morschauser {

namespace {
Firing firingOf(const Task& task) { return static_cast<Firing>(task.stage); }

/// Nothing has moved since the task was made, so this is the shot that was checked then.
std::optional<Shot> shotOf(const Situation& now, const Task& task) {
    const Firing firing = firingOf(task);
    if (firing == Firing::Overrun || firing == Firing::OverrunInCover) {
        return overrunShot(now, task.target, firing == Firing::OverrunInCover);
    }
    const Checked<Shot> shot = planShot(now, task.unit, task.target);
    return shot ? std::optional(*shot) : std::nullopt;
}

void loseToFire(Play& play, UnitId target, int hits) {
    if (hits > 0) {
        inflict(play, target, hits, "M1");
    }
    if (!play.onTable(target)) {
        endIfWipedOut(play);
    } else if (hits > 0 && play.mechanisms().onHit == OnHit::Pin && !std::exchange(play.edit(target).pinned, true)) {
        play.report({.what = Happening::Pinned, .rule = "M25", .unit = target});
    }
}

void takeHits(Play& play, const Task& shot, int hits) {
    const bool mayGiveGround = play.mechanisms().onHit == OnHit::GiveGround && firingOf(shot) != Firing::Defensive &&
                               hits > 0 && hits <= play.unit(shot.target).strength && !play.unit(shot.target).frozen;
    // A tank that has overrun it is past it, and away from that is toward the enemy.
    const UnitId firer = firingOf(shot) == Firing::Aimed ? shot.unit : noUnit;
    if (const std::optional<Point> to = mayGiveGround ? wayToGiveGround(play, shot.target, firer) : std::nullopt) {
        // The firer is left out, since the side that decides may not know of it.
        play.schedule({{.step = Step::GiveGround,
                        .side = play.side(shot.target),
                        .unit = shot.target,
                        .count = hits,
                        .path = {play.unit(shot.target).at, *to}}});
    } else {
        loseToFire(play, shot.target, hits);
    }
}
} // namespace

Task fireTask(const Situation& now, UnitId unit, UnitId target, const Shot& shot, Firing firing) {
    return {.step = Step::Fire,
            .side = now.side(unit),
            .unit = unit,
            .target = target,
            .count = shot.dice,
            .stage = static_cast<int>(firing)};
}

Verdict fire(Play& play, UnitId unit, UnitId target) {
    return checkMayFire(play, unit).and_then([&] { return planShot(play, unit, target); }).map([&](const Shot& shot) {
        play.edit(unit).deeds.fired = true;
        play.schedule({shot.doubtful ? Task{Step::Sight, play.side(unit), unit, target}
                                     : fireTask(play, unit, target, shot, Firing::Aimed)});
    });
}

void doubtRolled(Play& play, const Task& task, const Dice& dice) {
    if (const std::optional<Shot> shot = shotOf(play, task); sightRolled(play, task, dice) && shot) {
        play.schedule({fireTask(play, task.unit, task.target, *shot, Firing::Aimed)});
    }
}

void fireRolled(Play& play, const Task& task, const Dice& dice) {
    const std::optional<Shot> shot = shotOf(play, task);
    if (!shot) {
        return;
    }
    const bool overrun = firingOf(task) >= Firing::Overrun;
    const int hits = hitsFrom(*shot, dice);
    Event event{.what = Happening::Fired,
                .rule = shot->modifier ? "M23" : "M10",
                .unit = task.unit,
                .target = task.target,
                .count = hits,
                .length = shot->range,
                .dice = dice,
                .successes = shot->hits,
                .subject = shot->weapon->name,
                .inCover = shot->inCover,
                .modifier = shot->modifier,
                .defensive = firingOf(task) == Firing::Defensive,
                .byDice = overrun};
    if (event.defensive || overrun) {
        event.rule = overrun ? "M29" : "M22";
    }
    if (const std::optional<Segment> line = shot->line) {
        event.path = {line->from, line->to};
    }
    play.report(event);
    if (hits > 0 && !shot->saves.empty()) {
        play.schedule({{Step::Save, play.side(task.target), task.unit, task.target, hits, {}, task.stage}});
    } else {
        takeHits(play, task, hits);
    }
}

void savesRolled(Play& play, const Task& task, const Dice& dice) {
    const Shot shot = shotOf(play, task).value_or(Shot{});
    const int saved = shot.saves.countIn(dice);
    play.report({.what = Happening::SavesRolled,
                 .rule = play.option("savingRolls") ? "M15" : "E4",
                 .unit = task.target,
                 .count = saved,
                 .dice = dice,
                 .successes = shot.saves,
                 .inCover = shot.inCover});
    takeHits(play, task, task.count - saved);
}

Verdict answerHits(Play& play, const Command& command) {
    const Task task = play.state().agenda.back();
    const bool gives = command.verb == Verb::GiveGround;
    if ((!gives && command.verb != Verb::Pass) || (command.unit != noUnit && command.unit != task.unit)) {
        return refuse("M24", say("First choose whether {} gives ground or stands", play.name(task.unit)));
    }
    play.edit().agenda.pop_back();
    loseToFire(play, task.unit, task.count - (gives ? 1 : 0));
    if (gives && play.onTable(task.unit)) {
        fallBack(play, {.what = Happening::GaveGround, .rule = "M24", .unit = task.unit}, task.path.back());
    }
    return {};
}

} // namespace sandtable::morschauser
