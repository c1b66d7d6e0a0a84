#include "ai/judgement/enemy_tracker.h"

#include "core/shapes.h"

#include <numeric>

namespace sandtable::ai {
namespace {

/// The chance that a unit which is rolled for, and has never been seen, is in the battle at all.
constexpr double presenceIfRolledFor = 0.5;

/// Where a unit was last known to be, and how many moves it has had since.
struct Trail {
    Point at;
    int moves = 0;
};

/// The turn in which a known event first did that to the unit.
template <class Kind> std::optional<int> turnOf(const Situation& now, UnitId id) {
    for (std::size_t i = 0; i < now.state().plot.size(); ++i) {
        if (now.state().plot[i].fired > 0 && namesUnit<Kind>(now.scenario().events[i].then, id)) {
            return now.state().plot[i].firstFiredIn;
        }
    }
    return std::nullopt;
}

/// E1: the turn in which a unit that is on call was sent for, if it is known to have been.
std::optional<int> turnCalled(const Situation& now, UnitId id) {
    const std::optional<int> turn = turnOf<effect::Arrive>(now, id);
    return !turn && now.unit(id).called ? now.state().turn : turn;
}

/// E2: a hidden unit is as it was last seen, but a known event may have released it since.
bool mayHaveBeenReleased(const Situation& now, UnitId id) { return turnOf<effect::Release>(now, id).has_value(); }

bool isHunted(std::span<const Aim> aims, UnitId id) {
    return std::ranges::any_of(aims, [id](const Aim& aim) { return aim.isAnAttack() && aim.worth > 0 && aim.has(id); });
}

/// The scenario's set-up is known to both sides, as it would be from a book of scenarios. A unit that is not due by the
/// next turn has no trail.
std::optional<Trail> trailOf(const Situation& now, UnitId id) {
    const int turn = now.state().turn;
    if (now.foggy() && now.state().sightings[id].last) {
        const Sighting& sighting = now.state().sightings[id];
        return Trail{sighting.last->at, turn - sighting.turn};
    }
    const Unit& bearer = now.scenario().units[now.scenario().bearerOf(id)];
    const bool waiting = now.unit(id).place == Place::Reserve;
    if (bearer.arrives) {
        const std::optional<int> called = bearer.onCall ? turnCalled(now, now.scenario().bearerOf(id)) : 0;
        if (!called) {
            return std::nullopt;
        }
        const int since = turn - std::max(*called, bearer.arrives->turn);
        return since < -1 ? std::nullopt
                          : std::optional(Trail{bearer.arrives->stretch.line.at(0.5), waiting ? 0 : since});
    }
    if (bearer.at) {
        return Trail{*bearer.at, turn - 1};
    }
    const Box zone = boundsOf(now.scenario().zones[bearer.deployIn.value_or(0)].region);
    return Trail{(zone.min + zone.max) * 0.5, turn - 1};
}

bool isRolledFor(const Scenario& scenario, UnitId id) {
    return std::ranges::any_of(scenario.rolledArmies, [id](const RolledArmy& army) {
        return std::ranges::any_of(army.rows,
                                   [id](const RolledArmy::Row& row) { return std::ranges::count(row.units, id) > 0; });
    });
}

/// Imagines hidden enemies at places that fit what one side has seen, and so never in its sight.
class HiddenEnemyGuesser {
public:
    HiddenEnemyGuesser(const GroundStudy& study, const Situation& now, Side side, const Sector* sector,
                       std::span<const Aim> aims)
        : m_study(study), m_places(study.places()), m_now(now), m_aims(aims) {
        if (now.foggy() && now.state().turn > 0) {
            for (const UnitId id : now.traysOf(side)) {
                if (sector == nullptr || sector->has(id) || std::ranges::binary_search(sector->neighbours, id)) {
                    m_watched.push_back(&study.sight(spotOf(study, now.tray(id)).post));
                }
            }
        }
    }

    /// Adds what is in sight now to the record, and from then on guesses that a hunted enemy is somewhere else.
    void keepRecord(std::vector<int>& searchedIn) {
        searchedIn.resize(m_places.count(), -1);
        for (int post = 0; post < m_places.count(); ++post) {
            searchedIn[post] = isUnwatched(post) ? searchedIn[post] : m_now.state().turn;
        }
        m_searchedIn = searchedIn;
    }

