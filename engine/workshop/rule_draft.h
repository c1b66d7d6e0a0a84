#pragma once

#include "design/draft.h"
#include "io/rule_file.h"

/// The workshop's model: house rules as they are being changed, what differs in them, and what that does to the odds.
namespace sandtable::workshop {

/// A rule file that is being changed. It is held as the house rules of a bare scenario, so that the designer's forms
/// and its undo serve. Unlike a drawing it is never wrong: a change that would make it so is refused.
class RuleDraft {
public:
    /// `ruleFile` is in the usual spelling, and can be read. It may have a clash.
    explicit RuleDraft(const Json& ruleFile);
    static RuleDraft blank(std::string_view name, std::string_view basedOn);

    const design::Draft& draft() const { return m_draft; }
    const RuleTable& rules() const { return m_draft.scenario().rules; }
    /// The rule set that it is based on, with nothing changed.
    const design::Draft& usual() const;
    std::string name() const;
    std::string description() const;
    /// As a file holds it.
    Json json() const;
    /// An empty table under these rules, for showing them.
    std::shared_ptr<const Rules> bareTable() const;

    /// `key` is that of a `design::Entry`. A value that is the usual one is left out of the file.
    Read<void> set(const std::string& key, const Json& value);
    /// Takes away whatever the file says at this place.
    Read<void> erase(const std::string& key);
    /// Gives the new type's page.
    Read<std::string> addTypeLike(const std::string& page, const std::string& name);
    /// The changes are kept, and so the rule set must be of the same family.
    Read<void> baseOn(std::string_view ruleSet);
    void rename(const std::string& name);
    void describe(const std::string& description);
    /// Becomes another file, in one step that can be undone.
    void become(const Json& ruleFile);

    void undo() { m_draft.undo(); }
    void redo() { m_draft.redo(); }
    void markSaved() { m_draft.markSaved(); }
    void markUnsaved() { m_draft.markUnsaved(); }

private:
    Read<void> change(const std::function<void(Json&)>& edit);

    design::Draft m_draft;
    mutable std::optional<design::Draft> m_usual;
};

/// The rule file that a draft's bare scenario stands for.
Json ruleFileOf(const Json& bareScenario);

struct BattleUnderRules {
    std::shared_ptr<const Rules> rules;
    /// What had to give way, such as a setting that this battle cannot have. Mostly empty.
    std::string remarks;
};
Read<BattleUnderRules> underRuleFile(const Scenario& scenario, const RuleFile& file);

} // namespace sandtable::workshop
