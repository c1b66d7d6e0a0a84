#include "io/room_for_units.h"

#include "core/overlay.h"
#include "core/shapes.h"
#include "io/scenario_check.h"
#include "io/scenario_reader.h"
#include "io/scenario_writer.h"
#include "rules/deployment.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
Point asWritten(Point point) {
    const Json written = tidyJson(point);
    return {written[0].get<double>(), written[1].get<double>()};
}

/// The nearest place that is clear of the other trays, and of any zone that the unit has no room in.
std::optional<Tray> roomFor(const Rules& rules, const Mover& mover, const Unit& unit) {
    const Scenario& scenario = rules.scenario();
    const Region zone = unit.deployIn ? scenario.zones[*unit.deployIn].region : Region();
    const Tray wanted = unit.at ? mover.tray : mover.tray.movedTo(heartOf(zone));
    const auto written = [&](const Tray& tray) { return rules.space().settled(tray.movedTo(asWritten(tray.centre))); };
    return rules.space().nearestPlace(wanted, std::hypot(scenario.width, scenario.height), [&](const Tray& tried) {
        return canStand(rules.table(), mover, written(tried)) && !covers(zone, tried.centre);
    });
}

/// Gives how many it could mend.
int mendStarts(Json& json, const Rules& rules) {
    const Scenario& scenario = rules.scenario();
    const Problems problems = placementProblems(rules);
    const auto isWrong = [&](UnitId id, const char* key) {
        return std::ranges::count(problems, fmt::format("units[{}].{}", id, key), &Problem::place) > 0;
    };
    const State state = openingState(scenario);
    const Situation now = rules.situation(state);
    std::vector<Bystander> standing;
    for (const UnitId id : now.unitIds()) {
        if (scenario.units[id].at && !scenario.units[id].deployIn && !isWrong(id, "at")) {
            standing.push_back({now.tray(id)});
        }
    }
    int mended = 0;
    for (const UnitId id : now.unitIds()) {
        Json& unit = json["units"][id];
        if (isWrong(id, "arrives")) {
            mended += unit["arrives"].erase("from") + unit["arrives"].erase("to") > 0 ? 1 : 0;
        } else if (isWrong(id, "at") || isWrong(id, "deployIn")) {
            Mover mover = now.standing(id);
            mover.others = standing;
            if (const std::optional<Tray> tray = roomFor(rules, mover, scenario.units[id])) {
                unit["at"] = tidyJson(tray->centre);
                unit.erase("deployIn");
                standing.push_back({tray->movedTo(asWritten(tray->centre))});
                ++mended;
            }
        }
    }
    return mended;
}
} // namespace

int makeRoomForUnits(Json& scenario) {
    // A unit that is moved may take the room that another had in a zone.
    constexpr int mostPasses = 4;
    std::shared_ptr<const Space> space;
    int all = 0;
    for (int pass = 0; pass < mostPasses; ++pass) {
        const Read<Layout> layout = layOut(scenario, space);
        const int mended = layout && layout->problems.empty() ? mendStarts(scenario, *layout->rules) : 0;
        if (mended == 0) {
            break;
        }
        all += mended;
        space = layout->rules->sharedSpace();
    }
    return all;
}

} // namespace sandtable
