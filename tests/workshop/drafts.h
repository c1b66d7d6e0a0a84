#pragma once

#include "support/battle.h"
#include "workshop/rule_lines.h"

namespace sandtable::test {

inline workshop::RuleDraft blankRules(std::string_view basedOn = "morschauser") {
    return workshop::RuleDraft::blank("Tuesday night", basedOn);
}

inline workshop::RuleLines everyLine(const workshop::RuleDraft& draft) {
    workshop::RuleLines lines = workshop::settingLines(draft);
    for (const workshop::TypePage& type : workshop::typePages(draft)) {
        std::ranges::move(workshop::linesOf(draft, type), std::back_inserter(lines));
    }
    return lines;
}

inline workshop::RuleLine lineAt(const workshop::RuleDraft& draft, const std::string& key) {
    workshop::RuleLines lines = workshop::settingLines(draft);
    for (const workshop::TypePage& type : workshop::typePages(draft)) {
        lines = key.starts_with('/' + type.page + '/') ? workshop::linesOf(draft, type) : lines;
    }
    const auto found = std::ranges::find(lines, key, [](const workshop::RuleLine& line) { return line.entry.key; });
    return lines.at(found - lines.begin());
}

} // namespace sandtable::test
