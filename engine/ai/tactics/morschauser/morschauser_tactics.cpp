#include "ai/tactics/morschauser/morschauser_tactics.h"

#include "ai/tactics/morschauser/attacks.h"
#include "ai/tactics/morschauser/morschauser_commander.h"

namespace sandtable::ai {
namespace {

constexpr Doctrine normalAtMorschauser{.offence = 0.4,
                                       .toughness = 0.4,
                                       .caution = 1.15,
                                       .cautionAhead = 0.33,
                                       .threat = 0.1,
                                       .threatAhead = 0.3,
                                       .approach = 0.27,
                                       .points = 0.45,
                                       .remoteness = 0.3,
                                       .possession = 0.25,
                                       .foresight = 1.3,
                                       .fightingTurns = 4,
                                       .urgency = 0.55,
                                       .hunger = 1.2};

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

// docs/performance.md says how these were found.
constexpr Doctrine hardOnAFreeTable{.lastPoint = 0.87,
                                    .offence = 0.35,
                                    .toughness = 0.27,
                                    .caution = 1.8,
                                    .cautionAhead = 0.15,
                                    .spread = 0.07,
                                    .slack = 0.36,
                                    .threat = 0.077,
                                    .threatAhead = 0.23,
                                    .aim = 0.052,
                                    .approach = 0.29,
                                    .points = 0.4,
                                    .remoteness = 0.14,
                                    .possession = 0.1,
                                    .foresight = 2.5,
                                    .lateness = 1.1,
                                    .fightingTurns = 2.8,
                                    .needWhenLevel = 0.19,
                                    .urgency = 0.26,
                                    .march = 0.11,
                                    .cover = 0.013,
                                    .recovery = 1.4,
                                    .spotting = 0.46,
                                    .cohesion = 0.028,
                                    .overwatch = 0.09,
                                    .breaking = 0.63,
                                    .lastWord = 1.4,
                                    .ground = 0.33,
                                    .followThrough = 0.026,
                                    .richTarget = 1.7,
                                    .guardedTarget = 1.3,
                                    .farTarget = 1.7,
                                    .cautionAtOdds = 0.63,
                                    .hunger = 1.4,
                                    .silencing = 1.1,
                                    .zeal = 0.84,
                                    .denial = 0.79};
constexpr Doctrine hardOnTheGrid{.lastPoint = 0.12,
                                 .offence = 0.32,
                                 .toughness = 0.36,
                                 .caution = 1.4,
                                 .cautionAhead = 0.29,
                                 .spread = 0.13,
                                 .threat = 0.048,
                                 .threatAhead = 0.51,
                                 .aim = 0.031,
                                 .approach = 0.42,
                                 .points = 0.24,
                                 .remoteness = 0.11,
                                 .possession = 0.26,
                                 .foresight = 2.7,
                                 .lateness = 0.31,
                                 .fightingTurns = 3.3,
                                 .needWhenLevel = 0.51,
                                 .urgency = 0.57,
                                 .march = 0.13,
                                 .cover = 0.033,
                                 .recovery = 0.45,
                                 .spotting = 0.54,
                                 .cohesion = 0.062,
                                 .overwatch = 0.034,
                                 .breaking = 0.49,
                                 .lastWord = 1.3,
                                 .ground = 0.29,
                                 .followThrough = 0.025,
                                 .richTarget = 2.4,
                                 .guardedTarget = 0.84,
                                 .cautionAtOdds = 1.1,
                                 .hunger = 1.4,
                                 .silencing = 1.1,
                                 .zeal = 0.9,
                                 .denial = 0.87};

class MorschauserTactics final : public Tactics {
public:
    std::unique_ptr<Commander> commander(const GroundStudy& study, const Doctrine& doctrine, Side side,
                                         Random random) const override {
        return std::make_unique<MorschauserCommander>(study, doctrine, side, random, morschauserAttacks);
    }

    AttackEstimator attackEstimator(const Rules& /*rules*/) const override { return morschauserAttacks; }

    bool areWellStudied() const override { return true; }
    Doctrine normalWeights(const RuleTable& /*rules*/) const override { return normalAtMorschauser; }

    Doctrine hardWeights(const RuleTable& rules) const override {
        return rules.lengths().inCells() ? hardOnTheGrid : hardOnAFreeTable;
    }

    Doctrine planlessWeights(const RuleTable& rules) const override {
        return rules.lengths().inCells() ? onTheGrid : onAFreeTable;
    }

    Doctrine fittedTo(const RuleTable& rules, Doctrine weights) const override {
        // Nobody has two goes running, so every go lies between the two cases.
        if (rules.mechanisms.sequence == Sequence::Alternate || rules.mechanisms.sequence == Sequence::Cards) {
            weights.caution = weights.cautionAhead = std::sqrt(weights.caution * weights.cautionAhead);
            weights.threat = weights.threatAhead = std::sqrt(weights.threat * weights.threatAhead);
        }
        return weights;
    }
};

} // namespace

const Tactics& morschauserTactics() {
    static const MorschauserTactics tactics;
    return tactics;
}

} // namespace sandtable::ai
