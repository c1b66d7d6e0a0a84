#pragma once

#include "story/retelling.h"

/// What the scenario's plot did in a battle: the facts, and their words.
namespace sandtable::story {

/// An incident of the kind `Twist` for each thing in a `Plot` episode that is worth a sentence, other than losses.
Incidents twistsIn(const Events& events, const Episode& episode, int turn);
void tellTwist(Retelling& telling);
/// Tells a mishap that was due to the plot. False for any other.
bool tellHazard(Retelling& telling);

} // namespace sandtable::story
