#pragma once

#include "ai/judgement/attack.h"
#include "ai/judgement/doctrine.h"

namespace sandtable {
class View;
} // namespace sandtable

namespace sandtable::ai {

class Commander;
class GroundStudy;
class ScriptedPlayer;

/// How the computer plays one procedure: all that it cannot learn by asking `Rules`. Each has a folder beside this
/// file. It holds nothing that changes.
class Tactics {
public:
    Tactics() = default;
    Tactics(const Tactics&) = delete;
    Tactics& operator=(const Tactics&) = delete;
    virtual ~Tactics() = default;

    /// What carries out the schemes of every level.
    virtual std::unique_ptr<Commander> commander(const GroundStudy& study, const Doctrine& doctrine, Side side,
                                                 Random random) const = 0;
    /// For one player, which may keep what it learns.
    virtual AttackEstimator attackEstimator(const Rules& rules) const = 0;

    /// `doctrineFor` fits these to the settings, and adds each level's effort and faults.
    virtual Doctrine normalWeights(const RuleTable& /*rules*/) const { return {}; }
    virtual Doctrine hardWeights(const RuleTable& rules) const { return planlessWeights(rules); }
    /// A fixed yardstick, which is never tuned again.
    virtual Doctrine planlessWeights(const RuleTable& rules) const { return normalWeights(rules); }
    /// Whether `hard`'s lessons and the estimate of chances were learned from games with these tactics.
    virtual bool areWellStudied() const { return false; }
    virtual Doctrine fittedTo(const RuleTable& /*rules*/, Doctrine weights) const { return weights; }

    /// What `rush` or `hold` does now, where their script for any rules will not serve.
    virtual std::optional<Command> scriptedCommand(ScriptedPlayer& /*player*/, const View& /*view*/) const {
        return std::nullopt;
    }
};

/// The tactics of the table's procedure or, if it has none of its own, the general ones.
const Tactics& tacticsFor(const RuleTable& rules);

} // namespace sandtable::ai
