#include "design/mission_kit.h"

#include "core/speech.h"
#include "core/words.h"
#include "design/drawing.h"
#include "io/scenario_writer.h"
#include "io/unit_ways.h"
#include "model/limits.h"

namespace sandtable::design {

Json MissionKit::idsOf(const std::vector<UnitId>& units) const {
    Json ids = Json::array();
    std::ranges::transform(units, std::back_inserter(ids), [this](UnitId id) { return scenario().units[id].id; });
    return ids;
}

Point MissionKit::partWay(double share) const {
    const Battlefield lie = field();
    return Segment{lie.homeOf(m_side), lie.homeOf(enemy())}.at(share);
}

void MissionKit::edit(const std::function<void(Json&)>& change) {
    if (const Read<void> done = m_draft.edit(change); !done) {
        throw Unsuitable(capitalised(done.error().front().cause) + '.');
    }
}

std::string MissionKit::addEvent(const std::string& name, const Json& when, const Json& then, const Json& more) {
    Json event{{"name", name}, {"when", when}, {"then", then}};
    if (more.is_object()) {
        event.update(more);
    }
    edit([&](Json& json) { json["events"].push_back(event); });
    return handleOf({Subject::Kind::Event, static_cast<int>(scenario().events.size()) - 1});
}

void MissionKit::winBy(const std::string& name, const Json& when) {
    addEvent(name, when, Json::array({{{"win", idOf(m_side)}}}));
    addEvent(said("Mission failed"), {{"end", true}}, Json::array({{{"win", idOf(enemy())}}}));
}

void MissionKit::allowFor(int marching, int besides, bool atLeast) {
    // Half as long again, for the fighting on the way.
    int turns = std::max((3 * marching + 1) / 2 + besides, atLeast ? scenario().turns : 1);
    // Whatever was to happen in the old game still has a turn to do so.
    const auto keep = [&](int turn) { turns = std::max(turns, std::min(scenario().turns, turn + 1)); };
    for (const Unit& unit : scenario().units) {
        keep(unit.arrives ? unit.arrives->turn : 0);
    }
    for (const PlotEvent& event : scenario().events) {
        keep(event.when.after && event.when.after->turns > 0 ? scenario().turns : event.when.turn);
    }
    turns = std::min(turns, limits::turns);
    if (const int more = turns - scenario().turns; more != 0) {
        edit([&](Json& json) {
            json["turns"] = turns;
            if (scenario().uncertainEnd) {
                json["uncertainEnd"]["latest"] = std::min(scenario().latestTurn() + more, limits::turns);
            }
        });
        remark(say("The battle now lasts {} turns.", turns));
    }
}

std::string MissionKit::handleOf(Subject subject) {
    std::string handle;
    edit([&](Json& json) {
        handle =
            handleFor(json, subject.kind == Subject::Kind::Bridge ? listBridge(json, m_draft, subject.index) : subject);
    });
    return handle;
}

std::string MissionKit::exitBy(Edge edge) {
    const std::vector<Exit>& exits = scenario().exits;
    const auto found =
        std::ranges::find_if(exits, [&](const Exit& exit) { return exit.side == m_side && exit.stretch.edge == edge; });
    const int index = static_cast<int>(found - exits.begin());
    if (found == exits.end()) {
        edit([&](Json& json) {
            json["exits"].push_back({{"side", idOf(m_side)}, {"edge", idOf(edge)}, {"points", 0}});
        });
        remark(say("{} may now leave by the {} edge.", nameOf(m_side), idOf(edge)));
    }
    return handleOf({Subject::Kind::Exit, index});
}

std::string MissionKit::addZone(const std::string& name, Point wanted) {
    const Box table = m_draft.rules().table().bounds();
    const double half =
        std::min({std::max(4.0, 1.5 * m_draft.rules().space().stride(0)), table.max.x / 4, table.max.y / 4});
    const Point middle = openPlaceNear(table.grown(-half).clamp(wanted));
    const Ring outline = ringOf({table.clamp(middle - Point{half, half}), table.clamp(middle + Point{half, half})});
    edit([&](Json& json) {
        const std::string id = freshId(json["zones"], "zone");
        json["zones"].push_back({{"id", id}, {"name", name}, {"outline", tidyJson(outline)}});
    });
    remark(say("A zone has been marked as {}.", name));
    return scenario().zones.back().id;
}

std::string MissionKit::addObjective(Point at, const std::string& name, std::optional<Side> heldBy) {
    edit([&](Json& json) {
        design::addObjective(json, m_draft, at);
        if (!name.empty()) {
            json["objectives"].back()["name"] = name;
        }
        if (heldBy) {
            json["objectives"].back()["heldBy"] = idOf(*heldBy);
        }
    });
    std::string handle = handleOf({Subject::Kind::Objective, static_cast<int>(scenario().objectives.size()) - 1});
    remark(say("{} is now an objective.", handle));
    return handle;
}

int MissionKit::typeThat(const std::function<bool(const UnitType&)>& test, const std::string& what) const {
    const std::vector<UnitType>& types = scenario().rules.unitTypes;
    const auto found = std::ranges::find_if(types, test);
    if (found == types.end()) {
        throw Unsuitable(say("These rules have no {}.", what));
    }
    return static_cast<int>(found - types.begin());
}

UnitId MissionKit::addUnit(int type, Point wanted, const Path& goals) {
    const Situation now = m_draft.rules().situation(m_draft.state());
    const UnitType kind = scenario().rules.unitTypes[type];
    const double facing = field().wholeOf(field().edgeOf(m_side)).inwardFacing();
    Mover mover{.goesAs = kind.standsAs()};
    for (const UnitId id : now.unitIds()) {
        if (now.onTable(id)) {
            mover.others.push_back({now.tray(id)});
            mover.others.back().keepOff = now.space().cells() != nullptr ? 0 : 0.3;
        }
    }
    for (const Point place : field().placesRound(wanted)) {
        const Tray tray = now.space().settled(Tray{place, {}, kind.frontage, kind.depth}.turnedTo(facing));
        const auto leadsTo = [&](Point goal) { return now.table().connects(mover.goesAs, place, goal); };
        if (!canStand(now.table(), mover, tray) || now.table().groundAt(place).minefield >= 0 ||
            std::ranges::none_of(goals, leadsTo)) {
            continue;
        }
        // One on the enemy's side of the table would not be the mission that was asked for.
        if (distance(place, partWay(1)) < distance(place, partWay(0)) / 2) {
            break;
        }
        edit([&](Json& json) {
            design::addUnit(json, m_draft, type, m_side, place);
            json["units"].back().erase("deployIn");
            json["units"].back().update({{"at", tidyJson(tray.centre)}, {"facing", tidyJson(facing)}});
        });
        remark(say("{} has been added.", scenario().units.back().name));
        return static_cast<UnitId>(scenario().units.size()) - 1;
    }
    throw Unsuitable(say("The ground leaves no way for a {} {} to get there.", nameOf(m_side), kind.name));
}

UnitId MissionKit::addReinforcement(Side side, int type, const std::string& name, int turn) {
    edit([&](Json& json) {
        Json arrives{{"edge", idOf(field().edgeOf(side))}};
        if (turn > 1) {
            arrives["turn"] = turn;
        }
        const std::string id = freshId(json["units"], "");
        json["units"].push_back({{"id", id},
                                 {"side", idOf(side)},
                                 {"type", scenario().rules.unitTypes[type].id},
                                 {"name", name},
                                 {"arrives", arrives}});
    });
    remark(say("{} has been added, as a reinforcement.", name));
    return static_cast<UnitId>(scenario().units.size()) - 1;
}

int MissionKit::turnsFor(int units, const std::vector<UnitId>& among, const Path& places,
                         const std::string& goal) const {
    const std::vector<int> turns = field().turnsTo(among, places);
    if (std::ssize(turns) < units) {
        throw Unsuitable(say("Too few {} units can get to {}.", nameOf(m_side), goal));
    }
    return turns[units - 1];
}

Point MissionKit::openPlaceNear(Point wanted) const {
    const Battlefield lie = field();
    const std::vector<UnitId> marchers = lie.marchersOf(m_side);
    for (const Point place : lie.placesRound(wanted)) {
        const auto able =
            std::ranges::count_if(marchers, [&](UnitId id) { return hasAWayTo(m_draft.rules(), id, {place}); });
        if (able > 0 && 2 * able >= std::ssize(marchers) && m_draft.rules().table().groundAt(place).minefield < 0) {
            return place;
        }
    }
    throw Unsuitable(say("{} has too few units that can move.", nameOf(m_side)));
}

} // namespace sandtable::design
