#include "workshop/rule_draft.h"

#include "core/speech.h"
#include "design/option_entries.h"
#include "io/scenario_rules.h"

namespace sandtable::workshop {

using design::Draft;

namespace {
/// Each key of a file that is no rule, and the key of a scenario that holds it meanwhile.
constexpr std::array<std::pair<const char*, const char*>, 3> keptWords{
    {{"$schema", "$schema"}, {"description", "briefing"}, {"credit", "attribution"}}};

Json bareScenarioFor(const Json& ruleFile) {
    Json scenario = emptyScenario(ruleFile.at("basedOn"));
    scenario["title"] = ruleFile.at("name");
    for (const auto& [inFile, inScenario] : keptWords) {
        Problems ignored;
        scenario[inScenario] = Field(ruleFile, ignored)[inFile].text();
    }
    for (const char* key : houseRuleKeys) {
        if (ruleFile.contains(key)) {
            scenario[key] = ruleFile[key];
        }
    }
    return scenario;
}

/// The value that the place comes to in these rules, whether or not they give one.
Json valueInForce(const Draft& draft, const std::string& key) {
    const Json::json_pointer place(key);
    if (key.starts_with("/options/")) {
        const std::vector<Option>& options = draft.scenario().rules.options;
        return Json::parse(std::ranges::find(options, place.back(), &Option::id)->value());
    }
    const std::size_t endOfPage = key.find('/', key.starts_with("/numbers/") ? 1 : key.find('/', 1) + 1);
    const design::Form form = design::houseRuleForm(draft, key.substr(1, endOfPage - 1));
    const auto entry = std::ranges::find(form, key, &design::Entry::key);
    return entry == form.end() ? Json() : entry->value;
}

/// Leaves out a value that would be in force anyway. A tray's two sizes are given together or not at all.
void dropIfUnneeded(Json& scenario, const Draft& draft, const std::string& key) {
    const Json::json_pointer place(key);
    const std::string tray = place.parent_pointer().to_string();
    const bool ofTray = place.parent_pointer().back() == "tray";
    Json without = scenario;
    design::fill(without, draft, '-' + (ofTray ? tray : key), {});
    const Read<Draft> with = Draft::open(scenario);
    const Read<Draft> other = Draft::open(without);
    const auto same = [&](const std::string& each) { return valueInForce(*with, each) == valueInForce(*other, each); };
    if (with && other && (ofTray ? same(tray + "/0") && same(tray + "/1") : same(key)) &&
        readRuleFile(ruleFileOf(without))) {
        scenario = std::move(without);
    }
}
} // namespace

Json ruleFileOf(const Json& bareScenario) {
    const std::string name = bareScenario.value("title", "");
    Json file = blankRuleFile(name.find_first_not_of(' ') == std::string::npos ? said("My rules") : name,
                              bareScenario.value("rules", ""));
    for (const auto& [inFile, inScenario] : keptWords) {
        if (const std::string words = bareScenario.value(inScenario, ""); !words.empty()) {
            file[inFile] = words;
        }
    }
    for (const char* key : houseRuleKeys) {
        if (bareScenario.contains(key)) {
            file[key] = bareScenario[key];
        }
    }
    return file;
}

Read<BattleUnderRules> underRuleFile(const Scenario& scenario, const RuleFile& file) {
    Problems notes;
    return withRuleFile(Json::parse(scenario.source), file, &notes)
        .and_then([](const Json& json) { return readScenario(json); })
        .map([&](const LoadedScenario& loaded) {
            BattleUnderRules battle{loaded.rules};
            for (const Problem& note : notes) {
                battle.remarks += battle.remarks.empty() ? "" : " ";
                battle.remarks += capitalised(design::clashInWords(file.table, note.cause)) + '.';
            }
            return battle;
        });
}

RuleDraft::RuleDraft(const Json& ruleFile) : m_draft(Draft::open(bareScenarioFor(ruleFile)).value()) {}

RuleDraft RuleDraft::blank(std::string_view name, std::string_view basedOn) {
    return RuleDraft(blankRuleFile(name, basedOn));
}

const Draft& RuleDraft::usual() const {
    if (!m_usual || m_usual->scenario().rules.id != rules().id) {
        m_usual = Draft::blank(rules().id);
    }
    return *m_usual;
}

std::string RuleDraft::name() const { return m_draft.json().value("title", ""); }

std::string RuleDraft::description() const { return m_draft.json().value("briefing", ""); }

Json RuleDraft::json() const { return ruleFileOf(m_draft.json()); }

std::shared_ptr<const Rules> RuleDraft::bareTable() const { return layOut(emptyScenario(json())).value().rules; }

Read<void> RuleDraft::change(const std::function<void(Json&)>& edit) {
    Problems problems;
    const Read<void> made = m_draft.edit([&](Json& scenario) {
        Json changed = scenario;
        edit(changed);
        if (const Read<RuleFile> file = readRuleFile(ruleFileOf(changed)); !file) {
            problems = file.error();
        } else {
            scenario = std::move(changed);
        }
    });
    return problems.empty() ? made : tl::unexpected(problems);
}

Read<void> RuleDraft::set(const std::string& key, const Json& value) {
    return change([&](Json& scenario) {
        if (key.starts_with("/options/")) {
            scenario[Json::json_pointer(key)] = value;
        } else {
            design::fill(scenario, m_draft, key, value);
        }
        // A wrong value must stay, to be refused.
        if (readRuleFile(ruleFileOf(scenario))) {
            dropIfUnneeded(scenario, m_draft, key);
        }
    });
}

Read<void> RuleDraft::erase(const std::string& key) {
    return change([&](Json& scenario) { design::fill(scenario, m_draft, '-' + key, {}); });
}

Read<std::string> RuleDraft::addTypeLike(const std::string& page, const std::string& name) {
    std::string added;
    return change([&](Json& scenario) { added = design::addTypeLike(scenario, m_draft, page, name); }).map([&] {
        return added;
    });
}

Read<void> RuleDraft::baseOn(std::string_view ruleSet) {
    return change([&](Json& scenario) { scenario["rules"] = ruleSet; });
}

void RuleDraft::rename(const std::string& name) {
    m_draft.edit([&](Json& scenario) { scenario["title"] = name; }, "name");
}

void RuleDraft::describe(const std::string& description) {
    m_draft.edit([&](Json& scenario) { scenario["briefing"] = description; }, "description");
}

void RuleDraft::become(const Json& ruleFile) {
    m_draft.edit([&](Json& scenario) { scenario = bareScenarioFor(ruleFile); });
}

} // namespace sandtable::workshop
