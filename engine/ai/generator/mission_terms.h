#pragma once

#include "ai/generator/landscape.h"

namespace sandtable::ai::generator {

struct PlannedObjective {
    Landmark place;
    int points = 0;
    bool eachTurn = false;
};

/// What the sides are told, and how they score.
struct MissionTerms {
    std::string title;
    std::string briefing;
    PerSide<std::string> briefings;
    std::vector<PlannedObjective> prizes;
    PerSide<int> pointsPerKill;
    /// Where blue may deploy; empty if its units start where they are put.
    Ring zone;
    /// Where on the north edge blue may leave.
    std::optional<Point> exit;
};

MissionTerms missionTermsFor(Mission mission, const Landscape& land, const TimeAndPlace& locale, RandomChoices& random);

} // namespace sandtable::ai::generator
