#include "design/form.h"

#include "core/overlay.h"
#include "core/speech.h"
#include "core/words.h"
#include "design/appearance_choices.h"
#include "design/option_entries.h"
#include "design/parameter_entry.h"
#include "game/lettered_grid.h"
#include "game/scheme_words.h"
#include "io/appearance_reader.h"
#include "io/rule_table_reader.h"
#include "io/scenario_writer.h"
#include "rules/registry.h"
#include "table/patches.h"

#include <fmt/format.h>

namespace sandtable::design {
namespace {

using enum Entry::Kind;

/// Adds entries for the keys of one object, showing what the file says or else the default.
class Page {
public:
    Page(Form& form, const Json& scenario, std::string pointer)
        : m_form(form), m_scenario(scenario), m_pointer(std::move(pointer)) {}

    void add(Entry::Kind kind, const std::string& key, std::string label, const Json& otherwise, Choices choices = {},
             std::string help = "") {
        const Json::json_pointer place(m_pointer + '/' + key);
        m_form.push_back({kind, place.to_string(), std::move(label),
                          m_scenario.contains(place) ? m_scenario[place] : otherwise, std::move(choices),
                          std::move(help)});
    }
    void add(const Parameter& parameter) {
        const Entry blank = entryFor(parameter);
        add(blank.kind, blank.key, blank.label, blank.value, blank.choices, blank.help);
    }
    void heading(std::string label) { m_form.push_back({Heading, "", std::move(label)}); }

