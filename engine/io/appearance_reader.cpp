#include "io/appearance_reader.h"

#include "core/speech.h"
#include "core/words.h"
#include "io/text.h"
#include "rules/registry.h"

#include <charconv>
#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
Rgb readColour(const Field& field, Rgb otherwise) {
    const std::string text = field.text(colourText(otherwise));
    Rgb colour = 0;
    const char* end = text.data() + text.size();
    if (text.size() == 7 && text.front() == '#' && std::from_chars(text.data() + 1, end, colour, 16).ptr == end) {
        return colour;
    }
    const std::string wanted = say("a colour such as {}", inQuotes(colourText(otherwise)));
    field.complain(say("expected {}, but found {}", wanted, inQuotes(text)), Problem::Kind::WrongValue, wanted);
    return otherwise;
}
} // namespace

std::vector<Scene> scenesFor(const TerrainType& type) {
    if (type.look == "town") {
        return {Scene::Church, Scene::Farm, Scene::Mill, Scene::Fort, Scene::Ruin};
    }
    if (type.look == "woods") {
        return {Scene::Broadleaves, Scene::Pines, Scene::Palms, Scene::Orchard};
    }
    return type.look == "crops" ? std::vector{Scene::Corn, Scene::Greens, Scene::Vines} : std::vector<Scene>();
}

Scene readScene(const Field& field, const TerrainType& type) {
    const auto scene = field.id<Scene>(said("scene"));
    const std::vector<Scene> fitting = scenesFor(type);
    if (scene == Scene::Usual || std::ranges::find(fitting, scene) != fitting.end()) {
        return scene;
    }
    std::vector<std::string> ids;
    std::ranges::transform(fitting, std::back_inserter(ids), [](Scene each) { return inQuotes(idOf(each)); });
    field.complain(fitting.empty() ? said("only a town, woods or crops can have a scene")
                                   : say("{} is not a scene for {}; choose {}", inQuotes(idOf(scene)), type.name,
                                         listed(ids, said("or"))));
    return Scene::Usual;
}

std::string colourText(Rgb colour) { return fmt::format("#{:06x}", colour); }

void readDress(const Field& sides, Scenario& scenario) {
    const PerSide<Uniform> usual = declarationOf(scenario.rules).uniforms;
    PerSide<std::optional<Uniform>> given;
    for (const Side side : bothSides) {
        const Field army = sides[idOf(side)];
        scenario.sides[side].colour = readColour(army["colour"], usualColours[side]);
        if (army["uniform"]) {
            given[side] = army["uniform"].id<Uniform>(said("uniform"));
        }
    }
    for (const Side side : bothSides) {
        // A side whose usual uniform the enemy has taken wears the other.
        const bool taken = given[enemyOf(side)] == usual[side];
        scenario.sides[side].uniform = given[side].value_or(usual[taken ? enemyOf(side) : side]);
    }
}

} // namespace sandtable
