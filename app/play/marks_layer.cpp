#include "play/marks_layer.h"

#include "paint/arc_painter.h"
#include "paint/go_painter.h"
#include "paint/overlay_painter.h"
#include "paint/picture.h"
#include "paint/smoke_aim.h"
#include "paint/unit_picture.h"

namespace sandtable {

void MarksLayer::componentComplete() {
    PlayLayer::componentComplete();
    if (m_overTrays) {
        connect(play()->order(), &PlannedOrder::aimChanged, this, &MarksLayer::followPlan);
        connect(play()->instruments(), &Instruments::measured, this, &MarksLayer::repaint);
        connect(play()->labels(), &LabelPlaces::changed, this, &MarksLayer::repaint);
    } else {
        connect(play()->order(), &PlannedOrder::reachChanged, this, &MarksLayer::repaint);
        connect(play()->lastGo(), &LastGoModel::changed, this, &MarksLayer::repaint);
        connect(play()->spotlight(), &Spotlight::changed, this, &MarksLayer::repaint);
        connect(play()->debriefer(), &Debriefer::shownChanged, this, &MarksLayer::repaint);
    }
    connect(play()->instruments(), &Instruments::surveyed, this, &MarksLayer::repaint);
}

void MarksLayer::followPlan() {
    const PlannedOrder& order = *play()->order();
    studio::setTrayInHand(order.planning());
    if (!order.planning() || order.plan()->command.verb == Verb::Smoke) {
        m_ghost.drop();
    } else if (!m_ghost.awaited()) {
        const Situation now = play()->session()->view().situation();
        const UnitId unit = play()->selection()->unit();
        models::Miniature miniature =
            miniatureOf(now.scenario(), now.side(unit), order.plan()->tray, order.plannedLook());
        miniature.picture = pictureOf(now.scenario().units[unit]);
        m_ghost.want(ghostOrder(std::move(miniature), camera()->settledScale() * camera()->dotsInAPixel(),
                                play()->preferences()->modelled()));
    }
    // A ghost that came a frame late would cost the window a second frame for each step.
    order.planning() ? repaintAtOnce() : repaint();
}

Painting MarksLayer::painting() const { return m_overTrays ? overTrays() : underTrays(); }

Painting MarksLayer::underTrays() const {
    const View& known = play()->session()->view();
    const UnitId selected = play()->selection()->unit();
    return
        [known, view = camera()->view(), viewport = boundingRect(), sight = play()->instruments()->sightSurvey(),
         threats = play()->instruments()->threatSurvey(), reach = play()->order()->reach(),
         marks = play()->labels()->marks(), go = play()->labels()->goMarks(),
         faint = play()->labels()->goMarksAreFaint(), plans = play()->debriefer()->arrowsOnShow(),
         enemys = selected != noUnit && known.situation().side(selected) != known.state().active](QPainter& painter) {
            const Situation now = known.situation();
            const OverlayPainter overlays(painter, now, view, viewport);
            overlays.paintSight(sight);
            overlays.paintThreats(threats);
            paintScenarioMarks(painter, now, view);
            overlays.paintReach(reach, enemys);
            overlays.paintMarks(marks);
            paintPlanArrows(painter, now.scenario(), view, plans);
            painter.setOpacity(faint ? 0.25 : 1);
            paintGoMarks(painter, now, view, go);
        };
}

Painting MarksLayer::overTrays() const {
    const PlannedOrder& order = *play()->order();
    const Instruments& instruments = *play()->instruments();
    const UnitId selected = play()->selection()->unit();
    const bool hasArc = selected != noUnit && play()->session()->view().situation().mechanisms().fireArc < allRound;
    if (!hasArc && !order.planning() && order.weighed().empty() && order.targets().empty() &&
        instruments.seen().empty() && !instruments.measurement()) {
        return {};
    }
    return [known = play()->session()->view(), view = camera()->view(), viewport = boundingRect(),
            labels = play()->labels()->boxesIn(camera()->view()), seen = instruments.seen(),
            ruler = instruments.measurement(), weighed = order.weighed(), targets = order.targets(),
            plan = order.plan(), waypoints = order.waypoints(), ghost = m_ghost.sprite(), selected](QPainter& painter) {
        const Situation now = known.situation();
        OverlayPainter overlays(painter, now, view, viewport);
        overlays.keepOff(labels);
        if (plan) {
            overlays.keepOff(plan->tray);
        }
        const bool smoke = plan && plan->command.verb == Verb::Smoke;
        if (smoke) {
            paintSmokeAim(painter, view, *plan);
        }
        if (selected != noUnit && ((plan && !smoke) || now.onTable(selected))) {
            paintArcOfFire(painter, now, view, selected, plan && !smoke ? plan->tray : now.tray(selected));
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
