#pragma once

#include "rules/rules.h"

namespace sandtable {

/// Where the enemy could bring fire to bear, as it stands or after one move or two. Each enemy is tried alone, at a
/// spread of places in its reach, and those are worked out when first needed. It is for one thread at a time.
class EnemyReach {
public:
    /// `units` are of one side, and are lifted from the table, since it is their next places that are asked about. The
    /// rules must outlive it.
    EnemyReach(const Rules& rules, State state, const std::vector<UnitId>& units);

    /// The losses that the unit could expect there from all the enemies that could fire where they stand.
    double lossesAt(UnitId unit, Point at);
    /// An enemy that could fire on the unit there within so many goes, from 0 to 2.
    UnitId firerAt(UnitId unit, Point at, int goes);

private:
    struct Enemy {
        UnitId unit = noUnit;
        UnitState start;
        /// From its centre to the edge of the farthest tray that it might hit.
        double range = 0;
        /// The most that it can go in a move.
        double stride = 0;
        /// By the number of moves made.
        std::vector<Path> places;
        bool pinned = false;
    };

    const Path& placesOf(Enemy& enemy, int moves);
    Checked<Distribution> shotFrom(const Enemy& enemy, Point place, bool turned, UnitId unit, Point at);

    const Rules* m_rules;
    State m_trial;
    std::vector<Enemy> m_enemies;
};

} // namespace sandtable
