#include "game/earnings.h"

#include "core/speech.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sandtable {

std::string Earnings::text() const {
    std::vector<std::string> parts;
    if (objectives != 0) {
        parts.push_back(say("{} for objectives", objectives));
    }
    if (kills != 0) {
        parts.push_back(say("{} for enemy units destroyed", kills));
    }
    if (exits != 0) {
        parts.push_back(say("{} for units that left by an exit", exits));
    }
    if (events != 0) {
        parts.push_back(say("{} by events", events));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

Earnings earningsOf(const Scenario& scenario, const Events& events, Side side) {
    Earnings earnings;
    for (std::size_t i = 1; i < events.size(); ++i) {
        const Event& scored = events[i];
        if (scored.what != Happening::Scored || scored.side != side || scored.supposed) {
            continue;
        }
        // Points for a unit are reported straight after what became of it.
        const Event& before = events[i - 1];
        const bool forUnit = before.unit != noUnit && scenario.units[before.unit].name == scored.subject;
        if (forUnit && before.what == Happening::Destroyed) {
            earnings.kills += scored.count;
        } else if (forUnit && before.what == Happening::Exited) {
            earnings.exits += scored.count;
        } else if (scored.plotEvent || std::ranges::count(scenario.objectives, scored.subject, &Objective::name) == 0) {
            earnings.events += scored.count;
        } else {
            earnings.objectives += scored.count;
        }
    }
    return earnings;
}

} // namespace sandtable
