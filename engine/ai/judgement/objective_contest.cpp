#include "ai/judgement/objective_contest.h"

#include "ai/judgement/nearest_few.h"
#include "rules/victory.h"

namespace sandtable::ai {
namespace {

/// The chance that an enemy which could walk in does: this much early on, and that much more in the last turn.
constexpr double chanceOfComing = 0.4;
constexpr double lastTurnChanceOfComing = 0.5;

/// The share of its claim that is left to a unit which can only clear the way for others.
constexpr double claimOfSupport = 0.4;
/// The share of its strength at which a unit that could walk in is counted.
constexpr double strengthOfComer = 0.6;
/// By the end of the turn a lead in strength may be out by about this share of all the strength inside.
constexpr double doubtInStrength = 0.06;

/// The chance that the first strength turns out to be the greater, when they are at least a point apart.
double chanceOfOutnumbering(double strength, double other) {
    const double doubt = doubtInStrength * std::max(1.0, strength + other);
    return 1 / (1 + std::exp((other + 0.5 - strength) / doubt));
}

/// How the objective should stand at the end of this turn: from -1 if it is sure to be theirs, to 1.
double holdAfterThisTurn(const ObjectiveContest& contest, double turnsLeft) {
    const double theyCome =
        std::min(1.0, contest.theirs.coming) * (chanceOfComing + lastTurnChanceOfComing / (1 + turnsLeft));
    const double weAreIn = std::clamp(contest.ours.guard, 0.0, 1.0);
    const double theyAreIn = std::clamp(std::max(contest.theirs.guard, theyCome), 0.0, 1.0);
    double weTake = weAreIn * (1 - theyAreIn);
    double theyTake = theyAreIn * (1 - weAreIn);
    if (const double bothAreIn = weAreIn * theyAreIn; contest.toTheStronger && bothAreIn > 0) {
        weTake += bothAreIn * chanceOfOutnumbering(contest.ours.strength, contest.theirs.strength);
        theyTake += bothAreIn * chanceOfOutnumbering(contest.theirs.strength, contest.ours.strength);
    }
    return weTake - theyTake + contest.holder * (1 - weTake - theyTake);
}

double cubed(double x) { return x * x * x; }

} // namespace

double ObjectiveContest::value(const Doctrine& doctrine, double turnsLeft) const {
    const double present = holdAfterThisTurn(*this, turnsLeft);
    const double eventual =
        (ours.claim - theirs.claim + doctrine.possession * present) / (ours.claim + theirs.claim + doctrine.possession);
    const double soon = 1 / (1 + doctrine.foresight * turnsLeft);
    const double atTheEnd = soon * present + (1 - soon) * eventual;
    return prize * (turnsScoring > 0 ? present + turnsScoring * atTheEnd : atTheEnd);
}

Tenure::Tenure(const Situation& now, UnitId unit, UnitId passenger)
    : strength(claimOn(now, unit)),
      onlySupports(strength == 0 && now.type(unit).armed() && (passenger == noUnit || claimOn(now, passenger) == 0)) {}

void Tenure::qualify(Claims& claims) const {
    if (onlySupports) {
        for (Claim& claim : claims) {
            claim.presence = {.claim = claim.presence.claim * claimOfSupport};
        }
    }
    weigh(claims);
}

void Tenure::weigh(Claims& claims) const {
    for (Claim& claim : claims) {
        claim.presence.strength = strength * std::max(claim.presence.guard, strengthOfComer * claim.presence.coming);
    }
}

NearbyObjectives::NearbyObjectives(const GroundStudy& study, const Doctrine& doctrine, Gait gait, Point from)
    : m_remoteness(doctrine.remoteness) {
    const std::vector<Objective>& objectives = study.rules().scenario().objectives;
    const auto away = [&](const Goal& goal) { return dot(goal.place->at - from, goal.place->at - from); };
    for (int i = 0; i < std::ssize(objectives); ++i) {
        keepIfAmongNearest(m_goals, Goal{i, &objectives[i]}, away);
    }
    for (Goal& goal : m_goals) {
        goal.way = gait == noGait ? nullptr : &study.wayToObjective(gait, goal.objective);
    }
}

Claims NearbyObjectives::claimsFrom(const Spot& spot, int movesLeft, bool yetToMove, bool holds) const {
    Claims claims;
    double total = 0;
    for (const Goal& goal : m_goals) {
        const Point away = spot.at - goal.place->at;
        const bool inside = dot(away, away) <= goal.place->radius * goal.place->radius;
        const int travel = goal.way != nullptr ? std::max(1, goal.way->at(spot.post)) : DistanceMap::never;
        const int eighths = inside ? 0 : travel;
        if (eighths != DistanceMap::never && eighths <= movesLeft * eighthsInMove) {
            const double nearness = 1 / (1 + m_remoteness * eighths / eighthsInMove);
            const bool guards = inside && holds;
            const bool mayCome = yetToMove && eighths <= eighthsInMove;
            claims.push_back({goal.objective, {nearness, guards ? 1.0 : 0.0, mayCome ? 1.0 : 0.0}});
            total += cubed(nearness);
        }
    }
    // A unit can be in only one place, so its claim is shared out, most of it to the nearest.
    for (Claim& claim : claims) {
        claim.presence.claim *= cubed(claim.presence.claim) / total;
    }
    return claims;
}

} // namespace sandtable::ai
