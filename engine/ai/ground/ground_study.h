#pragma once

#include "ai/ground/distance_map.h"
#include "ai/ground/goal.h"
#include "ai/ground/ground_changes.h"
#include "ai/ground/lazy.h"
#include "ai/ground/single_moves.h"

namespace sandtable::ai {

/// The number of a way of moving. Units that go at the same speeds over the same ground share one.
using Gait = int;
inline constexpr Gait noGait = -1;

/// What computer players know of a scenario's ground: from each standing place, what can be seen and reached, and how
/// long it takes to get anywhere. It depends on no game, and is filled in as it is asked for, so any number of games
/// and threads may share one.
///
/// It is of the table as it was drawn. `under` gives one of the ground as it has become.
class GroundStudy {
public:
    explicit GroundStudy(const std::shared_ptr<const Rules>& rules);
    /// Shares all that is worked out with a study of a scenario that differs only in strengths and turns.
    GroundStudy(std::shared_ptr<const Rules> rules, const std::shared_ptr<const GroundStudy>& alike);
    GroundStudy(const GroundStudy&) = delete;
    GroundStudy& operator=(const GroundStudy&) = delete;
    ~GroundStudy();

    /// This one, or another that borrows from it whatever the changes leave alone. It must not outlast this one.
    std::shared_ptr<const GroundStudy> under(const GroundChanges& changes) const;
    const GroundChanges& changes() const { return m_changes; }
    /// E4: whether a unit that went from the one to the other would end by entering mines that are known.
    bool entersMines(int fromPatch, int toPatch) const {
        return toPatch >= 0 && toPatch != fromPatch && std::ranges::count(m_changes.mined, toPatch) > 0;
    }

    const Rules& rules() const { return *m_rules; }
    const std::shared_ptr<const Rules>& sharedRules() const { return m_rules; }
    const Space& space() const { return m_space; }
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
    /// Whether the threat from its post will serve for a unit there.
    bool isAsGoodAsItsPost(Gait gait, const Spot& spot) const;
    // For a unit at no post. Many games begin from the same places, so the latest are kept.
    std::shared_ptr<const ThreatMap> threatBetweenPosts(Gait gait, const Tray& tray) const;
    std::shared_ptr<const SingleMoves> movesBetweenPosts(Gait gait, Point from) const;

    /// From each post, the time that it takes to get somewhere. Entering mines counts for a move more than it takes.
    const DistanceMap& wayTo(Gait gait, Goal goal) const;
    const DistanceMap& wayToObjective(Gait gait, int objective) const {
        return wayTo(gait, {Goal::Kind::Objective, objective});
    }
    const DistanceMap& wayToExit(Gait gait, int exit) const { return wayTo(gait, {Goal::Kind::Exit, exit}); }
    /// With so many eighths of a move added for each post at which a move begins or the goal is reached. It is not
    /// kept.
    DistanceMap wayAmongRisks(Gait gait, Goal goal, std::span<const std::uint8_t> risks) const;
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
    struct Layout;
    struct Variants;
    struct BetweenPosts;

    /// A `plain` study has the same standing places, and none of the other changes.
    GroundStudy(std::shared_ptr<const Rules> rules, GroundChanges changes, std::shared_ptr<const GroundStudy> plain,
                std::shared_ptr<const GroundStudy> alike);

    bool movesAsInPlain(Gait gait, int post) const;
    bool seesAsInPlain() const { return m_plain && m_plain->m_changes.spotting == m_changes.spotting; }
    Gait gaitFor(const Mover& mover);
    const GaitMaps& mapsOf(Gait gait) const { return *(gait == noGait ? m_gaits.back() : m_gaits[gait]); }
    DistanceMap sightFrom(const Stance& stance) const;
    ThreatMap threatMapOf(Gait gait, const Stance& stance, DistanceMap standing, const SingleMoves& moves) const;
    const std::vector<std::vector<Approach>>& approaches(Gait gait) const;
    template <class Inside> std::vector<int> postsOfGoal(Gait gait, Point middle, Inside inside) const;
    DistanceMap wayToPosts(Gait gait, std::vector<int> goal) const;

    std::shared_ptr<const Rules> m_rules;
    GroundChanges m_changes;
    std::shared_ptr<const GroundStudy> m_plain;
    std::shared_ptr<const GroundStudy> m_alike;
    std::unique_ptr<Variants> m_variants;
    std::shared_ptr<BetweenPosts> m_betweenPosts;
    const Space& m_space;
    /// Round each minefield and blown bridge.
    std::vector<Box> m_changedParts;
    std::shared_ptr<const Layout> m_layout;
    const StandingPlaces& m_places;
    double m_horizon;
    /// The table is cut into districts of this size for `wayToward`.
    double m_districtSize;
    int m_districtsAcross;
    int m_districtsDown;
    std::shared_ptr<std::vector<Lazy<DistanceMap>>> m_sight;
    /// The last is for units that cannot move.
    std::vector<std::shared_ptr<GaitMaps>> m_gaits;
    /// By unit, then as in `Rules::waysOfMoving`.
    std::vector<std::vector<Gait>> m_gaitsOfUnits;
};

Spot spotOf(const GroundStudy& study, const Tray& tray);

} // namespace sandtable::ai
