#pragma once

#include "rules/rules.h"

namespace sandtable::ai {

/// The part of a large battle that one plan covers. A plan weighs every friend against every enemy, so in a large
/// battle it cannot cover all.
struct Sector {
    Point centre;
    /// Ours that are planned for, with their passengers, in order.
    std::vector<UnitId> friends;
    /// Our other trays that could be in their way.
    std::vector<UnitId> neighbours;

    bool has(UnitId unit) const { return std::ranges::binary_search(friends, unit); }
};

bool isLargeBattle(const Scenario& scenario);

/// The unit, the friends nearest to it that are not `done`, their leaders, and any batteries off the table.
Sector sectorAround(const Rules& rules, const State& state, UnitId unit, const std::vector<bool>& done);
/// The enemies that are nearest to the sector, or were when last heard of, and any off the table. In order.
std::vector<UnitId> enemiesFacing(const Situation& now, Side side, const Sector& sector);
/// The side's trays, from the nearest to an enemy to the farthest.
std::vector<UnitId> frontFirst(const Situation& now, Side side);

} // namespace sandtable::ai
