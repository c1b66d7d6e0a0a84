#include "window/held_keys.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace sandtable {

bool HeldKeys::eventFilter(QObject* /*window*/, QEvent* event) {
    // Qt offers each press as a ShortcutOverride, before any shortcut has it.
    const QEvent::Type type = event->type();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const std::pair stroke(key->key(), key->timestamp());
    // X11 repeats by a release and a press at one instant. Qt marks them only if it has both before it takes the first,
    // which on a busy computer it often has not.
    m_repeating = key->isAutoRepeat() || (type != QEvent::KeyRelease && stroke == m_release);
    if (type == QEvent::KeyRelease) {
        m_release = stroke;
    }
    const QObject* focus = QGuiApplication::focusObject();
    const bool inProse = focus != nullptr && focus->inherits("QQuickTextEdit");
    const bool inLine = focus != nullptr && focus->inherits("QQuickTextInput");
    const bool presses =
        key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter || (key->key() == Qt::Key_Space && !inLine);
    return type != QEvent::ShortcutOverride && m_repeating && presses && !inProse;
}

} // namespace sandtable
