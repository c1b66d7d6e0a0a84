#pragma once

#include "model/situation.h"

namespace sandtable::ai {

/// Part E: how the ground is in one game, as far as one side knows.
struct GroundChanges {
    /// The minefields that it has been told of, cleared or not. Only those have standing places at their edges, so that
    /// no other can sway its play.
    std::vector<int> charted;
    /// The patches of those that are still there.
    std::vector<int> mined;
    /// As in `State`.
    std::vector<int> blown;
    double spotting = 0;

    friend bool operator==(const GroundChanges&, const GroundChanges&) = default;
};

GroundChanges groundKnownTo(Side side, const Situation& now);
/// The ground as it was drawn, with the minefields that are on both sides' maps charted but harmless.
GroundChanges unchangedGround(const Scenario& scenario);

} // namespace sandtable::ai
