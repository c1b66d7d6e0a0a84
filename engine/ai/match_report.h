#pragma once

#include "ai/match.h"
#include "io/field.h"

/// A match's result, for a person and for a program.
namespace sandtable::ai {

std::string matchText(const Scenario& scenario, const MatchOptions& options, const MatchResult& result);
Json matchJson(const Scenario& scenario, const MatchOptions& options, const MatchResult& result);

} // namespace sandtable::ai
