#pragma once

#include "ai/judgement/aims.h"
#include "ai/judgement/enemy_tracker.h"

/// Sharing a side's aims out among its units.
namespace sandtable::ai {

/// Where one unit is wanted, and how badly.
struct Duty {
    enum class Kind : std::uint8_t {
        /// To do the deed of an aim there.
        Go,
        /// To come within range of an enemy that must be struck.
        Hunt,
        /// To stand in the way of one that must be stopped.
        Block,
        /// E4.
        Clear
    };

    Kind kind = Kind::Go;
    Goal goal;
    const DistanceMap* way = nullptr;
    /// One that leads round the enemy, if there is time to take it.
    std::shared_ptr<const DistanceMap> saferWay;
    /// The merit of each move nearer.
    double pull = 0;
    /// What it would gain by doing its work there.
    double prize = 0;
    /// The moves that it could waste.
    double slack = 0;
    /// For a hunt or a block: the enemy, and the range that is near enough.
    UnitId enemy = noUnit;
    double range = 0;
    /// It need not see the place itself.
    bool indirect = false;
    bool secret = false;
    /// For one that others cannot stand in for: where its next moves would end, which they must leave free.
    Path ahead;

    const DistanceMap& wayTaken() const { return saferWay ? *saferWay : *way; }
};

/// What the aims make of one unit of either side.
struct Assignment {
    /// Only ours have one.
    std::optional<Duty> duty;
    /// What its loss, and each point of its strength, would cost its side on top of its worth.
    double stake = 0;
    double stakeOfAPoint = 0;
    /// For an enemy: what any shot at it gains, hit or miss. It is below zero if that would raise the alarm.
    double worthOfAShot = 0;
};

/// What there is to go by.
struct DutyBrief {
    const GroundStudy& study;
    CombatEstimates& combat;
    EnemyTracker& tracker;
    Situation now;
    Side side;
    const Aims& aims;
    std::span<const EnemyEstimate> enemies;
    /// Null unless the plan is for one.
    const Sector* sector = nullptr;
    /// The turns that are sure to be played, counting this one.
    int turns = 0;
};

/// One for each unit of the scenario.
std::vector<Assignment> assignmentsFor(const DutyBrief& brief);

} // namespace sandtable::ai
