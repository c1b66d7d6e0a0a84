#pragma once

#include "play/planned_order.h"

namespace sandtable {

/// "Suggest a move": what the hard computer player would do in the person's place, and why.
class Adviser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    Q_PROPERTY(QString advice MEMBER m_advice NOTIFY changed)
    Q_PROPERTY(QString reason MEMBER m_reason NOTIFY changed)

public:
    Adviser(Session& session, const UnitSelection& selection, PlannedOrder& order);

    /// Offers the person this command.
    void show(const ai::Choice& choice);
    Q_INVOKABLE void ask();
    Q_INVOKABLE void follow();
    Q_INVOKABLE void dismiss();

signals:
    void changed();
    /// The place that the advice is about, which should be in view.
    void pointedAt(QPointF inches);

private:
    void clear();

    Session& m_session;
    const UnitSelection& m_selection;
    PlannedOrder& m_order;
    /// Counts changes to the game, so that advice which comes too late is dropped.
    int m_moment = 0;
    std::optional<Command> m_command;
    QString m_advice;
    QString m_reason;
};

} // namespace sandtable
