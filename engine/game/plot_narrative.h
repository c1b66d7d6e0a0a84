#pragma once

#include "game/narrative.h"

namespace sandtable {

/// "2 hits", "no hits".
std::string hitsInWords(int count);
/// `narrate`, for the happenings of part E. `unit` is the name of the event's unit.
Narration narratePlot(const Scenario& scenario, const Event& event, const std::string& unit);
/// Why an event gave the game to its winner: "Red holds both fords as the game ends".
std::string missionInWords(const Scenario& scenario, std::optional<int> event);

} // namespace sandtable
