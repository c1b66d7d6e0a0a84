#include "rules/morschauser/fire.h"

#include "core/speech.h"
#include "core/words.h"
#include "rules/morschauser/roster.h"
#include "rules/victory.h"

namespace sandtable::morschauser {

namespace {
/// One unit's view of one target: what all its weapons share.
class Aim {
public:
    Aim(const Situation& now, UnitId unit, UnitId target)
        : m_now(now), m_unit(unit), m_target(target), m_mark(now.stance(target)) {
        if (now.onTable(unit)) {
            m_firer = now.stance(unit);
            m_sight = now.sight(m_firer, m_mark);
        }
    }

    double rangeFor(const Weapon& weapon) const {
        return weapon.measuredByGap() ? gap(m_firer.tray, m_mark.tray) : m_sight.range;
    }

    bool reaches(const Weapon& weapon) const {
        const double range = rangeFor(weapon);
        return offTable() || (within(range, weapon.range) && within(weapon.minRange, range) &&
                              (weapon.over <= 0 || !within(range, weapon.over)));
    }

    tl::unexpected<Refusal> refuseRange(const Weapon& weapon) const {
        const double range = rangeFor(weapon);
        const bool tooFar = range > weapon.range;
        const double limit = tooFar ? weapon.range : std::max(weapon.minRange, weapon.over);
        return refuse("M9", say("{} is too {} for the {}: the {} is {}, and the {} is {}", m_now.name(m_target),
                                tooFar ? "far" : "near", weapon.name, weapon.measuredByGap() ? "gap" : "range",
                                m_now.lengths().against(range, limit), tooFar ? "most" : "least",
                                m_now.lengths().limit(limit)));
    }

    Checked<Shot> shotWith(const Weapon& weapon) const {
        Shot shot{.weapon = &weapon};
        shot.indirect = offTable() || (weapon.indirect && m_now.option("overheadFire"));
        if (const Verdict verdict = shot.indirect ? findSpotter(shot) : findClearLine(shot); !verdict) {
            return refusalOf(verdict);
        }
        shot.range = offTable() ? 0 : rangeFor(weapon);
        shot.cover = coverFrom(shot.indirect);
        loadDice(m_now, m_unit, !shot.cover.empty(), shot);
        return shot;
    }

    /// T6 and M12. Fire from off the table has no line for a wall to lie across.
    std::string_view coverFrom(bool indirect) const {
        if (m_mark.inCover || !offTable()) {
            if (const std::optional<int> patch = coverAgainst(m_now.table(), m_mark, m_firer.tray.centre)) {
                return m_now.table().typeOfPatch(*patch).name;
            }
        }
        const bool aimed = !indirect || (m_now.corrected(Correction::HullDown) && !offTable() && m_sight.visible());
        const bool hullDown =
            aimed && m_now.type(m_target).unitClass == UnitClass::Tank && m_mark.ground.level > m_firer.ground.level;
        return hullDown ? said("hull down") : "";
    }

private:
    bool offTable() const { return !m_now.onTable(m_unit); }

    /// M13 and M14.
    Verdict findSpotter(Shot& shot) const {
        if (!offTable()) {
            shot.line = m_sight.lines.front();
            if (m_sight.visible()) {
                return {};
            }
        }

        for (const UnitId spotter : m_now.traysOf(m_now.side(m_unit))) {
            if (maySpot(m_now, spotter, m_unit) && m_now.sight(m_now.stance(spotter), m_mark).visible()) {
                shot.spotter = spotter;
                return {};
            }
        }
        const bool observersOnly = offTable() && m_now.option("forwardObservers");
        return refuse(observersOnly ? "M14" : "M13",
                      say("No {} can see {}", observersOnly ? said("forward observer") : said("friendly unit"),
                          m_now.name(m_target)));
    }

    /// M9 and T9.
    Verdict findClearLine(Shot& shot) const {
        return m_now.lineOfFire(m_sight, m_unit, m_target, "M9").map([&](Segment line) { shot.line = line; });
    }

