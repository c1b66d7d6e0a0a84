#pragma once

#include "play/planned_order.h"

#include <QPointF>

namespace sandtable {

/// Giving orders with no pointer: the arrows steer the tray, and a key goes round its targets.
class KeyboardOrders : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")

public:
    KeyboardOrders(Session& session, const UnitSelection& selection, PlannedOrder& order)
        : m_session(session), m_selection(selection), m_order(order) {}

    /// Takes the selected tray so many inches further. False if there is none to take.
    Q_INVOKABLE bool steer(double east, double south);
    /// Shows the selected unit's next attack, for Enter to make.
    Q_INVOKABLE void nextTarget();

signals:
    void steered(QPointF inches);

private:
    using Mode = PlannedOrder::Mode;

    Session& m_session;
    const UnitSelection& m_selection;
    PlannedOrder& m_order;
};

} // namespace sandtable
