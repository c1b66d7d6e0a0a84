#pragma once

#include "paper/paper.h"

/// What the report and the pack have in common.
namespace sandtable {

/// The rules, the table's size and the options that are in play.
QString subtitleOf(const Scenario& scenario);
/// Each side's orders, and how it is won.
void writeOrders(Paper& paper, const Scenario& scenario);
/// The scenario's story, and then those.
void writeBriefing(Paper& paper, const Scenario& scenario);
void writeCredits(Paper& paper, const Scenario& scenario);
/// Full circles and then empty ones, in fives.
std::string circles(int full, int empty);

} // namespace sandtable
