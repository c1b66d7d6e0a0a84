#include "ai/tactics/macduff/macduff_tactics.h"

#include "ai/tactics/macduff/attacks.h"
#include "ai/tactics/macduff/macduff_commander.h"
#include "ai/tactics/macduff/scripted_play.h"

namespace sandtable::ai {
namespace {

/// A unit either moves or shoots, so a shot that needs no move is what counts.
constexpr Doctrine forNormal{.lastPoint = 0.15,
                             .offence = 0.65,
                             .toughness = 0.7,
                             .threat = 0.1,
                             .aim = 0.6,
                             .approach = 0.35,
                             .points = 1,
                             .possession = 0.2,
                             .foresight = 1.6,
                             .hunger = 1.2};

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

// docs/performance.md says how these were found.
constexpr Doctrine hardAtMacDuff{.lastPoint = 0.063,
                                 .offence = 0.77,
                                 .toughness = 0.9,
                                 .caution = 1.5,
                                 .spread = 0.028,
                                 .slack = 1.1,
                                 .threat = 0.2,
                                 .aim = 0.27,
                                 .approach = 0.4,
                                 .points = 1.7,
                                 .remoteness = 0.89,
                                 .possession = 0.081,
                                 .foresight = 3.7,
                                 .lateness = 0.81,
                                 .needWhenLevel = 0.35,
                                 .urgency = 0.6,
                                 .march = 0.1,
                                 .cover = 0.0076,
                                 .cohesion = 0.028,
                                 .overwatch = 0.094,
                                 .delay = 0.24,
                                 .spent = 0.45,
                                 .holding = 0.26,
                                 .rally = 0.25,
                                 .command = 0.06,
                                 .breaking = 0.64,
                                 .followThrough = 0.037,
                                 .cautionAtOdds = 0.9,
                                 .hunger = 1.2,
                                 .zeal = 1.3,
                                 .denial = 0.86};

class MacDuffTactics final : public Tactics {
public:
    std::unique_ptr<Commander> commander(const GroundStudy& study, const Doctrine& doctrine, Side side,
                                         Random random) const override {
        return std::make_unique<MacDuffCommander>(study, doctrine, side, random, macduffAttacks);
    }

    AttackEstimator attackEstimator(const Rules& /*rules*/) const override { return macduffAttacks; }
    bool areWellStudied() const override { return true; }
    Doctrine normalWeights(const RuleTable& /*rules*/) const override { return forNormal; }
    Doctrine hardWeights(const RuleTable& /*rules*/) const override { return hardAtMacDuff; }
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
