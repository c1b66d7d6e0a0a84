#pragma once

#include "ai/ground/hops.h"
#include "ai/ground/lazy.h"

namespace sandtable::ai {

/// A small number for each of a run of posts.
struct Chart {
    static constexpr int never = 255;

    int first = 0;
    std::vector<std::uint8_t> values;

    int at(int post) const {
        const auto place = static_cast<std::size_t>(post - first);
        return place < values.size() ? values[place] : never;
    }
};

/// Charts of range are in quarters of an inch.
inline int quartersOf(double inches) { return static_cast<int>(std::clamp(4 * inches, 0.0, Chart::never - 1.0)); }
/// Charts of travel are in eighths of a move, rounded up.
inline constexpr int eighthsInMove = 8;

/// How near a unit at one place can get to each post, in the ways that matter for an attack.
struct Menace {
    /// The range to each post that it sees, from where it stands and from the best place that it can move to.
    Chart standing;
    Chart moved;
    /// The gap that it can close to, seen or not.
    Chart closed;
    /// The cost of a straight run at a post that it sees.
    Chart run;
};

/// How a unit gets about: a place in the atlas's list of gaits.
using Gait = int;
inline constexpr Gait noGait = -1;

/// What computer players know of a scenario's ground. It depends on no game, and is filled in as it is asked for, so
/// any number of games and threads may share one.
class Atlas {
public:
    explicit Atlas(std::shared_ptr<const Rules> rules);
    Atlas(const Atlas&) = delete;
    Atlas& operator=(const Atlas&) = delete;
    ~Atlas();

    const Rules& rules() const { return *m_rules; }
    const Posts& posts() const { return m_posts; }
    /// No chart of range goes farther.
    double horizon() const { return m_horizon; }
    Gait gaitOf(UnitId unit, const Condition& condition) const {
        return m_gaitsOfUnits[unit][condition.onFoot ? 1 : 0];
    }
    const Mover& mover(Gait gait) const;

    /// Works out now what every game would otherwise stop for in its first go.
    void prepare() const;

    const Hops& hops(Gait gait, int post) const;
    Hops hops(Gait gait, Point from) const;
    const Chart& sight(int post) const;
    const Menace& menace(Gait gait, int post) const;
    Menace menace(Gait gait, const Tray& tray) const;

    /// From each post, the moves that it takes to get somewhere.
    const Chart& wayToObjective(Gait gait, int objective) const;
    const Chart& wayToExit(Gait gait, int exit) const;
    /// To within a few inches of a point.
    const Chart& wayToward(Gait gait, Point place) const;

private:
    struct Pace;

    Chart sightFrom(const Stance& stance) const;
    Menace menaceOf(Gait gait, const Stance& stance, Chart standing, const Hops& moves) const;
    template <class Inside> Chart wayTo(Gait gait, Point middle, Inside inside) const;

    std::shared_ptr<const Rules> m_rules;
    Posts m_posts;
    Neighbours m_neighbours;
    double m_horizon;
    /// The table is cut into districts of this size for `wayToward`.
    double m_district;
    int m_districtsAcross;
    std::vector<Lazy<Chart>> m_sight;
    /// The last is for units that cannot move.
    std::vector<std::unique_ptr<Pace>> m_paces;
    std::vector<std::array<Gait, 2>> m_gaitsOfUnits;
};

} // namespace sandtable::ai
