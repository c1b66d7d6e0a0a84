#pragma once

#include "game/go_marks.h"
#include "play/replayer.h"

#include <set>

namespace sandtable {

/// What has happened since whoever is at the screen last played, to be drawn on the table until they act.
class LastGoModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    Q_PROPERTY(sandtable::SideRow enemy MEMBER m_enemy NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(bool replayable READ replayable NOTIFY changed)

public:
    LastGoModel(Session& session, Replayer& replayer);

    const GoMarks& marks() const { return m_marks; }
    bool replayable() const { return m_replayable; }

    /// Acts it out again, and comes back to the game.
    Q_INVOKABLE void replay();
    /// Clears the table of it, as for a photograph. It can still be replayed.
    Q_INVOKABLE void dismiss();

signals:
    void changed();

private:
    void chooseReader();
    void noteAsking();
    void update();

    Session& m_session;
    Replayer& m_replayer;
    Side m_reader = Side::Red;
    /// For each side, how long its story was whenever a person was asked to play for it since the game was opened.
    PerSide<std::set<std::size_t>> m_askedAt;
    /// How many of the story's events it covers.
    std::size_t m_events = 0;
    GoMarks m_marks;
    SideRow m_enemy;
    QString m_title;
    QString m_summary;
    bool m_replayable = false;
};

} // namespace sandtable
