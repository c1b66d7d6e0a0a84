#pragma once

#include "paint/strength_chart.h"
#include "play/session.h"

#include <QQuickPaintedItem>

namespace sandtable {

/// Looks back over the game in hand, which waits meanwhile.
class Replayer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(int moment MEMBER m_moment WRITE goTo NOTIFY changed)
    Q_PROPERTY(int last READ last NOTIFY changed)
    Q_PROPERTY(QList<int> turnEnds MEMBER m_turnEnds NOTIFY began)
    Q_PROPERTY(int turn READ turn NOTIFY changed)
    Q_PROPERTY(bool running MEMBER m_running WRITE setRunning NOTIFY changed)
    Q_PROPERTY(int viewer READ viewer WRITE setViewer NOTIFY changed)
    Q_PROPERTY(bool mayChooseViewer READ mayChooseViewer NOTIFY began)
    Q_PROPERTY(QVariantList luck MEMBER m_luck NOTIFY changed)
    Q_PROPERTY(QString note READ note WRITE setNote NOTIFY changed)

public:
    explicit Replayer(Session& session);

    bool active() const { return m_replay.has_value(); }
    int last() const { return m_replay ? m_replay->last() : 0; }
    /// The turn that the moment belongs to. A turn's last moment is its own, although the next has then begun.
    int turn() const;
    /// A side, or -1 for the whole truth.
    int viewer() const { return m_viewer ? static_cast<int>(*m_viewer) : -1; }
    bool mayChooseViewer() const;
    const Strengths& strengths() const { return m_strengths; }
    QString note() const;

    void goTo(int moment);
    void setRunning(bool running);
    void setViewer(int side);
    void setNote(const QString& note);

    Q_INVOKABLE void open();
    Q_INVOKABLE void close();
    /// To the end of the next turn, or with -1 of the one before.
    Q_INVOKABLE void stepTurn(int direction);
    /// Begins a new game from the moment on show.
    Q_INVOKABLE void branch();

signals:
    void began();
    void changed();

private:
    void show(const Events& news);
    void drop();

    Session& m_session;
    std::optional<Replay> m_replay;
    QList<int> m_turnEnds;
    int m_moment = 0;
    std::optional<Side> m_viewer;
    Strengths m_strengths;
    QVariantList m_luck;
    bool m_running = false;
    QTimer m_ticks;
};

class StrengthChart : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Replayer* replayer MEMBER m_replayer NOTIFY replayerChanged REQUIRED)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    void paint(QPainter* painter) override;

signals:
    void replayerChanged();

protected:
    void componentComplete() override;

private:
    Replayer* m_replayer = nullptr;
};

} // namespace sandtable
