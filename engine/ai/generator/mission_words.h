#pragma once

#include "ai/generator/mission_terms.h"

namespace sandtable::ai::generator {

/// Fills in the title and the briefings. They leave numbers to the words that are made from the events, so they stay
/// true when the scenario is balanced.
void writeBriefings(MissionTerms& terms, Mission mission, const Landscape& land, const TimeAndPlace& locale,
                    RandomChoices& random);
/// A place's name as it stands within a sentence: "the Old Mill".
std::string withinASentence(std::string name);

} // namespace sandtable::ai::generator
