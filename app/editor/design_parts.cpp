#include "editor/design_parts.h"

#include "design/armies.h"
#include "design/form.h"
#include "design/rule_file_edits.h"
#include "io/army_file.h"
#include "io/scenario_rules.h"
#include "paint/qt_geometry.h"
#include "storage/save_folders.h"

#include <nlohmann/json.hpp>

namespace sandtable {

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
            entry.value = design::isACopyOf(present, *listed.rules->json) ? entry.choices.back().value : entry.value;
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
    become(design::withItsRuleFileOff(m_designer.draft()));
}

void DesignParts::become(const Json& changed, const design::Remarks& remarks) {
    m_designer.edit([&](Json& scenario, design::Remarks& told) {
        scenario = changed;
        told = remarks;
        return design::Pieces();
    });
}

void DesignParts::applyRules(const QString& file) {
    design::Remarks remarks;
    const Read<Json> changed = ruleFileAt(file).and_then(
        [&](const RuleFile& rules) { return design::underRuleFile(m_designer.draft(), rules, remarks); });
    if (changed) {
        become(*changed, remarks);
    } else {
        m_designer.rejectFile(file, changed.error());
    }
}

bool DesignParts::offerRules() {
    const design::Draft& draft = m_designer.draft();
    const Json rules = design::rulesToSave(draft, "?");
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
    const Json file = design::rulesToSave(m_designer.draft(), name);
    return writeRuleFile(path, file).map([&] {
        become(design::underSavedRules(m_designer.draft(), file));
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
    become(*changed, remarks);
}

} // namespace sandtable
