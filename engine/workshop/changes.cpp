#include "workshop/changes.h"

#include "core/speech.h"
#include "core/user_text.h"
#include "io/rule_sets.h"
#include "io/scenario_rules.h"
#include "workshop/rule_lines.h"

#include <fmt/format.h>

namespace sandtable::workshop {
namespace {

Change changeOf(const RuleLine& line, Topic topic, const std::string& label) {
    return {.key = line.entry.key,
            .topic = topic,
            .label = label,
            .now = line.now,
            .usually = line.usually,
            .usualOrigin = line.entry.origin,
            .sentence = line.sentence,
            .clause = line.clause};
}

void addSettings(Changes& changes, const RuleDraft& draft) {
    for (const RuleLine& line : settingLines(draft)) {
        if (!line.changed) {
            continue;
        }
        Change& change = changes.emplace_back(changeOf(line, line.topic, line.entry.label));
        for (const Option& option : draft.rules().options) {
            if (change.key == "/options/" + option.id) {
                const Setting* usual = option.settingFor(option.standard);
                change.usualClause = usual != nullptr ? usual->clause : option.rule;
                change.prominent = option.prominent && change.clause == option.rule;
            }
        }
    }
}

void addType(Changes& changes, const RuleDraft& draft, const TypePage& type, const std::vector<TypePage>& all,
             bool inFull) {
    if (type.added) {
        const auto like = std::ranges::find_if(all, [&](const TypePage& other) {
            return other.id == type.like && other.page.front() == type.page.front();
        });
        changes.push_back({.key = '/' + type.page,
                           .topic = type.topic(),
                           .label = type.name,
                           .now = like == all.end() ? said("a new type") : say("a new type, like {}", like->name)});
    }
    if (!inFull) {
        if (!type.added) {
            changes.push_back(
                {.key = '/' + type.page, .topic = type.topic(), .label = type.name, .now = said("changed")});
        }
        return;
    }
    std::string weapon;
    for (const RuleLine& line : linesOf(draft, type)) {
        weapon = line.subordinate ? weapon : line.entry.label;
        // A label that ends with its unit has that in its value too.
        const std::string figure = line.entry.label.substr(0, line.inInches ? line.entry.label.find(',') : 99);
        if (line.changed) {
            Change& change = changes.emplace_back(changeOf(
                line, type.topic(),
                line.subordinate ? say("{} · {} · {}", type.name, weapon, figure) : say("{} · {}", type.name, figure)));
            // The rule set has no word on a type that it lacks.
            if (type.added) {
                change.usually.clear();
                change.usualOrigin.clear();
            }
        }
    }
}

} // namespace

Changes changesIn(const RuleDraft& draft) {
    Changes changes;
    addSettings(changes, draft);
    const std::vector<TypePage> types = typePages(draft);
    // Each type's figures take a reading of the whole file, and nobody would read so long a list.
    constexpr int mostInFull = 60;
    const bool inFull = std::ranges::count(types, true, &TypePage::mentioned) <= mostInFull;
    for (const TypePage& type : types) {
        if (type.mentioned) {
            addType(changes, draft, type, types, inFull);
        }
    }
    // They hold names straight from the file.
    for (Change& change : changes) {
        for (std::string* words : {&change.label, &change.now, &change.usually, &change.sentence}) {
            *words = asProse(*words);
        }
    }
    std::ranges::stable_sort(changes, {}, &Change::topic);
    return changes;
}

HouseRules houseRulesIn(const Scenario& scenario) {
    HouseRules house{.basedOn = nameOfRuleSet(scenario.rules.id)};
    Json source = Json::parse(scenario.source);
    const bool hasFile = source["rules"].is_object();
    if (!hasFile && std::ranges::none_of(houseRuleKeys, [&](const char* key) { return source.contains(key); })) {
        return house;
    }
    house.changes = changesIn(RuleDraft(houseRulesOf(source, scenario.rules.name)));
    Changes ofTheFile;
    if (hasFile) {
        const RuleDraft file(source["rules"]);
        house.name = scenario.rules.name;
        house.description = file.description();
        ofTheFile = changesIn(file);
    }
    for (Change& change : house.changes) {
        change.byTheScenario = std::ranges::none_of(
            ofTheFile, [&](const Change& other) { return other.key == change.key && other.now == change.now; });
    }
    return house;
}

std::string nameOfRuleSet(std::string_view id) { return builtInTable(id).value("name", ""); }

std::string inBrief(const Changes& changes, std::size_t most) {
    std::vector<std::string> parts;
    for (const Change& change : changes) {
        if (parts.size() == most) {
            parts.push_back(say("and {} more", changes.size() - most));
            break;
        }
        parts.push_back(say("{}: {}", change.label, change.now));
    }
    return fmt::format("{}", fmt::join(parts, "; "));
}

std::string ticksInPlay(const RuleTable& rules) {
    std::vector<std::string> ticks;
    for (const Option& option : rules.options) {
        if (option.prominent && option.on) {
            ticks.push_back(option.tickLabel());
        }
    }
    return fmt::format("{}", fmt::join(ticks, ", "));
}

std::string usualInWords(const Change& change) {
    return change.usualOrigin.empty() ? change.usually : say("{} ({})", change.usually, whose(change.usualOrigin));
}

std::string whose(std::string_view origin) {
    if (origin == "A") {
        return said("the author’s");
    }
    if (origin == "B") {
        return said("Morschauser’s book");
    }
    return origin == "H" ? said("Sandtable’s ruling") : "";
}

} // namespace sandtable::workshop
