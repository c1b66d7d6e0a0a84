#pragma once

#include "game/go_marks.h"
#include "play/camera.h"
#include "play/session.h"

namespace sandtable {

/// What the player is pointing at: a tray, or a line of the log or roster, which lights its units on the table.
class Spotlight : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    Q_PROPERTY(QList<int> units READ units NOTIFY changed)

public:
    Spotlight(Session& session, Camera& camera);

    const QList<int>& units() const { return m_units; }
    /// Of the log's line, or of all that is under its heading.
    const std::optional<GoMarks>& marks() const { return m_marks; }
    UnitId pointed() const { return m_pointed; }

    Q_INVOKABLE void show(const QList<int>& units);
    /// By its row in the log.
    Q_INVOKABLE void showEpisode(int row);
    /// Puts it out, unless another row has been pointed at meanwhile.
    Q_INVOKABLE void leaveEpisode(int row);
    /// Brings what is lit into view.
    Q_INVOKABLE void reveal();
    Q_INVOKABLE void clear();
    void pointAt(UnitId tray);

signals:
    void changed();
    void pointedChanged();

private:
    Session& m_session;
    Camera& m_camera;
    QList<int> m_units;
    int m_row = -1;
    std::optional<GoMarks> m_marks;
    /// In inches.
    QRectF m_site;
    UnitId m_pointed = noUnit;
};

} // namespace sandtable
