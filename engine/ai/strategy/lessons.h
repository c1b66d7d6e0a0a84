#pragma once

#include "ai/strategy/circumstances.h"

namespace sandtable::ai {

/// How the weights lean for 1 of each circumstance, in the order of `everyCircumstance`.
using Lessons = std::array<Leaning, everyCircumstance.size()>;

/// What `hard` has learned from thousands of battles.
const Lessons& lessonsOfHard();
Doctrine suitedTo(const Circumstances& circumstances, Doctrine doctrine, const Lessons& lessons = lessonsOfHard());

/// `doctrineFor`, and for `hard` and `expert` suited to the side's battle as the `reader` knows it.
Doctrine doctrineInBattle(PlayerKind kind, const GroundStudy& study, const Tactics& tactics, Side side, Side reader);

} // namespace sandtable::ai
