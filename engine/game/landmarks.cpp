#include "game/landmarks.h"

namespace sandtable {

std::string landmarkAt(const Scenario& scenario, const Table& table, Point p) {
    if (const int patch = table.groundAt(p).patch; patch >= 0 && !table.patches()[patch].name.empty()) {
        return table.patches()[patch].name;
    }
    const Patch* hill = nullptr;
    table.index().forEachAreaAt(p, [&](int area) {
        const Patch& patch = table.patches()[area];
        if (table.typeOfPatch(area).layer == Layer::Hill && !patch.name.empty() &&
            (hill == nullptr || patch.level > hill->level)) {
            hill = &patch;
        }
    });
    for (const Objective& objective : scenario.objectives) {
        if (within(distance(objective.at, p), objective.radius)) {
            return objective.name;
        }
    }
    return hill == nullptr ? "" : hill->name;
}

} // namespace sandtable
