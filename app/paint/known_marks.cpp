#include "paint/known_marks.h"

#include "model/secrets.h"

namespace sandtable {

namespace {
struct Watchers {
    bool known = false;
    bool unknown = false;
};

template <class Test> Watchers eventsWhere(const Situation& now, Test test) {
    Watchers watchers;
    for (std::size_t i = 0; i < now.state().plot.size(); ++i) {
        if (test(now.scenario().events[i])) {
            (now.state().plot[i].unknown ? watchers.unknown : watchers.known) = true;
        }
    }
    return watchers;
}
} // namespace

State asOnTheMap(State state, const Scenario& scenario, bool foggy) {
    for (std::size_t i = 0; i < state.minefields.size(); ++i) {
        state.minefields[i].unknown = foggy && scenario.minefields[i].side;
    }
    keepSecrets(state, scenario, std::nullopt);
    return state;
}

std::vector<const Zone*> zonesInPlay(const Situation& now) {
    std::vector<const Zone*> zones;
    for (int i = 0; i < std::ssize(now.scenario().zones); ++i) {
        const Zone& zone = now.scenario().zones[i];
        const auto [known, unknown] =
            eventsWhere(now, [i](const PlotEvent& event) { return event.when.enters && event.when.enters->zone == i; });
        if (!zone.region.empty() && (known || (zone.neutral && !unknown))) {
            zones.push_back(&zone);
        }
    }
    return zones;
}

bool isExitShown(const Situation& now, int exit) {
    const Exit& way = now.scenario().exits[exit];
    const auto counts = [&](const PlotEvent& event) {
        return event.when.exited && event.when.exited->who.side == way.side &&
               event.when.exited->by.value_or(exit) == exit;
    };
    return way.points != 0 || eventsWhere(now, counts).known ||
           !eventsWhere(now, [&](const PlotEvent& event) { return counts(event) && event.secret == way.side; }).unknown;
}

} // namespace sandtable
