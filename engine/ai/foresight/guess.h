#pragma once

#include "ai/ground/ground_study.h"
#include "game/view.h"

namespace sandtable::ai {

/// T11: a whole game that fits the view, with each hidden enemy at one of the places where it may be.
State guessAtTheTruth(const GroundStudy& study, const View& view, Side side, Random& random);

} // namespace sandtable::ai
