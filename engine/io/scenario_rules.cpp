#include "io/scenario_rules.h"

#include "core/speech.h"
#include "io/own_types.h"
#include "io/room_for_units.h"
#include "io/rule_table_reader.h"
#include "io/scenario_reader.h"
#include "io/spelling.h"
#include "io/text.h"
#include "io/type_changes.h"
#include "rules/registry.h"

#include <nlohmann/json.hpp>
#include <set>

namespace sandtable {

namespace {
/// As a merge patch, except that a null is kept, since it has still to take something away from a type.
void writeOver(Json& under, const Json& over) {
    if (!under.is_object() || !over.is_object()) {
        under = over;
        return;
    }
    for (const auto& [key, value] : over.items()) {
        writeOver(under[key], value);
    }
}

/// Takes from `own` all that `file` speaks of.
void giveWayTo(Json& own, const Json& file) {
    for (const auto& [key, value] : file.items()) {
        if (own.contains(key) && own[key].is_object() && value.is_object()) {
            giveWayTo(own[key], value);
            if (!own[key].empty()) {
                continue;
            }
        }
        own.erase(key);
    }
}

/// A key of a section whose value is null is as if left out.
Json sectionOf(const Json& owner, const std::string& key) {
    Json section = Json::object();
    const Json given = objectAt(owner, key);
    for (const auto& [id, value] : given.items()) {
        if (!value.is_null()) {
            section[id] = value;
        }
    }
    return section;
}

void setSection(Json& owner, const std::string& key, Json section) {
    if (section.empty()) {
        owner.erase(key);
    } else {
        owner[key] = std::move(section);
    }
}

void letTheFileWin(Json& scenario) {
    const Json standard = builtInTable(ruleSetOf(scenario));
    for (const std::string key : houseRuleKeys) {
        Json own = sectionOf(scenario, key);
        Json file = sectionOf(scenario["rules"], key);
        const Json spoken = file;
        for (const auto& [id, theirs] : spoken.items()) {
            if (!theirs.is_object() || !objectAt(own, id).contains("like")) {
                continue;
            }
            // A type that starts afresh as a copy of another has nothing of the file's unless it says so itself.
            if (theirs.contains("like") || !standard[key].contains(id)) {
                own[id].erase("like");
            } else {
                writeOver(own[id], theirs);
                file.erase(id);
            }
        }
        giveWayTo(own, file);
        for (auto& type : own.items()) {
            if (objectAt(objectAt(scenario, key), type.key()).value("like", Json()) == type.key()) {
                type.value()["like"] = type.key();
            }
        }
        setSection(scenario, key, std::move(own));
    }
}

/// Moves into a scenario's own house rules the types that it needs, and that only its former rule file had.
class KeptTypes {
public:
    KeptTypes(Json& scenario, Json former)
        : m_scenario(scenario), m_former(std::move(former)), m_under(changedTable(Json{{"rules", scenario["rules"]}})) {
    }

    void keepAll() {
        for (const auto& [list, section] : {std::pair("units", "unitTypes"), {"terrain", "terrainTypes"}}) {
            for (const Json& piece : m_scenario.value(list, Json::array())) {
                keep(section, piece.contains("type") ? piece["type"] : Json());
            }
        }
        for (const char* section : typeSections) {
            const Json own = sectionOf(m_scenario, section);
            for (const auto& type : own.items()) {
                keep(section, type.key());
            }
        }
    }

private:
    void keep(const std::string& section, const Json& named) {
        if (!named.is_string() || !m_seen.emplace(section, named).second) {
            return;
        }
        const std::string id = named;
        Json entry = objectAt(objectAt(m_scenario, section), id);
        Json had = objectAt(objectAt(m_former, section), id);
        if (!had.empty() && !m_under[section].contains(id) && !entry.contains("like")) {
            writeOver(had, entry);
            m_scenario[section][id] = entry = had;
        }
        keep(section, entry.value("like", Json()));
        const Json weapons = objectAt(entry, "weapons");
        for (const auto& weapon : weapons.items()) {
            keep("weaponTypes", weapon.key());
        }
    }

