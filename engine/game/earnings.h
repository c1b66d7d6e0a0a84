#pragma once

#include "model/event.h"
#include "model/scenario.h"

namespace sandtable {

/// V2: what a side's points were scored for.
struct Earnings {
    int objectives = 0;
    int kills = 0;
    int exits = 0;
    /// E1 and E3.
    int events = 0;

    int total() const { return objectives + kills + exits + events; }
    /// "4 for objectives, 1 for units that left by an exit".
    std::string text() const;
};

Earnings earningsOf(const Scenario& scenario, const Events& events, Side side);

} // namespace sandtable
