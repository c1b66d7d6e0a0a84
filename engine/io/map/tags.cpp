#include "io/map/tags.h"

#include "io/text.h"

#include <array>
#include <charconv>
#include <fmt/format.h>

namespace sandtable::maps {

namespace {
struct Rule {
    std::string_view key;
    /// Each has a space on both sides. Empty for any value.
    std::string_view values;
    Meaning meaning;
};

constexpr Meaning ground(std::string_view type) { return {.type = type}; }
constexpr Meaning line(std::string_view type, int rank) { return {.type = type, .isLine = true, .rank = rank}; }
constexpr Meaning leftOut(std::string_view one, std::string_view many) { return {.noun = {one, many}}; }

/// The first that fits is used.
constexpr auto rules = std::to_array<Rule>({
    {"building", "", {.type = "town", .isBuilding = true}},
    {"highway", " motorway trunk primary ", line("road", 0)},
    {"highway", " secondary ", line("road", 1)},
    {"highway", " tertiary motorway_link trunk_link primary_link secondary_link tertiary_link ", line("road", 2)},
    {"highway", " unclassified road ", line("road", laneRank)},
    {"highway", " footway path cycleway bridleway steps pedestrian corridor ", leftOut("footpath", "footpaths")},
    {"highway", " track ", leftOut("track", "tracks")},
    {"highway", "", leftOut("side street", "side streets")},
    {"waterway", " river ", line("river", 0)},
    {"waterway", " canal ", line("stream", 1)},
    {"waterway", " stream tidal_channel ", line("stream", 2)},
    {"waterway", " drain ditch ", leftOut("drain or ditch", "drains and ditches")},
    {"waterway", " riverbank dock ", ground("water")},
    {"water", " drain ditch ", leftOut("drain or ditch", "drains and ditches")},
    {"natural", " water ", ground("water")},
    {"natural", " wetland marsh mud ", ground("marsh")},
    {"natural", " wood ", ground("woods")},
    {"natural", " scrub heath scree bare_rock ", ground("rough")},
    {"natural", " coastline ", leftOut("stretch of coastline", "stretches of coastline")},
    {"landuse", " forest ", ground("woods")},
    {"landuse", " reservoir basin ", ground("water")},
    {"landuse", " residential commercial retail industrial farmyard ", ground("town")},
    {"landuse", " orchard vineyard ", ground("crops")},
    {"landuse", " quarry ", ground("rough")},
    {"landuse", " farmland farm meadow grass ", leftOut("field", "fields")},
    {"railway", "", leftOut("stretch of railway", "stretches of railway")},
    {"barrier", "", leftOut("fence, wall or hedge", "fences, walls and hedges")},
});

struct SceneRule {
    Rule rule;
    Scene scene = Scene::Usual;
};

constexpr auto sceneRules = std::to_array<SceneRule>({
    {{"leaf_type", " needleleaved ", ground("woods")}, Scene::Pines},
    {{"leaf_type", " broadleaved ", ground("woods")}, Scene::Broadleaves},
    {{"wood", " coniferous ", ground("woods")}, Scene::Pines},
    {{"wood", " deciduous ", ground("woods")}, Scene::Broadleaves},
    {{"landuse", " vineyard ", ground("crops")}, Scene::Vines},
    {{"landuse", " orchard ", ground("crops")}, Scene::Orchard},
    {{"landuse", " farmyard ", ground("town")}, Scene::Farm},
    {{"building", " church cathedral ", ground("town")}, Scene::Church},
});

bool fits(const Rule& rule, const Tags& tags) {
    const std::string_view value = valueOf(tags, rule.key);
    return !value.empty() && value != "no" &&
           (rule.values.empty() || rule.values.find(fmt::format(" {} ", value)) != std::string_view::npos);
}

bool isWideCanal(const Tags& tags) {
    constexpr int tooWideToWade = 15;
    const std::string_view width = valueOf(tags, "width");
    int metres = 0;
    std::from_chars(width.data(), width.data() + width.size(), metres);
    return valueOf(tags, "waterway") == "canal" && (metres >= tooWideToWade || valueOf(tags, "boat") == "yes");
}
} // namespace

void addTag(Tags& tags, std::string_view key, std::string_view value) {
    tags.emplace(folded(key), sameName(key, "name") ? std::string(trimmed(value)) : folded(value));
}

std::string_view valueOf(const Tags& tags, std::string_view key) {
    const auto found = tags.find(key);
    return found == tags.end() ? std::string_view() : found->second;
}

Meaning meaningOf(const Tags& tags) {
    if (isWideCanal(tags)) {
        return line("river", 1);
    }
    for (const Rule& rule : rules) {
        if (fits(rule, tags)) {
            return rule.meaning;
        }
    }
    return leftOut("other line or area", "other lines and areas");
}

Scene sceneOf(const Tags& tags, std::string_view type) {
    for (const auto& [rule, scene] : sceneRules) {
        if (rule.meaning.type == type && fits(rule, tags)) {
            return scene;
        }
    }
    return Scene::Usual;
}

} // namespace sandtable::maps
