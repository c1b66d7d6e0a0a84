#pragma once

#include "io/saved_game.h"

/// `--rules` and `--set`.
namespace sandtable::cli {

struct RuleChanges {
    /// A rule file's path or, where there is no such file, the name of one that ships.
    std::string rules;
    /// Each is OPTION=VALUE.
    std::vector<std::string> settings;
};

/// The scenario in `file`, as it has been `opened`, under the changes; or a complaint.
std::optional<OpenedGame> changeOrComplain(const std::string& file, const OpenedGame& opened,
                                           const RuleChanges& changes);
std::optional<OpenedGame> openOrComplain(const std::string& file, const RuleChanges& changes);

} // namespace sandtable::cli
