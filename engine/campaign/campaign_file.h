#pragma once

#include "campaign/campaign.h"
#include "io/json_text.h"

#include <filesystem>

namespace sandtable::campaign {

inline constexpr std::string_view campaignFormat = "sandtable-campaign";
inline constexpr int campaignVersion = 1;

/// As much of a campaign as could be read. It may have no battles, or lack some of its arrows.
struct CampaignLayout {
    std::shared_ptr<const Campaign> campaign;
    /// The file in the usual spelling.
    std::shared_ptr<const Json> json;
    Problems problems;
    Problems warnings;
};

/// Fails only if it is no campaign, or has a scenario that cannot be played. Any of the `earlier` campaign's scenarios
/// that are unchanged are not read again. One that has begun is `vetted`, as a saved game's scenario is.
Read<CampaignLayout> layOutCampaign(const Json& json, const Campaign* earlier = nullptr, bool vetted = false);
/// The same, but it fails at any problem.
Read<CampaignLayout> readCampaign(const Json& json, bool vetted = false);
/// With each scenario as `change` gives it back.
Read<CampaignLayout> withEachScenario(const Campaign& campaign, const std::function<Read<Json>(const Json&)>& change);

/// With one unit, feature or arrow a line.
std::string campaignFileText(const Json& campaign);
/// Refuses one that is past the limits on a file.
Read<void> writeCampaign(const std::filesystem::path& path, const Json& campaign);

} // namespace sandtable::campaign
