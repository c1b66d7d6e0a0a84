#pragma once

#include "model/situation.h"

namespace sandtable {

struct Narration {
    std::string text;
    /// What the dice came to, for showing beside them.
    std::string outcome;

    std::string sentence() const { return outcome.empty() ? text : text + ": " + outcome; }
};

/// Its released name.
using Telling = Narration;

/// The one place where events become words.
Narration narrate(const Scenario& scenario, const Event& event);

/// An order's id as it follows "ordered to": "hold fire".
std::string wordsForOrder(const std::string& order);

/// A command as advice: "Fire at 2nd Company with A Company".
std::string describe(const Scenario& scenario, const Command& command);
/// The same, with these words for its place, where that is not shown.
std::string describe(const Scenario& scenario, const Command& command, const std::string& place);

/// What the roll or card that the game waits for is: "A Coy: roll 4 dice to hit 2nd Company".
std::string askForDice(const Situation& now);

/// How the game is won, a line for each way of scoring.
std::vector<std::string> victoryConditions(const Scenario& scenario);
/// The scenario's other events, of those that both sides know of.
std::vector<std::string> whatWillHappen(const Scenario& scenario);

} // namespace sandtable
