#pragma once

#include "rules/rules.h"

namespace sandtable {

/// E1 and E3: carries out one effect of the task's event or card, and schedules the next.
void takeEffect(const Rules& rules, Play& play, const Task& task);

} // namespace sandtable
