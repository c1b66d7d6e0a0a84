#pragma once

#include "ai/generator/landscape.h"

namespace sandtable::ai::generator {

struct PlannedObjective {
    Landmark place;
    int points = 0;
    bool eachTurn = false;
};

/// Something that is no part of the mission, and may befall any.
enum class Twist : std::uint8_t { None, Nightfall, Daybreak, Shelling, ChanceCards, Smoke };

/// What the sides are told, and how they score.
struct MissionTerms {
    std::string title;
    std::string briefing;
    PerSide<std::string> briefings;
    std::vector<PlannedObjective> prizes;
    PerSide<int> pointsPerKill;
    /// Where blue may deploy; empty if its units start where they are put.
    Ring zone;
    /// Where on the edge a side may leave: blue in a retreat, and otherwise red.
    std::optional<Point> exit;
    /// The places that blue guards, the chief first.
    Path posts;
    /// The ground that red must get units into, if any.
    Ring goal;
    std::string goalName;
    int turns = 0;
    Twist twist = Twist::None;
    /// Picks each side's secret orders.
    PerSide<int> sealed;
};

MissionTerms missionTermsFor(Mission mission, const Landscape& land, const TimeAndPlace& locale, RandomChoices& random);

} // namespace sandtable::ai::generator
