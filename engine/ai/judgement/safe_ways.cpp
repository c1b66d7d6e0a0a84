#include "ai/judgement/safe_ways.h"

#include "ai/judgement/harm.h"

namespace sandtable::ai {
namespace {

/// A unit would go this many moves out of its way, rather than end one where it is sure to be destroyed.
constexpr double movesToAvoidDeath = 2;

std::vector<std::uint8_t> risksTo(const DutyBrief& brief, UnitId unit) {
    const StandingPlaces& places = brief.study.places();
    std::vector<double> tolls(places.count());
    for (const EnemyEstimate& estimate : brief.enemies) {
        const BattlePlan::Enemy enemy{estimate};
        const Attacks& attacks = brief.combat.attacks(brief.now.state(), enemy.id, unit);
        const DistanceMap& reach = enemy.menace->moved;
        for (int post = reach.first; post < reach.first + std::ssize(reach.values); ++post) {
            if (reach.reaches(post)) {
                tolls[post] +=
                    enemy.presence * harmFrom(brief.study, enemy, attacks, {spotAt(places, post)}, 1, enemy.pinned);
            }
        }
    }
    std::vector<std::uint8_t> risks;
    std::ranges::transform(tolls, std::back_inserter(risks), [](double toll) {
        return static_cast<std::uint8_t>(std::lround(levelled(toll) * movesToAvoidDeath * eighthsInMove));
    });
    return risks;
}

} // namespace

std::shared_ptr<const DistanceMap> safeWayTo(const DutyBrief& brief, UnitId unit, Goal goal) {
    const Gait gait = brief.study.gaitIn(brief.now.state(), unit);
    std::shared_ptr<const DistanceMap>& way = brief.tracker.wayRoundThem(
        brief.now.state().turn, {brief.now.scenario().units[unit].type, gait, goal.kind, goal.index});
    if (!way) {
        way = std::make_shared<const DistanceMap>(brief.study.wayAmongRisks(gait, goal, risksTo(brief, unit)));
    }
    return way;
}

double dangerAt(const DutyBrief& brief, UnitId unit, const EnemyEstimate& enemy, int post) {
    const Attacks& attacks = brief.combat.attacks(brief.now.state(), enemy.id, unit);
    return harmFrom(brief.study, BattlePlan::Enemy{enemy}, attacks, {spotAt(brief.study.places(), post)}, 1,
                    enemy.pinned);
}

} // namespace sandtable::ai
