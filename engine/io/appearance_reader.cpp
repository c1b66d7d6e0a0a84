#include "io/appearance_reader.h"

#include "core/speech.h"
#include "core/words.h"
#include "model/limits.h"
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

/// A scenario from before there were uniforms can still say who its sides are.
std::optional<Uniform> uniformFor(std::string_view name, bool colonial) {
    using enum Uniform;
    constexpr auto nations = std::to_array<std::pair<std::string_view, Uniform>>({{"British", British},
                                                                                  {"Canadian", British},
                                                                                  {"Commonwealth", British},
                                                                                  {"Polish", British},
                                                                                  {"American", American},
                                                                                  {"Soviet", Soviet},
                                                                                  {"Russian", Soviet},
                                                                                  {"German", German},
                                                                                  {"French", French},
                                                                                  {"British", Redcoat},
                                                                                  {"French", Bluecoat},
                                                                                  {"Boer", Boer},
                                                                                  {"Russian", Tsarist},
                                                                                  {"Japanese", Meiji},
                                                                                  {"Prussian", Prussian},
                                                                                  {"German", Prussian},
                                                                                  {"Dervish", Dervish}});
    for (const auto& [nation, uniform] : nations) {
        if (name.starts_with(nation) && isColonial(uniform) == colonial) {
            return uniform;
        }
    }
    return std::nullopt;
}

Read<void> (*pictureCheck)(const std::string&) = nullptr;

Read<void> checkPicture(const std::string& dataUrl) {
    if (!dataUrl.starts_with("data:image/png;base64,") && !dataUrl.starts_with("data:image/jpeg;base64,")) {
        return unreadable("", dataUrl.empty() ? said("it is empty")
                                              : said("it must be the PNG or JPEG itself, as a data URL, which the "
                                                     "designer makes from a file"));
    }
    if (dataUrl.size() > limits::pictureBytes) {
        return unreadable("", say("it is larger than the limit of {} KB", limits::pictureBytes >> 10U));
    }
    return pictureCheck != nullptr ? pictureCheck(dataUrl) : Read<void>();
}
} // namespace

std::vector<Scene> scenesFor(const TerrainType& type) {
    if (type.look == "town") {
        return {Scene::Church, Scene::Farm, Scene::Mill, Scene::Fort, Scene::Ruin};
    }
    if (type.look == "building") {
        return {Scene::Church, Scene::Farm, Scene::Mill, Scene::Ruin};
    }
    if (type.look == "woods") {
        return {Scene::Broadleaves, Scene::Pines, Scene::Palms, Scene::Orchard};
    }
    return type.look == "crops" ? std::vector{Scene::Corn, Scene::Greens, Scene::Vines, Scene::Orchard}
                                : std::vector<Scene>();
}

Scene readScene(const Field& field, const TerrainType& type) {
    const auto scene = field.id<Scene>(said("scene"));
    const std::vector<Scene> fitting = scenesFor(type);
    if (scene == Scene::Usual || std::ranges::find(fitting, scene) != fitting.end()) {
        return scene;
    }
    std::vector<std::string> ids;
    std::ranges::transform(fitting, std::back_inserter(ids), [](Scene each) { return inQuotes(idOf(each)); });
    field.complain(fitting.empty() ? said("only a town, a building, woods or crops can have a scene")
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
        given[side] = army["uniform"] ? army["uniform"].id<Uniform>(said("uniform"))
                                      : uniformFor(scenario.sides[side].name, isColonial(usual[side]));
    }
    for (const Side side : bothSides) {
        // A side whose usual uniform the enemy has taken wears the other.
        const bool taken = given[enemyOf(side)] == usual[side];
        scenario.sides[side].uniform = given[side].value_or(usual[taken ? enemyOf(side) : side]);
    }
}

void setPictureCheck(Read<void> (*check)(const std::string&)) { pictureCheck = check; }

void readPictures(const std::vector<Field>& units, Scenario& scenario) {
    std::size_t bytes = 0;
    for (std::size_t i = 0; i < units.size(); ++i) {
        const Field field = units[i]["picture"];
        std::string picture = field.text();
        if (!field || !field.json().is_string()) {
            continue;
        }
        Unit& unit = scenario.units[i];
        if (const Read<void> usable = checkPicture(picture); !usable) {
            field.complain(say("{} has a picture that cannot be used: {}", unit.name, usable.error().front().cause));
        } else if (bytes += picture.size(); bytes > limits::allPictureBytes) {
            field.complain(say("{} has a picture that takes those of all the units past the limit of {} MB", unit.name,
                               limits::allPictureBytes >> 20U));
            return;
        } else {
            unit.picture = std::move(picture);
        }
    }
}

} // namespace sandtable
