#include "play/group_layer.h"

#include "paint/qt_geometry.h"
#include "paint/sprites.h"
#include "paint/style.h"
#include "paint/unit_picture.h"

namespace sandtable {

namespace {
/// A unit's way to where it is to be, or to the enemy that it is to attack.
struct GhostMark {
    Path way;
    /// None for an attack.
    std::optional<Tray> tray;
    std::optional<SpriteOrder> sprite;
    QColor colour = Qt::white;
    double opacity = 0;
};

struct GroupMarks {
    std::optional<Box> box;
    std::vector<std::pair<Tray, QColor>> outlines;
    /// From where a unit falls short to its place.
    std::vector<Segment> shortfalls;
    std::vector<GhostMark> ghosts;
};

GhostMark ghostMarkOf(PlayScreenModel& play, const Command& command, const std::optional<Tray>& tray) {
    const View& view = play.session()->view();
    const Situation now = view.situation();
    GhostMark ghost{.way = command.path, .tray = tray};
    ghost.way.insert(ghost.way.begin(), now.unit(command.unit).at);
    if (command.target != noUnit && now.onTable(command.target)) {
        ghost.way.push_back(now.unit(command.target).at);
    }
    if (tray) {
        models::Miniature miniature =
            miniatureOf(now.scenario(), now.side(command.unit), *tray, view.rules().look(view.state(), command.unit));
        miniature.picture = pictureOf(now.scenario().units[command.unit]);
        ghost.sprite = ghostOrder(std::move(miniature), play.camera()->settledScale() * play.camera()->dotsInAPixel(),
                                  play.preferences()->modelled());
    }
    return ghost;
}

void addDraggedGroup(PlayScreenModel& play, GroupMarks& marks) {
    const GroupDrag& drag = play.order()->group();
    const std::vector<UnitId>& units = play.selection()->group();
    const std::vector<Tray> places = drag.places();
    for (std::size_t i = 0; i < std::min(places.size(), units.size()); ++i) {
        const auto plan = std::ranges::find(drag.plans(), units[i], [](const MemberPlan& p) { return p.command.unit; });
        const bool planned = plan != drag.plans().end();
        const bool fallsShort = planned && plan->fallsShort();
        marks.outlines.emplace_back(places[i], fallsShort ? style::warning : QColor(Qt::white));
        if (fallsShort) {
            marks.shortfalls.push_back({plan->tray.centre, places[i].centre});
        }
        if (planned && !plan->refusal) {
            GhostMark& ghost = marks.ghosts.emplace_back(ghostMarkOf(play, plan->command, plan->tray));
            ghost.colour = plan->drawsFire || plan->combatOdds ? style::warning : ghost.colour;
            ghost.opacity = 0.62;
        }
    }
}

void addWaitingOrders(PlayScreenModel& play, GroupMarks& marks) {
    for (const WaitingOrder& waiting : play.session()->waitingOrders()) {
        if (waiting.command) {
            GhostMark& ghost = marks.ghosts.emplace_back(ghostMarkOf(play, *waiting.command, waiting.end));
            ghost.colour = style::accent;
            ghost.opacity = 0.45;
        }
        if (waiting.end) {
            marks.outlines.emplace_back(*waiting.end, style::accent);
        }
    }
}

void paintGroupMarks(QPainter& painter, const QTransform& view, const GroupMarks& marks) {
    constexpr QColor shade{20, 24, 20, 110};
    for (const GhostMark& ghost : marks.ghosts) {
        for (const QPen& pen : {linePen(shade, 3.4), dashedPen(ghost.colour, 1.8, 7, 4)}) {
            painter.setPen(pen);
            painter.drawPolyline(view.map(polygonOf(ghost.way)));
        }
    }
    painter.setPen(dashedPen(style::warning, 1.6, 2, 5));
    for (const Segment line : marks.shortfalls) {
        painter.drawLine(view.map(toQt(line.from)), view.map(toQt(line.to)));
    }

    for (const GhostMark& ghost : marks.ghosts) {
        if (ghost.tray && ghost.sprite) {
            painter.setOpacity(ghost.opacity);
            paintGhost(painter, view, *ghost.tray, spriteFor(*ghost.sprite));
        }
    }
    painter.setOpacity(1);
    for (const auto& [tray, colour] : marks.outlines) {
        const std::array<Point, 4> corners = tray.corners();
        for (const QPen& pen : {QPen(shade, 3.4), QPen(colour, 1.5)}) {
            painter.setPen(pen);
            painter.drawPolygon(view.map(polygonOf({corners.begin(), corners.end()})));
        }
    }

    // It is not filled, since only what is painted on has to be drawn at each step.
    if (marks.box) {
        for (const QPen& pen : {QPen(shade, 3.4), dashedPen(Qt::white, 1.6, 6, 4)}) {
            painter.setPen(pen);
            painter.drawRect(view.mapRect(toQt(*marks.box)));
        }
    }
}
} // namespace

void GroupLayer::componentComplete() {
    PlayLayer::componentComplete();
    connect(play()->session(), &Session::changed, this, &GroupLayer::repaint);
    connect(play()->selection(), &UnitSelection::boxChanged, this, &GroupLayer::repaint);
    connect(&play()->order()->group(), &GroupDrag::aimed, this, &GroupLayer::repaint);
    connect(&play()->order()->group(), &GroupDrag::planned, this, &GroupLayer::repaint);
}

Painting GroupLayer::painting() const {
    GroupMarks marks{.box = play()->selection()->box()};
    for (const UnitId unit : play()->selection()->unitsInBox()) {
        marks.outlines.emplace_back(play()->session()->view().situation().tray(unit), Qt::white);
    }
    addWaitingOrders(*play(), marks);
    addDraggedGroup(*play(), marks);
    if (!marks.box && marks.outlines.empty() && marks.ghosts.empty()) {
        return {};
    }
    return [marks, view = camera()->view()](QPainter& painter) { paintGroupMarks(painter, view, marks); };
}

} // namespace sandtable
