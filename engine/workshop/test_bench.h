#pragma once

#include "workshop/rule_draft.h"

namespace sandtable::workshop {

struct BenchUnit {
    /// The ids of a unit type and of a terrain type. It stands at the near edge of an area, or close behind a line.
    std::string type;
    std::string ground = "open";
    /// Below its type's strength, which the two sets of rules may differ on.
    int lost = 0;
};

/// Red attacks blue.
struct BenchSetUp {
    PerSide<BenchUnit> units;
    /// From tray to tray; on a grid, from cell to cell.
    double range = 0;
    bool fromFlank = false;
};

/// One kind of attack, under the usual rules and under the draft's. Each has its odds or its refusal.
struct Trial {
    Verb verb = Verb::Fire;
    std::string name;
    Action before;
    Action after;
};

struct BenchResult {
    /// The two units on their ground under the draft's rules, with red about to act.
    std::shared_ptr<const Rules> rules;
    State state;
    std::vector<Trial> trials;
};

/// Asks the real rules, on a small table made for the purpose. Fails if a unit cannot stand where it is put.
Read<BenchResult> tryOnTheBench(const RuleDraft& draft, const BenchSetUp& setUp);

/// With whatever these rules lack replaced, and the range kept between `rangeStep` and `longestRange`.
BenchSetUp fitted(BenchSetUp setUp, const RuleTable& rules);
double rangeStep(const RuleTable& rules);
/// A little beyond the farthest that the type can shoot or move.
double longestRange(const RuleTable& rules, const std::string& type);
/// Whether it matters to a fight that a unit is on it or behind it, and one can be.
bool isForTheBench(const TerrainType& type);

} // namespace sandtable::workshop
