#include "design/battlefield.h"

#include "core/overlay.h"
#include "io/unit_ways.h"
#include "rules/deployment.h"

namespace sandtable::design {

Battlefield::Battlefield(const Draft& draft) : m_draft(draft), m_scenario(draft.scenario()) {
    for (const Side side : bothSides) {
        Path starts;
        // Reinforcements may come from anywhere, so they count only where there is nobody else.
        for (const bool late : {false, true}) {
            for (UnitId id = 0; id < std::ssize(m_scenario.units); ++id) {
                const Unit& unit = m_scenario.units[id];
                if (unit.side == side && (late ? unit.arrives.has_value() : unit.at || unit.deployIn)) {
                    starts.push_back(startOf(id));
                }
            }
            if (!starts.empty()) {
                break;
            }
        }
        if (starts.empty()) {
            starts.push_back({m_scenario.width / 2, side == Side::Red ? m_scenario.height : 0});
        }
        for (const Point start : starts) {
            m_homes[side] = m_homes[side] + start * (1.0 / static_cast<double>(starts.size()));
        }
    }
}

Edge Battlefield::edgeOf(Side side) const {
    const Point back = (m_homes.red - m_homes.blue) * (side == Side::Red ? 1 : -1);
    if (std::abs(back.x) / m_scenario.width > std::abs(back.y) / m_scenario.height) {
        return back.x > 0 ? Edge::East : Edge::West;
    }
    return back.y > 0 || (back.y == 0 && side == Side::Red) ? Edge::South : Edge::North;
}

EdgeStretch Battlefield::wholeOf(Edge edge) const {
    const Point far{m_scenario.width, m_scenario.height};
    return {edge,
            {{edge == Edge::East ? far.x : 0, edge == Edge::South ? far.y : 0},
             {edge == Edge::West ? 0 : far.x, edge == Edge::North ? 0 : far.y}}};
}

Point Battlefield::startOf(UnitId unit) const {
    const Unit& bearer = m_scenario.units[m_scenario.bearerOf(unit)];
    if (bearer.arrives) {
        return bearer.arrives->stretch.line.at(0.5) + directionOf(bearer.arrives->stretch.inwardFacing()) * 2;
    }
    if (!bearer.at && bearer.deployIn && !m_scenario.zones[*bearer.deployIn].region.empty()) {
        return heartOf(m_scenario.zones[*bearer.deployIn].region);
    }
    return bearer.at.value_or(m_homes[bearer.side]);
}

bool Battlefield::isSureToCome(UnitId unit) const {
    const Unit& own = m_scenario.units[unit];
    return !own.offTable && !own.onCall && !m_scenario.comesTooLate(unit) &&
           !m_scenario.units[m_scenario.bearerOf(unit)].onCall &&
           std::ranges::none_of(m_scenario.rolledArmies,
                                [&](const RolledArmy& army) { return facesFor(army, unit).has_value(); });
}

std::optional<int> Battlefield::turnsFrozen(UnitId unit) const {
    std::optional<int> turns = m_scenario.units[unit].frozen ? std::nullopt : std::optional(0);
    for (const PlotEvent& event : m_scenario.events) {
        if (waitsOnlyForTime(event.when) && !event.when.end && event.when.turn <= m_scenario.turns &&
            namesUnit<effect::Release>(event.then, unit)) {
            turns = std::min(turns.value_or(m_scenario.turns), std::max(0, event.when.turn - 1));
        }
    }
    return turns;
}

std::vector<UnitId> Battlefield::garrisonOf(Side side) const {
    std::vector<UnitId> units;
    for (UnitId id = 0; id < std::ssize(m_scenario.units); ++id) {
        if (const Unit& unit = m_scenario.units[id];
            unit.side == side && (unit.at || unit.deployIn) && isSureToCome(id)) {
            units.push_back(id);
        }
    }
    return units;
}

std::vector<UnitId> Battlefield::marchersOf(Side side) const {
    std::vector<UnitId> units;
    for (UnitId id = 0; id < std::ssize(m_scenario.units); ++id) {
        const UnitType& type = m_scenario.typeOf(id);
        if (m_scenario.units[id].side == side && type.armed() && type.move > 0 && turnsFrozen(id) && isSureToCome(id)) {
            units.push_back(id);
        }
    }
    return units;
}

std::optional<int> Battlefield::turnsTo(UnitId unit, const Path& places) const {
    const Rules& rules = m_draft.rules();
    const UnitType& type = m_scenario.typeOf(unit);
    const Point start = startOf(unit);
    Path open;
    std::ranges::copy_if(places, std::back_inserter(open),
                         [&](Point place) { return hasAWayTo(rules, unit, {place}); });
    if (open.empty() || type.move <= 0) {
        return std::nullopt;
    }
    const Point goal = std::ranges::min(open, {}, [&](Point place) { return distance(place, start); });
    const Mover mover{.tray = rules.space().settled(Tray{start, {}, type.frontage, type.depth}.turnedTo(0)),
                      .goesAs = type.standsAs(),
                      .move = type.move,
                      .roadMove = type.move};
    const Checked<MoveToward> way = rules.space().reachOf(mover)->toward(goal, std::nullopt);
    Path route = way ? way->move.path : Path{start, goal};
    if (way) {
        route.insert(route.end(), way->onward.begin(), way->onward.end());
    }
    // Each patch of terrain on the way is taken to cost half a move, and a way that is not found to be a long one.
    double moves = length(route) * (way ? 1 : 1.5) / type.move;
    TerrainId last = openGround;
    for (std::size_t i = 1; i < route.size(); ++i) {
        for (const Stretch& stretch : rules.table().stretches({route[i - 1], route[i]})) {
            const TerrainId ground = stretch.ground.road ? openGround : stretch.ground.offRoadType();
            moves += std::exchange(last, ground) != ground && ground != openGround ? 0.5 : 0;
        }
    }
    const std::optional<Arrival>& arrival = m_scenario.units[m_scenario.bearerOf(unit)].arrives;
    return static_cast<int>(std::ceil(moves + std::max(arrival ? arrival->turn : 0, turnsFrozen(unit).value_or(0)) +
                                      (arrival && !arrival->roll.empty() ? 2 / arrival->roll.chance() : 0)));
}

std::vector<int> Battlefield::turnsTo(const std::vector<UnitId>& units, const Path& places) const {
    std::vector<int> turns;
    for (const UnitId id : units) {
        if (const std::optional<int> needed = turnsTo(id, places)) {
            turns.push_back(*needed);
        }
    }
    std::ranges::sort(turns);
    return turns;
}

Path Battlefield::placesRound(Point wanted) const {
    const Space& space = m_draft.rules().space();
    const double step = space.stride(std::max(1.0, std::max(m_scenario.width, m_scenario.height) / 96));
    Path places;
    for (int row = 0; (row + 0.5) * step < m_scenario.height; ++row) {
        for (int column = 0; (column + 0.5) * step < m_scenario.width; ++column) {
            const Point place = Point{column + 0.5, row + 0.5} * step;
            places.push_back(space.cells() != nullptr ? space.cells()->nearestMiddle(place) : place);
        }
    }
    std::ranges::stable_sort(places, {}, [&](Point place) { return distance(place, wanted); });
    return places;
}

} // namespace sandtable::design
