#pragma once

#include "scenery/props/ground_plan.h"
#include "scenery/props/masonry.h"
#include "scenery/props/prop.h"

namespace sandtable::models {

/// One of the ways in which the climate's people build.
Fabric fabricOf(PropKit& kit);
Fabric churchFabric(Climate climate);
void buildChimney(const Model& model, Vec foot, float height, const Fabric& fabric);
/// A church's tower, with the climate's spire or dome.
void buildBelfry(const PropKit& kit, const Model& tower, const Fabric& fabric);

void buildFlats(Canvas& canvas, const std::vector<Facet>& flats, float height, Texture texture);
/// A plain wall just inside each of the plan's, between two heights.
void buildLining(Canvas& canvas, const GroundPlan& plan, float thickness, float to, Colour colour, float from = 0);

} // namespace sandtable::models
