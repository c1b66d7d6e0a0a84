#include "design/type_samples.h"

#include "design/drawing.h"
#include "io/scenario_writer.h"

#include <nlohmann/json.hpp>

namespace sandtable::design {
namespace {

constexpr auto ruleKeys = std::to_array<const char*>({"rules", "options", "unitTypes", "terrainTypes", "weaponTypes"});
constexpr int samplesInARow = 8;
constexpr double spacing = 12;

Draft samplesFor(const Draft& draft) {
    const RuleTable& rules = draft.scenario().rules;
    Json scenario = Draft::blank(rules.id).json();
    for (const char* key : ruleKeys) {
        if (draft.json().contains(key)) {
            scenario[key] = draft.json()[key];
        }
    }
    scenario["table"] = {{"width", samplesInARow * spacing},
                         {"height", TypeSamples::placeOf(static_cast<int>(rules.terrainTypes.size())).y + spacing / 2}};
    for (TerrainId id = 1; id < std::ssize(rules.terrainTypes); ++id) {
        const TerrainType& type = rules.terrainTypes[id];
        const Point at = TypeSamples::placeOf(id);
        const Point reach{4, 1};
        scenario["terrain"].push_back({{"type", type.id},
                                       {type.width > 0 ? "line" : "outline",
                                        tidyJson(type.width > 0 ? Path{at - reach, at + reach}
                                                 : type.single || type.layer == Layer::Mines
                                                     ? ringOf({at - Point{1.6, 1.3}, at + Point{1.6, 1.3}})
                                                     : ellipseIn({at - Point{2.8, 1.6}, at + Point{2.8, 1.6}}))}});
    }
    for (const UnitType& type : rules.unitTypes) {
        scenario["units"].push_back(
            {{"id", type.id}, {"side", "red"}, {"type", type.id}, {"arrives", {{"edge", "north"}}}});
    }
    return Draft::open(scenario).value();
}

} // namespace

TypeSamples::TypeSamples(const Draft& draft) : m_samples(samplesFor(draft)) {}

bool TypeSamples::suits(const Draft& draft) const {
    return std::ranges::all_of(ruleKeys, [&](const char* key) {
        return draft.json().value(key, Json()) == m_samples.json().value(key, Json());
    });
}

Point TypeSamples::placeOf(TerrainId type) {
    const int row = type / samplesInARow;
    return Point{type % samplesInARow + 0.4, row + 0.4} * spacing;
}

} // namespace sandtable::design