    const Situation& m_now;
    UnitId m_unit;
    UnitId m_target;
    Stance m_mark;
    Stance m_firer;
    Sight m_sight;
};

Verdict checkPair(const Situation& now, UnitId unit, UnitId target) {
    if (now.unit(unit).place != Place::OffTable) {
        if (Verdict verdict = now.checkOnTable(unit, "M9"); !verdict) {
            return verdict;
        }
    }
    if (now.type(unit).weapons.empty()) {
        return refuse("M2", say("{} has no weapon", now.name(unit)));
    }
    if (now.side(unit) == now.side(target)) {
        return refuse("M9", say("{} is a friend", now.name(target)));
    }
    return now.checkOnTable(target, "M9");
}

void takeHits(Play& play, UnitId target, int hits) {
    if (hits > 0) {
        inflict(play, target, hits, "M1");
    }
    if (!play.onTable(target)) {
        endIfWipedOut(play);
    }
}
} // namespace

Checked<Shot> planShot(const Situation& now, UnitId unit, UnitId target) {
    if (const Verdict verdict = checkPair(now, unit, target); !verdict) {
        return refusalOf(verdict);
    }
    const Aim aim(now, unit, target);
    std::optional<Checked<Shot>> best;
    // Of the weapons that are out of range, the one that misses by least explains the refusal.
    const Weapon* nearest = nullptr;
    const auto shortfall = [&](const Weapon& weapon) {
        return std::max(aim.rangeFor(weapon) - weapon.range, weapon.minRange - aim.rangeFor(weapon));
    };
    for (const Weapon& weapon : now.type(unit).weapons) {
        if (!weapon.harms.has(now.type(target).unitClass)) {
            continue;
        }
        if (!aim.reaches(weapon)) {
            nearest = nearest == nullptr || shortfall(weapon) < shortfall(*nearest) ? &weapon : nearest;
            continue;
        }
        const Checked<Shot> shot = aim.shotWith(weapon);
        if (!best || (shot && (!*best || shot->hits.chance() > (*best)->hits.chance()))) {
            best = shot;
        }
    }
    if (best) {
        return *best;
    }
    if (nearest != nullptr) {
        return aim.refuseRange(*nearest);
    }
    return refuse("M11", say("{} has no weapon that can harm {}", now.name(unit), now.name(target)));
}

std::string_view directCover(const Situation& now, UnitId unit, UnitId target) {
    return Aim(now, unit, target).coverFrom(false);
}

bool maySpot(const Situation& now, UnitId spotter, UnitId battery) {
    return now.onTable(spotter) &&
           (now.onTable(battery) || now.scenario().units[spotter].observer || !now.option("forwardObservers"));
}

bool mayFire(const Situation& now, UnitId unit) {
    const Deeds& deeds = now.unit(unit).deeds;
    return !deeds.fired && (!deeds.dismounted || now.type(unit).unitClass != UnitClass::Gun);
}

Verdict checkMayFire(const Situation& now, UnitId unit) {
    if (mayFire(now, unit)) {
        return {};
    }
    return now.unit(unit).deeds.fired
               ? refuse("M9", say("{} has already fired this turn", now.name(unit)))
               : refuse("M8", say("{} cannot fire in the turn when it is unlimbered", now.name(unit)));
}

void loadDice(const Situation& now, UnitId unit, bool inCover, Shot& shot) {
    shot.dice = now.option("fireDice") ? 1 : now.unit(unit).strength;
    shot.hits = inCover ? shot.weapon->hitsInCover : shot.weapon->hits;
    if (now.option("savingRolls")) {
        shot.saves = inCover ? now.numbers().saveInCoverOn : now.numbers().saveOn;
    }
}

Distribution lossesFrom(const Shot& shot, int targetStrength) {
    return capped(binomial(shot.dice, shot.hits.chance() * (1 - shot.saves.chance())), targetStrength);
}

Verdict fire(Play& play, UnitId unit, UnitId target) {
    return checkMayFire(play, unit).and_then([&] { return planShot(play, unit, target); }).map([&](const Shot& shot) {
        play.edit(unit).deeds.fired = true;
        play.schedule({{Step::Fire, play.side(unit), unit, target, shot.dice}});
    });
}

void fireRolled(Play& play, const Task& task, const Dice& dice) {
    // Nothing has moved since the command, so this is the shot that was checked then.
    const Checked<Shot> shot = planShot(play, task.unit, task.target);
    if (!shot) {
        return;
    }
    const int hits = shot->hits.countIn(dice);
    Event event{.what = Happening::Fired,
                .rule = "M10",
                .unit = task.unit,
                .target = task.target,
                .count = hits,
                .length = shot->range,
                .dice = dice,
                .successes = shot->hits,
                .subject = shot->weapon->name,
                .inCover = !shot->cover.empty()};
    if (const std::optional<Segment> line = shot->line) {
        event.path = {line->from, line->to};
    }
    play.report(event);
    if (hits > 0 && !shot->saves.empty()) {
        play.schedule({{Step::Save, play.side(task.target), task.unit, task.target, hits}});
    } else {
        takeHits(play, task.target, hits);
    }
}

void savesRolled(Play& play, const Task& task, const Dice& dice) {
    const Shot shot = planShot(play, task.unit, task.target).value_or(Shot{});
    const int saved = shot.saves.countIn(dice);
    play.report({.what = Happening::SavesRolled,
                 .rule = "M15",
                 .unit = task.target,
                 .count = saved,
                 .dice = dice,
                 .successes = shot.saves,
                 .inCover = !shot.cover.empty()});
    takeHits(play, task.target, task.count - saved);
}

} // namespace sandtable::morschauser
