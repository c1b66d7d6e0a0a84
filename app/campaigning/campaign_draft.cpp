#include "campaigning/campaign_draft.h"

#include "paint/qt_geometry.h"
#include "storage/save_folders.h"

#include <nlohmann/json.hpp>

namespace sandtable {

Read<void> CampaignDraft::edit(const std::function<void(Json&)>& change) {
    Json json = *m_now.json;
    change(json);
    if (json == *m_now.json) {
        return {};
    }
    return campaign::layOutCampaign(json, m_now.campaign.get()).map([&](campaign::CampaignLayout layout) {
        m_past.push_back(std::exchange(m_now, std::move(layout)));
        m_future.clear();
        m_kept = false;
    });
}

void CampaignDraft::travel(std::vector<campaign::CampaignLayout>& from, std::vector<campaign::CampaignLayout>& to) {
    if (!from.empty()) {
        to.push_back(std::exchange(m_now, from.back()));
        from.pop_back();
        m_kept = false;
    }
}

Read<void> CampaignDraft::keep() {
    if (m_kept) {
        return {};
    }
    const bool ours = !m_file.path.isEmpty() && KnownFile::asItIs(m_file.path).digest == m_file.digest;
    const bool retitled = ours && m_namedFor && m_namedFor != campaign().title;
    QString path = m_file.path;
    if (!ours || retitled) {
        const QDir folder(campaignsFolder());
        folder.mkpath(".");
        path = folder.filePath(unusedName(folder, toQt(campaign().title), ".json") + ".json");
    }
    return campaign::writeCampaign(pathOf(path), *m_now.json).map([&] {
        if (retitled) {
            QFile::remove(m_file.path);
        }
        m_namedFor = path == m_file.path ? m_namedFor : campaign().title;
        m_file = KnownFile::asItIs(path);
        m_kept = true;
    });
}

} // namespace sandtable
