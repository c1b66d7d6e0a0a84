#pragma once

#include "play/planned_order.h"

namespace sandtable {

/// Giving orders with the pointer: selecting, dragging, and pointing at targets. Places are in inches.
class PointerOrders : public QObject {
public:
    PointerOrders(Session& session, UnitSelection& selection, PlannedOrder& order);

    /// Returns whether the press is for a unit, rather than for the table under it.
    bool press(Point at, Qt::KeyboardModifiers keys);
    void drag(Point at, Qt::KeyboardModifiers keys);
    void release(Point at, Qt::KeyboardModifiers keys);
    /// Inside the reach this starts a move there, which a second click makes; elsewhere it drops the selection.
    void clickGround(Point at, Qt::KeyboardModifiers keys);
    void hover(std::optional<Point> at, Qt::KeyboardModifiers keys);

private:
    using Mode = PlannedOrder::Mode;

    const View& view() const { return m_session.view(); }
    void aim(Point at, Qt::KeyboardModifiers keys);
    /// What the selected unit might do to another.
    std::vector<Action> actionsOn(UnitId other) const;
    bool attack(UnitId other);

    Session& m_session;
    UnitSelection& m_selection;
    PlannedOrder& m_order;
    UnitId m_hovered = noUnit;
};

} // namespace sandtable
