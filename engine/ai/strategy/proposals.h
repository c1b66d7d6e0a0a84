#pragma once

#include "ai/strategy/appreciation.h"

/// The schemes that a side might adopt.
namespace sandtable::ai {

struct Proposal {
    Scheme scheme;
    /// How good it looks, without playing it out. A difference of 1 is large.
    double promise = 0;
};

/// Those that there are the troops, the ground and the time for, which are never none.
std::vector<Proposal> proposeSchemes(const Appreciation& view);
/// One for each plan that the designer has drawn for the side.
std::vector<Proposal> drawnSchemes(const Appreciation& view);
Scheme lastRush(const Appreciation& view);

/// Gives a detachment to each unit that has none, such as one that has just arrived or got down.
void enlistNewcomers(Scheme& scheme, const Appreciation& view);

} // namespace sandtable::ai
