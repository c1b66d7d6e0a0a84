#pragma once

#include "design/draft.h"

namespace sandtable::design {

/// How a draft's armies lie to each other and to the ground, for fitting a mission to them.
class Battlefield {
public:
    explicit Battlefield(const Draft& draft);

    /// The middle of the places where the side's units begin.
    Point homeOf(Side side) const { return m_homes[side]; }
    /// The edge at its back.
    Edge edgeOf(Side side) const;
    EdgeStretch wholeOf(Edge edge) const;
    Point startOf(UnitId unit) const;
    /// Those that stand on the table as the battle begins, whatever is rolled.
    std::vector<UnitId> garrisonOf(Side side) const;
    /// The armed units that are sure to take part, and to be able to move by themselves.
    std::vector<UnitId> marchersOf(Side side) const;
    /// About how many turns the unit needs to get to the nearest of the places. None if it has no way there.
    std::optional<int> turnsTo(UnitId unit, const Path& places) const;
    /// The same for each of the units that has a way, the quickest first.
    std::vector<int> turnsTo(const std::vector<UnitId>& units, const Path& places) const;
    /// The table's places an inch or a cell apart, the nearest to `wanted` first.
    Path placesRound(Point wanted) const;

private:
    bool isSureToCome(UnitId unit) const;
    /// At the most. None if nothing is sure to release it.
    std::optional<int> turnsFrozen(UnitId unit) const;

    const Draft& m_draft;
    const Scenario& m_scenario;
    PerSide<Point> m_homes;
};

} // namespace sandtable::design
