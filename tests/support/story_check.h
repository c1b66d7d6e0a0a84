#pragma once

#include "story/story.h"

namespace sandtable::test {

/// How often each kind of fact has been checked, so that a test can tell that none went untried.
using FactCounts = std::map<std::string, int>;

/// Checks every fact of the game's story against its events and states, by means of its own, and then the words.
void expectTrueStory(const Game& game, std::optional<Side> viewer, FactCounts& checked);

/// The headline, titles, prose and captions.
std::string wholeText(const story::Story& story);

} // namespace sandtable::test
