#pragma once

#include "game/planner.h"
#include "play/session.h"

#include <QRectF>

namespace sandtable {

/// The unit whose tray is at or very near a point.
UnitId unitAt(const Situation& now, Point at);

/// Giving orders with the pointer: selecting, dragging, pointing at targets. Esc abandons whatever is half done.
class Orders : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    Q_PROPERTY(int selected READ selected NOTIFY selectionChanged)
    Q_PROPERTY(QList<int> group READ group NOTIFY selectionChanged)
    Q_PROPERTY(QVariant card READ card NOTIFY selectionChanged)
    Q_PROPERTY(QVariantList buttons READ buttons NOTIFY selectionChanged)
    Q_PROPERTY(QVariantList odds READ odds NOTIFY aimChanged)
    Q_PROPERTY(bool umpiring MEMBER m_umpiring WRITE setUmpiring NOTIFY selectionChanged)
    Q_PROPERTY(bool planning READ planning NOTIFY aimChanged)
    Q_PROPERTY(QString hint READ hint NOTIFY aimChanged)

public:
    explicit Orders(Session& session);

    /// Returns whether the press is for a unit, rather than for the table under it.
    bool press(Point at, Qt::KeyboardModifiers keys);
    void drag(Point at, Qt::KeyboardModifiers keys);
    void release(Point at, Qt::KeyboardModifiers keys);
    /// Inside the reach this starts a move there, which a second click makes; elsewhere it drops the selection.
    void clickGround(Point at, Qt::KeyboardModifiers keys);
    void hover(std::optional<Point> at, Qt::KeyboardModifiers keys);

    Q_INVOKABLE void select(int unit);
    /// The next of the side's units that can still act.
    Q_INVOKABLE void selectNext();
    /// The next unit of either side, whatever it can do.
    Q_INVOKABLE void selectAny();
    /// Takes the selected tray so many inches further. False if there is none to take.
    Q_INVOKABLE bool steer(double east, double south);
    /// Shows the selected unit's next attack, for `confirm` to make.
    Q_INVOKABLE void nextTarget();
    /// V4: any tray can then be dragged anywhere.
    void setUmpiring(bool on);
    Q_INVOKABLE void pressButton(int button);
    Q_INVOKABLE void turn(double degrees);
    Q_INVOKABLE void addWaypoint();
    /// Carries out the plan on show.
    Q_INVOKABLE void confirm();
    /// Drops the plan or, with none, the selection.
    Q_INVOKABLE void cancel();

    /// Shows what a command would do, without giving it. Enter gives it.
    void preview(const Command& command);

    int selected() const { return m_selected; }
    /// The selected unit, and any that are to share its order.
    QList<int> group() const { return {m_group.begin(), m_group.end()}; }
    bool planning() const { return m_plan.has_value(); }
    /// How the unit would look at the end of the plan.
    Look plannedLook() const;
    const std::optional<Plan>& plan() const { return m_plan; }
    Path waypoints() const { return m_planner ? m_planner->waypoints() : Path(); }
    const ReachArea& reach() const { return m_reach; }
    /// What the selected unit could do, from where it stands or from the end of the plan.
    const std::vector<Action>& targets() const { return m_plan ? m_plan->prospects : m_targets; }
    /// The actions on the odds card.
    const std::vector<Action>& inView() const { return m_inView; }

    QVariant card() const;
    QVariantList buttons() const;
    QVariantList odds() const;
    /// The part of the table, in inches, that the odds card is about and must not cover.
    QRectF oddsSubject() const;
    QString hint() const;

signals:
    void selectionChanged();
    void reachChanged();
    void aimChanged();
    void previewEnded();
    void steered(double x, double y);

private:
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

    const View& view() const { return m_session.view(); }
    bool commandsSelected() const;
    bool reachMatters() const;
    std::vector<Action> buttonActions() const;
    Command usualCommand() const;
    QString idleHint() const;
    bool beginPlan();
    bool beginPlan(const Command& command);
    void aim(Point at, Qt::KeyboardModifiers keys);
    bool toggleInGroup(UnitId unit);
    bool actOn(UnitId other);
    void dropPlan();
    void showReach(ReachArea area);
    void gameChanged();

    Session& m_session;
    Mode m_mode = Mode::Idle;
    UnitId m_selected = noUnit;
    std::vector<UnitId> m_group;
    UnitId m_hovered = noUnit;
    Side m_active = Side::Red;
    Point m_pointer;
    bool m_snapping = true;
    bool m_umpiring = false;
    std::optional<Planner> m_planner;
    std::optional<Plan> m_plan;
    Command m_previewed;
    ReachArea m_reach;
    std::vector<Action> m_targets;
    std::vector<Action> m_inView;
};

} // namespace sandtable
