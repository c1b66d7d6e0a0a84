#include "miniatures/remains.h"

namespace sandtable::models {

void buildWreck(const Model& model, const UnitType& type, Uniform /*uniform*/, Whim& /*whim*/) {
    model.box({}, vecOf(Point{type.frontage, type.depth} * 0.7) + up(0.4F), rgb(0x45423c));
}

void buildFallen(const Model& model, const UnitType& /*type*/, Uniform /*uniform*/, Whim& /*whim*/) {
    model.rod({0, -0.3F, 0.05F}, {0, 0.3F, 0.05F}, 0.08F, rgb(0x66603c));
}

} // namespace sandtable::models
