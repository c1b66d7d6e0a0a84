#pragma once

#include "model/event.h"

/// The dice that were rolled, set against what was to be expected of them.
namespace sandtable {

struct Luck {
    struct Line {
        /// "Shooting".
        std::string what;
        /// Dice or, in a MacDuff melee, pairs. A die that is scored (M23) comes off on 4 to 6.
        int tries = 0;
        int scored = 0;
        double expected = 0;
        double variance = 0;
    };

    /// Only the kinds that were rolled for.
    std::vector<Line> lines;
    Line total;

    /// "About as expected".
    std::string verdict() const;
};

Luck luckOf(const Events& events, Side side);

struct Fluke {
    Event roll;
    int turn = 0;
    /// Of doing at least so well, or at least so badly.
    double chance = 0;
    bool good = false;
};

/// The least likely rolls first, of those that would come less often than one time in ten.
std::vector<Fluke> flukesIn(const Events& events, std::size_t most);

} // namespace sandtable
