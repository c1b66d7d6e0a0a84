#include "play/panel_room.h"

#include "paint/qt_geometry.h"
#include "paint/tray_boxes.h"

namespace sandtable {

namespace {
constexpr double panelMargin = 8;

constexpr double costOfSubject = 5000;
constexpr double costOfPanel = 1000;
constexpr double costOfOdds = 30;
constexpr double costOfNews = 3;
constexpr double costOfTray = 1;
/// For coming within so many pixels of a tray, where it may be about to move.
constexpr double costOfCrowding = 0.25;
constexpr double elbowRoom = 45;
constexpr double costOfPlaceName = 0.3;
/// For each stretch of so many pixels.
constexpr double costOfLine = 0.3;
constexpr double lineStretch = 30;

/// The cost of being far from where the eye looks for it.
double remoteness(const QRectF& place, const QRectF& room, const QRectF& site) {
    if (site.isEmpty()) {
        return std::abs(place.center().x() - room.center().x()) / 1200 +
               std::min(place.top() - room.top(), room.bottom() - place.bottom()) / 250;
    }
    const QSizeF gap = (place | site).size() - place.size() - site.size();
    return std::hypot(std::max(0.0, gap.width()), std::max(0.0, gap.height())) / 60 +
           QLineF(place.center(), site.center()).length() / 300;
}

/// Where one edge of a panel may go: at even steps through the room, and on either side of its site.
std::vector<double> stopsAlong(double slack, double size, double siteFrom, double siteTo) {
    constexpr int steps = 16;
    constexpr double beside = 22;
    std::vector<double> stops;
    for (int step = 0; step <= steps; ++step) {
        stops.push_back(std::round(panelMargin + step * slack / steps));
    }
    for (const double stop : {siteFrom - size - beside, siteTo + beside}) {
        stops.push_back(std::round(std::clamp(stop, panelMargin, panelMargin + slack)));
    }
    return stops;
}
} // namespace

PanelRoom::PanelRoom(const Situation& now, const QTransform& view, QSizeF viewport)
    : m_now(now), m_view(view), m_viewport(viewport) {
    // The letters of the grid.
    m_avoided.push_back({{0, 0, viewport.width(), 26}, costOfTray});
    for (const UnitId id : now.unitIds()) {
        if (isDrawn(now, id)) {
            const QRectF tray = trayBox(now, id, view);
            m_avoided.push_back({tray, costOfTray});
            m_avoided.push_back({tray.adjusted(-elbowRoom, -elbowRoom, elbowRoom, elbowRoom), costOfCrowding});
        }
    }
}

void PanelRoom::keepOffSubject(UnitId unit) {
    if (unit >= 0 && unit < std::ssize(m_now.state().units) && m_now.onTable(unit)) {
        keepOffSubject(toQt(m_now.tray(unit).bounds()));
    }
}

void PanelRoom::keepOffSubject(const QRectF& box) {
    if (!box.isEmpty()) {
        m_avoided.push_back({m_view.mapRect(box).adjusted(-8, -8, 8, 8), costOfSubject});
    }
}

void PanelRoom::keepOffPanel(const QRectF& box) { m_avoided.push_back({box, costOfPanel}); }

void PanelRoom::keepOffOdds(const QRectF& subject, const std::vector<Action>& weighed) {
    if (!subject.isEmpty()) {
        m_avoided.push_back({m_view.mapRect(subject).adjusted(-70, -35, 70, 55), costOfOdds});
    }
    for (const Action& action : weighed) {
        keepOffSubject(action.command.target);
        if (action.line) {
            keepOffLine({action.line->from, action.line->to});
            m_avoided.push_back(
                {QRectF(-35, -12, 70, 24).translated(m_view.map(toQt(action.line->at(0.5)))), costOfNews});
        }
    }
}

void PanelRoom::keepOffLabels(const TableLabels& labels) {
    for (const TableLabel& label : labels) {
        const double usual = label.kind == TableLabel::Kind::PlaceName ? costOfPlaceName : costOfTray;
        m_avoided.push_back(
            {label.box.translated(m_view.map(QPointF())), label.tag.figure.isEmpty() ? usual : costOfNews});
    }
}

void PanelRoom::keepOffMarks(const GoMarks& marks) {
    for (const GoMarks::Track& track : marks.tracks) {
        keepOffLine(track.path);
    }
    for (const GoMarks::Fire& fire : marks.fire) {
        keepOffLine({fire.from.value_or(fire.fall.centre), fire.fall.centre});
    }
    for (const GoMarks::Fortune& fortune : marks.fortunes) {
        if (fortune.end || m_now.onTable(fortune.unit)) {
            m_avoided.push_back(
                {m_view.mapRect(toQt(fortune.end.value_or(m_now.tray(fortune.unit)).bounds())), costOfNews});
        }
    }
}

void PanelRoom::keepOffLine(const Path& line) {
    const QRectF seen({}, m_viewport);
    const int stretches = static_cast<int>(length(line) * m_view.m11() / lineStretch);
    for (int i = 0; i <= stretches; ++i) {
        const QPointF at = m_view.map(toQt(pointAlong(line, i * lineStretch / m_view.m11())));
        if (seen.contains(at)) {
            m_avoided.push_back({QRectF(-8, -8, 16, 16).translated(at), costOfLine});
        }
    }
}

double PanelRoom::hiddenBy(const QRectF& place) const {
    double cost = 0;
    for (const auto& [box, whole] : m_avoided) {
        const double wide = std::min(place.right(), box.right()) - std::max(place.left(), box.left());
        const double high = std::min(place.bottom(), box.bottom()) - std::max(place.top(), box.top());
        if (wide > 0 && high > 0) {
            cost += whole * (0.4 + 0.6 * wide * high / (box.width() * box.height()));
        }
    }
    return cost;
}

QPointF PanelRoom::place(const QRectF& panel, const QRectF& site) const {
    const QRectF room = QRectF({}, m_viewport).adjusted(panelMargin, panelMargin, -panelMargin, -panelMargin);
    const QRectF near = site.isEmpty() ? QRectF() : m_view.mapRect(site);
    const QSizeF slack = (room.size() - panel.size()).expandedTo({0, 0});
    // Beside a fight the labels change with every roll, and the dice must not hop about after them.
    const double worthOfStaying = near.isEmpty() ? 0.39 : 1.1;
    QPointF best = panel.topLeft();
    double least = room.adjusted(-1, -1, 1, 1).contains(panel)
                       ? remoteness(panel, room, near) + hiddenBy(panel) - worthOfStaying
                       : HUGE_VAL;
    const std::vector<double> lefts = stopsAlong(slack.width(), panel.width(), near.left(), near.right());
    for (const double top : stopsAlong(slack.height(), panel.height(), near.top(), near.bottom())) {
        for (const double left : lefts) {
            const QRectF there({left, top}, panel.size());
            double cost = remoteness(there, room, near);
            cost += cost < least ? hiddenBy(there) : 0;
            if (cost < least) {
                least = cost;
                best = there.topLeft();
            }
        }
    }
    return best;
}

} // namespace sandtable
