#pragma once

#include "ai/generator/army_lists.h"
#include "ai/generator/time_and_place.h"

#include <string_view>

/// All that the generator knows of particular rule sets is in the two tables here, and the lists that they name.
namespace sandtable::ai::generator {

/// What the armies of a rule set are like.
struct ArmyStyle {
    /// The types of unit that make up most of an army, and its baggage.
    std::string_view infantry;
    std::string_view baggage;
    /// Which of a nation's patterns names its infantry.
    std::string_view Nation::*infantryName = nullptr;
    Force (*support)(Mission mission, Side side, bool armour, RandomChoices& random) = nullptr;
    /// Null if it has no commanders.
    void (*addCommand)(Force& force, RandomChoices& random) = nullptr;
    std::vector<TimeAndPlace> (*timesAndPlaces)() = nullptr;
    /// How much larger than the usual it is.
    double size = 1;
    /// What a pursuer scores for each unit, which is more where units are harder to destroy.
    int pursuitPoints = 0;
    /// How deep it forms up from its table edge, in inches at company scale.
    double formingDepth = 0;
    /// By `Role`: half of the ground that a unit takes up, which is no less than its tray.
    std::array<Point, roleCount> halfRoom{};
    /// The type of a raiding party.
    std::string_view raiders;
    /// The strength of a convoy's transport, which at its type's would fall to one shot.
    int convoyStrength = 0;
    /// The spotting distance by night.
    int poorSight = 0;
    /// The square inches of table that are needed for each unit of one side.
    double tableForEach = 0;
    /// Even its horse and wheels may enter woods and marsh.
    bool goesAnywhere = false;
};

/// A row of `armyStyles`.
enum class ArmyScale : std::uint8_t { Company, Platoon, Brigade };

inline constexpr auto armyStyles = std::to_array<ArmyStyle>({
    {.infantry = "rifle",
     .baggage = "truck",
     .infantryName = &Nation::company,
     .support = supportForCompanies,
     .timesAndPlaces = inTheSecondWorldWar,
     .size = 1.15,
     .pursuitPoints = 2,
     .formingDepth = 5,
     .halfRoom = {{{1, 1}, {1, 1}, {1, 1}, {1, 1}, {1, 1}, {1, 1}}},
     .raiders = "rifle",
     .convoyStrength = 4,
     .poorSight = 6,
     .tableForEach = 48},
    {.infantry = "rifle",
     .baggage = "truck",
     .infantryName = &Nation::platoon,
     .support = supportForPlatoons,
     .timesAndPlaces = inTheSecondWorldWar,
     .pursuitPoints = 2,
     .formingDepth = 5,
     .halfRoom = {{{1.5, 1.5}, {1.5, 1.5}, {1.5, 1.5}, {1.5, 1.5}, {1.5, 1.5}, {1.5, 1.5}}},
     .raiders = "rifle",
     .convoyStrength = 4,
     .poorSight = 9,
     .tableForEach = 72},
    {.infantry = "infantry",
     .baggage = "wagon",
     .infantryName = &Nation::company,
     .support = supportForBrigade,
     .addCommand = addBrigadeCommand,
     .timesAndPlaces = inAbout1900,
     .pursuitPoints = 5,
     .formingDepth = 6,
     .halfRoom = {{{3, 1}, {1.5, 1.5}, {3, 1}, {1.5, 1.5}, {1.5, 1.5}, {1.5, 2}}},
     .raiders = "cavalry",
     .convoyStrength = 4,
     .poorSight = 9,
     .tableForEach = 90,
     .goesAnywhere = true},
});

inline const ArmyStyle& armyStyleOf(ArmyScale scale) { return armyStyles.at(static_cast<std::size_t>(scale)); }

/// What suits one rule set.
struct ScenarioStyle {
    std::string_view rules;
    ArmyScale level = ArmyScale::Company;
    double longSide = 0;
    double shortSide = 0;
    /// How much larger its terrain is than at company scale.
    double size = 1;
    /// As `makeCells` takes it: zero for a free table.
    double square = 0;
    PerMission<int> turns;
    /// Red's worth for each of blue's. These were set by playing the normal player against itself.
    PerMission<double> odds;
    /// How much larger than the usual its armies are, on a table of another size.
    double muster = 1;
    /// It is written with its short side from west to east.
    bool upright = false;

    const ArmyStyle& armies() const { return armyStyleOf(level); }
};

/// A row's number goes into its scenarios' seeds, so a new one goes at the end.
inline constexpr auto scenarioStyles = std::to_array<ScenarioStyle>({
    {.rules = "morschauser",
     .level = ArmyScale::Company,
     .longSide = 48,
     .shortSide = 33,
     .turns = {{9, 13, 11, 12, 12, 10, 13, 10, 10, 11, 10, 9, 11, 10}},
     .odds = {{1, 1.15, 1.05, 1.15, 1.05, 1, 1.15, 0.95, 1.2, 1.05, 0.95, 1, 1.1, 1}}},
    {.rules = "morschauser-platoon",
     .level = ArmyScale::Platoon,
     .longSide = 60,
     .shortSide = 42,
     .size = 1.3,
     .turns = {{8, 11, 9, 10, 10, 9, 11, 10, 9, 10, 9, 8, 10, 9}},
     .odds = {{1, 1.2, 1.05, 1.17, 1.2, 1.2, 1.35, 1, 1.3, 1.1, 1.1, 0.95, 1.25, 1}}},
    {.rules = "morschauser-grid",
     .level = ArmyScale::Platoon,
     .longSide = 48,
     .shortSide = 36,
     .size = 1.1,
     .square = 3,
     .turns = {{8, 11, 9, 10, 10, 9, 11, 10, 9, 10, 9, 8, 10, 9}},
     .odds = {{1, 1.2, 1.05, 1.25, 1, 1.08, 1.2, 1.05, 1.25, 1.15, 1.05, 0.9, 1.2, 1}}},
    {.rules = "macduff",
     .level = ArmyScale::Brigade,
     .longSide = 66,
     .shortSide = 48,
     .size = 1.4,
     .turns = {{8, 11, 9, 10, 9, 9, 12, 14, 9, 11, 10, 9, 10, 9}},
     .odds = {{1, 1.5, 1.5, 1.7, 1.4, 2.1, 1.5, 1.35, 1.4, 1.9, 1.6, 1.8, 1.3, 1}}},
});

/// Null if the rule set has none.
inline const ScenarioStyle* styleOf(std::string_view rules) {
    const auto found = std::ranges::find(scenarioStyles, rules, &ScenarioStyle::rules);
    return found == scenarioStyles.end() ? nullptr : &*found;
}

} // namespace sandtable::ai::generator