    Json& m_scenario;
    Json m_former;
    Json m_under;
    std::set<std::pair<std::string, std::string>> m_seen;
};

Json underRules(Json scenario, const Json& rules) {
    Json former = std::exchange(scenario["rules"], rules);
    if (former.is_object()) {
        KeptTypes(scenario, std::move(former)).keepAll();
    }
    return scenario;
}

/// A unit whose own figures do not fit its type's new strength, as a lower `fullStrength` would not, keeps the old one.
void keepStrengthsThatAreNeeded(Json& scenario, const Json& before) {
    const Json were = changedTable(before)["unitTypes"];
    const Json are = changedTable(scenario)["unitTypes"];
    const auto strengthOf = [](const Json& types, const std::string& id) {
        return objectAt(types, id).value("strength", Json());
    };
    const auto keptIts = [&](std::string_view id) {
        return strengthOf(were, std::string(id)) == strengthOf(are, std::string(id));
    };
    const Read<Layout> layout =
        std::ranges::all_of(keysIn(were), keptIts) ? tl::unexpected(Problems()) : layOut(scenario);
    for (UnitId id = 0; layout && id < std::ssize(layout->rules->scenario().units); ++id) {
        const std::string& type = layout->rules->scenario().typeOf(id).id;
        const bool misfit = std::ranges::any_of(layout->problems, [&](const Problem& problem) {
            return problem.kind == Problem::Kind::WrongValue &&
                   problem.place.starts_with(fmt::format("units[{}].", id));
        });
        if (Json& unit = scenario["units"][id]; misfit && !keptIts(type) && unit.value("strength", Json()).is_null()) {
            unit["strength"] = strengthOf(were, type);
        }
    }
}

void makeRoomAndTell(Json& scenario, Problems* notes) {
    const int moved = makeRoomForUnits(scenario);
    if (moved > 0 && notes != nullptr) {
        notes->push_back({"units", say("{} had no room under these rules, and went to the nearest place",
                                       counted(moved, said("unit"), said("units")))});
    }
}
} // namespace

void switchOffIdleOptions(Json& scenario, Problems& notes) {
    Problems ignored;
    const RuleTable rules = readRuleTable(builtInTable(ruleSetOf(scenario)), Field(scenario, ignored));
    for (const OptionClash& clash : clashesIn(rules)) {
        const Option& option = *std::ranges::find(rules.options, clash.option, &Option::id);
        scenario["options"][option.id] = Json::parse(option.offValue);
        notes.push_back({"options." + option.id, say("{}; so it is switched off in this battle", clash.cause)});
    }
}

void keepScale(Json& scenario, const Json& former) {
    for (const auto& [section, key] : {std::pair("numbers", "square"), {"options", "cells"}}) {
        const Json had = sectionOf(former, section);
        if (had.contains(key) && !sectionOf(scenario, section).contains(key)) {
            scenario[section][key] = had[key];
        }
    }
}

bool sameFamily(const RuleTable& a, const RuleTable& b) { return a.procedure == b.procedure; }

Read<Json> withRuleFile(const Json& scenario, const RuleFile& file, Problems* notes) {
    const std::string own = ruleSetOf(scenario);
    const Json ownTable = builtInTable(own);
    if (declarationFor(ownTable).id != declarationOf(file.table).id) {
        return unreadable("basedOn", say("these are house rules for {}, and this battle is played by {}",
                                         builtInTable(file.table.id).value("name", ""), ownTable.value("name", "")));
    }
    Json copy = *file.json;
    copy.erase("$schema");
    const bool keepsScale = isPlainRuleSet(file.table.id) && !isPlainRuleSet(own);
    copy["basedOn"] = keepsScale ? own : file.table.id;
    Json changed = underRules(scenario, copy);
    if (keepsScale) {
        keepScale(changed, scenario["rules"]);
    }
    letTheFileWin(changed);
    keepStrengthsThatAreNeeded(changed, scenario);
    Problems untold;
    switchOffIdleOptions(changed, notes != nullptr ? *notes : untold);
    makeRoomAndTell(changed, notes);
    return changed;
}

Json withoutRuleFile(const Json& scenario) {
    Json changed = underRules(scenario, ruleSetOf(scenario));
    makeRoomForUnits(changed);
    return changed;
}

Read<Json> withSetting(const Json& scenario, std::string_view option, std::string_view value, Problems* notes) {
    const Json table = builtInTable(ruleSetOf(scenario));
    const std::vector<std::string_view> ids = keysIn(table["options"]);
    const auto id = std::ranges::find_if(ids, [&](std::string_view each) { return sameName(each, option); });
    if (id == ids.end()) {
        return unreadable("", unknownName(said("option"), option, ids));
    }
    // The reader takes a number, or true or false, out of its quotes.
    Json alone = emptyScenario(ruleSetOf(scenario));
    alone["options"][*id] = value;
    alone = inUsualSpelling(alone);
    const Problems problems = layOut(alone).value().problems;
    for (const Problem& problem : problems) {
        if (problem.kind != Problem::Kind::Other) {
            return unreadable("", problem.cause);
        }
    }
    Json changed = scenario;
    changed["options"][*id] = alone["options"][*id];
    makeRoomAndTell(changed, notes);
    return changed;
}

Json houseRulesOf(const Json& scenario, std::string_view name) {
    const Json& former = scenario.at("rules");
    Json file = blankRuleFile(name, ruleSetOf(scenario));
    for (const char* key : {"description", "credit"}) {
        if (former.contains(key)) {
            file[key] = former[key];
        }
    }
    for (const std::string key : houseRuleKeys) {
        Json section = sectionOf(former, key);
        const Json own = sectionOf(scenario, key);
        const bool layered = key.ends_with("Types") && !section.empty() && !own.empty();
        section.update(own);
        if (layered) {
            const Json table = changedTable(scenario);
            const Json standard =
                changedTable(Json{{"rules", file["basedOn"]}, {"options", objectAt(file, "options")}});
            for (auto& type : section.items()) {
                type.value() = inOneStep(scenario, table, standard, table, key, type.key());
            }
        }
        setSection(file, key, std::move(section));
    }
    return file;
}

} // namespace sandtable
