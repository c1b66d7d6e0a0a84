#pragma once

#include "core/dice.h"
#include "core/geometry.h"

#include <array>
#include <string_view>

/// A scenario is drawn up with red attacking from the south, and may be turned when it is written out.
namespace sandtable::ai::generator {

enum class Mission : std::uint8_t { Meeting, Crossing, Hill, Defence, Raid, Retreat };
inline constexpr int missionCount = 6;

template <class Value> struct PerMission {
    std::array<Value, missionCount> values;

    const Value& operator[](Mission mission) const { return values.at(static_cast<std::size_t>(mission)); }
};

enum class Level : std::uint8_t { Company, Platoon, Brigade };

/// What suits one rule set.
struct Scale {
    std::string_view rules;
    Level level = Level::Company;
    double longSide = 0;
    double shortSide = 0;
    /// How much larger its terrain is than at company scale.
    double size = 1;
    /// Zero for a free table.
    double square = 0;
    PerMission<int> turns;
    /// Red's worth for each of blue's. These were set by playing the normal player against itself.
    PerMission<double> odds;
};

inline constexpr auto scales = std::to_array<Scale>({
    {"morschauser", Level::Company, 48, 33, 1, 0, {{10, 14, 12, 12, 9, 10}}, {{1, 1.15, 1.05, 1.08, 1, 1.13}}},
    {"morschauser-platoon",
     Level::Platoon,
     60,
     42,
     1.3,
     0,
     {{9, 12, 10, 10, 8, 9}},
     {{1, 1.3, 1.08, 1.17, 0.95, 1.23}}},
    {"morschauser-grid", Level::Platoon, 48, 36, 1.1, 3, {{9, 12, 10, 10, 8, 9}}, {{1, 1.2, 1.1, 1.27, 0.95, 1.2}}},
    {"macduff", Level::Brigade, 66, 48, 1.4, 0, {{9, 12, 10, 10, 8, 9}}, {{1, 1.6, 1.2, 1.8, 2, 2.1}}},
});

/// Never draw twice among one call's arguments or one sum's terms: compilers differ in which they work out first.
class Luck : public Random {
public:
    using Random::Random;

    bool chance(double share) { return between(0, 1) < share; }
    double sign() { return chance(0.5) ? 1 : -1; }
    double about(double middle, double spread) { return between(middle - spread, middle + spread); }
    Point in(const Box& box) { return {between(box.min.x, box.max.x), between(box.min.y, box.max.y)}; }
    Point around(Point middle, double spread) { return in(Box{middle, middle}.grown(spread)); }
    template <class List> auto oneOf(const List& list) { return list[below(static_cast<int>(list.size()))]; }
};

} // namespace sandtable::ai::generator
