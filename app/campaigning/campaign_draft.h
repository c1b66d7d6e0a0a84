#pragma once

#include "campaign/campaign_file.h"
#include "storage/known_file.h"

namespace sandtable {

/// A campaign that is being designed, with all that it has been. Each change is written to its file at once, so there
/// is never anything to save.
class CampaignDraft {
public:
    /// With no `file`, it gets one in the user's folder at its first change, named for its title.
    CampaignDraft(campaign::CampaignLayout layout, KnownFile file)
        : m_now(std::move(layout)), m_file(std::move(file)) {}

    const campaign::CampaignLayout& now() const { return m_now; }
    const campaign::Campaign& campaign() const { return *m_now.campaign; }
    const QString& file() const { return m_file.path; }

    /// One undo step, unless nothing changes. Refuses what cannot be laid out.
    Read<void> edit(const std::function<void(Json&)>& change);
    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }
    void undo() { travel(m_past, m_future); }
    void redo() { travel(m_future, m_past); }
    /// A file that something else has changed is left alone, and the draft goes to a new one.
    Read<void> keep();
    bool kept() const { return m_kept; }

private:
    void travel(std::vector<campaign::CampaignLayout>& from, std::vector<campaign::CampaignLayout>& to);

    campaign::CampaignLayout m_now;
    std::vector<campaign::CampaignLayout> m_past;
    std::vector<campaign::CampaignLayout> m_future;
    KnownFile m_file;
    /// The title that we named its file for, which then follows the title.
    std::optional<std::string> m_namedFor;
    bool m_kept = true;
};

} // namespace sandtable
