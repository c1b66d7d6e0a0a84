#include "design/form.h"

#include "core/speech.h"
#include "core/words.h"
#include "io/rule_table_reader.h"

#include <cctype>
#include <fmt/format.h>

namespace sandtable::design {
namespace {

using enum Entry::Kind;

struct Setting {
    const char* key = "";
    const char* label = "";
    /// Who set it, in the rule set that has it first.
    const char* origin = "";
};

std::vector<Setting> numberSettings() {
    return {{"yardsPerInch", said("Yards to the inch"), "A"},
            {"square", said("Side of a square"), "H"},
            {"spotting", said("Spotting distance"), "A"},
            {"mountingGap", said("Gap to mount"), "H"},
            {"closeCombatGap", said("Gap for close combat"), "A"},
            {"backOffGap", said("Gap to back off to"), "H"},
            {"recoverOn", said("Recovers on"), "A"},
            {"recoverInCoverOn", said("In cover, on"), "A"},
            {"saveOn", said("Saves on"), "A"},
            {"saveInCoverOn", said("In cover, on"), "A"},
            {"cardsASide", said("Cards a side"), "H"},
            {"obeyFrom", said("Lowest roll to obey"), "A"},
            {"colonelReach", said("A colonel's reach"), "A"},
            {"headquartersReach", said("HQ's reach"), "A"},
            {"dismountedMove", said("Move on foot"), "H"},
            {"roadColumnRate", said("Road column's rate"), "A"},
            {"badGoingCost", said("Bad going, an inch"), "H"},
            {"obstacleCost", said("An obstacle costs"), "A"},
            {"keepOff", said("Gap kept to the enemy"), "H"},
            {"reactionGap", said("Gap for a reaction"), "A"},
            {"breachRadius", said("Radius of a breach"), "H"},
            {"leaderHitOn", said("A leader is hit on"), "A"}};
}

/// JSON Pointer's escapes.
std::string escaped(const std::string& key) { return (Json::json_pointer() / key).to_string().substr(1); }

Choices picturesIn(const Json& types, std::initializer_list<const char*> keys) {
    std::vector<std::string_view> names;
    for (const Json& type : types) {
        for (const char* key : keys) {
            if (type.contains(key) && type[key].is_string() &&
                std::ranges::count(names, type[key].get_ref<const std::string&>()) == 0) {
                names.emplace_back(type[key].get_ref<const std::string&>());
            }
        }
    }
    return choicesOf(names);
}

/// Entries that show the rule as it stands, and write a change to the scenario.
class Sheet {
public:
    Sheet(const Draft& draft, const std::string& page)
        : standard(builtInTable(draft.scenario().rules.id)), m_json(draft.json()), m_table(changedTable(draft.json())),
          m_pointer('/' + page) {}

    const Json& table() const { return m_table; }
    bool exists() const { return m_table.contains(Json::json_pointer(m_pointer)); }
    bool has(const std::string& key) const { return m_table.contains(Json::json_pointer(m_pointer + '/' + key)); }
    Json valueOf(const std::string& key, const Json& otherwise) const {
        return has(key) ? m_table[Json::json_pointer(m_pointer + '/' + key)] : otherwise;
    }

    void add(Entry::Kind kind, const std::string& key, std::string label, const Json& otherwise,
             const std::string& origin, Choices choices = {}, std::string help = "") {
        const Json::json_pointer place(m_pointer + '/' + key);
        const bool changed = m_json.contains(place) && (!standard.contains(place) || standard[place] != m_json[place]);
        form.push_back({kind, place.to_string(), std::move(label), valueOf(key, otherwise), std::move(choices),
                        std::move(help), changed && !origin.empty() ? "S" : origin});
    }

    void finish() {
        const Json::json_pointer place(m_pointer);
        if (m_json.contains(place)) {
            form.push_back({Button, '-' + m_pointer,
                            standard.contains(place) ? said("Put back the usual rules") : said("Remove this type")});
        }
    }

