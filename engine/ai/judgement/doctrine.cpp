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

/// A beginner's: it is in a hurry, hardly thinks of the enemy's reply, takes one target to be as good as another, and
/// does not quite find the best place.
Doctrine withEasyFaults(Doctrine doctrine) {
    doctrine.carelessness = 0.08;
    doctrine.caution = doctrine.cautionAhead = 0.1;
    doctrine.offence = doctrine.toughness = 0.1;
    doctrine.lastPoint = doctrine.silencing = 0;
    doctrine.cover = doctrine.recovery = doctrine.spotting = doctrine.cohesion = 0;
    doctrine.fightingTurns *= 2;
    doctrine.needWhenLevel = 1;
    return doctrine;
}

} // namespace

void Doctrine::lean(const Leaning& leaning, double times) {
    const auto scale = [times](double factor, std::initializer_list<double*> weights) {
        std::ranges::for_each(weights, [by = std::pow(factor, times)](double* weight) { *weight *= by; });
    };
    scale(leaning.caution, {&caution, &cautionAhead});
    scale(leaning.cautionAhead, {&cautionAhead});
    scale(leaning.points, {&points});
    scale(leaning.remoteness, {&remoteness});
    scale(leaning.possession, {&possession});
    scale(leaning.foresight, {&foresight});
    scale(leaning.fightingTurns, {&fightingTurns});
    scale(leaning.drive, {&approach, &march, &followThrough, &zeal});
    scale(leaning.hunger, {&hunger});
    scale(leaning.threat, {&threat, &threatAhead, &aim});
    scale(leaning.cover, {&cover});
    scale(leaning.denial, {&denial});
    scale(leaning.offence, {&offence});
    scale(leaning.toughness, {&toughness});
}

Doctrine hurried(Doctrine doctrine) {
    doctrine.passes = doctrine.openings = doctrine.guesses = 1;
    doctrine.replans = 0;
    return doctrine;
}

Doctrine doctrineFor(PlayerKind kind, const RuleTable& rules, const Tactics& tactics) {
    if (kind == PlayerKind::Planless) {
        return withHardEffort(tactics.fittedTo(rules, tactics.planlessWeights(rules)));
    }
    if (kind == PlayerKind::Hard || kind == PlayerKind::Expert) {
        return withHardEffort(tactics.fittedTo(rules, tactics.hardWeights(rules)));
    }
    const Doctrine normal = tactics.fittedTo(rules, tactics.normalWeights(rules));
    return kind == PlayerKind::Easy ? withEasyFaults(normal) : normal;
}

Doctrine doctrineFor(PlayerKind kind, const RuleTable& rules) { return doctrineFor(kind, rules, tacticsFor(rules)); }

} // namespace sandtable::ai
