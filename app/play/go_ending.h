#pragma once

#include "play/unit_selection.h"

namespace sandtable {

/// The top bar's main button. It asks before it ends a go in which a unit could still shoot, or gives up cards.
class GoEnding : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    /// "A Coy and Vickers could still shoot." Empty unless it is asking.
    Q_PROPERTY(QString question READ question NOTIFY changed)

public:
    GoEnding(Session& session, UnitSelection& selection);

    QString question() const;

    /// While it is asking, this is the answer yes.
    Q_INVOKABLE void press();
    /// Selects the first unit that could shoot.
    Q_INVOKABLE void showShooter();
    Q_INVOKABLE void dismiss();

signals:
    void changed();
    /// A place that should be in view.
    void pointedAt(QPointF inches);

private:
    Session& m_session;
    UnitSelection& m_selection;
    std::vector<UnitId> m_couldAct;
    /// What those units could still do, with a place for their names.
    QString m_warning;
};

} // namespace sandtable
