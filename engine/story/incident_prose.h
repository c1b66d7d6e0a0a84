#pragma once

#include "story/writer.h"

namespace sandtable::story {

/// A paragraph that is being written, with the time and place that its reader has in mind.
struct Passage {
    Paragraph sentences;
    int turn = 0;
    std::string place;
    /// The incident that it told of last.
    const Incident* last = nullptr;
    /// How many incidents running, up to that one, have cost the same side a unit.
    int run = 0;
    /// Its last step in time was told as "a turn later", or the like.
    bool stepped = false;
    /// All of it is in one turn.
    bool oneTurn = false;
};

/// Adds a sentence on the incident of this number, and any that it calls for.
void tellIncident(Writer& writer, std::size_t number, Passage& passage);

} // namespace sandtable::story
