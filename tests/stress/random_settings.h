#pragma once

#include "rules/rules.h"

/// Scenarios under rules that are picked by chance, for the soak. Each function throws `std::logic_error` at a fault.
namespace sandtable::stress {

struct Trial {
    std::shared_ptr<const Rules> rules;
    /// Where its scenario came from: "generated", "crowded" or a shipped file's name.
    std::string source;
};

/// Of every four numbers, two give a crowded table, where chance alone brings on fights; one a generated scenario; and
/// one a shipped one, if the rule set has any. Each option is as likely to have one setting as another, unless it
/// clashes. In half of the trials there are break points, and in half the types have changed.
Trial trialOf(std::string_view ruleSet, int number, bool withPlot = false);

} // namespace sandtable::stress
