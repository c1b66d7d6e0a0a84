#include "ai/judgement/sector.h"

#include "ai/judgement/enemy_tracker.h"

namespace sandtable::ai {
namespace {

/// With more units than this in all, a battle is large.
constexpr std::size_t mostUnitsInOnePlan = 64;
constexpr std::size_t friendsInSector = 12;
constexpr std::size_t leadersInSector = 3;
constexpr std::size_t enemiesOfSector = 20;
/// Inches from its centre: for its own trays, and for those that a move of theirs could meet.
constexpr double sectorRadius = 24;
constexpr double neighbourhoodRadius = 48;

/// Units, each after its distance.
using ByDistance = std::vector<std::pair<double, UnitId>>;

void addNearest(ByDistance units, std::size_t most, std::vector<UnitId>& chosen) {
    const auto end = units.begin() + static_cast<std::ptrdiff_t>(std::min(most, units.size()));
    std::ranges::partial_sort(units, end);
    std::transform(units.begin(), end, std::back_inserter(chosen), [](const auto& each) { return each.second; });
}

} // namespace

bool isLargeBattle(const Scenario& scenario) { return scenario.units.size() > mostUnitsInOnePlan; }

Sector sectorAround(const Rules& rules, const State& state, UnitId unit, const std::vector<bool>& done) {
    const Situation now = rules.situation(state);
    Sector sector{now.unit(unit).at, {unit}};
    ByDistance troops;
    ByDistance leaders;
    for (const UnitId id : now.unitIds()) {
        if (now.side(id) != now.side(unit) || id == unit) {
            continue;
        }
        const double away = distance(sector.centre, now.unit(id).at);
        if (now.unit(id).place == Place::OffTable || id == now.scenario().units[unit].commander) {
            sector.friends.push_back(id);
        } else if (now.onTable(id) && rules.leadsOthers(id)) {
            leaders.emplace_back(away, id);
        } else if (now.onTable(id) && away <= sectorRadius && (done.empty() || !done[id])) {
            troops.emplace_back(away, id);
        }
        if (now.onTable(id) && away <= neighbourhoodRadius) {
            sector.neighbours.push_back(id);
        }
    }
    addNearest(std::move(troops), friendsInSector, sector.friends);
    addNearest(std::move(leaders), leadersInSector, sector.friends);
    for (const UnitId id : std::vector(sector.friends)) {
        if (const UnitId passenger = now.passengerOf(id); passenger != noUnit) {
            sector.friends.push_back(passenger);
        }
    }
    std::ranges::sort(sector.friends);
    std::erase_if(sector.neighbours, [&](UnitId id) { return sector.has(id); });
    return sector;
}

std::vector<UnitId> enemiesFacing(const Situation& now, Side side, const Sector& sector) {
    std::vector<UnitId> enemies;
    ByDistance placed;
    for (const UnitId id : now.unitIds()) {
        if (now.side(id) == side) {
            continue;
        }
        if (now.scenario().units[id].offTable) {
            enemies.push_back(id);
        } else if (const std::optional<Point> at = lastHeardOf(now, id)) {
            placed.emplace_back(distance(*at, sector.centre), id);
        }
    }
    addNearest(std::move(placed), enemiesOfSector, enemies);
    std::ranges::sort(enemies);
    return enemies;
}

std::vector<UnitId> frontFirst(const Situation& now, Side side) {
    Path enemies;
    for (const UnitId id : now.unitIds()) {
        if (const std::optional<Point> at = now.side(id) == side ? std::nullopt : lastHeardOf(now, id)) {
            enemies.push_back(*at);
        }
    }
    ByDistance trays;
    for (const UnitId id : now.traysOf(side)) {
        double least = std::numeric_limits<double>::infinity();
        for (const Point enemy : enemies) {
            least = std::min(least, distance(enemy, now.unit(id).at));
        }
        trays.emplace_back(least, id);
    }
    std::vector<UnitId> ordered;
    addNearest(trays, trays.size(), ordered);
    return ordered;
}

} // namespace sandtable::ai
