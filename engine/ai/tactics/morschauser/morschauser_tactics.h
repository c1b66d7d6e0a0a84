#pragma once

#include "ai/tactics/tactics.h"

namespace sandtable::ai {

const Tactics& morschauserTactics();

} // namespace sandtable::ai
