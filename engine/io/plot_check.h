#pragma once

#include "io/problem.h"
#include "rules/rules.h"

namespace sandtable {

/// Events that can never fire, do nothing or set each other off; units that are left frozen; and a mission that a side
/// cannot win.
Problems plotWarnings(const Rules& rules);

} // namespace sandtable
