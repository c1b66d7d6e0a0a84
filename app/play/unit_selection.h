#pragma once

#include "play/session.h"

namespace sandtable {

/// The unit whose tray is at or very near a point.
UnitId unitAt(const Situation& now, Point at);

/// The unit that the player has picked out, any that are to share its order, and what it could attack.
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
    /// What it could do from where it stands.
    const std::vector<Action>& targets() const { return m_targets; }
    /// Whether whoever is at the screen may command it now.
    bool commandable() const;
    bool umpiring() const { return m_umpiring; }

    Q_INVOKABLE void select(int unit);
    /// The next of the side's units that can still act.
    Q_INVOKABLE void selectNext();
    /// The next unit of either side, whatever it can do.
    Q_INVOKABLE void selectAny();
    void setGroup(std::vector<UnitId> group);
    /// False if the two cannot share an order.
    bool toggleInGroup(UnitId unit);
    /// V4: any tray can then be dragged anywhere.
    void setUmpiring(bool on);

signals:
    /// A unit, or none, has been selected afresh. `changed` follows.
    void selected();
    void changed();

private:
    const View& view() const { return m_session.view(); }
    void selectNextThat(const std::function<bool(UnitId)>& suits);
    void followGame();

    Session& m_session;
    UnitId m_unit = noUnit;
    std::vector<UnitId> m_group;
    std::vector<Action> m_targets;
    /// Whose go it was at the last change, since a new go drops the selection.
    Side m_activeSide = Side::Red;
    bool m_umpiring = false;
};

} // namespace sandtable
