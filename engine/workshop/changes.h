#pragma once

#include "game/summary.h"

namespace sandtable::workshop {

class RuleDraft;

/// One way in which house rules differ from the rule set that they are based on.
struct Change {
    /// As in `design::Entry`; for a new type, that of the whole type.
    std::string key;
    Topic topic = Topic::Turn;
    /// "Rifle · Move".
    std::string label;
    std::string now;
    /// Empty for what the rule set lacks.
    std::string usually;
    /// Who set the usual value, as in `UnitType::origins`; empty where nobody can be named.
    std::string usualOrigin;
    std::string sentence;
    std::string clause;
    /// Under which the usual value is played, if that is another.
    std::string usualClause;
    /// It is one of the few ticks that any battle is set up with.
    bool prominent = false;
    /// It is a scenario's own, and not that of the rule file under which it is played.
    bool byTheScenario = false;
};
using Changes = std::vector<Change>;

/// In the order of the topics.
Changes changesIn(const RuleDraft& draft);

/// How a scenario's rules differ from their rule set.
struct HouseRules {
    /// Of its rule file; empty if it has none.
    std::string name;
    std::string description;
    /// Of the rule set.
    std::string basedOn;
    Changes changes;

    /// Whether there is more to them than a tick or two.
    bool notable() const {
        return !name.empty() || std::ranges::any_of(changes, [](const Change& change) { return !change.prominent; });
    }
};
HouseRules houseRulesIn(const Scenario& scenario);

std::string nameOfRuleSet(std::string_view id);
/// The first few, on one line.
std::string inBrief(const Changes& changes, std::size_t most);
/// Those of the `prominent` options that are on.
std::string ticksInPlay(const RuleTable& rules);
/// "To the end (Morschauser's book)".
std::string usualInWords(const Change& change);
/// Who is answerable for a value, in two or three words; empty for no origin.
std::string whose(std::string_view origin);

} // namespace sandtable::workshop
