#pragma once

#include "game/planner.h"
#include "play/group_drag.h"
#include "play/unit_selection.h"

namespace sandtable {

/// The selected unit's order, or its group's, while it is only half given: where it can go, and where it would. Esc
/// abandons it.
class PlannedOrder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    Q_PROPERTY(bool planning READ planning NOTIFY aimChanged)

public:
    enum class Mode : std::uint8_t {
        Idle,
        /// The button is down on a tray that has not yet been dragged.
        Held,
        Dragging,
        /// The tray follows the pointer with the button up, until a click.
        Plotting,
        /// The tray is being turned where it stands.
        Turning,
        /// A suggested command is on show.
        Previewing
    };

    PlannedOrder(Session& session, UnitSelection& selection);

    Mode mode() const { return m_mode; }
    const std::optional<Planner>& planner() const { return m_planner; }
    const std::optional<Plan>& plan() const { return m_plan; }
    bool planning() const { return m_plan.has_value(); }
    /// It stands in for the planner and the plan when several units are selected.
    const GroupDrag& group() const { return m_group; }
    /// A move or a placing has been begun, for one unit or a group.
    bool inHand() const { return m_planner || m_group.active(); }
    /// Where the tray was last aimed.
    Point aimedAt() const { return m_aimedAt; }
    const Command& previewed() const { return m_previewed; }
    /// How the unit would look at the end of the plan.
    Look plannedLook() const;
    Path waypoints() const { return m_planner ? m_planner->waypoints() : Path(); }
    const ReachArea& reach() const { return m_reach; }
    /// What the selected unit could do, from where it stands or from the end of the plan.
    const std::vector<Action>& targets() const;
    /// The actions whose odds are shown.
    const std::vector<Action>& weighed() const { return m_weighed; }

    /// The button has gone down on the selected tray.
    void hold() { m_mode = Mode::Held; }
    /// It has come up again with no drag.
    void letGo();
    /// Goes on with the plan in this mode, or begins one for what dragging the tray means. False if that is refused.
    bool planIn(Mode mode);
    /// Begins a plan for an action that needs a place.
    void planPlaceFor(const Action& action);
    void aim(Point at, bool snapping);
    /// Shows the odds of these actions.
    void weigh(std::vector<Action> actions);
    /// Shows what a command would do, without giving it. Enter gives it.
    void preview(const Command& command);
    Q_INVOKABLE void turn(double degrees);
    Q_INVOKABLE void addWaypoint();
    /// Carries out the plan on show.
    Q_INVOKABLE void confirm();
    /// Drops the plan or, with none, the selection.
    Q_INVOKABLE void cancel();
    void drop();

signals:
    void dropped();
    void reachChanged();
    void aimChanged();
    void previewEnded();

private:
    const View& view() const { return m_session.view(); }
    bool reachMatters() const;
    Command usualCommand() const;
    ReachArea prepareReach();
    bool beginPlanner(const Command& command);
    bool beginGroup();
    void confirmGroup();
    void showReach(ReachArea area);

    Session& m_session;
    UnitSelection& m_selection;
    Mode m_mode = Mode::Idle;
    std::optional<Planner> m_planner;
    /// For the usual command. It is made with the reach that is shown, so that a drag need not work that out again.
    std::optional<Planner> m_ready;
    std::optional<Plan> m_plan;
    GroupDrag m_group;
    Point m_aimedAt;
    bool m_snapping = true;
    Command m_previewed;
    ReachArea m_reach;
    std::vector<Action> m_weighed;
};

} // namespace sandtable
