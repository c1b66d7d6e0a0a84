// What a player needs to know of these rules in order to plan ahead.
#include "rules/morschauser/morschauser.h"

namespace sandtable {

bool Morschauser::yetToAct(const State& state, UnitId unit, Side deciding) const {
    return actsUnitByUnit() ? !state.units[unit].deeds.activated && std::ranges::count(state.ordered, unit) == 0
                            : Rules::yetToAct(state, unit, deciding);
}

bool Morschauser::actsUnitByUnit() const { return scenario().rules.mechanisms.sequence == Sequence::Cards; }

/// M3: whoever goes second in this turn may win the initiative in the next.
bool Morschauser::mayGoTwiceRunning(const State& state, Side side) const {
    const Sequence sequence = scenario().rules.mechanisms.sequence;
    return (sequence == Sequence::Initiative || sequence == Sequence::Choice) && state.first != side;
}

std::optional<RecoveryOdds> Morschauser::recoveryOdds() const {
    const RuleTable& rules = scenario().rules;
    if (!rules.isOn("recovery")) {
        return std::nullopt;
    }
    return RecoveryOdds{rules.numbers.recoverOn.chance(), rules.numbers.recoverInCoverOn.chance()};
}

bool Morschauser::lostWithCarrier(const Event& loss) const { return loss.rule == "M7"; }

} // namespace sandtable
