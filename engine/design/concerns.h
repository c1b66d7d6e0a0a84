#pragma once

#include "design/draft.h"

namespace sandtable::design {

/// All that is wrong with a scenario, or looks unintended; what stops play comes first.
std::vector<Concern> concernsOf(const Layout& layout);

} // namespace sandtable::design
