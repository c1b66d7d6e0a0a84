#pragma once

#include "model/situation.h"

/// E1: a side's mission as it stands, from the events that a reader knows of (see model/secrets.h).
namespace sandtable {

/// An event that would win the game or score, and has yet to.
struct MissionGoal {
    int event = 0;
    Side side = Side::Red;
    /// "to win", "for 3 points".
    std::string prize;
    /// "2 of 3 lorries away".
    std::string progress;
    /// How much of it is done, from 0 to 1.
    double share = 0;
    bool secret = false;
};

/// `now` must be the reader's view. Those that wait only for time are left to `timeLeft`.
std::vector<MissionGoal> goalsOf(const Situation& now, std::optional<Side> reader);
/// "4 turns left; after that, Blue wins". This turn is counted.
std::string timeLeft(const Situation& now, std::optional<Side> reader);

} // namespace sandtable
