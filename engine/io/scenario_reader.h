#pragma once

#include "io/field.h"
#include "rules/rules.h"

namespace sandtable {

inline constexpr std::string_view scenarioFormat = "sandtable-scenario";
inline constexpr int defaultTurns = 15;
inline constexpr int scenarioVersion = 1;

struct LoadedScenario {
    std::shared_ptr<const Rules> rules;
    /// What was repaired, or looks unintended, but does not stop play.
    Problems warnings;
};

/// With `table`, as in a saved game, that rule table is used in place of the built-in one, and the units' places
/// are taken on trust.
Read<LoadedScenario> readScenario(const Json& json, const Json* table = nullptr);

/// With the letter case, spaces and quotes that `readScenario` forgives put right. `layOut` forgives none.
Json inUsualSpelling(const Json& scenario);

/// As much of a scenario as could be read, with harmless values in place of wrong ones. Its units' places are not
/// checked.
struct Layout {
    std::shared_ptr<const Rules> rules;
    Problems problems;
};
/// Fails only if there is nothing to lay out. `space` is as for `Rules`.
Read<Layout> layOut(const Json& json, std::shared_ptr<const Space> space = nullptr);

/// The scenario again, with each of its options set as in `options`.
Read<LoadedScenario> withOptions(const Scenario& scenario, const std::vector<Option>& options);
/// The scenario of an older saved game, under today's readings of the rules.
Read<LoadedScenario> withCorrections(const Scenario& scenario);

/// Checks the keys `format` and `version`. Nothing more should be read if this fails.
bool checkFormat(const Field& root, std::string_view format, int newestVersion);

} // namespace sandtable
