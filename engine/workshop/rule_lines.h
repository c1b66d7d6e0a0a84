#pragma once

#include "design/form.h"
#include "workshop/rule_draft.h"

namespace sandtable::workshop {

/// One setting, as the workshop shows it.
struct RuleLine {
    /// Its origin is that of the usual value, and is empty where nobody can be named for that.
    design::Entry entry;
    Topic topic = Topic::Troops;
    std::string clause;
    /// How the game is played with the value that it has now.
    std::string sentence;
    /// The same for each of an option's choices.
    std::vector<std::string> choiceSentences;
    /// In a word or two, and so is the usual one.
    std::string now;
    std::string usually;
    /// None where there is nothing to go back to, as for the range of a weapon that has been added.
    std::optional<Json> usualValue;
    bool changed = false;

    /// Of a number: what one press adds, and whether it is in inches, or may be "any".
    double step = 1;
    bool inInches = false;
    bool mayBeAny = false;
    /// It belongs to the line before it.
    bool subordinate = false;
};
using RuleLines = std::vector<RuleLine>;

/// A unit, weapon or terrain type.
struct TypePage {
    /// As in `design::houseRulePages`.
    std::string page;
    std::string id;
    std::string name;
    /// The rule set lacks it.
    bool added = false;
    /// The id of the type that it was made like, if any.
    std::string like;
    /// The file says something of it.
    bool mentioned = false;

    bool isUnit() const { return page.starts_with("unitTypes/"); }
    Topic topic() const { return page.starts_with("terrainTypes/") ? Topic::Ground : Topic::Troops; }
};

/// Those that these rules have something to say on, in order.
std::vector<Topic> topicsOf(const RuleTable& rules);
std::string titleOf(Topic topic);
/// Options, and then numbers, on every topic.
RuleLines settingLines(const RuleDraft& draft);
/// Units, weapons and then terrain.
std::vector<TypePage> typePages(const RuleDraft& draft);
RuleLines linesOf(const RuleDraft& draft, const TypePage& type);

/// Gives a setting its usual value again. Given a whole type's key, it takes away all that the file says of it.
Read<void> putBack(RuleDraft& draft, const std::string& key);

/// Why a change was refused, with each setting called as the workshop calls it.
std::string refusalInWords(const RuleTable& rules, const Problem& problem);

} // namespace sandtable::workshop
