#include "ai/foresight/guess.h"

#include "ai/judgement/enemy_tracker.h"
#include "model/fog.h"
#include "rules/deployment.h"

namespace sandtable::ai {
namespace {

constexpr int placesImagined = 4;
/// In spacings: how far from an imagined place a unit may be put, and the tries at finding it room there.
constexpr double scatter = 3;
constexpr int triesForRoom = 24;

/// Where a hidden unit is, if it cannot yet be on the table.
std::optional<Place> placeOffTheTable(const Situation& now, UnitId id) {
    const Unit& unit = now.scenario().units[id];
    if (unit.offTable) {
        return Place::OffTable;
    }
    const auto deploysLater = [&](const Task& task) { return task.step == Step::Deploy && task.side == unit.side; };
    const bool toCome = unit.arrives && !now.state().sightings[id].last &&
                        (unit.arrives->turn >= now.state().turn || !lastHeardOf(now, id));
    return toCome || (unit.deployIn && std::ranges::any_of(now.state().agenda, deploysLater))
               ? std::optional(Place::Reserve)
               : std::nullopt;
}

/// V3: rolls each hidden army again until it has every unit that has been seen.
void guessAtRolledArmies(const Scenario& scenario, State& state, Side enemy, Random& random) {
    for (const RolledArmy& army : scenario.rolledArmies) {
        std::vector<int> faces;
        for (int face = 1; army.side == enemy && face <= dieFaces; ++face) {
            const auto fits = [&](UnitId id) {
                const std::optional<Faces> on = facesFor(army, id);
                return !on || on->has(face) || !state.sightings[id].last;
            };
            if (std::ranges::all_of(std::views::iota(0, static_cast<UnitId>(state.units.size())), fits)) {
                faces.push_back(face);
            }
        }
        const int face = faces.empty() ? 0 : faces[random.below(static_cast<int>(faces.size()))];
        for (UnitId id = 0; face > 0 && id < std::ssize(state.units); ++id) {
            const std::optional<Faces> on = facesFor(army, scenario.bearerOf(id));
            state.units[id].place = on && !on->has(face) ? Place::Absent : state.units[id].place;
        }
    }
}

/// Out of every watcher's sight, if it can be. False if there is no room.
bool setDownNear(Play& play, const GroundStudy& study, UnitId id, Point wanted, Random& random) {
    std::vector<int> posts;
    study.places().forEachNear(wanted, scatter * study.places().spacing(), [&](int post) { posts.push_back(post); });
    const std::vector<UnitId> watchers = play.traysOf(enemyOf(play.side(id)));
    const Mover mover = play.standing(id);
    const double facing = watchers.empty() ? 0 : std::round(facingOf(play.unit(watchers.front()).at - wanted));
    for (int tries = 0; tries < 2 * triesForRoom && !posts.empty(); ++tries) {
        const Point at = tries == 0 ? wanted : study.places().at(posts[random.below(static_cast<int>(posts.size()))]);
        const Tray tray = play.space().settled(mover.tray.movedTo(at).turnedTo(facing));
        const auto betrays = [&](UnitId watcher) {
            return tries < triesForRoom ? play.sight(play.stance(watcher), play.space().stanceOf(tray)).visible()
                                        : gap(play.tray(watcher), tray) < study.places().spacing();
        };
        if (canStand(play.table(), mover, tray) && std::ranges::none_of(watchers, betrays)) {
            play.place(id, tray.centre, tray.facing());
            return true;
        }
    }
    return false;
}

} // namespace

State guessAtTheTruth(const GroundStudy& study, const View& view, Side side, Random& random) {
    State state = view.state();
    const Situation known = view.situation();
    if (!known.foggy()) {
        return state;
    }
    const Scenario& scenario = view.scenario();
    guessAtRolledArmies(scenario, state, enemyOf(side), random);
    const std::vector<EnemyEstimate> estimates = EnemyTracker(study).enemiesOf(known, side, placesImagined);
    Events ignored;
    Play play(scenario, view.rules().space(), state, ignored);
    // Those that were last known to be riding still are, if their carriers are hidden too.
    std::vector<UnitId> riders;
    for (const UnitId id : known.unitIds()) {
        if (state.units[id].place != Place::Hidden) {
            continue;
        }
        const std::optional<UnitState>& last = state.sightings[id].last;
        const UnitId carrier = last ? last->carrier : scenario.units[id].carriedBy;
        if (carrier != noUnit && known.unit(carrier).place == Place::Hidden) {
            state.units[id].carrier = carrier;
            riders.push_back(id);
            continue;
        }
        const auto its = std::ranges::equal_range(estimates, id, {}, &EnemyEstimate::id);
        if (const std::optional<Place> place = placeOffTheTable(known, id)) {
            state.units[id].place = *place;
        } else if (its.empty() ||
                   !setDownNear(play, study, id, its[random.below(static_cast<int>(its.size()))].spot.at, random)) {
            state.units[id].place = Place::Absent;
        }
    }
    for (const UnitId id : riders) {
        const UnitId carrier = std::exchange(state.units[id].carrier, noUnit);
        const bool rides = state.units[carrier].place != Place::Absent && play.passengerOf(carrier) == noUnit;
        state.units[id].place = rides ? Place::Carried : Place::Absent;
        state.units[id].carrier = rides ? carrier : noUnit;
        state.units[id].at = state.units[carrier].at;
    }
    lookAbout(play);
    return state;
}

} // namespace sandtable::ai
