#pragma once

#include "ai/comparison.h"
#include "io/json_text.h"

/// A comparison, for a person and for a program.
namespace sandtable::ai {

std::string comparisonText(const Scenario& scenario, const MatchOptions& options, const Comparison& comparison);
Json comparisonJson(const Scenario& scenario, const MatchOptions& options, const Comparison& comparison);

} // namespace sandtable::ai
