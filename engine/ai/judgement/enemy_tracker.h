#pragma once

#include "ai/ground/ground_study.h"
#include "ai/judgement/aims.h"
#include "ai/judgement/sector.h"

#include <map>

namespace sandtable::ai {

/// An enemy that is in sight, or a guess at one that is not.
struct EnemyEstimate {
    UnitId id = noUnit;
    /// The chance that it is there.
    double presence = 1;
    /// It is on the table and in sight, so it can be attacked.
    bool seen = false;
    bool offTable = false;
    Spot spot;
    Tray tray;
    Gait gait = noGait;
    /// Where it can strike.
    const ThreatMap* menace = nullptr;
    /// It cannot move in its next go.
    bool pinned = false;

    /// Likely enough to be there that what it could see or meet is reckoned with.
    bool isLikely() const { return presence > likelyPresence; }
    static constexpr double likelyPresence = 0.3;
};

/// E2: as in the study, but none for a unit that is frozen until something releases it.
Gait gaitAllowed(const GroundStudy& study, const State& state, UnitId unit);
/// Where an enemy is, was last seen, or is due to start. Nothing if it is gone, carried or off the table.
std::optional<Point> lastHeardOf(const Situation& now, UnitId enemy);

/// Works out where the enemy is, or may be, from one side's view alone.
class EnemyTracker {
public:
    explicit EnemyTracker(const GroundStudy& study) : m_study(study) {}

    /// Each hidden enemy is imagined at up to `guesses` places. The threat maps last until the next call. With a
    /// `sector`, only the enemies that face it are given. The `aims` say where they may be making for.
    std::vector<EnemyEstimate> enemiesOf(const Situation& now, Side side, int guesses, const Sector* sector = nullptr,
                                         std::span<const Aim> aims = {});
    /// Of any unit on the table. It is kept until the unit moves.
    const Spot& spotOf(const Situation& now, UnitId id);
    /// By the type of unit, its gait, and its goal.
    using WayKey = std::tuple<int, Gait, Goal::Kind, int>;
    /// Where a way round the enemy is kept until the next turn. It is null until one is put there.
    std::shared_ptr<const DistanceMap>& wayRoundThem(int turn, const WayKey& key);

    /// Its released name.
    std::vector<EnemyEstimate> foesOf(const Situation& now, Side side, int guesses) {
        return enemiesOf(now, side, guesses);
    }

private:
    /// What has been worked out about one unit's place.
    struct Standing {
        std::optional<std::tuple<Point, double, bool>> pose;
        Spot spot;
        /// For one that stands at no post.
        std::shared_ptr<const ThreatMap> threat;
        Gait gait = noGait;
    };

    EnemyEstimate inSight(const Situation& now, UnitId id);

    const GroundStudy& m_study;
    std::vector<Standing> m_standings;
    /// By post, during a hunt under fog: the last turn in which one of ours saw it.
    std::vector<int> m_searchedIn;
    std::map<WayKey, std::shared_ptr<const DistanceMap>> m_waysRound;
    int m_turnOfWays = -1;
};

} // namespace sandtable::ai
