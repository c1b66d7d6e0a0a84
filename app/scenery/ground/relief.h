#pragma once

#include "scenery/ground/lattice.h"
#include "scenery/lands.h"

namespace sandtable::models {

/// The broad shape of the hills. It only lights the ground: nothing is moved by it, so every outline stays true.
class Relief {
public:
    struct Lie {
        float height = 0;
        /// The rise in an inch, to the east and to the south.
        Vec slope;
        /// How deep it lies in a hill's shadow, from 0 to 1.
        float shadow = 0;
    };

    explicit Relief(const Lands& lands);

    Lie at(Vec place) const;

private:
    void raise(const Contour& contour);
    void castShadows();

    Lattice m_lattice;
    /// All empty on a flat table.
    Raster<float> m_heights;
    Raster<Vec> m_slopes;
    Raster<float> m_shadows;
};

} // namespace sandtable::models
