#pragma once

#include "story/incidents.h"

namespace sandtable::story {

/// Fills in how each incident joins on to those before it: firsts, tallies, revenge, changes of hands.
void tieThreads(Incidents& incidents, const Record& record);

} // namespace sandtable::story
