#include "ai/generator/generator.h"

#include "ai/generator/dressing.h"
#include "ai/generator/scenario_json.h"
#include "ai/generator/starting_places.h"
#include "io/scenario_reader.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace sandtable::ai {

namespace generator {
namespace {
/// The rules have the last word: it reads cleanly, and the terrain keeps no unit from the highway.
bool isPlayable(const Json& json, Point onTheHighway) {
    const Read<LoadedScenario> loaded = readScenario(json);
    if (!loaded || !loaded->warnings.empty()) {
        return false;
    }
    const Scenario& scenario = loaded->rules->scenario();
    return std::ranges::all_of(scenario.units, [&](const Unit& unit) {
        return !unit.at ||
               loaded->rules->table().connects(scenario.rules.unitTypes[unit.type].standsAs(), *unit.at, onTheHighway);
    });
}

/// The table that is asked for or, for a large army, one that it has room to move on.
TableSize tableFor(const ScenarioStyle& usual, const Wishes& wishes) {
    constexpr double crowdedFrom = 0.45;
    constexpr double step = 3;
    const double needed = wishes.units.value_or(0) * usual.armies().tableForEach / crowdedFrom;
    const double larger = std::max(1.0, std::sqrt(needed / (usual.longSide * usual.shortSide)));
    const auto side = [&](double length) { return static_cast<int>(step * std::ceil(length * larger / step)); };
    return wishes.table.value_or(TableSize{side(usual.longSide), side(usual.shortSide)});
}

/// On a small table the features shrink to fit. On a large one they grow a little, and there are more.
ScenarioStyle styleFor(const Wishes& wishes) {
    ScenarioStyle style = *styleOf(wishes.rules);
    const auto [width, height] = tableFor(style, wishes);
    const double along = std::max(width, height) / style.longSide;
    const double across = std::min(width, height) / style.shortSide;
    const double tighter = std::min(along, across);
    style.size *= tighter < 1 ? tighter : std::sqrt(tighter);
    style.muster = std::clamp(std::sqrt(along * across), 0.55, 2.0);
    style.longSide = std::max(width, height);
    style.shortSide = std::min(width, height);
    style.upright = height > width;
    return style;
}

/// `looks` is a climate to show it in, whatever its own.
Json makeUp(const Wishes& asked, std::uint64_t seed, std::optional<Climate> looks) {
    if (const Verdict possible = checkWishes(asked); !possible) {
        throw std::invalid_argument(possible.error().message);
    }
    const Wishes wishes = settle(asked, seed);
    const Mission mission = wishes.mission.value_or(Mission::Meeting);
    const ScenarioStyle style = styleFor(wishes);
    RandomChoices random(seededRandom(seed, static_cast<int>(styleOf(wishes.rules) - scenarioStyles.data())).next());
    std::vector<TimeAndPlace> places = style.armies().timesAndPlaces();
    std::erase_if(places, [&](const TimeAndPlace& place) { return place.climate != wishes.climate; });
    const TimeAndPlace locale = pickTimeAndPlace(places, random);
    TimeAndPlace shown = locale;
    const std::string where = whereUnder(looks.value_or(locale.climate), locale);
    shown.where = where;
    shown.climate = looks.value_or(locale.climate);
    constexpr int mostAttempts = 3000;
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        const std::optional<Landscape> land =
            layLandscape(style, mission, locale, random, wishes.country.value_or(Country::Farmland));
        if (!land) {
            continue;
        }
        const MissionTerms terms = missionTermsFor(mission, *land, shown, random);
        PerSide<Force> forces = raiseArmies(style, mission, locale, random, wishes.units);
        if (!placeArmies(forces, mission, *land, terms, random)) {
            continue;
        }
        if (Json json = scenarioJsonOf(mission, *land, terms, shown, forces);
            isPlayable(json, asWritten(*land, land->village.at))) {
            return json;
        }
    }
    throw std::logic_error(fmt::format("no {} scenario could be laid out from seed {}", wishes.rules, seed));
}
} // namespace
} // namespace generator

bool canGenerate(std::string_view rules) { return generator::styleOf(rules) != nullptr; }

Json generateScenario(const generator::Wishes& wishes, std::uint64_t seed) {
    return generator::makeUp(wishes, seed, std::nullopt);
}

Json generateScenario(std::string_view rules, std::uint64_t seed) {
    return generateScenario(rules, seed, std::nullopt);
}

Json generateScenario(std::string_view rules, std::uint64_t seed, std::optional<Climate> climate) {
    if (!canGenerate(rules)) {
        throw std::invalid_argument(fmt::format("there is no rule set called \"{}\"", rules));
    }
    return generator::makeUp({.rules = std::string(rules)}, seed, climate);
}

double oddsStillToGive(const generator::Wishes& settled) {
    return settled.units && settled.mission ? generator::styleOf(settled.rules)->odds[*settled.mission] : 1;
}

} // namespace sandtable::ai
