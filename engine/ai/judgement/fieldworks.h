#pragma once

#include "ai/judgement/battle_plan.h"

namespace sandtable::ai {

/// E4 to E6: something that a unit might do where it stands, in place of its shot.
struct Fieldwork {
    Command command;
    /// What it adds to the merit of staying.
    double merit = 0;
    std::string reason;
};

/// The best for the unit, if any would do good. It is of the right kind and in the right place for it,
/// but may have used up its go.
std::optional<Fieldwork> bestFieldwork(const BattlePlan& plan, const BattlePlan::Friend& unit);

} // namespace sandtable::ai
