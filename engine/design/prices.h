#pragma once

#include "io/json_text.h"
#include "model/scenario.h"

/// What units cost. It follows from the odds that the rules give, so it holds for house rules and house-made types.
namespace sandtable::design {

/// What the rules' first type of unit costs, which sets the scale.
inline constexpr int priceOfFirstType = 20;

struct PriceList {
    /// For each of the rule table's unit types, at its usual strength.
    std::vector<int> types;
    /// For each of the scenario's units, at the strength that it has.
    std::vector<int> units;
};

PriceList pricesIn(const Scenario& scenario);

} // namespace sandtable::design
