#pragma once

#include "ai/generator/time_and_place.h"
#include "io/json_text.h"

/// How a made-up scenario looks. It draws nothing from the seed's choices, so it has no say in the ground or the
/// armies.
namespace sandtable::ai::generator {

/// For the briefing. Under a climate that is not its own, the place goes unnamed.
std::string whereUnder(Climate climate, const TimeAndPlace& locale);
/// Gives it the place's climate, the nations' uniforms, and scenes that suit them where none has been chosen.
void dress(Json& scenario, const TimeAndPlace& locale);

} // namespace sandtable::ai::generator
