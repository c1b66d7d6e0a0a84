#pragma once

#include <string>
#include <vector>

namespace sandtable::bench {

/// The designer's ready-made missions, each written on to the same generated tables, for Red and Blue by turns.
struct MissionTrial {
    std::vector<std::string> ruleSets;
    int tables = 20;
    int games = 2;
    /// Otherwise the enemy is `hold`, with only a token force.
    bool opposed = false;
    bool fog = false;
};

/// Prints how often `normal` wins each. Unopposed, only a win by the mission's own event counts.
void measureMissions(const MissionTrial& trial);

} // namespace sandtable::bench
