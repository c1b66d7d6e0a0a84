#pragma once

#include "scenery/lands.h"

namespace sandtable::models {

/// How a field is sown. The ground and the plants that stand on it both go by this.
struct Sowing {
    Sowing(const Parcel& parcel, Climate climate);

    /// In rows from the table's corner, with the plants at each half.
    float rowAt(Vec at) const { return cross(along, at).z / rowGap; }

    /// Corn, greens, vines, or an orchard of trees too small to be taken for a wood.
    Scene crop;
    Vec along;
    float rowGap;
    Colour plant;
};

} // namespace sandtable::models
