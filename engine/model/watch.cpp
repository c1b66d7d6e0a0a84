#include "model/watch.h"

namespace sandtable {

const Watch& Watch::over(const Situation& now) {
    thread_local Watch watch;
    watch.update(now);
    return watch;
}

void Watch::update(const Situation& now) {
    if (m_space != now.space().serial() || m_spotting != now.spotting() || m_smoke != now.state().smoke ||
        m_lookouts.size() != now.state().units.size()) {
        m_space = now.space().serial();
        m_spotting = now.spotting();
        m_smoke = now.state().smoke;
        m_lookouts.assign(now.state().units.size(), {});
    }
    std::vector<std::pair<UnitId, Pose>> changed;
    for (const UnitId id : now.unitIds()) {
        const UnitState& unit = now.unit(id);
        const Pose pose = now.onTable(id) && !unit.deeds.placing
                              ? Pose{true,        unit.condition.column, now.side(id),      unit.at,
                                     unit.facing, now.type(id).frontage, now.type(id).depth}
                              : Pose{};
        if (pose != m_lookouts[id].pose) {
            blind(id);
            changed.emplace_back(id, pose);
        }
    }
    for (const auto& [id, pose] : changed) {
        if (pose.looksOut) {
            m_lookouts[id].pose = pose;
            lookFrom(now, id);
        }
    }
}

void Watch::blind(UnitId id) {
    for (const UnitId enemy : m_lookouts[id].sees) {
        std::erase(m_lookouts[enemy].sees, id);
    }
    m_lookouts[id].sees.clear();
    m_lookouts[id].pose = {};
}

void Watch::lookFrom(const Situation& now, UnitId id) {
    Lookout& own = m_lookouts[id];
    own.stance = now.stance(id);
    const bool red = own.pose.side == Side::Red;
    for (const UnitId enemy : now.unitIds()) {
        Lookout& other = m_lookouts[enemy];
        if (other.pose.looksOut && other.pose.side != own.pose.side &&
            mayBeInSight(now, own.stance.tray, other.stance.tray) &&
            now.sight((red ? own : other).stance, (red ? other : own).stance).visible()) {
            own.sees.push_back(enemy);
            other.sees.push_back(id);
        }
    }
}

} // namespace sandtable
