#pragma once

#include "modelling/model.h"
#include "modelling/palette.h"

/// Small things that grow or lie anywhere. Each takes its `Whim` by value, so that leaving out what is too fine to see
/// changes nothing else.
namespace sandtable::models {

/// The colour of leaves where the sun has bleached them, or the snow lies on them.
Colour tipsOf(Colour leaves, Climate climate);
void buildBush(Canvas& canvas, Vec at, float radius, Colour leaves, Colour tips, Whim whim);
void buildTuft(Canvas& canvas, Vec at, float height, Colour colour, Whim whim);
void buildFern(Canvas& canvas, Vec at, float radius, Colour colour, Whim whim);
void buildFlowers(Canvas& canvas, Vec at, Colour colour, Whim whim);
void buildBoulder(Canvas& canvas, Vec at, float radius, Climate climate, Whim whim);

} // namespace sandtable::models
