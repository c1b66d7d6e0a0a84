#include "play/marks_layer.h"

#include "paint/go_painter.h"
#include "paint/overlay_painter.h"
#include "paint/picture.h"
#include "paint/unit_picture.h"

namespace sandtable {

void MarksLayer::componentComplete() {
    PaintedLayer::componentComplete();
    connect(m_play->session(), &Session::viewNarrowed, this, &MarksLayer::forget);
    if (m_overTrays) {
        connect(m_play->order(), &PlannedOrder::aimChanged, this, &MarksLayer::followPlan);
        connect(m_play->instruments(), &Instruments::measured, this, &MarksLayer::repaint);
        connect(m_play->labels(), &LabelPlaces::changed, this, &MarksLayer::repaint);
    } else {
        connect(m_play->order(), &PlannedOrder::reachChanged, this, &MarksLayer::repaint);
        connect(m_play->lastGo(), &LastGoModel::changed, this, &MarksLayer::repaint);
        connect(m_play->spotlight(), &Spotlight::changed, this, &MarksLayer::repaint);
    }
    connect(m_play->instruments(), &Instruments::surveyed, this, &MarksLayer::repaint);
}

void MarksLayer::followPlan() {
    const PlannedOrder& order = *m_play->order();
    studio::setTrayInHand(order.planning());
    if (!order.planning()) {
        m_ghost.drop();
    } else if (!m_ghost.awaited()) {
        const Situation now = m_play->session()->view().situation();
        const UnitId unit = m_play->selection()->unit();
        models::Miniature miniature =
            miniatureOf(now.scenario(), now.side(unit), order.plan()->tray, order.plannedLook());
        miniature.picture = pictureOf(now.scenario().units[unit]);
        m_ghost.want(ghostOrder(std::move(miniature), camera()->settledScale() * camera()->dotsInAPixel(),
                                m_play->preferences()->modelled()));
    }
    // A ghost that came a frame late would cost the window a second frame for each step.
    order.planning() ? repaintAtOnce() : repaint();
}

Painting MarksLayer::painting() const { return m_overTrays ? overTrays() : underTrays(); }

Painting MarksLayer::underTrays() const {
    const View& known = m_play->session()->view();
    const UnitId selected = m_play->selection()->unit();
    return
        [known, view = camera()->view(), viewport = boundingRect(), sight = m_play->instruments()->sightSurvey(),
         threats = m_play->instruments()->threatSurvey(), reach = m_play->order()->reach(),
         marks = m_play->labels()->marks(), go = m_play->labels()->goMarks(),
         faint = m_play->labels()->goMarksAreFaint(),
         enemys = selected != noUnit && known.situation().side(selected) != known.state().active](QPainter& painter) {
            const Situation now = known.situation();
            const OverlayPainter overlays(painter, now, view, viewport);
            overlays.paintSight(sight);
            overlays.paintThreats(threats);
            overlays.paintReach(reach, enemys);
            overlays.paintMarks(marks);
            paintScenarioMarks(painter, now, view);
            painter.setOpacity(faint ? 0.25 : 1);
            paintGoMarks(painter, now, view, go);
        };
}

Painting MarksLayer::overTrays() const {
    const PlannedOrder& order = *m_play->order();
    const Instruments& instruments = *m_play->instruments();
    if (!order.planning() && order.weighed().empty() && order.targets().empty() && instruments.seen().empty() &&
        !instruments.measurement()) {
        return {};
    }
    return [known = m_play->session()->view(), view = camera()->view(), viewport = boundingRect(),
            labels = m_play->labels()->boxesIn(camera()->view()), seen = instruments.seen(),
            ruler = instruments.measurement(), weighed = order.weighed(), targets = order.targets(),
            plan = order.plan(), waypoints = order.waypoints(), ghost = m_ghost.sprite()](QPainter& painter) {
        const Situation now = known.situation();
        OverlayPainter overlays(painter, now, view, viewport);
        overlays.keepOff(labels);
        if (plan) {
            overlays.keepOff(plan->tray);
        }
        overlays.paintSeen(seen);
        // The line of fire goes under the labels, which it would otherwise strike through.
        if (!weighed.empty()) {
            overlays.paintLineOf(weighed.front(), plan.has_value());
        }
        overlays.paintTargets(targets, plan.has_value());
        if (plan) {
            overlays.paintPlan(*plan, ghost, waypoints);
        }
        if (ruler) {
            overlays.paintRuler(ruler->line, ruler->length, ruler->note);
        }
    };
}

} // namespace sandtable
