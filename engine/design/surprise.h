#pragma once

#include "design/draft.h"

namespace sandtable::design {

/// A made-up scenario to take the draft's place. If the draft has the same `rules`, its house rules and options stay.
Json surpriseFor(const Draft& draft, std::string_view rules, std::uint64_t seed);

} // namespace sandtable::design
