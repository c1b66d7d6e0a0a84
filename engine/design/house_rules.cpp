#include "design/form.h"

#include "core/speech.h"
#include "core/words.h"
#include "design/appearance_choices.h"
#include "design/option_entries.h"
#include "design/parameter_entry.h"
#include "io/rule_table_reader.h"
#include "rules/registry.h"

#include <cctype>
#include <fmt/format.h>

namespace sandtable::design {
namespace {

using enum Entry::Kind;

/// JSON Pointer's escapes.
std::string escaped(const std::string& key) { return (Json::json_pointer() / key).to_string().substr(1); }

/// A draft's type may have anything for a name.
std::string nameOfType(const Json& type, const std::string& id) {
    Problems ignored;
    return Field(type, ignored)["name"].text(id);
}

Choices looksIn(const Json& terrainTypes) {
    std::vector<std::string_view> looks;
    for (const Json& type : terrainTypes) {
        if (type.contains("look") && std::ranges::count(looks, type["look"].get_ref<const std::string&>()) == 0) {
            looks.emplace_back(type["look"].get_ref<const std::string&>());
        }
    }
    return choicesOf(looks);
}

/// Entries that show the rule as it stands, and write a change to the scenario.
class RulePage {
public:
    RulePage(const Draft& draft, const std::string& page)
        : standard(builtInTable(draft.scenario().rules.id)), m_json(draft.json()), m_table(changedTable(draft.json())),
          m_pointer('/' + page) {}

    const Json& table() const { return m_table; }
    bool exists() const { return m_table.contains(Json::json_pointer(m_pointer)); }
    bool isInTheFile() const { return m_json["rules"].contains(Json::json_pointer(m_pointer)); }
    bool has(const std::string& key) const {
        return !key.empty() && m_table.contains(Json::json_pointer(m_pointer + '/' + key));
    }
    Json valueOf(const std::string& key, const Json& otherwise) const {
        return has(key) ? m_table[Json::json_pointer(m_pointer + '/' + key)] : otherwise;
    }

    void add(Entry::Kind kind, const std::string& key, std::string label, const Json& otherwise,
             const std::string& origin, Choices choices = {}, std::string help = "") {
        const Json::json_pointer place(m_pointer + '/' + key);
        const auto changedBy = [&](const Json& rules) {
            return rules.contains(place) && (!standard.contains(place) || standard[place] != rules[place]);
        };
        std::string setBy = origin;
        if (!origin.empty() && changedBy(m_json)) {
            setBy = "S";
        } else if (!origin.empty() && !m_json.contains(place) && changedBy(m_json["rules"])) {
            setBy = "F";
        }
        form.push_back({kind, place.to_string(), std::move(label), valueOf(key, otherwise), std::move(choices),
                        std::move(help), setBy});
    }

    void add(const Parameter& parameter, const std::string& origin) {
        const Entry blank = entryFor(parameter);
        add(blank.kind, blank.key, blank.label, valueOf(std::string(parameter.otherwiseAs), blank.value), origin,
            blank.choices, blank.help);
    }

    /// Who set a number or a weapon's value, unless the table says otherwise. A table that borrows them from another
    /// author's rules does so by our choice.
    std::string originOf(std::string_view key, std::string_view usual) const {
        const std::string origin =
            standard.value("origins", Json::object()).value(fmt::format("{}/{}", m_pointer, key), std::string(usual));
        return standard.value("borrowed", false) && !origin.empty() ? "H" : origin;
    }

    template <class Owner> void addAll(const ParametersOf<Owner>& declared) {
        for (const ParameterOf<Owner>& each : declared) {
            const Parameter& parameter = each.parameter;
            if (!parameter.onlyIfInTable || has(std::string(parameter.key))) {
                add(parameter, originOf(parameter.key, parameter.origin));
            }
        }
    }

    void finish() {
        const Json::json_pointer place(m_pointer);
        if (m_json.contains(place)) {
            const char* label = standard.contains(place) ? said("Put back the usual rules") : said("Remove this type");
            form.push_back({Button, '-' + m_pointer, isInTheFile() ? said("Put back the file’s rules") : label});
        }
    }

