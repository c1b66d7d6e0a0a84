#pragma once

#include "io/field.h"
#include "rules/rules.h"

namespace sandtable::bench {

/// House rules for Morschauser, drawn from a seed: each option has any of its settings with the same chance. Half of
/// the mixes have a break point, and a quarter let armoured cars overrun.
Json ruleMix(std::uint64_t seed, int number);
/// What the mix changes: "sequence=cards fireArc=90".
std::string describeMix(const Json& mix);

/// The scenario with these house rules laid over its own, less any option that does not go with its table.
std::shared_ptr<const Rules> underRules(Json scenario, const Json& houseRules);

} // namespace sandtable::bench
