#pragma once

#include "ai/generator/wishes.h"
#include "campaign/trials.h"
#include "io/json_text.h"

#include <nlohmann/json.hpp>

namespace sandtable::campaign {

struct MadeUpCampaign {
    Json json;
    /// With the rule set and the climate that the seed chose.
    ai::generator::Wishes settled;
    /// Of this very campaign. It has no games if the trials were stopped.
    TrialResult trials;
};

/// Seven battles between two nations in one climate, of which three to five are fought. Any mission that is wished for
/// is that of the four attacks. The roster's strengths are changed until `normal` against itself is near even.
/// `onProgress` is as for `design::balancedSurprise`, and with none there are no trials.
MadeUpCampaign makeUpCampaign(const ai::generator::Wishes& wishes, std::uint64_t seed,
                              const std::function<bool(double)>& onProgress);

} // namespace sandtable::campaign
