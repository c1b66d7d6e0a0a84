#pragma once

#include <QQuickItem>
#include <QQuickWindow>

namespace sandtable {

/// How many of the screen's dots one of the item's pixels covers, at the chosen size of text. When that changes, every
/// item is polished.
inline double dotsInAPixelOf(const QQuickItem& item) {
    return item.window()->effectiveDevicePixelRatio() * std::round(item.mapRectToScene({0, 0, 100, 0}).width()) / 100;
}

} // namespace sandtable
