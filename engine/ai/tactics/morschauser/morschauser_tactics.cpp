#include "ai/tactics/morschauser/morschauser_tactics.h"

#include "ai/tactics/morschauser/attacks.h"
#include "ai/tactics/morschauser/morschauser_commander.h"

namespace sandtable::ai {
namespace {

constexpr Doctrine normalAtMorschauser{.caution = 0.9, .cautionAhead = 0.5};

// These are `planless`'s, and must not change.
constexpr Doctrine onAFreeTable{.lastPoint = 0.7,
                                .offence = 0.76,
                                .toughness = 0.28,
                                .caution = 1.9,
                                .cautionAhead = 0.2,
                                .spread = 0.07,
                                .slack = 0.38,
                                .threat = 0.063,
                                .threatAhead = 0.19,
                                .aim = 0.046,
                                .approach = 0.37,
                                .points = 0.29,
                                .remoteness = 0.055,
                                .possession = 0.072,
                                .foresight = 2.0,
                                .lateness = 1.2,
                                .fightingTurns = 1.8,
                                .needWhenLevel = 0.22,
                                .urgency = 0.22,
                                .march = 0.13,
                                .cover = 0.01,
                                .recovery = 1.1,
                                .spotting = 0.49,
                                .cohesion = 0.026,
                                .overwatch = 0.086};
constexpr Doctrine onTheGrid{.lastPoint = 0.1,
                             .offence = 0.42,
                             .toughness = 0.39,
                             .caution = 1.2,
                             .cautionAhead = 0.3,
                             .spread = 0.14,
                             .threat = 0.061,
                             .threatAhead = 0.54,
                             .aim = 0.039,
                             .approach = 0.42,
                             .points = 0.19,
                             .remoteness = 0.1,
                             .possession = 0.31,
                             .foresight = 2.5,
                             .lateness = 0.37,
                             .fightingTurns = 3.6,
                             .needWhenLevel = 0.47,
                             .urgency = 0.56,
                             .march = 0.11,
                             .cover = 0.034,
                             .recovery = 0.43,
                             .spotting = 0.49,
                             .cohesion = 0.065,
                             .overwatch = 0.035};

Doctrine fittedTo(const Mechanisms& mechanisms, Doctrine doctrine) {
    // Nobody has two goes running, so every go lies between the two cases.
    if (mechanisms.sequence == Sequence::Alternate || mechanisms.sequence == Sequence::Cards) {
        doctrine.caution = doctrine.cautionAhead = std::sqrt(doctrine.caution * doctrine.cautionAhead);
        doctrine.threat = doctrine.threatAhead = std::sqrt(doctrine.threat * doctrine.threatAhead);
    }
    return doctrine;
}

class MorschauserTactics final : public Tactics {
public:
    std::unique_ptr<Commander> commander(const GroundStudy& study, const Doctrine& doctrine, Side side,
                                         Random random) const override {
        return std::make_unique<MorschauserCommander>(study, doctrine, side, random, morschauserAttacks);
    }

    AttackEstimator attackEstimator(const Rules& /*rules*/) const override { return morschauserAttacks; }

    Doctrine normalWeights(const RuleTable& rules) const override {
        return fittedTo(rules.mechanisms, normalAtMorschauser);
    }

    Doctrine planlessWeights(const RuleTable& rules) const override {
        return fittedTo(rules.mechanisms, rules.lengths().inCells() ? onTheGrid : onAFreeTable);
    }
};

} // namespace

const Tactics& morschauserTactics() {
    static const MorschauserTactics tactics;
    return tactics;
}

} // namespace sandtable::ai
