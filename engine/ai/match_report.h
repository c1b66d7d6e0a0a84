#pragma once

#include "ai/match.h"
#include "io/field.h"

/// A match's result, for a person and for a program.
namespace sandtable::ai {

/// The ways in which the games ended, the commonest first, with how many did.
std::vector<std::pair<MatchResult::Outcome, int>> commonestOutcomes(const MatchResult& result);
/// "Red, by “Breakthrough”", "Blue, on points".
std::string outcomeInWords(const Scenario& scenario, const MatchResult::Outcome& outcome);

std::string matchText(const Scenario& scenario, const MatchOptions& options, const MatchResult& result);
Json matchJson(const Scenario& scenario, const MatchOptions& options, const MatchResult& result);

} // namespace sandtable::ai
