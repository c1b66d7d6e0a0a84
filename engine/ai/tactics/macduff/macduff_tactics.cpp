#include "ai/tactics/macduff/macduff_tactics.h"

#include "ai/tactics/macduff/attacks.h"
#include "ai/tactics/macduff/macduff_commander.h"
#include "ai/tactics/macduff/scripted_play.h"

namespace sandtable::ai {
namespace {

/// A unit either moves or shoots, so a shot that needs no move is what counts.
constexpr Doctrine forNormal{.threat = 0.1, .aim = 0.6};

// These must not change.
constexpr Doctrine forPlanless{.lastPoint = 0.067,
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

class MacDuffTactics final : public Tactics {
public:
    std::unique_ptr<Commander> commander(const GroundStudy& study, const Doctrine& doctrine, Side side,
                                         Random random) const override {
        return std::make_unique<MacDuffCommander>(study, doctrine, side, random, macduffAttacks);
    }

    AttackEstimator attackEstimator(const Rules& /*rules*/) const override { return macduffAttacks; }
    Doctrine normalWeights(const RuleTable& /*rules*/) const override { return forNormal; }
    Doctrine planlessWeights(const RuleTable& /*rules*/) const override { return forPlanless; }

    std::optional<Command> scriptedCommand(ScriptedPlayer& player, const View& view) const override {
        return scriptedMacDuffCommand(player, view);
    }
};

} // namespace

const Tactics& macduffTactics() {
    static const MacDuffTactics tactics;
    return tactics;
}

} // namespace sandtable::ai
