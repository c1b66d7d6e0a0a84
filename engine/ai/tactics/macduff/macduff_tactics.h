#pragma once

#include "ai/tactics/tactics.h"

namespace sandtable::ai {

const Tactics& macduffTactics();

} // namespace sandtable::ai
