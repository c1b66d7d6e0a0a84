#pragma once

/// Its released name.
#include "ai/judgement/board.h"
#include "ai/judgement/intent_scorer.h"

namespace sandtable::ai {

/// Its released name.
using Outlook = IntentScorer;

} // namespace sandtable::ai
