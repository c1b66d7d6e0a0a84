#pragma once

#include "ai/strategy/appreciation.h"
#include "ai/tactics/tactics.h"

namespace sandtable::ai {

/// Estimates who will win from a position, without playing it out. One thread at a time may use it.
class ChanceEstimator {
public:
    /// What is measured of a position, each as Red's less Blue's.
    using Signs = std::array<double, 25>;

    /// With a `reader`, units that are a secret from it count for nothing.
    ChanceEstimator(const GroundStudy& study, const Tactics& tactics, std::optional<Side> reader = std::nullopt);

    /// A draw counts as half. The game must be over or waiting for a decision, with no unit hidden.
    double redChance(const State& state);
    /// `lab fit` weighs these.
    Signs signsOf(const State& state);

private:
    const GroundStudy& m_study;
    Doctrine m_doctrine;
    CombatEstimates m_combat;
};

} // namespace sandtable::ai