    void stretch(const std::string& prefix, const EdgeStretch& stretch) {
        add(OneOf, prefix + "edge", said("Edge"), idOf(stretch.edge), choicesOf(idsOf<Edge>));
        add(Number, prefix + "from", said("From"), 0, {}, said("Inches from the edge's west or north end"));
        const bool eastWest = stretch.edge == Edge::North || stretch.edge == Edge::South;
        add(Number, prefix + "to", said("To"), tidyJson(eastWest ? stretch.line.to.x : stretch.line.to.y));
    }
    void place() {
        add(Number, "at/0", said("From the west"), 0);
        add(Number, "at/1", said("From the north"), 0);
    }

private:
    Form& m_form;
    const Json& m_scenario;
    std::string m_pointer;
};

template <class Type> Choices typeChoices(const std::vector<Type>& types) {
    Choices choices;
    for (const Type& type : types) {
        choices.push_back({type.id, capitalised(type.name)});
    }
    return choices;
}

template <class Test> Choices unitChoices(const Scenario& scenario, Side side, Test test) {
    Choices choices;
    for (UnitId id = 0; id < std::ssize(scenario.units); ++id) {
        if (scenario.units[id].side == side && test(id)) {
            choices.push_back({scenario.units[id].id, scenario.units[id].name});
        }
    }
    return choices;
}

Choices withFirst(Choices choices, std::string label) {
    choices.insert(choices.begin(), {nullptr, std::move(label)});
    return choices;
}

/// The ways that a unit can begin, as the keys that say so.
void addStart(Form& form, const Draft& draft, Piece piece) {
    const Scenario& scenario = draft.scenario();
    const Unit& unit = scenario.units[piece.index];
    const UnitType& type = scenario.typeOf(piece.index);
    const ProcedureDeclaration& procedure = declarationOf(scenario.rules);
    Entry entry{
        OneOf, piece.pointer() + "/start", said("Starts"), Json::object(), {{Json::object(), said("Where it stands")}}};
    const auto offer = [&](const char* key, const Json& value, std::string label, bool chosen) {
        entry.choices.push_back({{{key, value}}, std::move(label)});
        entry.value = chosen ? entry.choices.back().value : entry.value;
    };
    for (int i = 0; i < std::ssize(scenario.zones); ++i) {
        if (const Zone& zone = scenario.zones[i]; !zone.neutral && zone.side == unit.side) {
            const bool namesake = std::ranges::count_if(scenario.zones, [&](const Zone& other) {
                                      return !other.neutral && other.side == zone.side && other.name == zone.name;
                                  }) > 1;
            offer("deployIn", zone.id, say("Deploys in {}", namesake ? zone.id : zone.name), unit.deployIn == i);
        }
    }
    offer("arrives", true, said("Arrives at an edge"), unit.arrives.has_value());
    for (UnitId id = 0; id < std::ssize(scenario.units) && procedure.unitsMayStartCarried && !type.isVehicle(); ++id) {
        const bool free = unit.carriedBy == id || std::ranges::count(scenario.units, id, &Unit::carriedBy) == 0;
        if (scenario.units[id].side == unit.side && scenario.typeOf(id).carrier && free) {
            offer("carriedBy", scenario.units[id].id, said("Carried by ") + scenario.units[id].name,
                  unit.carriedBy == id);
        }
    }
    if (unit.offTable || (std::ranges::any_of(type.weapons, &Weapon::indirect) && procedure.unitsMayStartOffTable)) {
        offer("offTable", true, said("Fires from off the table"), unit.offTable);
    }
    form.push_back(entry);
}

void addUnitEntries(Form& form, Page& page, const Draft& draft, Piece piece) {
    const Scenario& scenario = draft.scenario();
    const Unit& unit = scenario.units[piece.index];
    page.add(Text, "name", said("Name"), unit.name);
    page.add(OneOf, "type", said("Type"), nullptr, typeChoices(scenario.rules.unitTypes));
    page.add(OneOf, "side", said("Side"), nullptr, sideChoices(scenario));
    page.add(Number, "strength", said("Strength"), unit.strength, {}, said("In ") + scenario.rules.strengthPoints);
    page.add(Number, "fullStrength", said("Full strength"), unit.fullStrength, {},
             said("The most that it can recover to"));
    for (const ParameterOf<Unit>& declared : declarationOf(scenario.rules).ofUnits) {
        page.add(declared.parameter);
        if (declared.parameter.kind == Parameter::Kind::Colonel) {
            const auto isColonel = [&](UnitId id) { return scenario.typeOf(id).unitClass == UnitClass::Colonel; };
            form.back().choices = withFirst(unitChoices(scenario, unit.side, isColonel), said("The nearest"));
        }
    }
    addStart(form, draft, piece);
    if (unit.arrives) {
        page.add(Number, "arrives/turn", said("From turn"), 1);
        page.add(SomeOf, "arrives/roll", said("On a roll of"), Json::array(), dieChoices(),
                 said("With none, it comes without a roll"));
        page.stretch("arrives/", unit.arrives->stretch);
    } else if (unit.at) {
        page.place();
        page.add(Number, "facing", said("Facing"), 0, {}, said("Degrees clockwise from north"));
    }
    page.add(Flag, "frozen", said("Frozen until an event releases it"), false, {},
             said("It may shoot and fight, but not move (E2)"));
    form.push_back({.kind = Picture,
                    .key = piece.pointer() + "/picture",
                    .label = said("Your picture"),
                    .value = !draft.json()["units"][piece.index].value("picture", Json()).is_null(),
                    .help = said("A PNG or JPEG of your own painted unit, to go on its tray")});
    page.add(Text, "id", said("Id"), "", {}, said("What scripts and bots call it"));
}

/// A bridge is a part of its road or railway, and is named there.
void addBridgeNames(Form& form, const Draft& draft, const Feature& feature) {
    const Scenario& scenario = draft.scenario();
    if (const Layer layer = scenario.rules.terrainTypes[feature.type].layer;
        layer != Layer::Road && layer != Layer::Railway) {
        return;
    }
    // In an order that naming one does not change.
    std::vector<Bridge> bridges = scenario.bridges;
    std::ranges::sort(bridges, {}, &Bridge::crossing);
    const Region way = bridges.empty() ? Region() : shapeOf(feature);
    for (const Bridge& bridge : bridges) {
        if (bridge.crossing >= 0 && intersects(way, bridge.deck)) {
            form.push_back({Text,
                            fmt::format("/crossings/{}", bridge.crossing),
                            say("Bridge in {}", LetteredGrid(scenario).squareAt(bridge.at)),
                            bridge.name,
                            {},
                            said("Its name, on the table and in events (E5)")});
        }
    }
}

void addRolledArmies(Form& form, const Draft& draft) {
    const Scenario& scenario = draft.scenario();
    const Json row{{"on", Json::array()}, {"units", Json::array()}};
    form.push_back({Heading, "", said("Rolled armies")});
    for (std::size_t i = 0; i < scenario.rolledArmies.size(); ++i) {
        const RolledArmy& army = scenario.rolledArmies[i];
        const std::string pointer = fmt::format("/rolledArmies/{}", i);
        Page page(form, draft.json(), pointer);
        page.add(OneOf, "side", said("One die for"), nullptr, sideChoices(scenario),
                 said("Each row has faces of the die, and the units that come only on those"));
        for (std::size_t j = 0; j < army.rows.size(); ++j) {
            page.add(SomeOf, fmt::format("rows/{}/on", j), say("Row {}, on", j + 1), Json::array(), dieChoices());
            page.add(SomeOf, fmt::format("rows/{}/units", j), said("It gets"), Json::array(),
                     unitChoices(scenario, army.side, [](UnitId) { return true; }));
            form.push_back({Button, fmt::format("-{}/rows/{}", pointer, j), say("Remove row {}", j + 1)});
        }
        form.push_back({Button, '+' + pointer + "/rows", said("Add a row"), row});
        form.push_back({Button, '-' + pointer, said("Remove this roll")});
    }
    form.push_back({Button,
                    "+/rolledArmies",
                    said("Add a roll for an army"),
                    {{"side", "red"}, {"rows", Json::array({row})}},
                    {},
                    said("A unit that a row names takes part only if that row comes up (V3)")});
}

} // namespace

Choices dieChoices() {
    Choices choices;
    for (int face = 1; face <= dieFaces; ++face) {
        choices.push_back({face, std::to_string(face)});
    }
    return choices;
}

Choices sideChoices(const Scenario& scenario) {
    return {{"red", scenario.sides.red.name}, {"blue", scenario.sides.blue.name}};
}

Choices ruleSetChoices() {
    static const Choices all = [] {
        Choices choices;
        for (const ProcedureDeclaration& procedure : procedures()) {
            for (const std::string_view id : ruleSetIds()) {
                if (const Json table = builtInTable(id); declarationFor(table).id == procedure.id) {
                    choices.push_back({id, table["name"]});
                }
            }
        }
        return choices;
    }();
    return all;
}

Choices choicesOf(std::span<const std::string_view> ids) {
    Choices choices;
    for (const std::string_view id : ids) {
        choices.push_back({id, inWords(id)});
    }
    return choices;
}

Form pieceForm(const Draft& draft, Piece piece) {
    const Scenario& scenario = draft.scenario();
    Form form;
    Page page(form, draft.json(), piece.pointer());
    switch (piece.kind) {
    case Piece::Kind::Feature: {
        const Feature& feature = scenario.terrain[piece.index];
        page.add(Text, "name", said("Name"), "", {}, said("Shown on the table"));
        page.add(OneOf, "type", said("Type"), nullptr, typeChoices(scenario.rules.terrainTypes));
        if (const TerrainType& type = scenario.rules.terrainTypes[feature.type];
            !scenesFor(type).empty() || draft.json()["terrain"][piece.index].contains("scene")) {
            page.add(OneOf, "scene", said("Looks like"), nullptr, sceneChoices(type), said("It changes no rule"));
        }
        if (feature.level > 0) {
            page.add(Number, "level", said("Level"), 1);
        }
        if (!feature.line.empty()) {
            page.add(Number, "width", said("Width"), feature.width);
        }
        if (scenario.rules.terrainTypes[feature.type].layer == Layer::Mines) {
            page.add(OneOf, "side", said("Laid by"), nullptr,
                     withFirst(sideChoices(scenario), said("Neither: it is marked")),
                     said("Only with fog of war is it hidden from the other side, until a unit walks in (E4)"));
        }
        addBridgeNames(form, draft, feature);
        break;
    }
    case Piece::Kind::Zone:
        page.add(OneOf, "side", said("Side"), nullptr, withFirst(sideChoices(scenario), said("Neither: for events")));
        page.add(Text, "name", said("Called"), scenario.zones[piece.index].name, {},
                 said("As it reads in the middle of a sentence"));
        page.add(Text, "id", said("Id"), "");
        break;
    case Piece::Kind::Objective:
        page.add(Text, "name", said("Name"), scenario.objectives[piece.index].name);
        page.add(Number, "points", said("Points"), 1);
        page.add(Flag, "eachTurn", said("Scores each turn"), false, {}, said("Otherwise it scores once, at the end"));
        page.add(OneOf, "heldBy", said("Held at first by"), nullptr,
                 withFirst(sideChoices(scenario), said("Neither side")));
        page.add(Number, "radius", said("Radius"), 3);
        page.place();
        break;
    case Piece::Kind::Exit:
        page.add(Text, "name", said("Called"), scenario.exits[piece.index].name, {},
                 said("As it reads in the middle of a sentence"));
        page.add(OneOf, "side", said("Side"), nullptr, sideChoices(scenario));
        page.add(Number, "points", said("Points a unit"), 1);
        page.stretch("", scenario.exits[piece.index].stretch);
        break;
    case Piece::Kind::Arrow: {
        Choices roles;
        for (std::size_t role = 0; role < rolesDrawn; ++role) {
            roles.push_back({idsOf<Role>.at(role), sandtable::nameOf(static_cast<Role>(role))});
        }
        page.add(Text, "plan", said("Plan"), scenario.arrows[piece.index].plan, {},
                 said("Arrows with the same name are one plan. The computer picks one of its side’s plans in secret"));
        page.add(OneOf, "side", said("Side"), nullptr, sideChoices(scenario));
        page.add(OneOf, "role", said("Role"), idOf(Role::Main), roles,
                 said("Each unit follows the arrow whose tail is nearest. A feint or a reserve takes fewer risks"));
        page.add(Number, "turn", said("Sets off in turn"), 1, {}, said("Until then its units wait at its tail"));
        break;
    }
    case Piece::Kind::Unit:
        addUnitEntries(form, page, draft, piece);
        break;
    }
    return form;
}

Form selectionForm(const Draft& draft, const Pieces& pieces) {
    if (pieces.empty() || std::ranges::count(pieces, pieces.front().kind, &Piece::kind) < std::ssize(pieces)) {
        return {};
    }
    Form form = pieceForm(draft, pieces.front());
    for (const Piece piece : pieces | std::views::drop(1)) {
        const Form its = pieceForm(draft, piece);
        std::erase_if(form, [&](const Entry& entry) {
            const bool ownsIt = entry.kind == Text || entry.key.find("/at/") != std::string::npos;
            const auto other = std::ranges::find(its, entry.label, &Entry::label);
            // A wood cannot look like a church.
            return ownsIt || other == its.end() ||
                   (entry.key.ends_with("/scene") && !std::ranges::equal(entry.choices, other->choices, {},
                                                                         &Entry::Choice::value, &Entry::Choice::value));
        });
        for (Entry& entry : form) {
            const Entry& other = *std::ranges::find(its, entry.label, &Entry::label);
            entry.key += '\n' + other.key;
            entry.value = entry.value == other.value ? entry.value : "";
        }
    }
    return form;
}

Form battleForm(const Draft& draft) {
    const Scenario& scenario = draft.scenario();
    Form form;
    Page page(form, draft.json(), "");
    page.add(Text, "title", said("Title"), "");
    page.add(Prose, "briefing", said("Briefing"), "");
    form.push_back({OneOf, "/rules", said("Rules"), scenario.rules.id, ruleSetChoices(),
                    said("Units become their nearest likeness in the new rules")});
    Choices sizes;
    for (const auto& [across, down] : {std::pair(3, 3), {4, 3}, {4, 4}, {6, 4}, {8, 5}}) {
        sizes.push_back({{{"width", 12 * across}, {"height", 12 * down}}, say("{} × {} feet", across, down)});
    }
    form.push_back({OneOf, "/table", said("Table"), {{"width", scenario.width}, {"height", scenario.height}}, sizes});
    page.add(Number, "table/width", said("Inches across"), nullptr);
    page.add(Number, "table/height", said("Inches deep"), nullptr);
    page.add(OneOf, "table/climate", said("Climate"), idOf(scenario.climate), climateChoices(),
             said("It changes the soil, trees, houses and water, and no rule"));
    page.add(Number, "turns", said("Turns"), scenario.turns);
    form.push_back({Flag, "/uncertainEnd", said("A die decides the last turn"), scenario.uncertainEnd.has_value()});
    if (scenario.uncertainEnd) {
        page.add(SomeOf, "uncertainEnd/endsOn", said("It ends on"), Json::array(), dieChoices());
        page.add(Number, "uncertainEnd/latest", said("By turn"), nullptr);
    }
    if (!std::ranges::all_of(scenario.zones, &Zone::neutral)) {
        page.add(OneOf, "deploysFirst", said("Deploys first"), "red", sideChoices(scenario));
    }
    for (const Side side : bothSides) {
        const std::string key = fmt::format("sides/{}/", idOf(side));
        page.heading(say("The {} side", idOf(side)));
        page.add(Text, key + "name", said("Name"), scenario.sides[side].name);
        form.push_back({Colour, '/' + key + "colour", said("Colour"), colourText(scenario.sides[side].colour),
                        colourChoices(), said("Of its trays’ rims, its zones and its name")});
        page.add(OneOf, key + "uniform", said("Uniform"), idOf(scenario.sides[side].uniform), uniformChoices(),
                 said("Its guns and vehicles are painted to match"));
        page.add(Prose, key + "briefing", said("Briefing"), "");
        page.add(Number, key + "pointsPerKill", said("Points a kill"), 0, {}, said("For each enemy unit destroyed"));
        page.add(Number, key + "breakPoint", said("Break point"), tidyJson(scenario.sides[side].breakPoint), {},
                 said("It gives up when it has lost this share of its strength: 0.5 is half. At 0 it fights on (V5)"));
        page.add(OneOf, key + "withdrawsBy", said("Withdraws by"), nullptr,
                 withFirst(choicesOf(idsOf<Edge>), said("No edge, unless in a campaign")),
                 said("Its units may leave by this edge, and it may give up the field (K4)"));
        page.add(Flag, key + "concealed", said("Army concealed"), false, {},
                 said("Under fog, the enemy’s player is not told of a unit until it has been seen"));
    }
    page.heading(said("Rule options"));
    for (const Option& option : scenario.rules.options) {
        if (option.prominent) {
            form.push_back(optionEntry(draft, option));
        }
    }
    addRolledArmies(form, draft);
    page.heading(said("Sources"));
    page.add(Prose, "attribution", said("Credit"), "", {}, said("Shown on every picture of the table"));
    if (scenario.underlay) {
        page.add(Number, "underlay/width", said("Picture's width"), nullptr, {}, said("In inches on the table"));
        page.add(Number, "underlay/opacity", said("How solid it is"), scenario.underlay->opacity, {},
                 said("From 0, unseen, to 1"));
        form.push_back({Button, "-/underlay", said("Remove the picture")});
    }
    return form;
}

} // namespace sandtable::design
