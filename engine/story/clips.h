#pragma once

#include "game/go_marks.h"
#include "story/record.h"

namespace sandtable::story {

/// A stretch of the game that an animation shows at one time: a go, some goes or some turns.
struct Clip {
    int firstTurn = 0;
    int lastTurn = 0;
    /// Among the events of its first turn, and of its last.
    std::size_t first = 0;
    std::size_t end = 0;
    /// Whose go it is, if it is only one side's.
    std::optional<Side> side;
};

/// At most so many, which between them have every event, in order.
std::vector<Clip> clipsOf(const Record& record, int most);
GoMarks marksOf(const Record& record, const Clip& clip);

} // namespace sandtable::story
