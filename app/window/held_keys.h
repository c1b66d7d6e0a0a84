#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// A window's event filter, which tells a key that is held down from one that is pressed again. Enter or Space, held,
/// presses one button, and not those that then take its place.
class HeldKeys : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// Whether the latest press was only a repeat.
    Q_INVOKABLE bool repeating() const { return m_repeating; }

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    bool m_repeating = false;
    /// The last key to be let go, and when.
    std::pair<int, quint64> m_release;
};

} // namespace sandtable
