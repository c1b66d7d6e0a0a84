#pragma once

#include "ai/ground/ground_study.h"
#include "ai/judgement/doctrine.h"

#include <boost/container/static_vector.hpp>

/// Who is likely to hold each objective when it scores.
namespace sandtable::ai {

/// One side's part in the struggle for an objective.
struct ObjectivePresence {
    /// The worth of its units, each counted for less the farther off it is.
    double claim = 0;
    /// Units inside, each counted by its chance of still being there.
    double guard = 0;
    /// Units that could still walk in during this turn.
    double coming = 0;
    /// The strength that is expected to be inside at the end of this turn.
    double strength = 0;
};

/// The struggle for one objective.
struct ObjectiveContest {
    ObjectivePresence ours;
    ObjectivePresence theirs;
    /// 1 if we hold it, -1 if they do.
    int holder = 0;
    /// The worth of its points, and how many more turns it scores in besides this; for most, none.
    double prize = 0;
    double turnsScoring = 0;
    /// With both sides inside, it passes to the stronger.
    bool toTheStronger = false;
    /// E1: it matters because of our secret orders.
    bool secret = false;

    /// From `-prize`, if it is sure to be theirs, to `prize`.
    double value(const Doctrine& doctrine, double turnsLeft) const;
};

/// What a unit of worth 1, sure to live, adds to one contest.
struct Claim {
    int objective = 0;
    ObjectivePresence presence;
};
inline constexpr std::size_t mostClaims = 4;
using Claims = boost::container::static_vector<Claim, mostClaims>;

/// What a unit, with any passenger, counts for in an objective (V2).
struct Tenure {
    /// Zero if it cannot hold one as it is.
    int strength = 0;
    /// It never can, and may only clear the way for others.
    bool onlySupports = false;

    Tenure() = default;
    Tenure(const Situation& now, UnitId unit, UnitId passenger);
    /// Fits claims that were made for a unit of any kind to this one.
    void qualify(Claims& claims) const;
    /// Only gives them its present strength.
    void weigh(Claims& claims) const;
};

/// The few objectives that a unit might make for.
class NearbyObjectives {
public:
    NearbyObjectives(const GroundStudy& study, const Doctrine& doctrine, Gait gait, Point from);

    /// `movesLeft` counts any move that it has yet to make in this turn, which `yetToMove` says it has. A unit that
    /// `holds` nothing, such as a loaded truck, only brings a claim nearer.
    Claims claimsFrom(const Spot& spot, int movesLeft, bool yetToMove, bool holds) const;

private:
    struct Goal {
        int objective = 0;
        const Objective* place = nullptr;
        const DistanceMap* way = nullptr;
    };

    double m_remoteness;
    boost::container::static_vector<Goal, mostClaims> m_goals;
};

} // namespace sandtable::ai
