#pragma once

#include <QObject>

namespace sandtable {

/// A window's event filter. Enter or Space, held down, presses one button, and not those that then take its place.
/// Shortcuts never come this way: `Hotkey.qml` sees to them.
class HeldKeys : public QObject {
protected:
    bool eventFilter(QObject* window, QEvent* event) override;
};

} // namespace sandtable
