#pragma once

#include "model/input.h"

namespace sandtable {

/// What MacDuff keeps track of for a unit.
struct Condition {
    /// D2: among its figures.
    int leaders = 0;
    int grenadiers = 0;
    int signallers = 0;
    bool linked = false;
    bool column = false;
    /// For Brigade HQ, packed up.
    bool limbered = false;
    bool onFoot = false;
    bool disordered = false;
    bool holding = false;

    // The rest lasts for one turn.
    Order order = Order::None;
    bool acted = false;
    bool disobeyed = false;
    /// D3: it began the turn in contact.
    bool engaged = false;
    bool rallying = false;
    bool halted = false;
    bool retreated = false;
    bool chargedTwice = false;
    /// D14.
    int turnStrength = 0;
    int shotLosses = 0;

    /// D18: its officer has been hit, and no NCO may stand in for him.
    bool officerFallen = false;

    friend bool operator==(const Condition&, const Condition&) = default;
};

} // namespace sandtable
