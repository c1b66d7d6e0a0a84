#pragma once

#include "ai/ground/distance_map.h"
#include "ai/ground/lazy.h"
#include "ai/ground/single_moves.h"

namespace sandtable::ai {

/// The number of a way of moving. Units that go at the same speeds over the same ground share one.
using Gait = int;
inline constexpr Gait noGait = -1;

/// What computer players know of a scenario's ground: from each standing place, what can be seen and reached, and how
/// long it takes to get anywhere. It depends on no game, and is filled in as it is asked for, so any number of games
/// and threads may share one.
class GroundStudy {
public:
    explicit GroundStudy(std::shared_ptr<const Rules> rules);
    GroundStudy(const GroundStudy&) = delete;
    GroundStudy& operator=(const GroundStudy&) = delete;
    ~GroundStudy();

    const Rules& rules() const { return *m_rules; }
    const StandingPlaces& places() const { return m_places; }
    /// No map of ranges goes farther.
    double horizon() const { return m_horizon; }
    Gait gaitIn(const State& state, UnitId unit) const;
    const Mover& mover(Gait gait) const;

    /// Works out now what every game would otherwise stop for in its first go.
    void prepare() const;

    const SingleMoves& singleMoves(Gait gait, int post) const;
    SingleMoves singleMoves(Gait gait, Point from) const;
    const DistanceMap& sight(int post) const;
    const ThreatMap& threatMap(Gait gait, int post) const;
    ThreatMap threatMap(Gait gait, const Tray& tray) const;

    /// From each post, the time that it takes to get somewhere.
    const DistanceMap& wayToObjective(Gait gait, int objective) const;
    const DistanceMap& wayToExit(Gait gait, int exit) const;
    /// To within a few inches of a point.
    const DistanceMap& wayToward(Gait gait, Point place) const;

    /// Its released name.
    const StandingPlaces& posts() const { return places(); }
    /// Its released name.
    Gait gaitOf(UnitId unit, const Condition& condition) const {
        return gaitIn({.units = std::vector<UnitState>(unit + 1, {.condition = condition})}, unit);
    }
    /// Its released name.
    const SingleMoves& hops(Gait gait, int post) const { return singleMoves(gait, post); }
    /// Its released name.
    SingleMoves hops(Gait gait, Point from) const { return singleMoves(gait, from); }
    /// Its released name.
    const ThreatMap& menace(Gait gait, int post) const { return threatMap(gait, post); }
    /// Its released name.
    ThreatMap menace(Gait gait, const Tray& tray) const { return threatMap(gait, tray); }

private:
    struct GaitMaps;
    struct Approach;

    Gait gaitFor(const Mover& mover);
    const GaitMaps& mapsOf(Gait gait) const { return *(gait == noGait ? m_gaits.back() : m_gaits[gait]); }
    DistanceMap sightFrom(const Stance& stance) const;
    ThreatMap threatMapOf(Gait gait, const Stance& stance, DistanceMap standing, const SingleMoves& moves) const;
    const std::vector<std::vector<Approach>>& approaches(Gait gait) const;
    template <class Inside> std::vector<int> postsOfGoal(Gait gait, Point middle, Inside inside) const;
    DistanceMap wayTo(Gait gait, std::vector<int> goal) const;

    std::shared_ptr<const Rules> m_rules;
    StandingPlaces m_places;
    Neighbours m_neighbours;
    double m_horizon;
    /// The table is cut into districts of this size for `wayToward`.
    double m_districtSize;
    int m_districtsAcross;
    int m_districtsDown;
    std::vector<Lazy<DistanceMap>> m_sight;
    /// The last is for units that cannot move.
    std::vector<std::unique_ptr<GaitMaps>> m_gaits;
    /// By unit, then as in `Rules::waysOfMoving`.
    std::vector<std::vector<Gait>> m_gaitsOfUnits;
};

Spot spotOf(const GroundStudy& study, const Tray& tray);

} // namespace sandtable::ai
