#pragma once

#include "io/rule_file.h"

#include <QString>

namespace sandtable {

/// A rule file that ships, or that is in the user's folder.
struct ListedRules {
    /// That of one that ships begins with a colon.
    QString file;
    Read<RuleFile> rules;

    bool own() const { return !file.startsWith(':'); }
};

/// The user's, the latest first, and then those that ship. Only the window's thread calls it.
std::vector<ListedRules> ruleFiles();
/// One of those, or any other on the disk.
Read<RuleFile> ruleFileAt(const QString& file);

} // namespace sandtable
