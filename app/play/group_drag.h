#pragma once

#include "game/group_planner.h"
#include "play/latest_job.h"

namespace sandtable {

/// A group's move while it is being dragged out. The formation follows the pointer at once, and what each unit can
/// really do follows from another thread.
class GroupDrag : public QObject {
    Q_OBJECT

public:
    Verdict begin(const View& view, const std::vector<UnitId>& units);
    void drop();
    bool active() const { return m_planner != nullptr; }
    bool turned() const { return m_degrees != 0; }

    void aim(Point shift);
    void turn(double degrees);

    /// The formation at the pointer, in the order in which its units were given.
    std::vector<Tray> places() const {
        return active() ? m_planner->placesAfter(m_shift, m_degrees) : std::vector<Tray>();
    }
    /// It may be a step behind the pointer.
    const std::vector<MemberPlan>& plans() const { return m_plans; }
    std::vector<MemberPlan> finalPlans() const { return m_planner->aim(m_shift, m_degrees); }
    int ordersNeeded() const { return active() ? m_planner->ordersNeeded() : 0; }

signals:
    void aimed();
    void planned();

private:
    std::shared_ptr<const GroupPlanner> m_planner;
    Point m_shift;
    double m_degrees = 0;
    std::vector<MemberPlan> m_plans;
    LatestJob m_job;
};

} // namespace sandtable
