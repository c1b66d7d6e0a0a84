#pragma once

#include "ai/judgement/battle_plan.h"

namespace sandtable::ai {

/// The blows that the two sides could strike from where they stand, each unit at its best target.
class Exchange {
public:
    /// Each is that side's plan, with every unit staying put.
    Exchange(const BattlePlan& red, const BattlePlan& blue);

    /// By unit, the share of it that is left.
    using Left = std::vector<double>;
    Left whole() const { return Left(m_blows.size(), 1); }
    /// What is left after the side has struck. Each unit strikes with its share in `strikers`.
    Left after(Side side, const Left& strikers, Left left) const;
    /// The share of the side's stakes, or of its worth, that is not left.
    double stakeLost(Side side, const Left& left) const;
    double worthLost(Side side, const Left& left) const;

private:
    struct Blow {
        UnitId victim = noUnit;
        /// The share of its stake.
        double toll = 0;
    };

    double shareLost(Side side, const Left& left, double BattlePlan::Friend::*measure) const;

    PerSide<const BattlePlan*> m_plans;
    // By unit.
    std::vector<std::vector<Blow>> m_blows;
    std::vector<double> m_stakes;
};

} // namespace sandtable::ai
