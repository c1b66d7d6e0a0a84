#pragma once

#include "ai/ground/ground_study.h"
#include "model/scheme.h"

namespace sandtable::ai {

/// What the side's scheme asks of one unit in this go.
struct Part {
    const Detachment* detachment = nullptr;
    /// Where it is wanted, and within how many inches.
    Point to;
    double leeway = 0;
    const DistanceMap* way = nullptr;
    double pace = 1;
    /// The merit of each move nearer.
    double pull = 0;
    /// The share of their usual pull that other things have on it.
    double distraction = 1;
    /// What its caution is multiplied by.
    double caution = 1;

    /// The way leads only to within a few inches.
    double movesFrom(const Spot& spot) const {
        const double straight = distance(spot.at, to) / pace;
        return std::max(0.0, std::max(movesOf(way->at(spot.post)), straight) + straight / 8 - leeway / pace);
    }
};

/// For a move that is made for the part above all, in words that follow "To".
std::string reasonOfPart(const Rules& rules, const Part& part);

/// The point that a detachment is making for, or waiting at, in that turn.
inline Point pointAhead(const Detachment& detachment, int turn) {
    return detachment.path[std::max(1, turn) < detachment.from ? 0 : detachment.leg];
}

} // namespace sandtable::ai
