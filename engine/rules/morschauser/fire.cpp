#include "rules/morschauser/fire.h"

#include "core/speech.h"
#include "core/words.h"
#include "rules/doubtful_sight.h"

namespace sandtable::morschauser {

namespace {
/// E4.
void saveInABunker(const Situation& now, UnitId target, Shot& shot) {
    if (const Faces saves = now.bunkerSaves(target); !saves.empty()) {
        shot.saves = saves;
    }
}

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
        const bool traysCanTouch = m_now.lengths().shape != CellShape::Hex;
        return weapon.measuredByGap() && traysCanTouch ? gap(m_firer.tray, m_mark.tray) : m_sight.range;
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
        Verdict verdict = shot.indirect ? findSpotter(shot) : findClearLine(shot);
        if (verdict && !offTable()) {
            verdict = m_now.checkInArc(m_unit, m_target);
        }
        if (!verdict) {
            return refusalOf(verdict);
        }
        shot.range = offTable() ? 0 : rangeFor(weapon);
        shot.cover = coverFrom(shot.indirect);
        loadDice(m_now, m_unit, !shot.cover.empty(), shot);
        saveInABunker(m_now, m_target, shot);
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
        if (!offTable() && m_now.doubtfulLine(m_sight, m_firer, m_mark)) {
            shot.doubtful = true;
            return {};
        }
        const bool observersOnly = offTable() && m_now.option("forwardObservers");
        return refuse(observersOnly ? "M14" : "M13",
                      say("No {} can see {}", observersOnly ? said("forward observer") : said("friendly unit"),
                          m_now.name(m_target)));
    }

    /// M9 and T9.
    Verdict findClearLine(Shot& shot) const {
        const std::optional<Sight> lucky = m_now.doubtfulLine(m_sight, m_firer, m_mark);
        shot.doubtful = lucky.has_value();
        return m_now.lineOfFire(lucky ? *lucky : m_sight, m_unit, m_target, "M9").map([&](Segment line) {
            shot.line = line;
        });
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

/// What one of its dice may be expected to score, for choosing among a unit's weapons.
double hitsADie(const Shot& shot) {
    double hits = shot.hits.chance();
    if (shot.modifier) {
        hits = 0;
        for (int face = 1; face <= dieFaces; ++face) {
            hits += hitsFrom(shot, {face}) / static_cast<double>(dieFaces);
        }
    }
    return shot.doubtful ? hits * seenOn.chance() : hits;
}

void loadFaces(const Situation& now, bool inCover, Shot& shot) {
    shot.inCover = inCover;
    shot.hits = inCover ? shot.weapon->hitsInCover : shot.weapon->hits;
    if (now.option("savingRolls")) {
        shot.saves = inCover ? now.numbers().saveInCoverOn : now.numbers().saveOn;
    }
}

bool mayDefend(const Situation& now, UnitId unit) {
    return now.mechanisms().defensiveFire && !now.unit(unit).deeds.defended;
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
        if (!best || (shot && (!*best || hitsADie(*shot) > hitsADie(**best)))) {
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
    return !deeds.fired && (!deeds.dismounted || now.type(unit).unitClass != UnitClass::Gun) &&
           (!deeds.moved || now.mechanisms().moveAndFire);
}

Verdict checkMayFire(const Situation& now, UnitId unit) {
    if (mayFire(now, unit)) {
        return {};
    }
    if (now.unit(unit).deeds.fired) {
        return refuse("M9", say("{} has already fired this turn", now.name(unit)));
    }
    return now.mechanisms().moveAndFire
               ? refuse("M8", say("{} cannot fire in the turn when it is unlimbered", now.name(unit)))
               : refuse("M21", say("{} has moved, so it cannot fire this turn", now.name(unit)));
}

bool hasATarget(const Situation& now, UnitId unit) {
    const auto canHit = [&](UnitId enemy) { return now.knows(now.side(unit), enemy) && planShot(now, unit, enemy); };
    return mayFire(now, unit) && std::ranges::any_of(now.traysOf(enemyOf(now.side(unit))), canHit);
}

std::optional<Shot> defensiveShot(const Situation& now, UnitId unit, UnitId attacker) {
    if (!mayDefend(now, unit) || !now.sight(unit, attacker).visible()) {
        return std::nullopt;
    }
    const Checked<Shot> shot = planShot(now, unit, attacker);
    return shot ? std::optional(*shot) : std::nullopt;
}

std::optional<Shot> likelyDefensiveShot(const Situation& now, UnitId unit, UnitId attacker) {
    return mayDefend(now, unit) && now.checkInArc(unit, attacker) ? pointBlankShot(now, unit, attacker) : std::nullopt;
}

std::optional<Shot> pointBlankShot(const Situation& now, UnitId unit, UnitId attacker) {
    std::optional<Shot> best;
    for (const Weapon& weapon : now.type(unit).weapons) {
        Shot shot{.weapon = &weapon};
        loadDice(now, unit, false, shot);
        if (weapon.harms.has(now.type(attacker).unitClass) &&
            within(std::max(weapon.minRange, weapon.over), now.numbers().closeCombatGap) &&
            (!best || hitsADie(shot) > hitsADie(*best))) {
            best = shot;
        }
    }
    return best;
}

Shot overrunShot(const Situation& now, UnitId victim, bool inCover) {
    // For a table that has no MG of its own.
    static const Weapon usual{.name = "MG", .hits = {2, 4, 6}, .hitsInCover = {4, 6}};
    const std::vector<Weapon>& types = now.scenario().rules.weaponTypes;
    const auto mg = std::ranges::find(types, "mg", &Weapon::id);
    Shot shot{.weapon = mg == types.end() ? &usual : &*mg, .dice = now.unit(victim).strength};
    loadFaces(now, inCover, shot);
    saveInABunker(now, victim, shot);
    return shot;
}

void loadDice(const Situation& now, UnitId unit, bool inCover, Shot& shot) {
    const FireDice dice = now.mechanisms().fireDice;
    shot.dice = dice == FireDice::PerPoint ? now.unit(unit).strength : 1;
    loadFaces(now, inCover, shot);
    if (dice == FireDice::Score) {
        shot.modifier = shot.weapon->modifier;
        shot.hits = {};
        for (int face = std::max(1, 1 - shot.weapon->modifier); face <= dieFaces; ++face) {
            shot.hits.add(face);
        }
    }
}

int hitsFrom(const Shot& shot, const Dice& dice) {
    if (!shot.modifier) {
        return shot.hits.countIn(dice);
    }
    const int score = std::max(0, dice.front() + *shot.modifier);
    return shot.inCover ? (score + 1) / 2 : score;
}

Distribution lossesFrom(const Shot& shot, int targetStrength) {
    Distribution losses;
    if (shot.modifier) {
        losses.resize(hitsFrom(shot, {dieFaces}) + 1);
        for (int face = 1; face <= dieFaces; ++face) {
            const Distribution unsaved = binomial(hitsFrom(shot, {face}), 1 - shot.saves.chance());
            for (std::size_t lost = 0; lost < unsaved.size(); ++lost) {
                losses[lost] += unsaved[lost] / dieFaces;
            }
        }
    } else {
        losses = binomial(shot.dice, shot.hits.chance() * (1 - shot.saves.chance()));
    }
    return capped(shot.doubtful ? inDoubt(std::move(losses)) : std::move(losses), targetStrength);
}

} // namespace sandtable::morschauser
