#pragma once

#include "ai/generator/landscape.h"

namespace sandtable::ai::generator {

struct Prize {
    Landmark place;
    int points = 0;
    bool eachTurn = false;
};

/// What the sides are told, and how they score.
struct Orders {
    std::string title;
    std::string briefing;
    PerSide<std::string> briefings;
    std::vector<Prize> prizes;
    PerSide<int> pointsPerKill;
    /// Where blue may deploy; empty if its units start where they are put.
    Ring zone;
    /// Where on the north edge blue may leave.
    std::optional<Point> exit;
};

Orders writeOrders(Mission mission, const Landscape& land, const Theatre& theatre, Luck& luck);

} // namespace sandtable::ai::generator