    /// The first guess is that it has made for the nearest objective, the second that it has stayed put, and each later
    /// pair that it has made for the next.
    void addGuesses(UnitId id, int guesses, std::vector<EnemyEstimate>& enemies) const {
        constexpr int stayedPut = 1;
        const std::optional<Trail> trail = trailOf(m_now, id);
        if (!trail) {
            return;
        }
        const bool asleep = m_now.unit(id).frozen && !mayHaveBeenReleased(m_now, id);
        const Gait gait = asleep ? gaitAllowed(m_study, m_now.state(), id) : m_study.gaitIn(m_now.state(), id);
        const std::optional<Goal> errand = errandOf(id, trail->at);
        const bool sought = !errand && !m_searchedIn.empty() && isHunted(m_aims, id);
        int start = sought ? unsearchedPostNear(*trail) : unwatchedPostNear(trail->at);
        // The study's sight is too rough to rule out the one place where a frozen unit can be.
        if (asleep && !hasBeenReached(id, trail->at)) {
            start = m_places.nearest(trail->at, m_now.table().groundAt(trail->at));
        }
        const bool stays = gait == noGait || trail->moves <= 0 || sought;
        const int count = stays ? 1 : guesses;
        const bool doubtful = m_now.foggy() && !m_now.state().sightings[id].last && isRolledFor(m_now.scenario(), id);
        for (int guess = 0; guess < count; ++guess) {
            const int post = stays || guess == stayedPut
                                 ? start
                                 : advanced(gait, start,
                                            errand && guess == 0 ? m_study.wayTo(gait, *errand)
                                                                 : wayToGoal(gait, trail->at, guess / 2),
                                            trail->moves);
            enemies.push_back({.id = id,
                               .presence = (doubtful ? presenceIfRolledFor : 1) / count,
                               .spot = spotAt(m_places, post),
                               .tray = m_now.tray(id).movedTo(m_places.at(post)),
                               .gait = gait,
                               .menace = &m_study.threatMap(gait, post)});
        }
    }

private:
    bool isUnwatched(int post) const {
        return std::ranges::none_of(m_watched, [post](const DistanceMap* sight) { return sight->reaches(post); });
    }

    /// E1: the nearest place where the unit could do something that we must prevent.
    std::optional<Goal> errandOf(UnitId id, Point from) const {
        std::optional<Goal> nearest;
        const auto away = [&](Goal goal) { return distance(pointOf(m_now.scenario(), m_places, goal, from), from); };
        for (const Aim& aim : m_aims) {
            for (const Goal goal : aim.has(id) && !aim.comesLast ? aim.goals : std::span<const Goal>()) {
                nearest = nearest && away(*nearest) <= away(goal) ? nearest : goal;
            }
        }
        return nearest;
    }

    /// Whether one of ours stands where the enemy would.
    bool hasBeenReached(UnitId enemy, Point at) const {
        return std::ranges::any_of(m_now.traysOf(enemyOf(m_now.side(enemy))),
                                   [&](UnitId id) { return distance(m_now.unit(id).at, at) <= m_now.type(id).span(); });
    }

    /// The nearest that has not been in sight since the trail was fresh.
    int unsearchedPostNear(const Trail& trail) const {
        return std::ranges::min(std::views::iota(0, m_places.count()), {}, [&](int post) {
            const bool searched = m_searchedIn[post] >= m_now.state().turn - std::max(0, trail.moves);
            return std::pair(searched ? m_searchedIn[post] : -1, distance(m_places.at(post), trail.at));
        });
    }

    int unwatchedPostNear(Point at) const {
        if (const int nearest = m_places.nearest(at, m_now.table().groundAt(at)); isUnwatched(nearest)) {
            return nearest;
        }
        // The search widens until it finds one, or has taken in the whole table.
        const double farthest = norm(m_now.table().bounds().max) + norm(at);
        std::optional<std::tuple<bool, double, int>> best;
        for (int spacings = 2; !best || (std::get<0>(*best) && spacings * m_places.spacing() < 2 * farthest);
             spacings *= 2) {
            m_places.forEachNear(at, spacings * m_places.spacing(), [&](int post) {
                const std::tuple rank(!isUnwatched(post), distance(m_places.at(post), at), post);
                best = std::min(rank, best.value_or(rank));
            });
        }
        return std::get<2>(*best);
    }

    /// To the objective of this rank by nearness or, with no objectives, to the middle of the table.
    const DistanceMap& wayToGoal(Gait gait, Point from, int rank) const {
        const std::vector<Objective>& objectives = m_now.scenario().objectives;
        if (objectives.empty()) {
            return m_study.wayToward(gait, m_now.table().bounds().max * 0.5);
        }
        std::vector<int> byNearness(objectives.size());
        std::iota(byNearness.begin(), byNearness.end(), 0);
        const auto wanted = byNearness.begin() + rank % std::ssize(byNearness);
        std::ranges::nth_element(byNearness, wanted, {},
                                 [&](int goal) { return std::pair(distance(objectives[goal].at, from), goal); });
        return m_study.wayToObjective(gait, *wanted);
    }

