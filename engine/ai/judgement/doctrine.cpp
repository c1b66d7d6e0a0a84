#include "ai/judgement/doctrine.h"

#include "ai/tactics/tactics.h"

namespace sandtable::ai {
namespace {

Doctrine withHardEffort(Doctrine doctrine) {
    doctrine.passes = 2;
    doctrine.openings = 3;
    doctrine.replans = 1;
    doctrine.guesses = 3;
    return doctrine;
}

/// It misjudges places, and hardly thinks of the enemy's reply.
Doctrine withEasyFaults(Doctrine doctrine) {
    doctrine.carelessness = 0.4;
    doctrine.caution = doctrine.cautionAhead = 0.1;
    return doctrine;
}

} // namespace

Doctrine doctrineFor(PlayerKind kind, const RuleTable& rules, const Tactics& tactics) {
    if (kind == PlayerKind::Hard) {
        return withHardEffort(tactics.hardWeights(rules));
    }
    const Doctrine normal = tactics.normalWeights(rules);
    return kind == PlayerKind::Easy ? withEasyFaults(normal) : normal;
}

Doctrine doctrineFor(PlayerKind kind, const RuleTable& rules) { return doctrineFor(kind, rules, tacticsFor(rules)); }

} // namespace sandtable::ai
