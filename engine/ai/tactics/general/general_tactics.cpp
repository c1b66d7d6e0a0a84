#include "ai/tactics/general/general_tactics.h"

#include "ai/tactics/general/attack_prober.h"
#include "ai/tactics/general/general_commander.h"

namespace sandtable::ai {
namespace {

class GeneralTactics final : public Tactics {
public:
    std::unique_ptr<Player> commander(const GroundStudy& study, const Doctrine& doctrine, Side side,
                                      Random random) const override {
        return std::make_unique<GeneralCommander>(study, doctrine, side, random, attackEstimator(study.rules()));
    }

    AttackEstimator attackEstimator(const Rules& rules) const override { return AttackProber(rules); }
};

} // namespace

const Tactics& generalTactics() {
    static const GeneralTactics tactics;
    return tactics;
}

} // namespace sandtable::ai
