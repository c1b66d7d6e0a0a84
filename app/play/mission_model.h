#pragma once

#include "play/session.h"

namespace sandtable {

/// One way in which a side can win or score, and how near it is.
struct GoalRow {
    Q_GADGET
    QML_VALUE_TYPE(goalRow)
    Q_PROPERTY(QString prize MEMBER prize CONSTANT)
    Q_PROPERTY(QString progress MEMBER progress CONSTANT)
    Q_PROPERTY(QString sentence MEMBER sentence CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(double share MEMBER share CONSTANT)

public:
    /// "Red to win".
    QString prize;
    QString progress;
    /// The whole event.
    QString sentence;
    QColor colour;
    double share = 0;

    bool operator==(const GoalRow&) const = default;
};

/// The mission as whoever is at the screen may know it, and the sealed orders of the side to play.
class MissionModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    /// The scenario has events that can be told of.
    Q_PROPERTY(bool active MEMBER m_active NOTIFY changed)
    Q_PROPERTY(QList<sandtable::GoalRow> goals MEMBER m_goals NOTIFY changed)
    Q_PROPERTY(QString timeLeft MEMBER m_timeLeft NOTIFY changed)
    /// The side whose secret orders can be opened. Its name is empty if there are none.
    Q_PROPERTY(sandtable::SideRow sealedFor MEMBER m_sealedFor NOTIFY changed)
    /// Two people share the screen with no cover between them, so one must look away.
    Q_PROPERTY(bool overlooked MEMBER m_overlooked NOTIFY changed)
    /// They have never been opened, or a message has come since.
    Q_PROPERTY(bool unread MEMBER m_unread NOTIFY changed)

public:
    explicit MissionModel(Session& session);

    /// The secret events, how near each is, and the messages that they have brought.
    Q_INVOKABLE QString openSealedOrders();

signals:
    void changed();

private:
    void refresh();
    std::optional<Side> sealedSide() const;
    QStringList secretMessagesTo(Side side) const;

    Session& m_session;
    bool m_active = false;
    QList<GoalRow> m_goals;
    QString m_timeLeft;
    SideRow m_sealedFor;
    bool m_overlooked = false;
    bool m_unread = false;
    /// How many messages each side had when it last opened its orders.
    PerSide<std::optional<qsizetype>> m_read;
};

} // namespace sandtable
