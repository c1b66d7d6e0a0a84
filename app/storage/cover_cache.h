#pragma once

#include <QImage>

namespace sandtable {

struct CoverOrder {
    /// A scenario, a saved game or a campaign.
    QString file;
    bool modelled = true;
    /// They are left out anyway if the scenario has fog.
    bool armies = true;
    int width = 0;
    /// The text of a scenario, in place of a file.
    QString scenario;
};

/// A cover, which is painted once and then kept on disk, if it can be. A saved game's shows how it stands, and a
/// campaign's its first battle. Null if the file is none of those. It is too slow for the window's thread.
QImage coverFor(const CoverOrder& order);

} // namespace sandtable
