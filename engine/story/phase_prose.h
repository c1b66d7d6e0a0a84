#pragma once

#include "story/writer.h"

namespace sandtable::story {

/// Who each side had, where they began and what they held.
Section tellForces(Writer& writer);
Section tellPhase(Writer& writer, const Phase& phase);
Sentence captionOf(Writer& writer, const CloseUp& closeUp);

} // namespace sandtable::story
