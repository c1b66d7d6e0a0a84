#include "ai/judgement/doctrine.h"

namespace sandtable::ai {

Doctrine doctrineFor(PlayerKind kind, const RuleTable& rules) {
    Doctrine doctrine;
    if (rules.procedure == Procedure::MacDuff) {
        doctrine.aim = 0.6;
        doctrine.threat = doctrine.threatAhead = 0.1;
    }
    if (kind == PlayerKind::Hard) {
        doctrine.passes = 2;
        doctrine.openings = 3;
        doctrine.replans = 1;
        doctrine.guesses = 3;
    } else if (kind == PlayerKind::Easy) {
        doctrine.carelessness = 0.3;
        doctrine.caution = doctrine.cautionAhead = 0.1;
    }
    return doctrine;
}

} // namespace sandtable::ai
