// What a player needs to know of these rules in order to plan ahead.
#include "rules/morschauser/morschauser.h"

namespace sandtable {

/// M3: whoever goes second in this turn may win the initiative in the next.
bool Morschauser::mayGoTwiceRunning(const State& state, Side side) const { return state.first != side; }

std::optional<RecoveryOdds> Morschauser::recoveryOdds() const {
    const RuleTable& rules = scenario().rules;
    if (!rules.isOn("recovery")) {
        return std::nullopt;
    }
    return RecoveryOdds{rules.numbers.recoverOn.chance(), rules.numbers.recoverInCoverOn.chance()};
}

bool Morschauser::lostWithCarrier(const Event& loss) const { return loss.rule == "M7"; }

} // namespace sandtable
