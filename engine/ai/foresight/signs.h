#pragma once

#include "ai/ground/ground_study.h"
#include "ai/judgement/combat_estimates.h"

namespace sandtable::ai {

/// What is measured of a position, to judge who will win it. Most lie between -1 and 1.
struct Signs {
    static constexpr std::size_t ofASide = 37;
    static constexpr std::size_t ofTheBattle = 9;

    PerSide<std::array<float, ofASide>> sides{};
    std::array<float, ofTheBattle> battle{};
};

/// The game must be waiting for a decision, with no unit hidden.
Signs signsOf(const GroundStudy& study, CombatEstimates& combat, const State& state);

} // namespace sandtable::ai