    int advanced(Gait gait, int post, const DistanceMap& way, int moves) const {
        for (int made = 0; made < moves; ++made) {
            int next = post;
            for (const SingleMove& move : m_study.singleMoves(gait, post)) {
                if (way.at(move.post) < way.at(next) && isUnwatched(move.post)) {
                    next = move.post;
                }
            }
            if (next == post) {
                break;
            }
            post = next;
        }
        return post;
    }

    const GroundStudy& m_study;
    const StandingPlaces& m_places;
    Situation m_now;
    std::span<const Aim> m_aims;
    std::span<const int> m_searchedIn;
    /// What each of the side's trays sees.
    std::vector<const DistanceMap*> m_watched;
};

} // namespace

Gait gaitAllowed(const GroundStudy& study, const State& state, UnitId unit) {
    return state.units[unit].frozen && state.units[unit].thawsIn == 0 ? noGait : study.gaitIn(state, unit);
}

std::optional<Point> lastHeardOf(const Situation& now, UnitId enemy) {
    const Place place = now.unit(enemy).place;
    if (place == Place::Table) {
        return now.unit(enemy).at;
    }
    const bool unseen = (place == Place::Hidden || place == Place::Reserve) && !now.scenario().units[enemy].offTable;
    const std::optional<Trail> trail = unseen ? trailOf(now, enemy) : std::nullopt;
    return trail ? std::optional(trail->at) : std::nullopt;
}

std::vector<EnemyEstimate> EnemyTracker::enemiesOf(const Situation& now, Side side, int guesses, const Sector* sector,
                                                   std::span<const Aim> aims) {
    static const ThreatMap nowhere;
    HiddenEnemyGuesser guesser(m_study, now, side, sector, aims);
    if (now.foggy() && std::ranges::any_of(aims, [](const Aim& aim) { return aim.isAnAttack() && aim.worth > 0; })) {
        guesser.keepRecord(m_searchedIn);
    }
    std::vector<EnemyEstimate> enemies;
    const auto all = now.unitIds();
    for (const UnitId id :
         sector != nullptr ? enemiesFacing(now, side, *sector) : std::vector<UnitId>(all.begin(), all.end())) {
        if (now.side(id) == side) {
            continue;
        }
        const Place place = now.unit(id).place;
        if (place == Place::Table) {
            enemies.push_back(inSight(now, id));
        } else if (place == Place::OffTable || (place == Place::Hidden && now.scenario().units[id].offTable)) {
            enemies.push_back({.id = id, .offTable = true, .menace = &nowhere});
        } else if (place == Place::Hidden || place == Place::Reserve) {
            guesser.addGuesses(id, guesses, enemies);
        }
    }
    return enemies;
}

std::shared_ptr<const DistanceMap>& EnemyTracker::wayRoundThem(int turn, const WayKey& key) {
    if (std::exchange(m_turnOfWays, turn) != turn) {
        m_waysRound.clear();
    }
    return m_waysRound[key];
}

const Spot& EnemyTracker::spotOf(const Situation& now, UnitId id) {
    m_standings.resize(now.state().units.size());
    const UnitState& unit = now.unit(id);
    if (const std::tuple pose(unit.at, unit.facing, unit.condition.column); m_standings[id].pose != pose) {
        m_standings[id] = {pose, ai::spotOf(m_study, now.tray(id))};
    }
    return m_standings[id].spot;
}

EnemyEstimate EnemyTracker::inSight(const Situation& now, UnitId id) {
    EnemyEstimate enemy{.id = id,
                        .seen = true,
                        .spot = spotOf(now, id),
                        .tray = now.tray(id),
                        .gait = gaitAllowed(m_study, now.state(), id),
                        .pinned = now.unit(id).pinned};
    if (m_study.isAsGoodAsItsPost(enemy.gait, enemy.spot)) {
        enemy.menace = &m_study.threatMap(enemy.gait, enemy.spot.post);
        return enemy;
    }
    Standing& kept = m_standings[id];
    if (!kept.threat || kept.gait != enemy.gait) {
        kept.threat = m_study.threatBetweenPosts(enemy.gait, enemy.tray);
        kept.gait = enemy.gait;
    }
    enemy.menace = kept.threat.get();
    return enemy;
}

} // namespace sandtable::ai
