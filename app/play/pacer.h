#pragma once

#include "model/event.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// Gives each thing that happens time to be seen, before the game goes on by itself.
class Pacer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the session")
    Q_PROPERTY(int beat READ beat WRITE setBeat NOTIFY beatChanged)

public:
    Pacer();

    /// Milliseconds between rolls, by which all animation is timed. Zero turns it off.
    int beat() const { return m_beat; }
    void setBeat(int beat);

    void waitBeforeRoll(const Events& news);
    /// Before a computer player goes on, or the screen changes hands.
    void waitBeforePlayer(const Events& news);
    bool waiting() const { return m_wait.isActive(); }
    /// With no `waited`.
    void stopWaiting() { m_wait.stop(); }

    /// False for the second half of a double click, which must not end the other player's go too.
    bool acceptEndOfGo();
    void forgetEndOfGo() { m_sinceEndOfGo.invalidate(); }

signals:
    void beatChanged();
    void waited();

private:
    int m_beat;
    QTimer m_wait;
    QElapsedTimer m_sinceEndOfGo;
};

} // namespace sandtable
