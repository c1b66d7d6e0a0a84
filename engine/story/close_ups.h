#pragma once

#include "story/phases.h"

namespace sandtable::story {

/// One of the main fights, for a picture.
struct CloseUp {
    /// The numbers of the fight, and of the phase that tells of it.
    std::size_t incident = 0;
    std::size_t phase = 0;
    /// Among its turn's events, in order: the fight, any other beside it, and the moves that led to them.
    std::vector<Episode> episodes;
    /// The part of the table to show. It is half as wide again as it is deep, if the table allows.
    Box frame;
};

/// Up to four, in order, and never two of one turn and place.
std::vector<CloseUp> closeUpsOf(const Record& record, const Incidents& incidents, const std::vector<Phase>& phases);

} // namespace sandtable::story
