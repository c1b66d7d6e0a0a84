#include "design/appearance_choices.h"

#include "io/appearance_reader.h"

namespace sandtable::design {
namespace {

constexpr std::array climateNames{toSay("Temperate"), toSay("Desert"),        toSay("Winter"),
                                  toSay("Steppe"),    toSay("Mediterranean"), toSay("Veldt")};
static_assert(climateNames.size() == idsOf<Climate>.size());

constexpr std::array uniformNames{
    toSay("WWII British"),         toSay("WWII American"),    toSay("WWII Soviet"),        toSay("WWII German"),
    toSay("WWII French"),          toSay("WWII Eighth Army"), toSay("WWII Afrika Korps"),  toSay("WWII snow suits"),
    toSay("1900 redcoats"),        toSay("1900 bluecoats"),   toSay("1900 British khaki"), toSay("1900 Boer"),
    toSay("1900 Tsarist Russian"), toSay("1900 Japanese"),    toSay("1900 Prussian"),      toSay("1900 Dervish")};
static_assert(uniformNames.size() == idsOf<Uniform>.size());

constexpr std::array sceneNames{
    toSay("The usual"),     toSay("A church"),          toSay("A farm"), toSay("A mill"), toSay("A fort"),
    toSay("A ruin"),        toSay("Broadleaved trees"), toSay("Pines"),  toSay("Palms"),  toSay("An orchard"),
    toSay("Standing corn"), toSay("Rows of greens"),    toSay("Vines")};
static_assert(sceneNames.size() == idsOf<Scene>.size());

Choices namedChoices(std::span<const std::string_view> ids, std::span<const char* const> names) {
    Choices choices;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        choices.push_back({ids[i], said(names[i])});
    }
    return choices;
}

} // namespace

Choices climateChoices() { return namedChoices(idsOf<Climate>, climateNames); }

Choices uniformChoices() { return namedChoices(idsOf<Uniform>, uniformNames); }

Choices colourChoices() {
    return {{colourText(usualColours.red), said("Red")},
            {"#7d2235", said("Maroon")},
            {"#e07b24", said("Orange")},
            {"#f2cf3a", said("Yellow")},
            {"#2e8b4f", said("Green")},
            {"#e88fb4", said("Pink")},
            {colourText(usualColours.blue), said("Blue")},
            {"#1f3566", said("Navy")},
            {"#6cc0e5", said("Sky blue")},
            {"#7d4aa8", said("Purple")},
            {"#f4f2ec", said("White")},
            {"#1c1c1e", said("Black")}};
}

Choices sceneChoices(const TerrainType& type) {
    Choices choices{{nullptr, said(sceneNames.front())}};
    for (const Scene scene : scenesFor(type)) {
        choices.push_back({idOf(scene), said(sceneNames.at(static_cast<std::size_t>(scene)))});
    }
    return choices;
}

Choices modelChoices(std::initializer_list<UnitModel::Kind> kinds) {
    Choices choices;
    for (const UnitModel& model : unitModels) {
        if (std::ranges::count(kinds, model.kind) > 0) {
            choices.push_back({model.id, said(model.name)});
        }
    }
    return choices;
}

} // namespace sandtable::design
