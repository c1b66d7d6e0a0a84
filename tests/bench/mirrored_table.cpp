#include "bench/mirrored_table.h"

#include "core/dice.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable::bench {
namespace {

struct Recipe {
    Point size;
    /// The size of terrain and objectives, against company scale.
    double scale = 1;
    double frontage = 0;
    int turns = 0;
    /// Every army begins with these, and is made up from the rest.
    std::vector<std::string> core;
    std::vector<std::string> extras;
};

Recipe recipeFor(std::string_view rules, Random& random) {
    if (rules == "macduff") {
        return {{60, 48},
                1.4,
                7,
                10,
                {"infantry", "infantry", "colonel", "infantry", "cavalry", "brigade-hq"},
                {"infantry", "infantry", "cavalry", "field-gun", "horse-gun", "mg"}};
    }
    Recipe recipe{
        {36.0 + 12 * random.below(2), 36},
        1,
        3,
        15,
        {"rifle", "rifle", "mg", "rifle"},
        {"rifle", "tank", "tank", "medium-mortar", "smg", "engineers", "mg", "armoured-car-gun", "mixed-medium"}};
    if (rules != "morschauser") {
        recipe.size = rules == "morschauser-grid" ? Point{48, 42} : Point{60, 48};
        recipe.scale = 1.4;
    }
    return recipe;
}

double rounded(double inches) { return std::round(inches * 100) / 100; }
Json pointJson(Point p) { return {rounded(p.x), rounded(p.y)}; }

void addTerrain(const Recipe& recipe, Random& random, Json& terrain) {
    const Point size = recipe.size;
    const auto addBoth = [&](const std::string& type, const char* key, const Path& points) {
        for (const bool turned : {false, true}) {
            Json feature{{"type", type}};
            for (const Point p : points) {
                feature[key].push_back(pointJson(turned ? size - p : p));
            }
            terrain.push_back(feature);
        }
    };
    const std::array types{"hill", "woods", "town", "woods", "crops", "town", "rough"};
    std::vector<Point> taken;
    for (int tries = 0, wanted = 6 + 2 * random.below(3); tries < 200 && std::ssize(taken) < wanted; ++tries) {
        const Point centre{random.between(4, size.x - 4), random.between(4.5 + 4 * recipe.scale, size.y / 2)};
        const auto crowds = [&](Point other) { return distance(other, centre) < 8 * recipe.scale; };
        if (std::ranges::any_of(taken, crowds) || crowds(size - centre)) {
            continue;
        }
        Path outline;
        for (int corner = 0; corner < 9; ++corner) {
            outline.push_back(centre + directionOf(40.0 * corner) * (random.between(2.5, 3.6) * recipe.scale));
        }
        addBoth(types.at(taken.size() < 6 ? taken.size() / 2 : random.below(types.size())), "outline", outline);
        taken.insert(taken.end(), {centre, size - centre});
    }
    if (random.below(2) == 0) {
        const Point start{random.between(3, size.x - 12), size.y / 2 - random.between(4, 7)};
        addBoth(random.below(2) == 0 ? "hedge" : "wall", "line", {start, start + Point{9, random.between(-2, 2)}});
    }
    // Off the middle by a hair, so that on a grid the two halves mark mirrored squares.
    addBoth("road", "line", {{size.x / 2 + random.between(-8, 8), 0}, size * 0.5 + Point{0.01, 0.01}});
}

} // namespace

Json mirroredTable(std::string_view rules, std::uint64_t seed, int unitsASide) {
    Random random = seededRandom(seed, 0);
    const Recipe recipe = recipeFor(rules, random);
    const Point size = recipe.size;
    Json scenario{{"format", "sandtable-scenario"},
                  {"version", 1},
                  {"title", fmt::format("Mirrored table {}", seed)},
                  {"rules", rules},
                  {"table", {{"width", size.x}, {"height", size.y}}},
                  {"turns", recipe.turns}};
    addTerrain(recipe, random, scenario["terrain"]);

    std::vector<std::string> army = recipe.core;
    const int count = unitsASide > 0 ? unitsASide : static_cast<int>(army.size()) + 2 + random.below(3);
    while (std::ssize(army) < count) {
        army.insert(army.begin() + random.below(static_cast<int>(army.size()) + 1),
                    recipe.extras[random.below(static_cast<int>(recipe.extras.size()))]);
    }
    const int files = std::min(count, static_cast<int>(size.x / (recipe.frontage + 0.5)));
    for (int i = 0; i < count; ++i) {
        const Point at{size.x * (i % files + 0.5) / files + 0.02, size.y - (i < files ? 1.6 : 4.8)};
        scenario["units"].push_back(
            {{"id", fmt::format("r{}", i)}, {"side", "red"}, {"type", army[i]}, {"at", pointJson(at)}});
        scenario["units"].push_back({{"id", fmt::format("b{}", i)},
                                     {"side", "blue"},
                                     {"type", army[i]},
                                     {"at", pointJson(size - at)},
                                     {"facing", 180}});
    }
    const Point flank{random.between(0.15, 0.3) * size.x, size.y / 2 + random.between(-4, 4)};
    for (const auto& [name, at] : {std::pair("West", flank), {"Centre", size * 0.5}, {"East", size - flank}}) {
        scenario["objectives"].push_back(
            {{"name", name}, {"at", pointJson(at)}, {"radius", 3 * recipe.scale}, {"points", 1}});
    }
    return scenario;
}

} // namespace sandtable::bench
