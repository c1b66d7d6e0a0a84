#include "paint/known_marks.h"

#include "model/secrets.h"

namespace sandtable {

State asOnTheMap(State state, const Scenario& scenario, bool foggy) {
    for (std::size_t i = 0; i < state.minefields.size(); ++i) {
        state.minefields[i].unknown = foggy && scenario.minefields[i].side;
    }
    keepSecrets(state, scenario, std::nullopt);
    return state;
}

std::vector<const Zone*> zonesInPlay(const Situation& now) {
    const KnownEvents known(now);
    std::vector<const Zone*> zones;
    for (int i = 0; i < std::ssize(now.scenario().zones); ++i) {
        const Zone& zone = now.scenario().zones[i];
        if (!zone.region.empty() && (zone.neutral ? known.showZone(i) : known.watch(i))) {
            zones.push_back(&zone);
        }
    }
    return zones;
}

} // namespace sandtable
