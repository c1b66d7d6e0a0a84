#pragma once

#include "model/situation.h"

namespace sandtable {

/// T11: which trays see which. Fog asks after every event, so only those that have changed since are looked at again.
class Watch {
public:
    /// This thread's, brought up to date. It is good until the next call.
    static const Watch& over(const Situation& now);

    /// A unit that is being placed does not, or it could be dragged about to scout.
    bool looksOut(UnitId id) const { return m_lookouts[id].pose.looksOut; }
    /// It must look out.
    const Stance& stance(UnitId id) const { return m_lookouts[id].stance; }
    bool isSeen(UnitId id) const { return !m_lookouts[id].sees.empty(); }

private:
    /// All about a unit that its sight depends on.
    struct Pose {
        bool looksOut = false;
        bool column = false;
        Side side = Side::Red;
        Point at;
        double facing = 0;
        double frontage = 0;
        double depth = 0;

        friend bool operator==(const Pose&, const Pose&) = default;
    };

    struct Lookout {
        Pose pose;
        Stance stance;
        std::vector<UnitId> sees;
    };

    void update(const Situation& now);
    void blind(UnitId id);
    void lookFrom(const Situation& now, UnitId id);

    std::uint64_t m_space = 0;
    double m_spotting = 0;
    std::vector<Smoke> m_smoke;
    std::vector<Lookout> m_lookouts;
};

/// False only if the two are plainly beyond the spotting distance, and do not touch.
inline bool mayBeInSight(const Situation& now, const Tray& a, const Tray& b) {
    const double most = now.spotting() + a.frontage + a.depth + b.frontage + b.depth + 2 * now.space().stride(1);
    return dot(a.centre - b.centre, a.centre - b.centre) <= most * most;
}

} // namespace sandtable
