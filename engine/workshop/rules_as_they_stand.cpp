#include "workshop/rules_as_they_stand.h"

#include "core/speech.h"
#include "io/scenario_rules.h"
#include "workshop/rule_lines.h"

namespace sandtable::workshop {
namespace {

/// The tables are of the types that a scenario uses.
void useEveryType(Scenario& scenario) {
    for (int type = 0; type < std::ssize(scenario.rules.unitTypes); ++type) {
        scenario.units.push_back({.type = type});
    }
    for (TerrainId type = 1; type < std::ssize(scenario.rules.terrainTypes); ++type) {
        scenario.terrain.push_back({.type = type});
    }
}

/// Puts the usual types in the places of the scenario's, so that its pieces still name them. One that the rule set
/// lacks is left with no name, and so matches no row.
template <class Type>
void takeUsualTypes(std::vector<Type>& usual, const std::vector<Type>& own, const std::vector<Type>& standard) {
    std::vector<Type> ordered;
    for (const Type& type : own) {
        const auto found = std::ranges::find(usual, type.id, &Type::id);
        ordered.push_back(found == usual.end() ? type : *found);
        ordered.back().name = std::ranges::count(standard, type.id, &Type::id) > 0 ? ordered.back().name : "";
    }
    usual = std::move(ordered);
}

/// The same pieces under the rule set as it comes, with no house rule but the new types.
Scenario underTheUsualRules(Scenario scenario) {
    const RuleDraft all(houseRulesOf(Json::parse(scenario.source), scenario.rules.name));
    const RuleTable& standard = all.usual().scenario().rules;
    Json file = blankRuleFile(standard.name, standard.id);
    for (const TypePage& type : typePages(all)) {
        if (const Json::json_pointer place('/' + type.page); type.added && all.draft().json().contains(place)) {
            file[place.parent_pointer()][place.back()] = all.draft().json()[place];
        }
    }
    RuleTable usual = RuleDraft(file).rules();
    usual.uncorrected = scenario.rules.uncorrected;
    takeUsualTypes(usual.unitTypes, scenario.rules.unitTypes, standard.unitTypes);
    takeUsualTypes(usual.terrainTypes, scenario.rules.terrainTypes, standard.terrainTypes);
    for (UnitType& type : usual.unitTypes) {
        std::erase_if(type.weapons, [&](const Weapon& weapon) {
            return std::ranges::count(standard.weaponTypes, weapon.id, &Weapon::id) == 0;
        });
    }
    scenario.rules = std::move(usual);
    return scenario;
}

Rows clauseRows(const Scenario& scenario) {
    Rows rows{{said("Clause"), said("As it is played")}};
    for (const auto& [name, text] : rulesInBrief(scenario.rules)) {
        rows.push_back({name, text});
    }
    return rows;
}

/// Marks each entry that differs from the usual row of the same name, or the name if there is no such row.
Rows marked(Rows rows, const Rows& usual) {
    for (std::vector<std::string>& row : rows) {
        const auto same = std::ranges::find_if(usual, [&](const auto& other) { return other[0] == row[0]; });
        for (std::size_t i = 0; i < row.size(); ++i) {
            if (same == usual.end() ? i == 0 : row[i] != same->at(i)) {
                row[i] += changeMark;
            }
        }
    }
    return rows;
}

Rows changeRows(const HouseRules& house) {
    Rows rows{{said("Rule"), said("Now"), said("Usually"), said("Changed by")}};
    for (const Change& change : house.changes) {
        rows.push_back({change.clause.empty() ? change.label : say("{} ({})", change.label, change.clause),
                        capitalised(change.now) + std::string(changeMark),
                        change.usually.empty() ? "–" : capitalised(usualInWords(change)),
                        change.byTheScenario ? said("This battle") : house.name});
    }
    return rows;
}

} // namespace

RulesAsTheyStand rulesAsTheyStand(const Scenario& scenario) {
    Scenario own = scenario;
    if (own.units.empty()) {
        useEveryType(own);
    }
    RulesAsTheyStand page{.house = houseRulesIn(scenario)};
    const Scenario usual = page.house.changes.empty() ? own : underTheUsualRules(own);
    page.clauses = marked(clauseRows(own), clauseRows(usual));
    page.unitTypes = marked(unitTypeRows(own), unitTypeRows(usual));
    page.weapons = marked(weaponRows(own), weaponRows(usual));
    page.terrainTypes = marked(terrainTypeRows(own), terrainTypeRows(usual));
    if (!page.house.changes.empty()) {
        page.changes = changeRows(page.house);
        page.key = say("★ marks what the players have changed from {}. It is theirs, and not the author’s.",
                       page.house.basedOn);
    }
    return page;
}

} // namespace sandtable::workshop
