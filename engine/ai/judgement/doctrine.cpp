#include "ai/judgement/doctrine.h"

namespace sandtable::ai {
namespace {

// The hard player's weights come from `lab tune`: see docs/performance.md.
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
constexpr Doctrine forMacDuff{.lastPoint = 0.067,
                              .offence = 0.8,
                              .toughness = 0.98,
                              .caution = 1.3,
                              .spread = 0.029,
                              .slack = 1.1,
                              .threat = 0.19,
                              .aim = 0.25,
                              .approach = 0.48,
                              .points = 0.78,
                              .remoteness = 0.56,
                              .possession = 0.08,
                              .foresight = 2.4,
                              .lateness = 0.88,
                              .fightingTurns = 7.5,
                              .needWhenLevel = 0.54,
                              .urgency = 0.37,
                              .march = 0.043,
                              .cover = 0.008,
                              .cohesion = 0.028,
                              .overwatch = 0.1,
                              .delay = 0.26,
                              .spent = 0.53,
                              .holding = 0.24,
                              .rally = 0.38,
                              .command = 0.12,
                              .charge = 0.95};

Doctrine tunedFor(const RuleTable& rules) {
    if (rules.procedure == Procedure::MacDuff) {
        return forMacDuff;
    }
    return rules.numbers.square > 0 ? onTheGrid : onAFreeTable;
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
        doctrine.carelessness = 0.4;
        doctrine.caution = doctrine.cautionAhead = 0.1;
    }
    return doctrine;
}

} // namespace sandtable::ai
