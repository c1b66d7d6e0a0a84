#pragma once

#include "model/event.h"
#include "model/input.h"
#include "model/scenario.h"

namespace sandtable {

struct Telling {
    std::string text;
    /// What the dice came to, for showing beside them.
    std::string outcome;

    std::string sentence() const { return outcome.empty() ? text : text + ": " + outcome; }
};

/// The one place where events become words.
Telling narrate(const Scenario& scenario, const Event& event);

/// A command as advice: "Fire at 2nd Company with A Company".
std::string describe(const Scenario& scenario, const Command& command);

/// How the game is won, a line for each way of scoring.
std::vector<std::string> victoryConditions(const Scenario& scenario);

} // namespace sandtable
