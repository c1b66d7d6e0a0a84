#pragma once

#include "ai/match.h"
#include "campaign/progress.h"

/// Campaigns, or single battles of one, fought by the computer.
namespace sandtable::campaign {

/// Plays the game to its end, or until `goOn` is false. Whoever has no computer gets the `standIn`.
void fightOut(Game& game, const ai::PlayerFactory& factory, ComputerPlayer standIn,
              const std::function<bool()>& goOn = {});

/// What many playings of a campaign came to.
struct TrialResult {
    struct BattleTally {
        int fought = 0;
        PerSide<int> wins;
        int givenUp = 0;
        int unitsWithdrawn = 0;
    };

    int games = 0;
    PerSide<int> wins;
    /// Those in which the first battle had a loser, and those that this side went on to win.
    int firstBattlesLost = 0;
    int comebacks = 0;
    std::vector<BattleTally> battles;

    int draws() const { return games - wins.red - wins.blue; }
    double meanBattles() const;
    void add(const Progress& finished);
};

/// Plays on from `start`, as `ai::playMatch` does with a game.
TrialResult playTrials(const Progress& start, const ai::MatchOptions& options,
                       const std::function<bool(int)>& onProgress = {});

} // namespace sandtable::campaign
