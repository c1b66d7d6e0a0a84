#include "ai/tactics/morschauser/facings.h"

#include "ai/judgement/nearest_few.h"

namespace sandtable::ai {
namespace {

/// Two facings that differ by less than these degrees are as one.
constexpr double sameFacing = 10;
/// An enemy matters this much for being there at all, besides what each could do to the other.
constexpr double leastConcern = 0.02;
/// Enemies move, so the facing that is tried first, toward them all, has this in its favour.
constexpr double meritOfFacingAll = 0.004;

struct Concern {
    Point toward;
    double weight = 0;
};

double greatestToll(const Attacks& attacks) {
    return attacks.empty() ? 0 : std::ranges::max(attacks, {}, [](const Attack& each) { return each.toll[0]; }).toll[0];
}

} // namespace

Facings facingsWorthTrying(const Space& space, const IntentScorer& scorer, Point at) {
    boost::container::static_vector<Concern, Facings::static_capacity - 1> chief;
    Point whole;
    for (const IntentScorer::NearbyEnemy& near : scorer.nearbyEnemies()) {
        const Point away = near.enemy->spot.at - at;
        if (near.enemy->offTable || norm(away) < tolerance) {
            continue;
        }
        const double atStake = leastConcern + greatestToll(*near.ours) + greatestToll(*near.theirs);
        const Concern concern{normalised(away), near.enemy->presence * atStake / dot(away, away)};
        whole = whole + concern.toward * concern.weight;
        keepIfAmongNearest(chief, concern, [](const Concern& each) { return -each.weight; });
    }
    Facings facings;
    const auto offer = [&](Point toward) {
        const Tray tray = space.settled(Tray{at}.turnedTo(std::round(facingOf(toward))));
        if (std::ranges::none_of(
                facings, [&](double known) { return inArc(tray, tray.centre + directionOf(known), 2 * sameFacing); })) {
            facings.push_back(std::round(tray.facing()));
        }
    };
    if (!chief.empty()) {
        offer(whole);
    }
    for (const Concern& concern : chief) {
        offer(concern.toward);
    }
    return facings;
}

std::optional<double> bestFacing(const Situation& now, IntentScorer& scorer, Intent intent, UnitId shotAt) {
    std::optional<double> best;
    double most = 0;
    for (const double facing : facingsWorthTrying(now.space(), scorer, intent.to.at)) {
        if (shotAt != noUnit &&
            !inArc(Tray{intent.to.at}.turnedTo(facing), now.unit(shotAt).at, now.mechanisms().fireArc)) {
            continue;
        }
        intent.facing = facing;
        if (const double merit = scorer.score(intent); !best || merit > most + meritOfFacingAll) {
            best = facing;
            most = merit;
        }
    }
    return best;
}

UnitId enemyFacedBy(const BattlePlan& plan, const Tray& tray) {
    UnitId faced = noUnit;
    double most = 0;
    for (const BattlePlan::Enemy& enemy : plan.enemies()) {
        const Point away = enemy.spot.at - tray.centre;
        if (enemy.seen && toTheFront(tray, enemy.spot.at) && dot(away, tray.ahead) / dot(away, away) > most) {
            most = dot(away, tray.ahead) / dot(away, away);
            faced = enemy.id;
        }
    }
    return faced;
}

} // namespace sandtable::ai
