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
     .halfRoom = {{{1, 1}, {1, 1}, {1, 1}, {1, 1}, {1, 1}, {1, 1}}}},
    {.infantry = "rifle",
     .baggage = "truck",
     .infantryName = &Nation::platoon,
     .support = supportForPlatoons,
     .timesAndPlaces = inTheSecondWorldWar,
     .pursuitPoints = 2,
     .formingDepth = 5,
     .halfRoom = {{{1.5, 1.5}, {1.5, 1.5}, {1.5, 1.5}, {1.5, 1.5}, {1.5, 1.5}, {1.5, 1.5}}}},
    {.infantry = "infantry",
     .baggage = "wagon",
     .infantryName = &Nation::company,
     .support = supportForBrigade,
     .addCommand = addBrigadeCommand,
     .timesAndPlaces = inAbout1900,
     .pursuitPoints = 5,
     .formingDepth = 6,
     .halfRoom = {{{3, 1}, {1.5, 1.5}, {3, 1}, {1.5, 1.5}, {1.5, 1.5}, {1.5, 2}}}},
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

    const ArmyStyle& armies() const { return armyStyleOf(level); }
};

/// A row's number goes into its scenarios' seeds, so a new one goes at the end.
inline constexpr auto scenarioStyles = std::to_array<ScenarioStyle>({
    {.rules = "morschauser",
     .level = ArmyScale::Company,
     .longSide = 48,
     .shortSide = 33,
     .turns = {{10, 14, 12, 12, 9, 10}},
     .odds = {{1, 1.15, 1.05, 1.08, 1, 1.13}}},
    {.rules = "morschauser-platoon",
     .level = ArmyScale::Platoon,
     .longSide = 60,
     .shortSide = 42,
     .size = 1.3,
     .turns = {{9, 12, 10, 10, 8, 9}},
     .odds = {{1, 1.3, 1.08, 1.17, 0.95, 1.23}}},
    {.rules = "morschauser-grid",
     .level = ArmyScale::Platoon,
     .longSide = 48,
     .shortSide = 36,
     .size = 1.1,
     .square = 3,
     .turns = {{9, 12, 10, 10, 8, 9}},
     .odds = {{1, 1.2, 1.1, 1.27, 0.95, 1.2}}},
    {.rules = "macduff",
     .level = ArmyScale::Brigade,
     .longSide = 66,
     .shortSide = 48,
     .size = 1.4,
     .turns = {{9, 12, 10, 10, 8, 9}},
     .odds = {{1, 1.6, 1.2, 1.8, 2, 2.1}}},
});

} // namespace sandtable::ai::generator
