// Why a place was chosen, in words: whichever source of its merit gains most over staying put.
#include "ai/judgement/intent_scorer.h"

#include "core/speech.h"
#include "game/scheme_words.h"
#include "model/secrets.h"

#include <fmt/format.h>

namespace sandtable::ai {
namespace {

enum class MeritSource : std::uint8_t { Objectives, Safety, Exit, Pressure, Comfort, Duty, Part };

/// An objective is spoken of as contested when an enemy is likelier than this to be in it.
constexpr double likelyGuarded = 0.5;

MeritSource greatestGain(const Merit& before, const Merit& after, const BattlePlan::Friend& unit) {
    const bool marchesForAims = unit.marchesForAims;
    const bool marchesForPart = unit.part && unit.wayToGoal == unit.part->way;
    const std::array gains{after.objectives + (marchesForAims || marchesForPart ? 0 : after.march) - before.objectives,
                           after.safety + after.stealth - before.safety - before.stealth,
                           after.exit - before.exit,
                           after.pressure - before.pressure,
                           after.comfort - before.comfort,
                           after.duty + (marchesForAims ? after.march : 0) - before.duty,
                           after.part + (marchesForPart ? after.march : 0)};
    return static_cast<MeritSource>(std::ranges::max_element(gains) - gains.begin());
}

/// A guess at a hidden enemy has no name to give.
bool canBeNamed(const Situation& now, const BattlePlan::Enemy& enemy) {
    return now.onTable(enemy.id) || enemy.offTable;
}

} // namespace

std::string IntentScorer::objectiveReason(const Intent& intent) const {
    const Claims claims = claimsOf(intent, {});
    if (claims.empty()) {
        return said("keep with the others");
    }
    const Claim& chief = *std::ranges::max_element(claims, {}, [&](const Claim& claim) {
        const Objective& objective = m_plan.now().scenario().objectives[claim.objective];
        const bool leavesIt =
            distance(intent.to.at, objective.at) > std::max(objective.radius, distance(m_unit.spot.at, objective.at));
        return std::pair(!leavesIt, claim.presence.claim);
    });
    const ObjectiveContest& contest = m_plan.contests()[chief.objective];
    const std::string& name = m_plan.now().scenario().objectives[chief.objective].name;
    if (m_plan.mustKeepQuiet(contest.secret)) {
        return said("follow its orders");
    }
    if (m_unit.tenure.onlySupports) {
        return say("fight for {}, though it cannot hold it", name);
    }
    if (chief.presence.guard <= 0) {
        return say("{} {}", contest.holder > 0 ? said("be near enough to defend") : said("close on"), name);
    }
    if (contest.holder > 0) {
        return say("hold {}", name);
    }
    if (contest.theirs.guard <= likelyGuarded) {
        return say("take {}", name);
    }
    const bool stronger = contest.ours.strength + chief.presence.strength > contest.theirs.strength;
    return contest.toTheStronger && stronger ? say("outnumber the enemy in {}", name) : say("contest {}", name);
}

/// `worst` is the enemy that was most to be feared at the old place, with its harm at the new one.
std::string IntentScorer::safetyReason(const NearbyEnemy* worst, bool intoCover) const {
    if (worst == nullptr || !canBeNamed(m_plan.now(), *worst->enemy)) {
        return said("keep clear of where the enemy may be");
    }
    const std::string& name = m_plan.now().name(worst->enemy->id);
    if (worst->harm <= 0) {
        return say("get out of reach of {}{}", name, m_recovery[0] > 0 ? said(", and recover") : "");
    }
    return say("{} {}", intoCover ? said("take cover from") : said("be less exposed to"), name);
}

std::string IntentScorer::pressureReason() const {
    if (m_quarry.enemy == nullptr) {
        return said("find a field of fire");
    }
    const auto givesAway = [&](const Aim& aim) {
        return m_plan.mustKeepQuiet(aim.secret) && aim.has(m_quarry.enemy->id);
    };
    if (std::ranges::any_of(m_plan.aims().all, givesAway)) {
        return said("follow its orders");
    }
    const Situation now = m_plan.now();
    return canBeNamed(now, *m_quarry.enemy) ? say("threaten {}", now.name(m_quarry.enemy->id))
                                            : said("get within reach of where the enemy may be");
}

std::string IntentScorer::partReason() const {
    if (!m_unit.part || m_plan.mustKeepQuiet(hasSecrets(m_plan.now().scenario(), m_plan.side()))) {
        return said("follow its orders");
    }
    return reasonOfPart(m_plan.study().rules(), *m_unit.part);
}

std::string reasonOfPart(const Rules& rules, const Part& part) {
    return say("make for {}", groundInWords(rules, part.to));
}

std::string IntentScorer::comfortReason(bool intoCover) const {
    if (intoCover) {
        return m_recovery[0] > 0 ? said("recover in cover") : said("get into cover");
    }
    return m_fieldsOfFire.empty() ? said("keep with the others") : said("command the objectives");
}

std::string IntentScorer::reasonFor(const Intent& intent) {
    if (intent.leaves) {
        return worthOfLeaving(intent.to) > 0 && leavesInSecret() ? said("follow its orders")
                                                                 : said("make for the exit");
    }
    Intent staying = intent;
    staying.to = m_unit.spot;
    staying.facing = intent.facing ? std::optional(m_plan.now().unit(m_unit.id).facing) : std::nullopt;
    lookAt(staying.to, staying.facing);
    const Merit before = merit(staying);
    const auto worst = std::ranges::max_element(
        m_enemies, {}, [](const NearbyEnemy& near) { return near.added * near.enemy->eagerness; });
    lookAt(intent.to, intent.facing);
    const bool intoCover = intent.to.inCover && !m_unit.spot.inCover;

    switch (greatestGain(before, merit(intent), m_unit)) {
    case MeritSource::Objectives:
        return objectiveReason(intent);
    case MeritSource::Safety:
        return safetyReason(worst == m_enemies.end() ? nullptr : &*worst, intoCover);
    case MeritSource::Exit:
        return said("make for the exit");
    case MeritSource::Pressure:
        return pressureReason();
    case MeritSource::Duty:
        return dutyReason(intent);
    case MeritSource::Part:
        return partReason();
    case MeritSource::Comfort:
        break;
    }
    return comfortReason(intoCover);
}

} // namespace sandtable::ai
