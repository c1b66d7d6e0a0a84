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
    /// What one of the selected units might do to another unit.
    std::vector<Action> actionsOn(UnitId unit, UnitId other) const;
    /// What a click on an enemy has the selected units do: shoot if any can, or else charge. Shift has them charge.
    std::vector<Action> attacksOn(UnitId other, Qt::KeyboardModifiers keys) const;
    bool attack(UnitId other, Qt::KeyboardModifiers keys);

    Session& m_session;
    UnitSelection& m_selection;
    PlannedOrder& m_order;
    UnitId m_hovered = noUnit;
    Point m_pressedAt;
};

} // namespace sandtable
