#pragma once

#include "model/scenario.h"

#include <set>

namespace sandtable {

/// The rules on one page, as they are being written. It notes which numbers and options have been asked for, so that
/// one that the prose leaves out is still printed.
class RulesInBrief {
public:
    /// Each has a heading, and then what to do.
    using Paragraphs = std::vector<std::pair<std::string, std::string>>;

    static Paragraphs of(const RuleTable& rules);

    const RuleTable& rules() const { return *m_rules; }
    /// A declared number in words: 12″, "4 or 6".
    std::string number(std::string_view key);
    bool isOn(std::string_view option);

    void add(std::string heading, std::string text);
    void addIf(bool applies, std::string heading, std::string text);

private:
    explicit RulesInBrief(const RuleTable& rules) : m_rules(&rules) {}

    void addTheRest();

    const RuleTable* m_rules;
    std::set<std::string, std::less<>> m_asked;
    Paragraphs m_paragraphs;
};

/// The unit types that the scenario uses.
std::vector<const UnitType*> typesUsed(const Scenario& scenario);
/// Those of the classes that are in the scenario, in words.
std::string classesText(const Scenario& scenario, UnitClasses classes);

} // namespace sandtable
