#include "ai/judgement/foes.h"

#include "core/shapes.h"

#include <numeric>

namespace sandtable::ai {
namespace {

/// Where a unit was last known to be, and how many moves it has had since.
struct Trail {
    Point at;
    int moves = 0;
};

/// The scenario's set-up is known to both sides, as it would be from a book of scenarios.
std::optional<Trail> trailOf(const Situation& now, UnitId id) {
    const Unit& unit = now.scenario().units[id];
    const int turn = now.state().turn;
    if (now.foggy() && now.state().sightings[id].last) {
        const Sighting& sighting = now.state().sightings[id];
        return Trail{sighting.last->at, turn - sighting.turn};
    }
    const Unit& bearer = unit.carriedBy == noUnit ? unit : now.scenario().units[unit.carriedBy];
    const bool waiting = now.unit(id).place == Place::Reserve;
    if (bearer.arrives) {
        const int since = turn - bearer.arrives->turn;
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

} // namespace

Spot spotAt(const Posts& posts, int post) {
    const Stance& stance = posts.stance(post);
    return {posts.at(post), post, stance.inCover, stance.deep, stance.ground.level};
}

Spot spotOf(const Atlas& atlas, const Tray& tray) {
    const Stance stance = atlas.rules().space().stanceOf(tray);
    return {tray.centre, atlas.posts().nearest(tray.centre, stance.ground), stance.inCover, stance.deep,
            stance.ground.level};
}

std::vector<Foe> Intelligence::foesOf(const Situation& now, Side side, int guesses) {
    static const Menace none;
    std::vector<const Chart*> watching;
    for (const UnitId id : now.foggy() && now.state().turn > 0 ? now.traysOf(side) : std::vector<UnitId>()) {
        watching.push_back(&m_atlas.sight(spotOf(m_atlas, now.tray(id)).post));
    }
    std::vector<Foe> foes;
    for (const UnitId id : now.unitIds()) {
        const Place place = now.unit(id).place;
        if (now.side(id) == side) {
            continue;
        }
        if (place == Place::Table) {
            foes.push_back(inSight(now, id));
        } else if (place == Place::OffTable || (place == Place::Hidden && now.scenario().units[id].offTable)) {
            foes.push_back({.id = id, .offTable = true, .menace = &none});
        } else if (place == Place::Hidden || place == Place::Reserve) {
            imagine(now, id, watching, guesses, foes);
        }
    }
    return foes;
}

Foe Intelligence::inSight(const Situation& now, UnitId id) {
    const UnitState& unit = now.unit(id);
    Foe foe{.id = id, .seen = true, .tray = now.tray(id), .gait = m_atlas.gaitOf(id, unit.condition)};
    foe.spot = spotOf(m_atlas, foe.tray);
    if (m_atlas.posts().at(foe.spot.post) == unit.at) {
        foe.menace = &m_atlas.menace(foe.gait, foe.spot.post);
        return foe;
    }
    Stray& stray = m_strays[id];
    if (stray.menace.moved.values.empty() || stray.at != unit.at || stray.facing != unit.facing ||
        stray.gait != foe.gait) {
        stray = {unit.at, unit.facing, foe.gait, m_atlas.menace(foe.gait, foe.tray)};
    }
    foe.menace = &stray.menace;
    return foe;
}

void Intelligence::imagine(const Situation& now, UnitId id, const std::vector<const Chart*>& watching, int guesses,
                           std::vector<Foe>& foes) const {
    const std::optional<Trail> trail = trailOf(now, id);
    if (!trail) {
        return;
    }
    const Posts& posts = m_atlas.posts();
    const std::vector<Objective>& objectives = now.scenario().objectives;
    const Gait gait = m_atlas.gaitOf(id, now.unit(id).condition);
    const auto unwatched = [&](int post) {
        return std::ranges::all_of(watching, [post](const Chart* sight) { return sight->at(post) == Chart::never; });
    };
    int start = posts.nearest(trail->at, now.table().groundAt(trail->at));
    if (!unwatched(start)) {
        start = std::ranges::min(std::views::iota(0, posts.count()), {}, [&](int post) {
            return std::pair(!unwatched(post), distance(posts.at(post), trail->at));
        });
    }
    std::vector<int> goals(objectives.size());
    std::iota(goals.begin(), goals.end(), 0);
    std::ranges::stable_sort(goals, {}, [&](int goal) { return distance(objectives[goal].at, trail->at); });
    const bool stays = gait == noGait || trail->moves <= 0;
    const int count = stays ? 1 : guesses;
    const bool doubtful = now.foggy() && !now.state().sightings[id].last && isRolledFor(now.scenario(), id);
    for (int guess = 0; guess < count; ++guess) {
        // It has made for the nearest objective, or stayed put, or made for the next; but never into our sight.
        int post = start;
        for (int move = 0; !stays && guess != 1 && move < trail->moves; ++move) {
            const Chart& way = goals.empty() ? m_atlas.wayToward(gait, now.table().bounds().max * 0.5)
                                             : m_atlas.wayToObjective(gait, goals[guess / 2 % goals.size()]);
            int next = post;
            for (const Hop& hop : m_atlas.hops(gait, post)) {
                next = way.at(hop.post) < way.at(next) && unwatched(hop.post) ? hop.post : next;
            }
            if (std::exchange(post, next) == next) {
                break;
            }
        }
        foes.push_back({.id = id,
                        .presence = (doubtful ? 0.5 : 1) / count,
                        .spot = spotAt(posts, post),
                        .tray = now.tray(id).movedTo(posts.at(post)),
                        .gait = gait,
                        .menace = &m_atlas.menace(gait, post)});
    }
}

} // namespace sandtable::ai
