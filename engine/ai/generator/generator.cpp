#include "ai/generator/generator.h"

#include "ai/generator/dressing.h"
#include "ai/generator/scenario_json.h"
#include "ai/generator/starting_places.h"
#include "io/scenario_reader.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace sandtable::ai {

using namespace generator;

namespace {
/// The rules have the last word: it reads cleanly, and the terrain keeps no unit from any objective.
bool isPlayable(const Json& json) {
    const Read<LoadedScenario> loaded = readScenario(json);
    if (!loaded || !loaded->warnings.empty()) {
        return false;
    }
    const Scenario& scenario = loaded->rules->scenario();
    return std::ranges::all_of(scenario.units, [&](const Unit& unit) {
        return !unit.at || std::ranges::all_of(scenario.objectives, [&](const Objective& objective) {
            return loaded->rules->table().connects(scenario.rules.unitTypes[unit.type].standsAs(), *unit.at,
                                                   objective.at);
        });
    });
}
} // namespace

bool canGenerate(std::string_view rules) {
    return std::ranges::count(scenarioStyles, rules, &ScenarioStyle::rules) > 0;
}

Json generateScenario(std::string_view rules, std::uint64_t seed) {
    return generateScenario(rules, seed, std::nullopt);
}

Json generateScenario(std::string_view rules, std::uint64_t seed, std::optional<Climate> climate) {
    if (!canGenerate(rules)) {
        throw std::invalid_argument(fmt::format("there is no rule set called \"{}\"", rules));
    }
    const auto index = std::ranges::find(scenarioStyles, rules, &ScenarioStyle::rules) - scenarioStyles.begin();
    const ScenarioStyle& style = scenarioStyles.at(index);
    RandomChoices random(seededRandom(seed, static_cast<int>(index)).next());
    // These are settled first, so that a mission whose ground is harder to fit comes up no less often.
    const auto mission = static_cast<Mission>(random.below(missionCount));
    TimeAndPlace locale = pickTimeAndPlace(style.armies().timesAndPlaces(), random);
    const std::string where = whereUnder(climate.value_or(locale.climate), locale);
    locale.where = where;
    locale.climate = climate.value_or(locale.climate);
    constexpr int mostAttempts = 2000;
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        const std::optional<Landscape> land = layLandscape(style, mission, locale, random);
        if (!land) {
            continue;
        }
        const MissionTerms terms = missionTermsFor(mission, *land, locale, random);
        PerSide<Force> forces = raiseArmies(style, mission, locale, random);
        if (!placeArmies(forces, mission, *land, terms, random)) {
            continue;
        }
        if (Json json = scenarioJsonOf(mission, *land, terms, locale, forces); isPlayable(json)) {
            return json;
        }
    }
    throw std::logic_error(fmt::format("no {} scenario could be laid out from seed {}", rules, seed));
}

} // namespace sandtable::ai
