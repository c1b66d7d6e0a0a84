#pragma once

#include "ai/foresight/signs.h"
#include "ai/tactics/tactics.h"

namespace sandtable::ai {

/// Estimates who will win from a position, without playing it out. One thread at a time may use it.
class ChanceEstimator {
public:
    /// With a `reader`, units that are a secret from it count for nothing.
    ChanceEstimator(const GroundStudy& study, const Tactics& tactics, std::optional<Side> reader = std::nullopt);

    /// A draw counts as half. The game must be over or waiting for a decision, with no unit hidden.
    double redChance(const State& state);
    Signs signsIn(const State& state) { return signsOf(m_study, m_combat, state); }

private:
    const GroundStudy& m_study;
    CombatEstimates m_combat;
};

} // namespace sandtable::ai
