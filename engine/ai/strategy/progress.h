#pragma once

#include "ai/strategy/appreciation.h"

/// How a scheme is getting on.
namespace sandtable::ai {

/// Sends each detachment on to its next point, if the time has come.
void carryForward(Scheme& scheme, const Appreciation& view);
/// Why the scheme must be given up, if it must.
std::optional<Scheme::Cause> causeToChange(const Scheme& scheme, const Appreciation& view);

} // namespace sandtable::ai
