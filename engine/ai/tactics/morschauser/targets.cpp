#include "ai/tactics/morschauser/targets.h"

#include "ai/judgement/harm.h"
#include "ai/tactics/morschauser/attacks.h"

namespace sandtable::ai {
namespace {

/// The study's ranges are for a tray of the usual size, so on a free table a shot is given these inches of doubt.
constexpr double doubtInRange = 0.5;
/// Added to a shot's gain for each whole toll, so that even one at a doomed enemy is taken.
constexpr double meritOfAnyShot = 1e-4;

/// Whether one of our other units sees the enemy from where it stands, and may spot for the battery.
bool isSpottedFor(const BattlePlan& plan, UnitId battery, const BattlePlan::Enemy& enemy) {
    const Situation now = plan.now();
    const double horizon = plan.study().horizon() + plan.study().places().spacing();
    std::optional<Stance> mark;
    return std::ranges::any_of(plan.friends(), [&](const BattlePlan::Friend& other) {
        const Point away = other.spot.at - enemy.spot.at;
        const bool tooFar = dot(away, away) > horizon * horizon && !std::isinf(now.numbers().spotting);
        if (other.id == battery || tooFar || !morschauser::maySpot(now, other.id, battery)) {
            return false;
        }
        mark = mark ? mark : now.stance(enemy.id);
        return now.sight(now.stance(other.id), *mark).visible();
    });
}

} // namespace

Targets::Targets(const BattlePlan& plan, const IntentScorer& scorer, std::span<const UnitId> barred)
    : m_plan(plan), m_now(plan.now()), m_places(plan.study().places()), m_scorer(scorer), m_unit(scorer.unit()) {
    if (!morschauser::mayFire(m_now, m_unit.id) || m_now.unit(m_unit.id).deeds.activated) {
        return;
    }
    const Tray here = m_now.tray(m_unit.id);
    for (const IntentScorer::NearbyEnemy& near : scorer.nearbyEnemies()) {
        if (near.enemy->seen && !near.ours->empty() && std::ranges::count(barred, near.enemy->id) == 0) {
            add(near, here);
        }
    }
}

void Targets::add(const IntentScorer::NearbyEnemy& near, const Tray& here) {
    const bool indirect = attackBy(*near.ours, Attack::Means::Indirect) != nullptr;
    Target target{&near, indirect && isSpottedFor(m_plan, m_unit.id, *near.enemy)};
    target.tollFromHere = mayHit(target, here, m_unit.spot) ? exactToll(m_now, target) : 0;
    if (m_now.mechanisms().onHit == OnHit::Pin) {
        target.tollOfAPoint = m_plan.combat().toll(target.id(), m_now.unit(target.id()).strength, {0, 1});
        target.pinning = worthOfPinning(m_plan, *near.enemy) * std::exp(-near.enemy->struck / target.tollOfAPoint);
    }
    m_targets.push_back(target);
}

const Targets::Target& Targets::of(UnitId enemy) const { return *std::ranges::find(m_targets, enemy, &Target::id); }

double Targets::roughToll(const Target& target, const Spot& spot) const {
    const BattlePlan::Enemy& enemy = target.enemy();
    const bool sees = enemy.menace->standing.reaches(spot.post);
    if (!sees && !target.spotted) {
        return 0;
    }
    const double doubt = m_places.onGrid() ? 0 : doubtInRange;
    const double range = m_places.rangeTo(spot, enemy.spot);
    double best = 0;
    for (const Attack& attack : *target.near->ours) {
        const bool inRange = range <= attack.most + doubt && range >= attack.least - doubt;
        if (attack.isFire() && inRange && (sees || attack.means == Attack::Means::Indirect)) {
            best = std::max(best, tollOn(attack, enemy.spot, spot));
        }
    }
    return best;
}

bool Targets::mayHit(const Target& target, const Tray& tray, const Spot& spot) const {
    if (!m_now.onTable(m_unit.id)) {
        return target.spotted;
    }
    const BattlePlan::Enemy& enemy = target.enemy();
    const auto beyond = [&](double range) {
        return distance(spot.at, enemy.spot.at) > range + tray.radius() + enemy.tray.radius();
    };
    const bool mustSeeItself = !target.spotted && target.near->ours->front().means == Attack::Means::Indirect;
    return !beyond(std::ranges::max(*target.near->ours, {}, &Attack::most).most) &&
           !(mustSeeItself && beyond(m_now.numbers().spotting));
}

double Targets::exactToll(const Situation& situation, const Target& target) const {
    const Checked<morschauser::Shot> shot = morschauser::planShot(situation, m_unit.id, target.id());
    return shot ? tollOfShot(m_plan.combat(), m_now, *shot, target.id()) : 0;
}

/// The hits of a shot are taken to be Poisson's.
double Targets::Target::gainOfPinning(double toll) const {
    return pinning <= 0 ? 0 : pinning * (1 - std::exp(-toll / tollOfAPoint)) * (1 - fatal(toll));
}

/// A shot at the enemy that it will then fight also makes the fight cheaper.
double Targets::gainOfShot(const Target& target, double toll, const PlannedAttack& contact) const {
    if (target.id() != contact.target) {
        return m_scorer.gain(*target.near, toll) + meritOfAnyShot * toll + target.gainOfPinning(toll) +
               m_scorer.worthOfAShotAt(*target.near);
    }
    return m_scorer.gain(*target.near, toll + contact.toll, -toll * contact.price) -
           m_scorer.gain(*target.near, contact.toll) + m_scorer.worthOfAShotAt(*target.near);
}

} // namespace sandtable::ai
