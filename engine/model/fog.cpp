#include "model/fog.h"

#include "core/speech.h"
#include "model/watch.h"

namespace sandtable {
namespace {

/// The enemies that might see some part of a move.
std::vector<UnitId> lookoutsNear(const Situation& now, const Watch& watch, const Event& move) {
    // As if the tray were long enough to cover all of it.
    Tray whole = now.tray(move.unit).movedTo(move.path.front());
    whole.depth += length(move.path);
    std::vector<UnitId> lookouts;
    for (const UnitId id : now.unitIds()) {
        if (watch.looksOut(id) && now.side(id) != now.side(move.unit) &&
            mayBeInSight(now, whole, watch.stance(id).tray)) {
            lookouts.push_back(id);
        }
    }
    return lookouts;
}

/// Notes the unit, and any passenger, as they are now.
void remember(Play& play, UnitId id) {
    for (const UnitId each : {id, play.passengerOf(id)}) {
        if (each != noUnit) {
            Sighting& sighting = play.edit().sightings[each];
            sighting.last = play.unit(each);
            sighting.last->deeds = {};
            sighting.turn = play.state().turn;
        }
    }
}

Event spotting(const Situation& now, UnitId id) {
    Event event{.what = Happening::Spotted, .rule = "T11", .side = now.side(id), .unit = id, .supposed = true};
    event.toldTo[now.side(id)] = false;
    event.at = now.unit(id).at;
    return event;
}

/// Follows a move in short steps, noting who saw whom on the way. Gives the last part of it that the enemy saw.
Path watchMove(Play& play, const Event& move, Events& spotted) {
    const double total = length(move.path);
    const double stride = play.space().stride(0.25);
    const int steps = std::max(1, static_cast<int>(std::ceil(total / stride - tolerance)));
    const Watch& watch = Watch::over(play);
    const std::vector<UnitId> enemies = lookoutsNear(play, watch, move);
    std::vector<bool> met(enemies.size());
    int first = -1;
    int last = -2;
    Tray lastSeen;
    for (int step = 0; step <= steps; ++step) {
        const double along = total * step / steps;
        Tray tray = play.tray(move.unit).movedTo(pointAlong(move.path, along));
        if (step < steps && total > 0) {
            tray = tray.turnedTo(facingOf(pointAlong(move.path, along + 0.001) - tray.centre));
        }
        const Stance stance = play.space().stanceOf(tray);
        for (std::size_t i = 0; i < enemies.size(); ++i) {
            if ((!met[i] || last != step) && play.sight(stance, watch.stance(enemies[i])).visible()) {
                met[i] = true;
                first = last >= step - 1 ? first : step;
                last = step;
                lastSeen = stance.tray;
            }
        }
    }
    for (std::size_t i = 0; i < enemies.size(); ++i) {
        if (Sighting& sighting = play.edit().sightings[enemies[i]]; met[i] && !sighting.inSight) {
            // Counted as in sight until the sightings are next brought up to date, so that it is announced only once.
            sighting.inSight = true;
            spotted.push_back(spotting(play, enemies[i]));
        }
        if (met[i]) {
            remember(play, enemies[i]);
        }
    }
    if (first < 0) {
        return {};
    }
    remember(play, move.unit);
    UnitState& marker = *play.edit().sightings[move.unit].last;
    marker.at = lastSeen.centre;
    marker.facing = lastSeen.facing();
    if (const UnitId passenger = play.passengerOf(move.unit); passenger != noUnit) {
        play.edit().sightings[passenger].last->at = marker.at;
        play.edit().sightings[passenger].last->facing = marker.facing;
    }
    return first == 0 && last == steps ? move.path : partOf(move.path, total * first / steps, total * last / steps);
}

/// What stands for an enemy that is out of sight: how it was when last seen, or else as the scenario gives it.
UnitState standIn(const Situation& now, UnitId id) {
    const Unit& given = now.scenario().units[id];
    if (given.staysOut) {
        return now.unit(id);
    }
    UnitState unit = now.state().sightings[id].last.value_or(UnitState{
        .place = Place::Hidden, .strength = given.strength, .condition = given.condition, .frozen = given.frozen});
    unit.place = isGone(unit.place) ? unit.place : Place::Hidden;
    unit.carrier = noUnit;
    return unit;
}

} // namespace

State knownTo(Side side, const Situation& now) {
    State known = now.state();
    if (!now.foggy() || known.result) {
        return known;
    }
    for (const UnitId id : now.unitIds()) {
        if (now.side(id) == side) {
            // What the enemy knows is not known, so the worst is assumed.
            known.sightings[id] = {.inSight = true};
        } else if (!now.knows(side, id)) {
            known.units[id] = standIn(now, id);
        }
    }
    for (int field = 0; field < std::ssize(known.minefields); ++field) {
        const std::optional<Side> layer = now.scenario().minefields[field].side;
        if (!known.minefields[field].found && layer == enemyOf(side)) {
            known.minefields[field] = {.unknown = true};
        }
        // Whether the enemy has found the side's own is not known either.
        known.minefields[field].found &= layer != side;
    }
    known.holders = known.reckonings[side].holders;
    known.points = known.reckonings[side].points;
    known.reckonings[enemyOf(side)] = known.reckonings[side];
    const auto hidden = [&](UnitId id) { return id != noUnit && known.units[id].place == Place::Hidden; };
    std::erase_if(known.agenda, [&](const Task& task) { return hidden(task.unit) || hidden(task.target); });
    // Where an enemy would give ground to may depend on hidden units of its own.
    for (Task& task : known.agenda) {
        if (task.step == Step::GiveGround && task.side != side) {
            task.path.clear();
        }
    }
    std::erase_if(known.fights, [&](const Fight& fight) { return hidden(fight.unit) || hidden(fight.target); });
    std::erase_if(known.ordered, hidden);
    std::erase_if(known.mineStrikes, [&](const MineStrike& strike) { return hidden(strike.unit); });
    if (hidden(known.pending.unit)) {
        known.pending = Pending::decision(enemyOf(side), Purpose::Orders);
    }
    return known;
}

std::optional<Event> seenBy(std::optional<Side> side, const Scenario& scenario, Event event) {
    if (side ? !event.toldTo[*side] : event.supposed) {
        return std::nullopt;
    }
    const auto hides = [&](UnitId id) { return side && id != noUnit && scenario.units[id].side != *side; };
    if (side && event.side != side) {
        event.reason.clear();
        event.openReason.clear();
        event.count = event.what == Happening::CardTurned ? std::min(event.count, 1) : event.count;
    }
    if (hides(event.target) && event.targetUnseen) {
        event.target = noUnit;
        event.plight.reset();
    }
    if (hides(event.unit) && event.unitUnseen) {
        // The number of dice would give away its strength.
        event.unit = noUnit;
        event.dice.clear();
        event.path.clear();
        event.at.reset();
        event.length = 0;
        if (event.what != Happening::Fired) {
            event.plight.reset();
        }
    } else if (hides(event.unit) && !event.glimpse.empty()) {
        const bool came = event.glimpse.front() != event.path.front();
        const bool went = event.glimpse.back() != event.path.back();
        const std::array ways{"", said("into sight"), said("out of sight"), said("in and out of sight")};
        event.subject = ways.at((came ? 1 : 0) + (went ? 2 : 0));
        event.path = event.glimpse;
        event.length = length(event.path);
        event.byRoad = false;
    }
    // What the other side was told is itself a secret.
    event.toldTo = {true, true};
    event.unitUnseen = event.targetUnseen = false;
    event.glimpse.clear();
    return event;
}

Events lookAbout(Play& play) {
    const Watch& watch = Watch::over(play);
    Events spotted;
    for (const UnitId id : play.unitIds()) {
        const UnitState& unit = play.unit(id);
        const UnitId bearer = unit.place == Place::Carried ? unit.carrier : id;
        Sighting& sighting = play.edit().sightings[id];
        // The passenger of a wreck stays in view until it has got clear.
        const bool wrecked = bearer != id && sighting.inSight && isGone(play.unit(bearer).place);
        const bool inSight =
            watch.isSeen(bearer) || wrecked || (play.state().sightings[bearer].exposed && play.onTable(bearer));
        if (inSight || (sighting.inSight && isGone(unit.place))) {
            remember(play, id);
        }
        if (inSight && !sighting.inSight && bearer == id) {
            spotted.push_back(spotting(play, id));
        }
        sighting.inSight = inSight;
    }
    return spotted;
}

Events witness(Play& play, Event& event) {
    if (event.what == Happening::GoBegan || event.what == Happening::CardTurned || event.what == Happening::TurnBegan) {
        for (Sighting& sighting : play.edit().sightings) {
            sighting.exposed = false;
        }
    }
    const auto inSight = [&](UnitId id) { return id != noUnit && play.state().sightings[id].inSight; };
    const bool unitWas = inSight(event.unit) || (event.what == Happening::Exited && play.seenToGo(event.unit));
    const bool targetWas = inSight(event.target);
    const bool walks = event.unit != noUnit && !event.path.empty() && event.dice.empty();
    Events spotted;
    Path glimpse = walks ? watchMove(play, event, spotted) : Path();
    std::ranges::move(lookAbout(play), std::back_inserter(spotted));
    if (event.unit == noUnit) {
        return spotted;
    }
    if (walks && play.state().sightings[event.unit].exposed) {
        glimpse = event.path;
    } else if (walks && glimpse.empty() && unitWas) {
        glimpse = {event.path.front()};
    }
    const Side enemy = enemyOf(play.side(event.unit));
    event.unitUnseen = glimpse.empty() && !unitWas && !inSight(event.unit);
    event.targetUnseen = !targetWas && !inSight(event.target);
    // Its target knows of a shot, but not of a look along a doubtful line.
    const bool felt =
        !walks && event.what != Happening::SightRolled && event.target != noUnit && play.side(event.target) == enemy;
    event.toldTo[enemy] =
        !event.unitUnseen || felt || event.what == Happening::SmokeLaid || event.what == Happening::MinesCleared;
    event.glimpse = glimpse == event.path ? Path() : glimpse;
    // A move into sight announces itself.
    std::erase_if(spotted, [&](const Event& each) { return walks && each.unit == event.unit; });
    return spotted;
}

void expose(Play& play, UnitId unit) {
    if (play.foggy()) {
        play.edit().sightings[unit].exposed = true;
    }
}

} // namespace sandtable
