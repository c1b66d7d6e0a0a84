#include "ai/generator/dressing.h"

#include "table/terrain.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace sandtable::ai::generator {

namespace {
Uniform wornIn(Climate climate, Uniform usual) {
    if (climate == Climate::Desert && (usual == Uniform::British || usual == Uniform::German)) {
        return usual == Uniform::British ? Uniform::DesertBritish : Uniform::DesertGerman;
    }
    return climate == Climate::Winter && usual == Uniform::Soviet ? Uniform::SnowSuits : usual;
}

/// What grows in a climate, each as often as it is listed.
struct Flora {
    std::vector<Scene> woods;
    std::vector<Scene> crops;
};

Flora floraOf(Climate climate) {
    using enum Scene;
    switch (climate) {
    case Climate::Desert:
        return {{Palms, Palms, Palms, Usual}, {Usual, Greens}};
    case Climate::Winter:
        return {{Pines, Pines, Usual, Broadleaves}, {Usual}};
    case Climate::Steppe:
        return {{Usual, Usual, Usual, Orchard}, {Corn, Corn, Greens}};
    case Climate::Mediterranean:
        return {{Usual, Orchard, Orchard, Pines}, {Vines, Vines, Corn}};
    case Climate::Veldt:
        return {{Usual}, {Usual, Corn}};
    case Climate::Temperate:
        break;
    }
    return {{Usual, Usual, Usual, Orchard, Pines}, {Corn, Corn, Greens}};
}

struct NameHint {
    std::string_view type;
    std::string_view part;
    Scene scene = Scene::Usual;
};

/// A place looks like what it is called.
constexpr auto nameHints = std::to_array<NameHint>({
    {"town", "Mill", Scene::Mill},
    {"town", "mill", Scene::Mill},
    {"town", "Frantoio", Scene::Mill},
    {"town", "Abbey", Scene::Church},
    {"town", "Badia", Scene::Church},
    {"town", "Prieuré", Scene::Church},
    {"town", "Mission", Scene::Church},
    {"town", "Castel", Scene::Fort},
    {"town", "Rocca", Scene::Fort},
    {"woods", "Palm", Scene::Palms},
    {"woods", "Date", Scene::Palms},
    {"woods", "Spruce", Scene::Pines},
    {"woods", "Oak", Scene::Broadleaves},
    {"woods", "Pine", Scene::Pines},
    {"woods", "Tann", Scene::Pines},
    {"woods", "Birch", Scene::Broadleaves},
    {"woods", "Beech", Scene::Broadleaves},
    {"woods", "Chên", Scene::Broadleaves},
    {"woods", "Eich", Scene::Broadleaves},
    {"woods", "Querc", Scene::Broadleaves},
    {"woods", "Castagni", Scene::Broadleaves},
});

Scene sceneOf(const std::string& type, const std::string& name, const TimeAndPlace& locale, RandomChoices& random) {
    for (const NameHint& hint : nameHints) {
        if (hint.type == type && name.find(hint.part) != std::string::npos) {
            return hint.scene;
        }
    }
    if (type == "town") {
        const std::vector villages{Scene::Church, Scene::Church, Scene::Church, Scene::Usual, Scene::Ruin};
        return std::ranges::count(locale.farms, name) > 0 ? Scene::Farm : random.oneOf(villages);
    }
    const Flora flora = floraOf(locale.climate);
    if (type == "woods") {
        // An orchard would not be called a wood.
        const Scene scene = random.oneOf(flora.woods);
        return scene == Scene::Orchard && !name.empty() ? Scene::Usual : scene;
    }
    return type == "crops" ? random.oneOf(flora.crops) : Scene::Usual;
}
} // namespace

std::string whereUnder(Climate climate, const TimeAndPlace& locale) {
    constexpr std::array lands{"Green country", "The desert",        "Midwinter",
                               "The steppe",    "The Mediterranean", "The veldt"};
    static_assert(lands.size() == idsOf<Climate>.size());
    const std::string_view year = locale.where.substr(locale.where.rfind(' ') + 1);
    return climate == locale.climate ? std::string(locale.where)
                                     : fmt::format("{}, {}", lands.at(static_cast<std::size_t>(climate)), year);
}

void dress(Json& scenario, const TimeAndPlace& locale) {
    scenario["table"]["climate"] = idOf(locale.climate);
    for (const Side side : bothSides) {
        scenario["sides"][std::string(idOf(side))]["uniform"] =
            idOf(wornIn(locale.climate, locale.nations[side].uniform));
    }
    std::uint64_t seed = 0;
    for (const char letter : jsonText(scenario["terrain"])) {
        seed = 31 * seed + static_cast<unsigned char>(letter);
    }
    RandomChoices random(seed);
    for (Json& feature : scenario["terrain"]) {
        if (feature.value("scene", "") == idOf(Scene::Usual)) {
            feature.erase("scene");
        } else if (const Scene scene = sceneOf(feature["type"], feature.value("name", ""), locale, random);
                   scene != Scene::Usual && !feature.contains("scene")) {
            feature["scene"] = idOf(scene);
        }
    }
}

} // namespace sandtable::ai::generator
