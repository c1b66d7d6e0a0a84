#pragma once

#include "workshop/changes.h"

namespace sandtable::workshop {

/// It follows whatever house rules have changed.
inline constexpr std::string_view changeMark = " ★";

/// A scenario's rules in brief, for F1 and the printed pack. Each table's first row is its heading.
struct RulesAsTheyStand {
    HouseRules house;
    Rows clauses;
    /// Of the types that the scenario uses; of all, if it has no units.
    Rows unitTypes;
    Rows weapons;
    Rows terrainTypes;
    /// What was changed, to what, from what, and by whom. Empty if nothing was.
    Rows changes;
    /// What the mark means. Empty if nothing has it.
    std::string key;
};

RulesAsTheyStand rulesAsTheyStand(const Scenario& scenario);

} // namespace sandtable::workshop
