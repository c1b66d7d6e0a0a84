#include "storage/kept_campaigns.h"

#include "storage/save_folders.h"

#include <QUuid>

namespace sandtable {

QFileInfoList KeptCampaign::all() {
    return ownFolder("campaigns").entryInfoList({"*.sandtable"}, QDir::Files, QDir::Time);
}

bool KeptCampaign::adopt(const QFileInfo& file) {
    if (!all().contains(file)) {
        return true;
    }
    m_lock = lockOn(file.filePath() + ".lock");
    m_file = m_lock ? file.filePath() : QString();
    return m_lock != nullptr;
}

Read<void> KeptCampaign::keep(const campaign::Progress& progress) {
    const QDir folder = ownFolder("campaigns");
    folder.mkpath(".");
    if (m_file.isEmpty()) {
        m_file = folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".sandtable");
    }
    if (!m_lock) {
        m_lock = lockOn(m_file + ".lock");
    }
    return saveCampaign(progress, pathOf(m_file));
}

} // namespace sandtable
