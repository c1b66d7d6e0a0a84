#pragma once

#include "ai/generator/landscape.h"

/// The mission says where the village, the farm and the hill are. The country says what they are, how the roads run,
/// and what lies between them.
namespace sandtable::ai::generator {

/// A landscape while it is being laid, which has the farm to the west of the village in all but a fight for the hill.
struct Landscaping {
    Landscape& land;
    TerrainLayout& layout;
    Mission mission;
    TimeAndPlace& locale;
    RandomChoices& random;

    double size() const { return layout.scale.size; }
    /// The pattern for this climate, with the district's name in it.
    std::string named(const std::array<std::string_view, idsOf<Climate>.size()>& patterns) const;
};

/// Where the road between the village and the farm goes on to.
enum class Lane : std::uint8_t { BothEdges, WestEdge, EastEdge, Fork, Streets };

/// A type of piece that keeps the ground where an army forms up clear, and is never written.
inline constexpr std::string_view formingUp = "forming-up";

struct CountryStyle {
    /// Each is as likely as the others.
    std::vector<Lane> lanes;
    /// How far the highway strays, as a share of its length.
    double wander = 0.28;
    /// Of a stream or river that neither the mission nor the country needs.
    double chanceOfWater = 0;
    /// Patterns for the names of the two places, in which {} is the district. With none, the farm is a farm.
    std::string_view village = "{}";
    NameList farms;
    std::optional<Scene> villageScene;
    std::optional<Scene> farmScene;
    /// How much larger than the usual the village is. At zero the country builds both places itself.
    double villageSize = 1;
    /// Lays what must come before the hill, if anything. False if it does not fit.
    bool (*shape)(Landscaping& landscaping) = nullptr;
    void (*fill)(Landscaping& landscaping) = nullptr;
    /// For the briefing, by climate.
    std::array<std::string_view, idsOf<Climate>.size()> looks;
};

const CountryStyle& styleOfCountry(Country country);

} // namespace sandtable::ai::generator
