#pragma once

#include "io/field.h"
#include "rules/rules.h"

#include <nlohmann/json.hpp>

namespace sandtable::bench {

/// One of an endless run of unbalanced battles to learn from: of every rule set and mission, a third with house rules
/// and a quarter with fog.
struct MadeUpBattle {
    std::string ruleSet;
    Json scenario;
    Json houseRules;

    explicit MadeUpBattle(std::uint64_t seed);
    /// Made easier for Red by the handicap.
    std::shared_ptr<const Rules> rules(double handicap = 0) const;
};

} // namespace sandtable::bench
