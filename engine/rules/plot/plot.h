#pragma once

#include "rules/rules.h"

/// Part E's share of the turn, which `Rules` plays for every procedure.
namespace sandtable {

/// Whether the scenario has anything that must be done between one task and the next.
inline bool hasPlot(const State& state) { return !state.plot.empty() || !state.minefields.empty(); }
/// If nothing is half done, schedules the next roll for mines, or else the first event that is ready.
void lookAtThePlot(Play& play);
/// Takes up again a game that has just ended, so that its events may have the last word. False if they have had it.
bool reopenForThePlot(State& state);
/// The tasks that come before a turn's own. With none, the turn begins at once.
std::vector<Task> openTurn(Play& play);

bool isPlotStep(Step step);
std::optional<Pending> runPlotTask(const Rules& rules, Play& play, const Task& task);
void plotRolled(const Rules& rules, Play& play, const Task& task, const Dice& dice);

} // namespace sandtable
