#include "design/rule_file_edits.h"

#include "core/speech.h"
#include "design/option_entries.h"
#include "io/own_types.h"
#include "io/room_for_units.h"
#include "io/rule_table_reader.h"
#include "io/scenario_rules.h"
#include "rules/procedure.h"

namespace sandtable::design {
namespace {

/// The version whose scale the draft had before a rule file changed it. Null if that is not known, or if the user has
/// chosen the scale since.
const Json* beforeItsRuleFile(const Draft& draft) {
    const Json& now = draft.json();
    const Json* before = draft.lastWhen(
        [&](const Json& version) { return !version["rules"].is_object() || ruleSetOf(version) != ruleSetOf(now); });
    const bool known =
        now["rules"].is_object() && before != nullptr && !isACopyOf((*before)["rules"], now["rules"]) &&
        declarationFor(builtInTable(ruleSetOf(*before))).id == declarationFor(builtInTable(ruleSetOf(now))).id;
    return known ? before : nullptr;
}

} // namespace

bool isACopyOf(const Json& rules, const Json& file) {
    const auto substance = [](Json copy) {
        copy.erase("basedOn");
        copy.erase("$schema");
        return copy;
    };
    return rules.is_object() && substance(rules) == substance(file);
}

Json withItsRuleFileOff(const Draft& draft) {
    Json scenario = withoutRuleFile(draft.json());
    if (const Json* before = beforeItsRuleFile(draft)) {
        scenario["rules"] = ruleSetOf(*before);
        keepScale(scenario, houseRulesOf(*before, ""));
        makeRoomForUnits(scenario);
    }
    return scenario;
}

Read<Json> underRuleFile(const Draft& draft, const RuleFile& file, Remarks& remarks) {
    const Json scenario = beforeItsRuleFile(draft) != nullptr ? withItsRuleFileOff(draft) : draft.json();
    Problems notes = file.warnings;
    return withRuleFile(scenario, file, &notes).map([&](const Json& changed) {
        if (ruleSetOf(changed) != ruleSetOf(scenario)) {
            remarks.push_back(say("These rules are for “{}”, so the battle has changed to that.",
                                  builtInTable(ruleSetOf(changed)).value("name", "")));
        }
        for (const Problem& note : notes) {
            remarks.push_back(capitalised(clashInWords(file.table, note.cause)) + '.');
        }
        return changed;
    });
}

Json rulesToSave(const Draft& draft, std::string_view name) {
    Json scenario = draft.json();
    if (objectAt(scenario, "options").contains("fog")) {
        scenario["options"].erase("fog");
    }
    return houseRulesOf(scenario, name);
}

Json underSavedRules(const Draft& draft, const Json& file) {
    Json scenario = draft.json();
    const Json fog = objectAt(scenario, "options").value("fog", Json());
    std::ranges::for_each(houseRuleKeys, [&](const char* key) { scenario.erase(key); });
    scenario["rules"] = file;
    if (!fog.is_null()) {
        scenario["options"]["fog"] = fog;
    }
    return scenario;
}

} // namespace sandtable::design
