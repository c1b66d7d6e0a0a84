#include "ai/judgement/harm.h"

namespace sandtable::ai {
namespace {

/// The inches that going round to a flank adds to a move, on a free table.
constexpr double wayRoundToFlank = 2;
/// A go that is lost on the way to an objective matters half as much when this many turns are left.
constexpr double turnsThatForgiveDelay = 1.5;

/// A unit within this share of its radius from the middle of smoke is hidden from all sides.
constexpr double deepInSmoke = 0.55;
/// E6: the chance that an enemy which may move before it fires finds a line past smoke.
constexpr double chanceOfPassingSmoke = 0.6;

/// The share of the attack that any smoke lets through.
double shareThroughSmoke(const BattlePlan::Enemy& enemy, const Attack& attack, const ExposedPlace& place, bool pinned) {
    double share = 1;
    for (const Smoke& cloud :
         attack.isFire() && attack.means != Attack::Means::Close ? place.smoke : std::span<const Smoke>()) {
        if (distance(cloud.at, place.spot.at) < Smoke::radius * deepInSmoke) {
            return 0;
        }
        if (attack.means != Attack::Means::Indirect && cloud.blocks({enemy.spot.at, place.spot.at})) {
            share = pinned || attack.allowsNoMove() ? 0 : chanceOfPassingSmoke;
        }
    }
    return share;
}

bool isInside(const DistanceMap& ranges, const ExposedPlace& place, double most) {
    const int range = ranges.at(place.spot.post);
    return range != DistanceMap::never && range <= quartersInInch * most;
}

/// One that is only guessed at may face any way.
bool hasInArc(const GroundStudy& study, const BattlePlan::Enemy& enemy, const ExposedPlace& place) {
    const double arc = study.rules().scenario().rules.mechanisms.fireArc;
    return arc >= allRound || !enemy.seen || inArc(enemy.tray, place.spot.at, arc);
}

bool reachesWithNoMove(const GroundStudy& study, const BattlePlan::Enemy& enemy, const Attack& attack,
                       const ExposedPlace& place) {
    const auto range = [&] { return study.places().rangeTo(place.spot, enemy.spot); };
    switch (attack.means) {
    case Attack::Means::Indirect:
        return place.watched && (enemy.offTable || (range() <= attack.most && hasInArc(study, enemy, place)));
    case Attack::Means::Melee:
        return !attack.onFlank && range() <= attack.most;
    case Attack::Means::Run:
        return false;
    default:
        return isInside(enemy.menace->standing, place, attack.most + place.slack / 2) && hasInArc(study, enemy, place);
    }
}

bool reachesByMoving(const GroundStudy& study, const BattlePlan::Enemy& enemy, const Attack& attack,
                     const ExposedPlace& place) {
    const auto range = [&] { return study.places().rangeTo(place.spot, enemy.spot); };
    const auto move = [&] { return study.mover(enemy.gait).move; };
    switch (attack.means) {
    case Attack::Means::Indirect:
        return place.watched && (enemy.offTable || range() <= attack.most + move());
    case Attack::Means::Close:
    case Attack::Means::Melee:
        return isInside(enemy.menace->closed, place, attack.most + place.slack) &&
               (!attack.onFlank || mayReachFlank(study.places(), place.tray, enemy.spot.at, range(), move()));
    case Attack::Means::Run:
        return isInside(enemy.menace->run, place, attack.most + place.slack / 2);
    default:
        return isInside(enemy.menace->moved, place, attack.most + place.slack);
    }
}

} // namespace

bool mayReachFlank(const StandingPlaces& places, const Tray* victim, Point attacker, double range, double move) {
    return (victim != nullptr && !toTheFront(*victim, attacker)) ||
           range + (places.onGrid() ? 0 : wayRoundToFlank) <= move;
}

/// An enemy may add a melee to its best other attack.
double harmFrom(const GroundStudy& study, const BattlePlan::Enemy& enemy, const Attacks& attacks,
                const ExposedPlace& place, double stake, bool pinned) {
    double byMelee = 0;
    double otherwise = 0;
    for (const Attack& attack : attacks) {
        if (pinned || attack.allowsNoMove() ? reachesWithNoMove(study, enemy, attack, place)
                                            : reachesByMoving(study, enemy, attack, place)) {
            double& best = attack.means == Attack::Means::Melee ? byMelee : otherwise;
            const double exposed =
                place.smoke.empty() ? stake : stake * shareThroughSmoke(enemy, attack, place, pinned);
            best = std::max(best, tollOn(attack, place.spot, enemy.spot) * exposed -
                                      priceOf(attack, place.spot, enemy.spot) * enemy.stake);
        }
    }
    const bool doesBoth = study.rules().scenario().rules.mechanisms.moveAndFire;
    return std::min(doesBoth ? otherwise + byMelee : std::max(otherwise, byMelee), stake);
}

double worthOfPinning(const BattlePlan& plan, const BattlePlan::Enemy& enemy) {
    if (enemy.pinned || enemy.gait == noGait) {
        return 0;
    }
    double ifFree = 0;
    double ifPinned = 0;
    for (const BattlePlan::Friend& unit : plan.friends()) {
        if (plan.now().onTable(unit.id) && enemy.menace->moved.reaches(unit.intent.to.post)) {
            const ExposedPlace place{unit.intent.to, true};
            const Attacks& attacks = plan.attacks(enemy.id, unit.id);
            ifFree = std::max(ifFree, harmFrom(plan.study(), enemy, attacks, place, unit.stake, false));
            ifPinned = std::max(ifPinned, harmFrom(plan.study(), enemy, attacks, place, unit.stake, true));
        }
    }
    const bool arrived = std::ranges::any_of(enemy.claims, [](const Claim& claim) { return claim.presence.guard > 0; });
    const double delay = arrived ? 0 : plan.grip(enemy) / (1 + plan.turnsLeft() / turnsThatForgiveDelay);
    return enemy.eagerness * (plan.caution() * std::max(0.0, ifFree - ifPinned) + delay);
}

} // namespace sandtable::ai