    Form form;
    Json standard;

private:
    const Json& m_json;
    Json m_table;
    std::string m_pointer;
};

void addUnitType(Sheet& sheet, const std::string& id, bool macduff) {
    const Json usual = sheet.standard["unitTypes"].value(id, Json::object());
    const auto origin = [&](const std::string& key) {
        return usual.empty() ? "S" : usual.value("origins", Json::object()).value(key, "H");
    };
    const Choices pictures = picturesIn(sheet.standard["unitTypes"], {"art", "figure", "piece"});
    sheet.add(Text, "name", said("Name"), id, "");
    sheet.add(OneOf, "class", said("Class"), nullptr, origin("class"), choicesOf(idsOf<UnitClass>),
              said("Decides where it may go, and what harms it"));
    sheet.add(Number, "move", said("Move, inches"), 0, origin("move"), {}, said("0 if it must be towed"));
    if (macduff) {
        sheet.add(Number, "drillCost", said("Limbering costs"), 0, usual.contains("drillCost") ? "A" : "H", {},
                  said("The inches of its move that it gives up to limber, unlimber, mount or dismount"));
    } else {
        sheet.add(Number, "roadMove", said("By road"), sheet.valueOf("move", 0),
                  origin(usual.contains("roadMove") ? "roadMove" : "move"));
        sheet.add(Number, "melee", said("Melee power"), 0, origin("melee"), {},
                  said("0 if it takes no part in close combat"));
        sheet.add(Flag, "carrier", said("Carries a unit"), false, "");
    }
    sheet.add(Number, "strength", said("Strength"), 1, origin("strength"));
    sheet.add(Number, "tray/0", said("Frontage"), 1, origin("tray"));
    sheet.add(Number, "tray/1", said("Depth"), 1, origin("tray"));
    for (const auto& [key, label] :
         {std::pair("art", said("Picture")), {"figure", said("Figures")}, {"piece", said("Figures' gun")}}) {
        Choices choices = pictures;
        choices.insert(choices.begin(), {nullptr, said("The usual")});
        sheet.add(OneOf, key, label, nullptr, "", choices);
    }
    sheet.form.push_back({Heading, "", said("Weapons")});
    for (const auto& [weapon, type] : sheet.table()["weaponTypes"].items()) {
        const std::string key = "weapons/" + escaped(weapon);
        sheet.add(Flag, key, capitalised(type.value("name", weapon)), false, "");
        sheet.form.back().value = sheet.has(key);
        if (sheet.has(key)) {
            sheet.add(Number, key + "/range", said("Range, inches"), 0, origin("weapons"), {},
                      said("Inches, or “any”"));
            sheet.add(Number, key + "/minRange", said("Minimum range"), 0, origin("weapons"));
            sheet.add(Number, key + "/over", said("Only beyond"), 0, origin("weapons"), {},
                      said("This weapon is used only on targets farther off than this many inches"));
            sheet.add(SomeOf, key + "/harms", said("Harms"), type.value("harms", Json::array()), "H",
                      choicesOf(idsOf<UnitClass>));
        }
    }
}

void addWeaponType(Sheet& sheet, const std::string& id, bool macduff, bool borrowed) {
    const std::string authors = borrowed ? "H" : "A";
    sheet.add(Text, "name", said("Name"), id, "");
    sheet.add(SomeOf, "hits", said("Hits on"), Json::array(), macduff || id == "mg" || id == "mortar" ? authors : "H",
              dieChoices());
    if (macduff) {
        sheet.add(Number, "dice", said("Dice a figure"), 1, "A");
        sheet.add(SomeOf, "breachesOn", said("Breaches on"), Json::array(), "A", dieChoices());
        sheet.add(Flag, "thrown", said("Thrown by grenadiers"), false, "");
    } else {
        sheet.add(SomeOf, "hitsInCover", said("In cover, on"), sheet.valueOf("hits", Json::array()), authors,
                  dieChoices());
        sheet.add(Flag, "indirect", said("Fires at what a friend sees"), false, "");
    }
    sheet.add(SomeOf, "harms", said("Harms"), Json::array(), "H", choicesOf(idsOf<UnitClass>));
}

void addTerrainType(Sheet& sheet, const std::string& id, bool macduff) {
    sheet.add(Text, "name", said("Name"), id, "");
    sheet.add(OneOf, "look", said("Looks like"), nullptr, "", picturesIn(sheet.standard["terrainTypes"], {"look"}));
    sheet.add(OneOf, "layer", said("Layer"), "surface", "H", choicesOf(idsOf<Layer>));
    sheet.add(Number, "width", said("Width as a line"), 0, "H", {}, said("0 if it is drawn as an area"));
    sheet.add(Flag, "cover", said("Gives cover"), false, "H");
    sheet.add(Flag, "blocksSight", said("Blocks sight"), false, "H");
    sheet.add(Number, "sightWithin", said("Sight within"), 0, "H");
    sheet.add(SomeOf, "enteredBy", said("Entered by"), idsOf<UnitClass>, "H", choicesOf(idsOf<UnitClass>));
    if (macduff) {
        sheet.add(OneOf, "hindrance", said("Hindrance"), "none", "H", choicesOf(idsOf<Hindrance>));
    }
}

} // namespace

Choices houseRulePages(const Draft& draft) {
    const Json table = changedTable(draft.json());
    Choices pages;
    for (const auto& [section, word] :
         {std::pair("unitTypes", said("Unit")), {"terrainTypes", said("Terrain")}, {"weaponTypes", said("Weapon")}}) {
        for (const auto& [id, type] : table[section].items()) {
            const Json name = type.value("name", Json(id));
            pages.push_back({fmt::format("{}/{}", section, escaped(id)),
                             fmt::format("{}: {}", word, name.is_string() ? name.get<std::string>() : id)});
        }
    }
    pages.push_back({"numbers", said("Other numbers")});
    return pages;
}

Form houseRuleForm(const Draft& draft, const std::string& page) {
    const RuleTable& rules = draft.scenario().rules;
    const bool macduff = rules.procedure == Procedure::MacDuff;
    // The grid takes its numbers from another author's rules, so there they are our choice.
    const bool borrowed = rules.numbers.square > 0;
    const std::string id = Json::json_pointer('/' + page).back();
    Sheet sheet(draft, page);
    if (!sheet.exists()) {
        return {};
    }
    if (page.starts_with("unitTypes/")) {
        addUnitType(sheet, id, macduff);
    } else if (page.starts_with("weaponTypes/")) {
        addWeaponType(sheet, id, macduff, borrowed);
    } else if (page.starts_with("terrainTypes/")) {
        addTerrainType(sheet, id, macduff);
    }
    for (const Setting& setting : page == "numbers" ? numberSettings() : std::vector<Setting>()) {
        const std::string_view key = setting.key;
        const bool faces = key.ends_with("On");
        const bool ours = borrowed || (key == "spotting" && sheet.standard["numbers"]["spotting"] == "any");
        if (sheet.has(setting.key) || key == "yardsPerInch") {
            sheet.add(faces ? SomeOf : Number, setting.key, setting.label, 0,
                      ours || !sheet.has(setting.key) ? "H" : setting.origin, faces ? dieChoices() : Choices());
        }
    }
    sheet.finish();
    return sheet.form;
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
