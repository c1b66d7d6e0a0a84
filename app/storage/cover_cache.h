#pragma once

#include <QImage>

namespace sandtable {

struct CoverOrder {
    /// The scenario's.
    QString file;
    bool modelled = true;
    /// They are left out anyway if the scenario has fog.
    bool armies = true;
    int width = 0;
};

/// A scenario's cover, which is painted once and then kept on disk, if it can be. Null if the file is no scenario. It
/// is too slow for the window's thread.
QImage coverFor(const CoverOrder& order);

} // namespace sandtable
