#include "modelling/noise.h"

namespace sandtable::models {

const std::array<std::array<float, 4>, std::size_t{latticeSide}* latticeSide> noiseLattice = [] {
    std::array<std::array<float, 4>, std::size_t{latticeSide} * latticeSide> lattice{};
    // Not a constant, or the compiler would spend seconds to save a tenth of a millisecond.
    const volatile int side = latticeSide;
    for (int i = 0; i < side * side; ++i) {
        for (int corner = 0; corner < 4; ++corner) {
            lattice[i][corner] =
                2 * chanceAt((i + corner % 2) % latticeSide, (i / latticeSide + corner / 2) % latticeSide) - 1;
        }
    }
    return lattice;
}();

} // namespace sandtable::models
