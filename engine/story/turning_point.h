#pragma once

#include "story/record.h"

namespace sandtable::story {

/// The turn in which the winner took a lead that it never lost. For a lead in strength it is the first turn of that
/// lead in which the loser lost a unit, if there is one.
struct TurningPoint {
    enum class Measure : std::uint8_t {
        /// The score, had the game ended with that turn.
        Points,
        /// The share of its starting strength that each side had left, in whole percent.
        Strength
    };

    Measure measure = Measure::Points;
    int turn = 0;
    /// By that measure, at the end of the turn before and of this one.
    PerSide<int> before;
    PerSide<int> after;
    /// The objectives that score every turn, and scored for the winner in this one.
    std::vector<int> paid;
};

/// In strength, nothing less than this many percent counts as a lead.
inline constexpr int clearLead = 10;

/// How the sides stood at the end of a turn.
PerSide<int> standingAfter(const Record& record, int turn, TurningPoint::Measure measure);
bool decidedOnPoints(const Result& result);

/// It goes by points if they decided the game, unless the winner had led on points from before the first loss; and
/// otherwise by strength. There is none if the winner led from the start or did not lead at the end, nor in a game that
/// is drawn, unfinished or recorded only in part.
std::optional<TurningPoint> turningPointOf(const Record& record);

} // namespace sandtable::story
