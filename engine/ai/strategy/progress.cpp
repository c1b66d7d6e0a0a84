#include "ai/strategy/progress.h"

#include "ai/judgement/part.h"

namespace sandtable::ai {
namespace {

/// In moves: a detachment has got to a point when half its units are this near.
constexpr double movesOfArrival = 0.9;
/// An attack stops going round or waiting when it has only this many goes to spare.
constexpr double goesToSpare = 1.5;
/// The share of a scheme's strength whose loss sends in the reserve, and that ends the scheme.
constexpr double lossForReserve = 0.12;
constexpr double lossOfFailure = 0.45;

/// Of the detachment's middle unit; none if it has none on the table.
std::optional<double> movesOfDetachment(const Detachment& detachment, const Appreciation& view, Point to) {
    std::vector<double> moves;
    for (const UnitId id : detachment.units) {
        if (const Appreciation::Force* unit = view.own(id); unit != nullptr && unit->present && unit->worth > 0) {
            moves.push_back(view.movesTo(*unit, to));
        }
    }
    std::ranges::sort(moves);
    return moves.empty() ? std::nullopt : std::optional(moves[(moves.size() - 1) / 2]);
}

double shareLost(const Scheme& scheme, const Appreciation& view) {
    int left = 0;
    for (const Detachment& detachment : scheme.detachments) {
        for (const UnitId id : detachment.units) {
            left += view.now.unit(id).strength;
        }
    }
    return scheme.strength > 0 ? 1 - 1.0 * left / scheme.strength : 0;
}

/// Whether every detachment of that role is gone, or is at most this far from its end with no turning left.
bool hasClosed(const Scheme& scheme, Role role, const Appreciation& view, double moves) {
    return std::ranges::all_of(scheme.detachments, [&](const Detachment& detachment) {
        const std::optional<double> left =
            detachment.role == role ? movesOfDetachment(detachment, view, detachment.path.back()) : std::nullopt;
        return !left || (detachment.onLastLeg() && *left <= moves);
    });
}

bool isUnderThreat(const Detachment& detachment, const Appreciation& view) {
    return std::ranges::any_of(
        detachment.units, [&](UnitId id) { return view.own(id) != nullptr && view.isThreatened(view.own(id)->at); });
}

bool mayGoOn(const Detachment& detachment, const Scheme& scheme, const Appreciation& view) {
    const bool arrived =
        movesOfDetachment(detachment, view, detachment.path[detachment.leg]).value_or(99) <= movesOfArrival;
    if (scheme.kind == Scheme::Kind::Drawn) {
        return arrived;
    }
    const bool bloodied = shareLost(scheme, view) >= lossForReserve;
    if (scheme.defends) {
        const bool atTheGates = std::ranges::any_of(view.theirs, [&](const Appreciation::Force& enemy) {
            return enemy.present && enemy.worth > 0 && distance(enemy.at, scheme.target) <= enemy.pace;
        });
        return bloodied || atTheGates ||
               (detachment.role == Role::Screen && arrived && isUnderThreat(detachment, view));
    }
    switch (detachment.role) {
    case Role::Pin:
        return bloodied || hasClosed(scheme, Role::Flank, view, 3);
    case Role::Feint:
        // A decoy that falls into its hands is worth keeping.
        return hasClosed(scheme, Role::Main, view, 1) && (view.prizeAt(detachment.path[1]) == nullptr || bloodied);
    case Role::Reserve:
        return bloodied || hasClosed(scheme, Role::Main, view, 1.5);
    default:
        return arrived || bloodied;
    }
}

/// T11: once the enemy is found, a scout is enlisted like any newcomer.
void recallScouts(Scheme& scheme, const Appreciation& view) {
    const bool found = std::ranges::any_of(view.theirs, &Appreciation::Force::present);
    std::erase_if(scheme.detachments, [&](const Detachment& detachment) {
        const bool done =
            detachment.role == Role::Scout &&
            (found || movesOfDetachment(detachment, view, detachment.path.back()).value_or(0) <= movesOfArrival);
        for (const UnitId id : done ? detachment.units : std::span<const UnitId>()) {
            scheme.strength = std::max(0, scheme.strength - view.now.unit(id).strength);
        }
        return done;
    });
}

} // namespace

void carryForward(Scheme& scheme, const Appreciation& view) {
    recallScouts(scheme, view);
    const int turn = view.now.state().turn;
    for (Detachment& detachment : scheme.detachments) {
        // Its troops have only now taken their places.
        if (scheme.turn == 0 && turn == 1 && scheme.kind != Scheme::Kind::Drawn && !detachment.units.empty() &&
            view.own(detachment.units.front()) != nullptr) {
            detachment.path.front() = view.own(detachment.units.front())->at;
        }
        const bool underWay = scheme.kind == Scheme::Kind::Drawn ? turn >= detachment.from : turn > 1;
        while (underWay && !detachment.onLastLeg()) {
            const bool late =
                !scheme.defends && scheme.kind != Scheme::Kind::Drawn &&
                movesOfDetachment(detachment, view, detachment.path.back()).value_or(0) + goesToSpare > view.goesLeft;
            if (!late && !mayGoOn(detachment, scheme, view)) {
                break;
            }
            ++detachment.leg;
        }
    }
}

std::optional<Scheme::Cause> causeToChange(const Scheme& scheme, const Appreciation& view) {
    using enum Scheme::Cause;
    const bool drawn = scheme.kind == Scheme::Kind::Drawn;
    const bool overdue = view.now.state().turn > scheme.due;
    if (scheme.defends) {
        if (!view.secure) {
            return Lost;
        }
        return scheme.kind != Scheme::Kind::Stand && shareLost(scheme, view) >= lossOfFailure ? std::optional(Losses)
                                                                                              : std::nullopt;
    }
    const Appreciation::Prize* target = view.prizeAt(scheme.target);
    if (view.secure && (!drawn || overdue || (target != nullptr && target->holder > 0))) {
        return Gained;
    }
    if (scheme.kind == Scheme::Kind::LastRush) {
        return std::nullopt;
    }
    if (!view.winning && view.goesLeft <= 2 && view.now.state().turn > 1) {
        return Time;
    }
    if (target != nullptr && target->holder > 0 && scheme.kind != Scheme::Kind::BroadFront && !view.secure) {
        return Gained;
    }
    if (shareLost(scheme, view) >= lossOfFailure && view.now.state().turn > scheme.turn + 1) {
        return Losses;
    }
    // A target that is no fixed place, such as the enemy itself, may have moved away.
    return overdue || (target == nullptr && !drawn && hasClosed(scheme, Role::Main, view, 1) &&
                       hasClosed(scheme, Role::Flank, view, 1))
               ? std::optional(Stalled)
               : std::nullopt;
}

} // namespace sandtable::ai
