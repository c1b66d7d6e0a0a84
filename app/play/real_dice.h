#pragma once

#include "play/session.h"

namespace sandtable {

/// Dice and cards that come from a real table: what is asked for, and the faces that have been typed so far.
class RealDice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    Q_PROPERTY(bool on READ on WRITE setOn NOTIFY changed)
    Q_PROPERTY(bool awaited READ awaited NOTIFY changed)
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
    Q_PROPERTY(QString scoresOn READ scoresOn NOTIFY changed)
    Q_PROPERTY(int wanted READ wanted NOTIFY changed)
    Q_PROPERTY(QList<int> faces READ faces NOTIFY facesChanged)

public:
    explicit RealDice(Session& session);

    bool on() const;
    void setOn(bool on);
    /// Whether the game waits to be told a roll or a card.
    bool awaited() const;
    QString prompt() const;
    /// "4 or 6", for a unit's roll.
    QString scoresOn() const;
    /// How many dice; none for a card.
    int wanted() const;
    const QList<int>& faces() const { return m_faces; }

    Q_INVOKABLE void addFace(int face);
    Q_INVOKABLE void takeBackFace();
    Q_INVOKABLE void giveFaces();
    Q_INVOKABLE void giveCard(int side);
    /// Makes this one roll, or turns this one card, although the rest are real.
    Q_INVOKABLE void rollForMe();

signals:
    void changed();
    void facesChanged();

private:
    void give(const Input& input);

    Session& m_session;
    QList<int> m_faces;
};

} // namespace sandtable