    Form form;
    Json standard;

private:
    const Json& m_json;
    Json m_table;
    std::string m_pointer;
};

/// A type with figures has no use for `art`, nor one without for `piece`.
void addModel(RulePage& page) {
    using Kind = UnitModel::Kind;
    const auto after = [](Entry::Choice first, Choices choices) {
        choices.insert(choices.begin(), std::move(first));
        return choices;
    };
    if (page.has("figure")) {
        page.add(OneOf, "piece", said("Model"), "", "",
                 after({"", said("Only the figures")}, modelChoices({Kind::Piece})),
                 said("The gun or vehicle that its figures serve"));
    } else {
        page.add(OneOf, "art", said("Model"), nullptr, "",
                 after({nullptr, said("The usual")}, modelChoices({Kind::Troops, Kind::Piece})));
    }
    page.add(OneOf, "figure", said("Figures"), "", "",
             after({"", said("As the model has")}, modelChoices({Kind::Figure})),
             said("One for each point of strength"));
}

void addUnitType(RulePage& page, const std::string& id, const RuleTable& rules) {
    const ProcedureDeclaration& procedure = declarationOf(rules);
    const auto type = std::ranges::find(rules.unitTypes, id, &UnitType::id);
    const Json usual = page.standard["unitTypes"].value(id, Json::object());
    const auto origin = [&](const std::string& key, const std::string& otherwise = "H") {
        const char* newcomer = page.isInTheFile() ? "F" : "S";
        return usual.empty() ? newcomer : usual.value("origins", Json::object()).value(key, otherwise);
    };
    page.add(Text, "name", said("Name"), id, "");
    addModel(page);
    page.add(OneOf, "class", said("Class"), nullptr, origin("class"), choicesOf(idsOf<UnitClass>),
             said("Decides where it may go, and what harms it"));
    page.add(Number, "move", said("Move, inches"), 0, origin("move"), {}, said("0 if it must be towed"));
    for (const ParameterOf<UnitType>& declared : procedure.ofUnitTypes) {
        const Parameter& parameter = declared.parameter;
        const std::string key(parameter.key);
        const std::string setBy = usual.contains(key) ? origin(key, std::string(parameter.origin))
                                                      : origin(std::string(parameter.otherwiseAs));
        Parameter shown = parameter;
        shown.otherwise =
            declared.usual != nullptr && type != rules.unitTypes.end() ? declared.usual(*type) : parameter.otherwise;
        page.add(shown, parameter.origin.empty() ? "" : setBy);
    }
    page.add(Number, "strength", said("Strength"), 1, origin("strength"));
    page.add(Number, "tray/0", said("Frontage"), 1, origin("tray"));
    page.add(Number, "tray/1", said("Depth"), 1, origin("tray"));
    page.form.push_back({Heading, "", said("Weapons")});
    for (const auto& [weapon, itsType] : page.table()["weaponTypes"].items()) {
        const std::string key = "weapons/" + escaped(weapon);
        page.add(Flag, key, capitalised(nameOfType(itsType, weapon)), false, "");
        page.form.back().value = page.has(key);
        if (page.has(key)) {
            page.add(Number, key + "/range", said("Range, inches"), 0, origin("weapons"), {}, said("Inches, or “any”"));
            page.add(Number, key + "/minRange", said("Minimum range"), 0, origin("weapons"));
            page.add(Number, key + "/over", said("Only beyond"), 0, origin("weapons"), {},
                     said("This weapon is used only on targets farther off than this many inches"));
            page.add(SomeOf, key + "/harms", said("Harms"), itsType.value("harms", Json::array()), "H",
                     choicesOf(idsOf<UnitClass>));
        }
    }
}

void addWeaponType(RulePage& page, const std::string& id, const ProcedureDeclaration& procedure) {
    page.add(Text, "name", said("Name"), id, "");
    page.add(SomeOf, "hits", said("Hits on"), Json::array(), page.originOf("hits", "H"), dieChoices());
    page.addAll(procedure.ofWeapons);
    page.add(SomeOf, "harms", said("Harms"), Json::array(), "H", choicesOf(idsOf<UnitClass>));
}

void addTerrainType(RulePage& page, const std::string& id, const ProcedureDeclaration& procedure) {
    page.add(Text, "name", said("Name"), id, "");
    page.add(OneOf, "look", said("Looks like"), nullptr, "", looksIn(page.standard["terrainTypes"]));
    page.add(OneOf, "layer", said("Layer"), "surface", "H", choicesOf(idsOf<Layer>));
    page.add(Number, "width", said("Width as a line"), 0, "H", {}, said("0 if it is drawn as an area"));
    page.add(Flag, "cover", said("Gives cover"), false, "H");
    page.add(Flag, "blocksSight", said("Blocks sight"), false, "H");
    page.add(Number, "sightWithin", said("Sight within"), 0, "H");
    page.add(SomeOf, "enteredBy", said("Entered by"), idsOf<UnitClass>, "H", choicesOf(idsOf<UnitClass>));
    page.addAll(procedure.ofTerrainTypes);
}

} // namespace

Choices houseRulePages(const Draft& draft) {
    const Json table = changedTable(draft.json());
    Choices pages;
    for (const auto& [section, word] :
         {std::pair("unitTypes", said("Unit")), {"terrainTypes", said("Terrain")}, {"weaponTypes", said("Weapon")}}) {
        for (const auto& [id, type] : table[section].items()) {
            pages.push_back(
                {fmt::format("{}/{}", section, escaped(id)), fmt::format("{}: {}", word, nameOfType(type, id))});
        }
    }
    pages.push_back({"numbers", said("Other numbers")});
    return pages;
}

Form houseRuleForm(const Draft& draft, const std::string& page) {
    if (optionsPage().value == Json(page)) {
        return optionsForm(draft);
    }
    const ProcedureDeclaration& procedure = declarationOf(draft.scenario().rules);
    const std::string id = Json::json_pointer('/' + page).back();
    RulePage entries(draft, page);
    if (!entries.exists()) {
        return {};
    }
    if (page.starts_with("unitTypes/")) {
        addUnitType(entries, id, draft.scenario().rules);
    } else if (page.starts_with("weaponTypes/")) {
        addWeaponType(entries, id, procedure);
    } else if (page.starts_with("terrainTypes/")) {
        addTerrainType(entries, id, procedure);
    } else if (page == "numbers") {
        entries.addAll(procedure.numbers);
    }
    entries.finish();
    return entries.form;
}

std::string addTypeLike(Json& scenario, const Draft& draft, const std::string& page, const std::string& name) {
    const Json::json_pointer like('/' + page);
    const std::string section = like.parent_pointer().back();
    const Json table = changedTable(draft.json());
    std::string stem;
    for (const char letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        stem += byte < 0x80 && std::isalnum(byte) != 0 ? static_cast<char>(std::tolower(byte)) : '-';
    }
    std::string id = stem;
    for (int number = 2; table[section].contains(id); ++number) {
        id = fmt::format("{}-{}", stem, number);
    }
    scenario[section][id] = {{"like", like.back()}, {"name", name}};
    return section + '/' + id;
}

} // namespace sandtable::design
