#pragma once

#include "game/go_marks.h"
#include "story/phases.h"

namespace sandtable::story {

/// The marks of several goes as one. A unit's tracks are joined where they meet, and its fortunes are summed.
void addMarks(GoMarks& all, GoMarks more);
/// What a picture of a phase has room for: the longer moves, the fights that are told of, and all that fell.
GoMarks marksOf(const Record& record, const Incidents& incidents, const Phase& phase);

} // namespace sandtable::story
