#include "window/held_keys.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace sandtable {

bool HeldKeys::eventFilter(QObject* /*window*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const QObject* focus = QGuiApplication::focusObject();
    const bool inProse = focus != nullptr && focus->inherits("QQuickTextEdit");
    const bool inLine = focus != nullptr && focus->inherits("QQuickTextInput");
    const bool presses =
        key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter || (key->key() == Qt::Key_Space && !inLine);
    return key->isAutoRepeat() && presses && !inProse;
}

} // namespace sandtable
