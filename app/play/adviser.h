#pragma once

#include "play/orders.h"

namespace sandtable {

/// "Suggest a move": what the hard computer player would do in the person's place, and why.
class Adviser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    Q_PROPERTY(QString advice MEMBER m_advice NOTIFY changed)
    Q_PROPERTY(QString reason MEMBER m_reason NOTIFY changed)

public:
    Adviser(Session& session, Orders& orders);

    Q_INVOKABLE void ask();
    Q_INVOKABLE void follow();
    Q_INVOKABLE void dismiss();

signals:
    void changed();

private:
    void show(const ai::Choice& choice);
    void clear();

    Session& m_session;
    Orders& m_orders;
    /// Counts changes to the game, so that advice which comes too late is dropped.
    int m_moment = 0;
    std::optional<Command> m_command;
    QString m_advice;
    QString m_reason;
};

} // namespace sandtable
