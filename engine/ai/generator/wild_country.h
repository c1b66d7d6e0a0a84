#pragma once

#include "ai/generator/country_style.h"

/// The kinds of country that nature made.
namespace sandtable::ai::generator {

void fillValley(Survey& survey);
void fillForest(Survey& survey);
void fillPass(Survey& survey);
void fillMarsh(Survey& survey);
/// Water along the west edge, which comes as near as it can to the roads and the houses.
bool layShore(Survey& survey);
void fillCoast(Survey& survey);
void fillPlain(Survey& survey);

} // namespace sandtable::ai::generator
