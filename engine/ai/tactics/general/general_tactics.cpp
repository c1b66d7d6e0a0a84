#include "ai/tactics/general/general_tactics.h"

#include "ai/tactics/general/attack_prober.h"
#include "ai/tactics/general/general_commander.h"

namespace sandtable::ai {
namespace {

/// Not fitted to any rules that they will meet: of the sets that were tried, these did best across several.
constexpr Doctrine underAnyRules{.lastPoint = 0.067,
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
                                 .spent = 0.53};

class GeneralTactics final : public Tactics {
public:
    std::unique_ptr<Commander> commander(const GroundStudy& study, const Doctrine& doctrine, Side side,
                                         Random random) const override {
        return std::make_unique<GeneralCommander>(study, doctrine, side, random, attackEstimator(study.rules()));
    }

    AttackEstimator attackEstimator(const Rules& rules) const override { return AttackProber(rules); }
    Doctrine planlessWeights(const RuleTable& /*rules*/) const override { return underAnyRules; }
};

} // namespace

const Tactics& generalTactics() {
    static const GeneralTactics tactics;
    return tactics;
}

} // namespace sandtable::ai
