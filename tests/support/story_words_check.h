#pragma once

#include "support/story_check.h"

namespace sandtable::test {

/// Checks that a story's sentences say no more than its facts, and are well formed.
void expectTrueWords(const story::Record& record, const story::Story& story, FactCounts& checked);

} // namespace sandtable::test
