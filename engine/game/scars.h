#pragma once

#include "model/situation.h"

namespace sandtable {

/// A mark that the fighting has left on the table. It plays no part.
struct Scar {
    enum class Kind : std::uint8_t {
        /// Where a shell or bomb fell.
        Crater,
        /// One figure.
        Fallen,
        /// A destroyed vehicle or gun.
        Wreck
    };

    Kind kind = Kind::Crater;
    Point at;
    double facing = 0;
    /// Whose figure or wreck it is.
    UnitId unit = noUnit;
    /// A wreck of this turn or the last.
    bool burning = false;

    friend bool operator==(const Scar&, const Scar&) = default;
};

using Scars = std::vector<Scar>;

} // namespace sandtable
