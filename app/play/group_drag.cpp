#include "play/group_drag.h"

namespace sandtable {

Verdict GroupDrag::begin(const View& view, const std::vector<UnitId>& units) {
    drop();
    auto planner = std::make_shared<const GroupPlanner>(view, units);
    return planner->check().map([&] { m_planner = planner; });
}

void GroupDrag::drop() {
    m_job.cancel();
    m_plans.clear();
    m_shift = {};
    m_degrees = 0;
    if (std::exchange(m_planner, nullptr)) {
        emit aimed();
    }
}

void GroupDrag::aim(Point shift) {
    m_shift = shift;
    m_job.request([planner = m_planner, shift, degrees = m_degrees] { return planner->aim(shift, degrees); },
                  [this](const std::vector<MemberPlan>& plans) {
                      m_plans = plans;
                      emit planned();
                  });
    emit aimed();
}

void GroupDrag::turn(double degrees) {
    m_degrees = wrappedFacing(m_degrees + degrees);
    aim(m_shift);
}

} // namespace sandtable
