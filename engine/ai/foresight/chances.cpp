#include "ai/foresight/chances.h"

#include "ai/foresight/chance_net.h"

namespace sandtable::ai {

ChanceEstimator::ChanceEstimator(const GroundStudy& study, const Tactics& tactics, std::optional<Side> reader)
    : m_study(study), m_combat(study.rules(), plainWeights, tactics.attackEstimator(study.rules()), reader) {}

double ChanceEstimator::redChance(const State& state) {
    if (state.result) {
        return state.result->winner ? static_cast<double>(state.result->winner == Side::Red) : 0.5;
    }
    return fittedChanceNet().redChance(signsIn(state));
}

} // namespace sandtable::ai
