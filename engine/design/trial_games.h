#pragma once

#include "ai/match.h"

namespace sandtable::design {

/// Matches of `normal` against itself in scenarios that differ only in strengths and turns. They share one study of the
/// ground, which can cost more than a short match does.
class TrialGames {
public:
    explicit TrialGames(const std::shared_ptr<const Rules>& first);

    /// Its rules must have the first's `Space`. `onGame` is called by one thread at a time, and stops the match by
    /// returning false.
    ai::MatchResult play(const std::shared_ptr<const Rules>& rules, int games, std::uint64_t seed,
                         const std::function<bool()>& onGame) const;

private:
    std::shared_ptr<const ai::GroundStudy> m_study;
};

} // namespace sandtable::design
