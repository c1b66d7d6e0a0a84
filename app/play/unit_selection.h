#pragma once

#include "play/session.h"

namespace sandtable {

/// The unit whose tray is at or very near a point.
UnitId unitAt(const Situation& now, Point at);

/// The unit that the player has picked out, any that are to share its orders, and what they could attack.
class UnitSelection : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    Q_PROPERTY(int unit READ unit NOTIFY changed)
    Q_PROPERTY(QList<int> group READ groupAsList NOTIFY changed)
    Q_PROPERTY(bool umpiring READ umpiring WRITE setUmpiring NOTIFY changed)

public:
    explicit UnitSelection(Session& session);

    UnitId unit() const { return m_unit; }
    /// The selected unit, and any that are to share its order.
    const std::vector<UnitId>& group() const { return m_group; }
    QList<int> groupAsList() const { return {m_group.begin(), m_group.end()}; }
    /// What they could do from where they stand.
    const std::vector<Action>& targets() const { return m_targets; }
    /// Whether whoever is at the screen may command it now.
    bool commandable() const;
    bool umpiring() const { return m_umpiring; }

    Q_INVOKABLE void select(int unit);
    /// The next of the side's units that can still act.
    Q_INVOKABLE void selectNext();
    /// The next unit of either side, whatever it can do.
    Q_INVOKABLE void selectAny();
    /// The first is the selected unit.
    void setGroup(std::vector<UnitId> group);
    bool isGroup() const { return m_group.size() > 1; }
    bool holds(UnitId unit) const { return std::ranges::count(m_group, unit) > 0; }
    /// False if the two cannot share an order.
    bool toggleInGroup(UnitId unit);
    /// Whether a person has units in this game that a box could select.
    bool mayBox() const;
    void stretchBox(Point from, Point to);
    const std::optional<Box>& box() const { return m_box; }
    /// Those that it touches, and that can be given orders.
    std::vector<UnitId> unitsInBox() const;
    void selectBox();
    void dropBox();
    /// All that a box round the whole table would select.
    Q_INVOKABLE void selectAll();

    /// V4: any tray can then be dragged anywhere.
    void setUmpiring(bool on);

signals:
    /// A unit, or none, has been selected afresh. `changed` follows.
    void selected();
    void changed();
    void boxChanged();

private:
    const View& view() const { return m_session.view(); }
    void selectNextThat(const std::function<bool(UnitId)>& suits);
    void followGame();
    bool mayJoinGroup(UnitId unit) const;
    std::vector<Action> targetsOfGroup() const;

    Session& m_session;
    UnitId m_unit = noUnit;
    std::vector<UnitId> m_group;
    std::vector<Action> m_targets;
    std::optional<Box> m_box;
    /// Whose go it was at the last change, since a new go drops the selection.
    Side m_activeSide = Side::Red;
    bool m_umpiring = false;
};

} // namespace sandtable
