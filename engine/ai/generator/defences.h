#pragma once

#include "ai/generator/country_style.h"

/// Defences that run from one side of the table to the other, and face south.
namespace sandtable::ai::generator {

/// Minefields with no way round them, and wire behind.
void layMineBelt(Landscaping& landscaping);
void fillFortifiedLine(Landscaping& landscaping);

} // namespace sandtable::ai::generator
