#pragma once

#include "campaign/progress.h"

namespace sandtable::campaign {

inline constexpr std::string_view savedCampaignFormat = "sandtable-campaign-save";
inline constexpr int savedCampaignVersion = 1;

/// A campaign at its start, or from a save, where it was left.
struct OpenedCampaign {
    Progress progress;
    bool wasSaved = false;
    Problems warnings;
};

/// Whether a file's bytes are JSON that says it is a campaign, or a saved one.
bool isACampaign(std::string_view bytes);
/// Whichever the text is. One that has not begun is given a fresh seed.
Read<OpenedCampaign> readAnyCampaign(std::string_view text);

std::string savedText(const Progress& progress);
/// Refuses one that would be too large to read back, and so keeps the earlier save.
Read<void> saveCampaign(const Progress& progress, const std::filesystem::path& path);

/// What a list of saved campaigns shows.
struct CampaignGlance {
    std::string title;
    int fought = 0;
    bool over = false;
    std::optional<Side> winner;
    Seats seats;
};
/// From the file's first line, which does not prove that it opens.
std::optional<CampaignGlance> glanceAtCampaign(const std::filesystem::path& save);

} // namespace sandtable::campaign
