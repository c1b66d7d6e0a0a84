#pragma once

#include "story/writer.h"

namespace sandtable::story {

Section tellTurningPoint(Writer& writer, const TurningPoint& turning);
/// For a game with none. Only a win on points has anything to say of that.
std::optional<Section> tellNoTurningPoint(Writer& writer);
Section tellUnitOfTheDay(Writer& writer, const UnitOfTheDay& best);
/// Who was left with what, and how the dice fell.
Section tellEnding(Writer& writer);

} // namespace sandtable::story
