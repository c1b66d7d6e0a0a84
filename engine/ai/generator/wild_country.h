#pragma once

#include "ai/generator/country_style.h"

/// The kinds of country that nature made.
namespace sandtable::ai::generator {

void fillValley(Landscaping& landscaping);
void fillForest(Landscaping& landscaping);
void fillPass(Landscaping& landscaping);
void fillMarsh(Landscaping& landscaping);
/// Water along the west edge, which comes as near as it can to the roads and the houses.
bool layShore(Landscaping& landscaping);
void fillCoast(Landscaping& landscaping);
void fillPlain(Landscaping& landscaping);

} // namespace sandtable::ai::generator
