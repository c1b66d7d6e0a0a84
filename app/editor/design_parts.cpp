#include "editor/design_parts.h"

#include "design/armies.h"
#include "design/option_entries.h"
#include "io/army_file.h"
#include "io/own_types.h"
#include "io/scenario_rules.h"
#include "paint/qt_geometry.h"
#include "storage/save_folders.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
/// A scenario's copy may be based on its own scale.
bool isACopyOf(const Json& copy, const Json& file) {
    const auto substance = [](Json rules) {
        rules.erase("basedOn");
        rules.erase("$schema");
        return rules;
    };
    return copy.is_object() && substance(copy) == substance(file);
}

/// Its own fog belongs to the battle, and would be no welcome part of the rules for another.
Json rulesToSave(Json scenario, const std::string& name) {
    if (objectAt(scenario, "options").contains("fog")) {
        scenario["options"].erase("fog");
    }
    return houseRulesOf(scenario, name);
}
} // namespace

DesignParts::DesignParts(Designer& designer)
    : m_designer(designer), m_rulesSaver(rulesFolder(), ruleFileFormat), m_armySaver(armiesFolder(), armyFormat) {
    connect(&designer, &Designer::changed, this, &DesignParts::refresh);
    connect(&m_rulesSaver, &Saveable::notice, &designer, &Saveable::notice);
    connect(&m_armySaver, &Saveable::notice, &designer, &Saveable::notice);
}

void DesignParts::listRuleFiles() {
    m_listed = ruleFiles();
    refresh();
}

void DesignParts::refresh() {
    const RuleTable& rules = m_designer.draft().scenario().rules;
    const Json& present = m_designer.draft().json()["rules"];
    design::Entry entry{.kind = design::Entry::Kind::OneOf, .choices = {{nullptr, tr("None").toStdString()}}};
    for (const ListedRules& listed : m_listed) {
        if (listed.rules && sameFamily(listed.rules->table, rules)) {
            entry.choices.push_back({listed.file.toStdString(), listed.rules->table.name});
            entry.value = isACopyOf(present, *listed.rules->json) ? entry.choices.back().value : entry.value;
        }
    }
    if (present.is_object() && entry.value.is_null()) {
        entry.value = true;
        entry.choices.insert(entry.choices.begin() + 1, {true, rules.name});
    }
    Problems ignored;
    entry.help = Field(present, ignored)["description"].text();
    m_ruleFile = entryRow(entry);
    emit changed();
}

void DesignParts::chooseRules(const ChoiceRow& choice) {
    if (choice.chosen) {
        return;
    }
    if (const Json file = Json::parse(choice.json); file.is_string()) {
        applyRules(toQt(file.get<std::string>()));
        return;
    }
    m_designer.edit([](Json& scenario, design::Remarks&) {
        scenario = withoutRuleFile(scenario);
        return std::nullopt;
    });
}

void DesignParts::applyRules(const QString& file) {
    const Read<RuleFile> rules = ruleFileAt(file);
    if (!rules) {
        m_designer.rejectFile(file, rules.error());
        return;
    }
    Problems refusal;
    m_designer.edit([&](Json& scenario, design::Remarks& remarks) {
        Problems notes;
        const Read<Json> changed = withRuleFile(scenario, *rules, &notes);
        refusal = changed ? Problems() : changed.error();
        scenario = changed.value_or(scenario);
        for (const Problem& note : notes) {
            remarks.push_back(design::clashInWords(rules->table, note.cause) + '.');
        }
        return std::nullopt;
    });
    if (!refusal.empty()) {
        m_designer.rejectFile(file, refusal);
    }
}

bool DesignParts::offerRules() {
    const design::Draft& draft = m_designer.draft();
    const Json rules = rulesToSave(draft.json(), "?");
    if (std::ranges::none_of(houseRuleKeys, [&](const char* key) { return rules.contains(key); })) {
        emit m_designer.notice(tr("This battle has no house rules to save yet. Change one first."), {}, true);
        return false;
    }
    if (!readRuleFile(rules)) {
        emit m_designer.notice(tr("Mend the problems with the house rules first."), {}, true);
        return false;
    }
    m_rulesSaver.offer(draft.json()["rules"].is_object() ? toQt(draft.scenario().rules.name) : tr("My rules"),
                       [this](const auto& path, const std::string& name) { return saveRules(path, name); });
    return true;
}

Read<void> DesignParts::saveRules(const std::filesystem::path& path, const std::string& name) {
    const Json file = rulesToSave(m_designer.draft().json(), name);
    return writeRuleFile(path, file).map([&] {
        m_designer.edit([&](Json& scenario, design::Remarks&) {
            const Json fog = objectAt(scenario, "options").value("fog", Json());
            std::ranges::for_each(houseRuleKeys, [&](const char* key) { scenario.erase(key); });
            scenario["rules"] = file;
            if (!fog.is_null()) {
                scenario["options"]["fog"] = fog;
            }
            return std::nullopt;
        });
        listRuleFiles();
    });
}

bool DesignParts::offerArmy(int side) {
    const Scenario& scenario = m_designer.draft().scenario();
    const auto own = static_cast<Side>(side);
    if (std::ranges::count(scenario.units, own, &Unit::side) == 0) {
        emit m_designer.notice(tr("This side has no units to save yet."), {}, true);
        return false;
    }
    const Json name = design::armyOf(m_designer.draft(), own, tr("My army").toStdString())["name"];
    m_armySaver.offer(toQt(name.get<std::string>()), [this, own](const auto& path, const std::string& typed) {
        return writeArmy(path, design::armyOf(m_designer.draft(), own, typed));
    });
    return true;
}

void DesignParts::openArmy(int side, const QUrl& file) {
    design::Remarks remarks;
    const Read<Json> changed = sandtable::openArmy(pathOf(file.toLocalFile())).and_then([&](const Json& army) {
        return design::withArmy(m_designer.draft(), static_cast<Side>(side), army, remarks);
    });
    if (!changed) {
        m_designer.rejectFile(file.toLocalFile(), changed.error());
        return;
    }
    if (std::ranges::count(m_designer.draft().scenario().units, static_cast<Side>(side), &Unit::side) > 0) {
        remarks.insert(remarks.begin(),
                       tr("The army has taken the places of this side’s units. Undo brings them back.").toStdString());
    }
    m_designer.edit([&](Json& scenario, design::Remarks& told) {
        scenario = *changed;
        told = remarks;
        return design::Pieces();
    });
}

} // namespace sandtable
