#pragma once

#include "ai/generator/country_style.h"

/// Defences that run from one side of the table to the other, and face south.
namespace sandtable::ai::generator {

/// Minefields with no way round them, and wire behind.
void layMineBelt(Survey& survey);
void fillFortifiedLine(Survey& survey);

} // namespace sandtable::ai::generator
