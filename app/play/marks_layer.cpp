#include "play/marks_layer.h"

#include "paint/overlay_painter.h"
#include "paint/picture.h"

namespace sandtable {

void MarksLayer::componentComplete() {
    PaintedLayer::componentComplete();
    const auto repaint = [this] { polish(); };
    connect(m_play->instruments(), &Instruments::surveyed, this, repaint);
    if (m_overTrays) {
        connect(m_play->order(), &PlannedOrder::aimChanged, this, repaint);
        connect(m_play->instruments(), &Instruments::measured, this, repaint);
    } else {
        connect(m_play->order(), &PlannedOrder::reachChanged, this, repaint);
    }
}

void MarksLayer::paint(QPainter& painter) const {
    const Situation now = m_play->session()->view().situation();
    const PlannedOrder& order = *m_play->order();
    const UnitId selected = m_play->selection()->unit();
    const Instruments& instruments = *m_play->instruments();
    painter.setRenderHint(QPainter::Antialiasing);
    OverlayPainter overlays(painter, now, m_play->camera()->view(), boundingRect());
    if (!m_overTrays) {
        overlays.paintSight(instruments.sightSurvey());
        overlays.paintThreats(instruments.threatSurvey());
        overlays.paintReach(order.reach(), selected != noUnit && now.side(selected) != now.state().active);
        overlays.paintMarks(m_play->session()->view().rules().marks(now.state()));
        paintScenarioMarks(painter, now, m_play->camera()->view());
        return;
    }
    overlays.keepOff(m_play->tagBoxes());
    overlays.paintSeen(instruments.seen());
    // The line of fire goes under the labels, which it would otherwise strike through.
    if (!order.weighed().empty()) {
        overlays.paintLineOf(order.weighed().front(), order.planning());
    }
    overlays.paintTargets(order.targets(), order.planning());
    if (const std::optional<Plan>& plan = order.plan()) {
        overlays.paintPlan(*plan, order.plannedLook(), now.side(selected), order.waypoints());
    }
    if (const std::optional<Instruments::Measurement>& ruler = instruments.measurement()) {
        overlays.paintRuler(ruler->line, ruler->length, ruler->note);
    }
}

} // namespace sandtable
