#include "ai/judgement/contest.h"

namespace sandtable::ai {

double Contest::value(const Doctrine& doctrine, double turnsLeft) const {
    // V2, for the end of this turn. An enemy that could walk in is the likelier to as time runs out.
    const double weAreIn = std::clamp(ours.guard, 0.0, 1.0);
    const double theyAreIn =
        std::clamp(std::max(theirs.guard, std::min(1.0, theirs.coming) * (0.4 + 0.5 / (1 + turnsLeft))), 0.0, 1.0);
    const double weTake = weAreIn * (1 - theyAreIn);
    const double theyTake = theyAreIn * (1 - weAreIn);
    const double present = weTake - theyTake + holder * (1 - weTake - theyTake);

    const double eventual =
        (ours.claim - theirs.claim + doctrine.possession * present) / (ours.claim + theirs.claim + doctrine.possession);
    const double soon = 1 / (1 + doctrine.foresight * turnsLeft);
    const double atTheEnd = soon * present + (1 - soon) * eventual;
    return prize * (turnsScoring > 0 ? present + turnsScoring * atTheEnd : atTheEnd);
}

Ambitions::Ambitions(const Atlas& atlas, const Doctrine& doctrine, Gait gait, Point from)
    : m_remoteness(doctrine.remoteness) {
    const std::vector<Objective>& objectives = atlas.rules().scenario().objectives;
    const auto away = [&](const Aim& aim) { return dot(aim.place->at - from, aim.place->at - from); };
    for (int i = 0; i < std::ssize(objectives); ++i) {
        const Aim aim{i, &objectives[i]};
        if (m_aims.size() < mostClaims) {
            m_aims.push_back(aim);
        } else if (Aim& farthest = *std::ranges::max_element(m_aims, {}, away); away(aim) < away(farthest)) {
            farthest = aim;
        }
    }
    for (Aim& aim : m_aims) {
        aim.way = gait == noGait ? nullptr : &atlas.wayToObjective(gait, aim.objective);
    }
}

Claims Ambitions::claimsFrom(const Spot& spot, int movesLeft, bool yetToMove, bool holds) const {
    Claims claims;
    double total = 0;
    for (const Aim& aim : m_aims) {
        const Point away = spot.at - aim.place->at;
        const bool inside = dot(away, away) <= aim.place->radius * aim.place->radius;
        const int travel = aim.way != nullptr ? std::max(1, aim.way->at(spot.post)) : Chart::never;
        const int eighths = inside ? 0 : travel;
        if (eighths != Chart::never && eighths <= movesLeft * eighthsInMove) {
            const double nearness = 1 / (1 + m_remoteness * eighths / eighthsInMove);
            claims.push_back(
                {aim.objective,
                 {nearness, inside && holds ? 1.0 : 0.0, yetToMove && eighths <= eighthsInMove ? 1.0 : 0.0}});
            total += nearness * nearness * nearness;
        }
    }
    // A unit can be in only one place, so its claim is shared out, most of it to the nearest.
    for (Claim& claim : claims) {
        const double nearness = claim.presence.claim;
        claim.presence.claim *= nearness * nearness * nearness / total;
    }
    return claims;
}

} // namespace sandtable::ai
