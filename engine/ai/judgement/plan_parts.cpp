// How the side's scheme enters its plan for one go.
#include "ai/judgement/battle_plan.h"

namespace sandtable::ai {
namespace {

/// By role, what caution is multiplied by before the last leg. Those that only show themselves must not be caught.
constexpr std::array cautionOnTheWay{1.0, 1.0, 1.4, 1.2, 1.0, 1.0, 1.2, 0.7, 1.0};
constexpr double cautionOfRush = 0.7;
/// A unit that has a deed to do leaves it for its part only with this many moves in hand.
constexpr double slackForAPart = 1.5;
/// The share of the pull that guns and batteries feel, since they do their part from behind.
constexpr double pullOnSupport = 0.4;
/// In moves: how near to its point is near enough, on the way and at the end.
constexpr double leewayOnTheWay = 0.25;
constexpr double leewayAtTheEnd = 0.8;
/// A scheme is followed so much more strictly in the first turn, which sets its shape, and a designer's arrow always.
constexpr double greaterStrictness = 1.6;

} // namespace

std::optional<Part> BattlePlan::partOf(const Friend& unit, const Scheme& scheme, const Detachment& detachment) const {
    const bool drawn = scheme.kind == Scheme::Kind::Drawn;
    const bool early =
        !detachment.onLastLeg() || std::max(1, m_state.turn) < detachment.from || detachment.role == Role::Scout;
    const bool hunts = unit.duty != nullptr && unit.duty->kind == Duty::Kind::Hunt;
    const bool hasDeed = unit.duty != nullptr && !hunts && unit.duty->kind != Duty::Kind::Block;
    const bool busy = early ? hasDeed && unit.duty->slack < slackForAPart : hasDeed || hunts;
    // A defender's guards choose their own ground, so long as they stay within a move of what they guard.
    const bool takesPost = detachment.role == Role::Guard && !drawn && !scheme.defends;
    if (busy || unit.gait == noGait || !now().onTable(unit.id)) {
        return std::nullopt;
    }
    const double pace = m_study.mover(unit.gait).move;
    const Point to = pointAhead(detachment, m_state.turn);
    const DistanceMap& way = m_study.wayToward(unit.gait, to);
    if (!way.reaches(unit.spot.post)) {
        return std::nullopt;
    }
    const double strictness = drawn || m_state.turn <= 1 ? greaterStrictness : 1;
    const double lastPull = drawn ? doctrine().resolve : doctrine().followThrough;
    const bool supports = doesItsPartFromBehind(now().type(unit.id));
    const double lastCaution = detachment.role == Role::Rush ? cautionOfRush : 1;
    const double pull = (early ? strictness * doctrine().resolve : lastPull) * unit.worth *
                        (supports ? pullOnSupport : 1) * chanceOfAnotherTurn();
    // A hunter's way round is its way to its quarry, and so draws it as hard.
    return Part{.detachment = &detachment,
                .to = to,
                .leeway = pace * (early || takesPost ? leewayOnTheWay : leewayAtTheEnd),
                .way = &way,
                .pace = pace,
                .pull = hunts ? std::max(pull, unit.duty->pull * doctrine().zeal) : pull,
                .distraction = early || (drawn && m_need < 1) ? doctrine().distraction / strictness : 1,
                .caution = early ? cautionOnTheWay.at(static_cast<std::size_t>(detachment.role)) : lastCaution};
}

void BattlePlan::readScheme(const Scheme& scheme) {
    for (const Detachment& detachment : scheme.detachments) {
        for (const UnitId id : detachment.units) {
            if (indexOf(id) < 0) {
                continue;
            }
            Friend& unit = m_friends[indexOf(id)];
            unit.guards = detachment.role == Role::Guard;
            unit.part = partOf(unit, scheme, detachment);
            // On its last leg a detachment is free to make for any objective that the side lacks.
            const bool aimsAtOnePlace =
                !detachment.onLastLeg() || scheme.kind == Scheme::Kind::Drawn || detachment.role == Role::Guard;
            if (unit.part && unit.wayToGoal != nullptr && !unit.marchesForAims && aimsAtOnePlace &&
                unit.part->movesFrom(unit.spot) > 0) {
                unit.wayToGoal = unit.part->way;
            }
        }
    }
}

} // namespace sandtable::ai
