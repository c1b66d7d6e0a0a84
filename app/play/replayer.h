#pragma once

#include "paint/strength_chart.h"
#include "play/session.h"

#include <QTimer>

namespace sandtable {

/// How one kind of roll has fallen.
struct LuckLineRow {
    Q_GADGET
    QML_VALUE_TYPE(luckLineRow)
    Q_PROPERTY(QString what MEMBER what CONSTANT)
    Q_PROPERTY(QString figures MEMBER figures CONSTANT)

public:
    QString what;
    QString figures;

    bool operator==(const LuckLineRow&) const = default;
};

/// One side's luck so far.
struct LuckRow {
    Q_GADGET
    QML_VALUE_TYPE(luckRow)
    Q_PROPERTY(sandtable::SideRow side MEMBER side CONSTANT)
    Q_PROPERTY(QString verdict MEMBER verdict CONSTANT)
    Q_PROPERTY(QList<sandtable::LuckLineRow> lines MEMBER lines CONSTANT)

public:
    SideRow side;
    QString verdict;
    QList<LuckLineRow> lines;

    bool operator==(const LuckRow&) const = default;
};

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
    Q_PROPERTY(bool running READ running WRITE setRunning NOTIFY changed)
    Q_PROPERTY(int viewer READ viewer WRITE setViewer NOTIFY changed)
    Q_PROPERTY(bool mayChooseViewer READ mayChooseViewer NOTIFY began)
    Q_PROPERTY(QList<sandtable::LuckRow> luck MEMBER m_luck NOTIFY changed)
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
    bool running() const { return m_ticks.isActive(); }
    const Scenario& scenario() const { return m_session.view().scenario(); }
    const Strengths& strengths() const { return m_strengths; }
    QString note() const;
    // While it is active.
    const Replay& replay() const { return m_replay.value(); }
    std::size_t inputsOnShow() const { return replay().inputsBy(m_moment); }

    void goTo(int moment);
    void setRunning(bool running);
    /// Runs from one moment, and stops at the other.
    void run(int from, int to);
    void setViewer(int side);
    void setNote(const QString& note);

    Q_INVOKABLE void open();
    /// Acts out the latest of the events that the viewer knows of, and then closes unless the player has taken over.
    void recall(std::size_t events);
    bool recalling() const { return m_recalling; }
    Q_INVOKABLE void close();
    /// To the end of the next turn, or with -1 of the one before.
    Q_INVOKABLE void stepTurn(int direction);
    /// Begins a new game from the moment on show.
    Q_INVOKABLE void branch();
    /// The same from after so many inputs, with any such side given to a person. `then` follows once it has begun.
    void branchAfter(std::size_t inputs, std::optional<Side> person, const std::function<void()>& then);

signals:
    void began();
    /// At the player's wish, and not to recall a go.
    void opened();
    void changed();

private:
    void load();
    void tick();
    void show(const Events& news);
    void drop();

    Session& m_session;
    std::optional<Replay> m_replay;
    QList<int> m_turnEnds;
    int m_moment = 0;
    int m_stopsAt = 0;
    std::optional<Side> m_viewer;
    Strengths m_strengths;
    QList<LuckRow> m_luck;
    QTimer m_ticks;
    bool m_recalling = false;
};

} // namespace sandtable
