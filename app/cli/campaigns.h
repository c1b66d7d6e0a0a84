#pragma once

#include "campaign/saved_campaign.h"
#include "cli/commands.h"

/// What the commands do with a campaign.
namespace sandtable::cli {

/// False for a file that cannot be read at all.
bool holdsACampaign(const std::string& file);
/// Under the changes, or with a complaint.
std::optional<campaign::OpenedCampaign> openCampaignOrComplain(const std::string& file,
                                                               const RuleChanges& changes = {});

int playCampaign(const PlayOptions& options);
/// `onProgress` is as for `ai::playMatch`. Gives what to print.
std::string simulateCampaign(const campaign::Progress& start, const ai::MatchOptions& match, bool json,
                             const std::function<bool(int)>& onProgress);

} // namespace sandtable::cli
