#pragma once

#include "rules/rules.h"

/// Questions asked of the whole table at once, for the overlays. Each square gets the answer that the rules would give
/// for a tray standing there.
namespace sandtable {

struct Survey {
    Point origin;
    double square = 1;
    int columns = 0;
    int rows = 0;
    /// Row by row. What a value means is up to the question.
    std::vector<float> values;

    Point centreOf(int index) const {
        const int row = index / columns;
        return origin + Point{index % columns + 0.5, row + 0.5} * square;
    }
};

/// A tray of no size: a viewpoint that is only a point.
inline Tray pointTray(Point at) { return {at}; }

/// A tray of the rule set's ordinary foot, which every table lists first.
inline Tray usualTray(const Scenario& scenario) {
    const UnitType& foot = scenario.rules.unitTypes.front();
    return {.frontage = foot.frontage, .depth = foot.depth};
}

/// 1 where a tray of `probe`'s size, facing the viewer, would be seen; else 0. Covers the spotting distance.
Survey surveySight(const Rules& rules, const Tray& viewer, const Tray& probe);
/// The same through any smoke, and in any darkness.
Survey surveySight(const Situation& now, const Tray& viewer, const Tray& probe);

/// A threat survey's value where the enemy would have to move first.
inline constexpr float threatAfterMoving = -1;
/// The same where it would have to move twice, and may have two goes running.
inline constexpr float threatInTwoGoes = -2;

/// The losses that `unit` could expect in each square from all the enemies that could fire on it where they stand;
/// failing that `threatAfterMoving`, `threatInTwoGoes` or 0. `EnemyReach` says how the moves are tried.
Survey surveyThreats(const Rules& rules, const State& state, UnitId unit);

} // namespace sandtable
