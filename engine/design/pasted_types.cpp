#include "design/pasted_types.h"

#include "core/speech.h"
#include "io/own_types.h"
#include "io/rule_table_reader.h"
#include "io/scenario_rules.h"

namespace sandtable::design {
namespace {

/// Without what makes no difference to how it plays or looks.
Json substanceOf(Json type) {
    type.erase("name");
    type.erase("origins");
    return type;
}

std::string numbered(const std::string& stem, char gap, const std::function<bool(const std::string&)>& taken) {
    std::string unused = stem;
    for (int number = 2; taken(unused); ++number) {
        unused = stem + gap + std::to_string(number);
    }
    return unused;
}

} // namespace

void addTypesTo(Json& copy, const Json& scenario) {
    const Json houseRules = houseRulesOf(scenario, "");
    copy["rules"] = houseRules["basedOn"];
    for (const char* section : typeSections) {
        if (houseRules.contains(section)) {
            copy[section] = houseRules[section];
        }
    }
}

PastedTypes::PastedTypes(Json& scenario, const Json& copy, bool fromHere, Remarks& remarks)
    : m_scenario(scenario), m_fromHere(fromHere), m_remarks(remarks), m_standard(builtInTable(ruleSetOf(scenario))) {
    Json source = copy;
    // At another scale of the same game, a type that is like a rifle company takes that scale's tray and ranges.
    if (!copy.contains("rules") || &declarationFor(builtInTable(ruleSetOf(copy))) == &declarationFor(m_standard)) {
        source["rules"] = ruleSetOf(scenario);
    }
    addTypesTo(m_source, source);
    m_sourceStandard = builtInTable(ruleSetOf(m_source));
    m_sourceTable = changedTable(m_source);
}

std::string PastedTypes::bring(const std::string& section, const std::string& id) {
    const bool standard = m_standard[section].contains(id) && m_sourceStandard[section].contains(id);
    if (standard || !m_sourceTable[section].contains(id)) {
        return id;
    }
    // Noted before its base is brought, since a draft's types may be like each other in a ring.
    const auto [brought, first] = m_brought.try_emplace({section, id}, id);
    if (!first || (m_fromHere && changedTable(m_scenario)[section].contains(id))) {
        return brought->second;
    }
    const Json type = asItWas(section, id);
    const std::string name = type.value("name", id);
    const Json table = changedTable(m_scenario);
    for (const auto& [other, had] : table[section].items()) {
        const bool namesake = other.starts_with(id) && had.value("name", other).starts_with(name);
        if (namesake && changesFrom(substanceOf(had), substanceOf(type)).empty()) {
            return brought->second = other;
        }
    }
    Problems ignored;
    const std::string like = Field(m_source, ignored)[section][id]["like"].text();
    return brought->second = add(section, id, type, like.empty() ? like : bring(section, like));
}

Json PastedTypes::asItWas(const std::string& section, const std::string& id) {
    Json type = m_sourceTable[section][id];
    if (type.contains("weapons")) {
        Json weapons = Json::object();
        for (const auto& [weapon, ranges] : type["weapons"].items()) {
            weapons[bring("weaponTypes", weapon)] = ranges;
        }
        type["weapons"] = weapons;
    }
    return type;
}

std::string PastedTypes::add(const std::string& section, const std::string& id, Json type, const std::string& base) {
    const Json types = changedTable(m_scenario)[section];
    const std::string name = type.value("name", id);
    std::string newId = numbered(id, '-', [&](const std::string& other) { return types.contains(other); });
    const std::string newName = numbered(name, ' ', [&](const std::string& other) {
        return std::ranges::any_of(types, [&](const Json& had) { return had.value("name", Json()) == other; });
    });
    Json entry = Json::object();
    if (types.contains(base)) {
        entry["like"] = base;
    }
    entry["name"] = newName;
    entry.update(changesFrom(substanceOf(types.value(base, Json::object())), substanceOf(std::move(type))));
    m_scenario[section][newId] = entry;
    m_added.push_back(newName);
    if (newName != name) {
        m_remarks.push_back(say("This scenario has its own “{}”, so the pasted one is called “{}”.", name, newName));
    }
    return newId;
}

} // namespace sandtable::design
