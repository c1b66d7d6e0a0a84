#include "ai/judgement/doctrine.h"

namespace sandtable::ai {
namespace {

// The hard player's weights come from `lab tune`: see docs/performance.md.
constexpr Doctrine atShortSight{.lastPoint = 0.25,
                                .offence = 0.65,
                                .toughness = 0.32,
                                .caution = 1.3,
                                .cautionAhead = 0.24,
                                .spread = 0.1,
                                .slack = 0.6,
                                .threat = 0.045,
                                .threatAhead = 0.3,
                                .aim = 0.04,
                                .approach = 0.3,
                                .points = 0.16,
                                .remoteness = 0.07,
                                .possession = 0.15,
                                .foresight = 1.7,
                                .lateness = 1.2,
                                .fightingTurns = 3,
                                .needWhenLevel = 0.4,
                                .urgency = 0.45,
                                .march = 0.13,
                                .cover = 0.015,
                                .recovery = 0.55,
                                .spotting = 0.3,
                                .cohesion = 0.045};
constexpr Doctrine atLongSight{.lastPoint = 0.25,
                               .offence = 0.65,
                               .toughness = 0.32,
                               .caution = 1.3,
                               .cautionAhead = 0.24,
                               .spread = 0.1,
                               .slack = 0.6,
                               .threat = 0.045,
                               .threatAhead = 0.3,
                               .aim = 0.04,
                               .approach = 0.3,
                               .points = 0.16,
                               .remoteness = 0.07,
                               .possession = 0.15,
                               .foresight = 1.7,
                               .lateness = 1.2,
                               .fightingTurns = 3,
                               .needWhenLevel = 0.4,
                               .urgency = 0.45,
                               .march = 0.13,
                               .cover = 0.015,
                               .recovery = 0.55,
                               .spotting = 0.3,
                               .cohesion = 0.045};
constexpr Doctrine onTheGrid{.lastPoint = 0.25,
                             .offence = 0.65,
                             .toughness = 0.32,
                             .caution = 1.3,
                             .cautionAhead = 0.24,
                             .spread = 0.1,
                             .slack = 0.6,
                             .threat = 0.045,
                             .threatAhead = 0.3,
                             .aim = 0.04,
                             .approach = 0.3,
                             .points = 0.16,
                             .remoteness = 0.07,
                             .possession = 0.15,
                             .foresight = 1.7,
                             .lateness = 1.2,
                             .fightingTurns = 3,
                             .needWhenLevel = 0.4,
                             .urgency = 0.45,
                             .march = 0.13,
                             .cover = 0.015,
                             .recovery = 0.55,
                             .spotting = 0.3,
                             .cohesion = 0.045};
constexpr Doctrine forMacDuff{.threat = 0.1, .aim = 0.6, .points = 0.35};

Doctrine tunedFor(const RuleTable& rules) {
    if (rules.procedure == Procedure::MacDuff) {
        return forMacDuff;
    }
    if (rules.numbers.square > 0) {
        return onTheGrid;
    }
    return std::isinf(rules.numbers.spotting) ? atLongSight : atShortSight;
}

} // namespace

Doctrine doctrineFor(PlayerKind kind, const RuleTable& rules) {
    if (kind == PlayerKind::Hard) {
        Doctrine doctrine = tunedFor(rules);
        doctrine.passes = 2;
        doctrine.openings = 3;
        doctrine.replans = 1;
        doctrine.guesses = 3;
        return doctrine;
    }
    Doctrine doctrine;
    if (rules.procedure == Procedure::MacDuff) {
        // A unit there either moves or shoots, so a shot that needs no move is what counts.
        doctrine.aim = 0.6;
        doctrine.threat = 0.1;
    }
    if (kind == PlayerKind::Easy) {
        doctrine.carelessness = 0.3;
        doctrine.caution = doctrine.cautionAhead = 0.1;
    }
    return doctrine;
}

} // namespace sandtable::ai
