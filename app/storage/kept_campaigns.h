#pragma once

#include "campaign/saved_campaign.h"

#include <QFileInfoList>
#include <QLockFile>

namespace sandtable {

/// Keeps one campaign as it is played, in one file, which is locked while a window has it. None is ever thrown away.
class KeptCampaign {
public:
    /// The latest first.
    static QFileInfoList all();

    /// Goes on in this file if it is one of those, and otherwise in a new one. False if another window has it.
    bool adopt(const QFileInfo& file);
    const QString& file() const { return m_file; }
    Read<void> keep(const campaign::Progress& progress);

private:
    QString m_file;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace sandtable
