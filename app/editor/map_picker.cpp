#include "editor/map_picker.h"

#include "design/form.h"
#include "io/files.h"
#include "io/scenario_writer.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "play/magnification.h"
#include "storage/save_folders.h"

#include <QCursor>
#include <QFileInfo>

namespace sandtable {

namespace {
QColor colourOf(const MapShape& shape) {
    static const std::map<std::string, QColor> colours{{"woods", {0x5b, 0x84, 0x4c}}, {"water", {0x6f, 0xa8, 0xcf}},
                                                       {"river", {0x6f, 0xa8, 0xcf}}, {"stream", {0x6f, 0xa8, 0xcf}},
                                                       {"marsh", {0x8d, 0xb3, 0xa4}}, {"road", {0x8a, 0x6a, 0x40}},
                                                       {"town", {0xd6, 0xb8, 0x9c}}};
    const auto found = colours.find(shape.type);
    if (shape.isBuilding) {
        return {0xa5, 0x52, 0x3c};
    }
    return found == colours.end() ? QColor(0xb9, 0xbf, 0x86) : found->second;
}

void paintMap(QPainter& painter, const Map& map, const MapFrame& frame, const QTransform& view) {
    const auto onScreen = [&](Path points) {
        std::ranges::transform(points, points.begin(), [&](Point p) { return toTable(frame, p); });
        return view.map(polygonOf(points));
    };
    painter.setRenderHint(QPainter::Antialiasing);
    // Areas, then the buildings on them, then lines.
    for (const int layer : {0, 1, 2}) {
        for (const MapShape& shape : map.shapes) {
            if (layer != (shape.isLine ? 2 : static_cast<int>(shape.isBuilding))) {
                continue;
            }
            QPainterPath path;
            path.addPolygon(onScreen(shape.points));
            for (const Ring& hole : shape.holes) {
                path.addPolygon(onScreen(hole));
            }
            shape.isLine ? painter.strokePath(path, linePen(colourOf(shape), shape.type == "river" ? 4 : 1.4))
                         : painter.fillPath(path, colourOf(shape));
        }
    }
    for (const MapPlace& place : map.places) {
        style::paintPill(painter, view.map(toQt(toTable(frame, place.at))), toQt(place.name),
                         style::faded(style::ink, 0.7), style::cream);
    }
}
} // namespace

bool MapPicker::load(const QUrl& file) {
    Read<Map> map = readFile(pathOf(file.toLocalFile())).and_then(readMap);
    if (!map) {
        m_designer.rejectFile(file.toLocalFile(), map.error());
        return false;
    }
    const Scenario& scenario = m_designer.draft().scenario();
    const double yards = scenario.rules.numbers.yardsPerInch;
    m_file = file.toLocalFile();
    m_map = std::move(*map);
    emit m_designer.notice({}, {}, false);
    m_frame = {{},
               std::max(smallestMapTable, scenario.width),
               std::max(smallestMapTable, scenario.height),
               yards > 0 ? std::clamp(yards, 1.0, mostYardsPerInch) : 50};
    setCentre(denseCentre(m_map, m_frame));
    emit rescaled();
    return true;
}

void MapPicker::setYardsPerInch(double yards) {
    m_frame.yardsPerInch = yards;
    emit changed();
    emit rescaled();
}

void MapPicker::setCentre(Point lonLat) {
    m_frame.centre = {lonLat.x, std::clamp(lonLat.y, -89.0, 89.0)};
    emit changed();
}

QString MapPicker::caption() const {
    return tr("This takes the place of any terrain that you have drawn. The table covers %1 by %2 yards round %3, %4. "
              "%5")
        .arg(QString::number(m_frame.width * m_frame.yardsPerInch),
             QString::number(m_frame.height * m_frame.yardsPerInch), QString::number(m_frame.centre.y, 'f', 4),
             QString::number(m_frame.centre.x, 'f', 4), toQt(m_map.attribution));
}

QString MapPicker::accept() {
    const Read<ImportedGround> ground = groundIn(m_map, m_frame);
    if (!ground) {
        m_designer.rejectFile(m_file, ground.error());
        return {};
    }
    const Json made = scenarioOn(*ground, m_map, m_frame, QFileInfo(m_file).completeBaseName().toStdString());
    const Scenario& drawn = m_designer.draft().scenario();
    // A table with no forces yet gets some, if its rules have those units.
    const bool bare = drawn.units.empty() && drawn.zones.empty() && drawn.objectives.empty() &&
                      drawn.rules.id == made["rules"].get<std::string>();
    const bool done = m_designer.edit([&](Json& scenario, design::Remarks&) {
        design::fill(scenario, m_designer.draft(), "/table", made["table"]);
        for (const char* key : {"terrain", "attribution"}) {
            scenario[key] = made[key];
        }
        scenario["numbers"]["yardsPerInch"] = tidyJson(m_frame.yardsPerInch);
        for (const char* key : {"zones", "units", "objectives"}) {
            if (bare) {
                scenario[key] = made[key];
            }
        }
        return design::Pieces();
    });
    QStringList lines{tr("Features drawn: %1.").arg(ground->terrain.size())};
    QStringList skipped;
    std::ranges::transform(ground->skipped, std::back_inserter(skipped),
                           [](const std::string& text) { return toQt(text); });
    lines << (skipped.isEmpty() ? QString() : tr("Left out: %1.").arg(skipped.join("; "))) << toQt(ground->advice);
    lines.removeAll(QString());
    return done ? lines.join("\n\n") : QString();
}

MapPreview::MapPreview(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton);
    setCursor(Qt::SizeAllCursor);
}

void MapPreview::componentComplete() {
    QQuickPaintedItem::componentComplete();
    connect(m_picker, &MapPicker::changed, this, [this] { update(); });
    connect(m_picker, &MapPicker::rescaled, this, &MapPreview::recentre);
}

void MapPreview::recentre() {
    m_centredOn = m_picker->frame();
    m_backdrop = {};
    update();
}

QTransform MapPreview::view() const {
    const double scale = std::max(0.01, 0.55 * std::min(width() / m_centredOn.width, height() / m_centredOn.height));
    return {scale, 0, 0, scale, (width() - scale * m_centredOn.width) / 2, (height() - scale * m_centredOn.height) / 2};
}

QRectF MapPreview::framed() const {
    QRectF box(0, 0, m_centredOn.width, m_centredOn.height);
    box.moveCenter(toQt(toTable(m_centredOn, m_picker->frame().centre)));
    return view().mapRect(box);
}

void MapPreview::paint(QPainter* painter) {
    const double density = dotsInAPixelOf(*this);
    if (const QSize dots = (size() * density).toSize(); m_backdrop.size() != dots) {
        m_backdrop = QImage(dots, QImage::Format_RGB32);
        m_backdrop.setDevicePixelRatio(density);
        m_backdrop.fill(QColor(0xdd, 0xe0, 0xbb));
        QPainter onBackdrop(&m_backdrop);
        paintMap(onBackdrop, m_picker->map(), m_centredOn, view());
    }
    painter->drawImage(0, 0, m_backdrop);
    QPainterPath outside;
    outside.addRect(boundingRect());
    outside.addRect(framed());
    painter->fillPath(outside, style::faded(style::ink, 0.45));
    painter->setPen(QPen(style::accent, 2));
    painter->drawRect(framed());
    style::paintPill(*painter, {26, 18}, tr("N ↑"), style::ink, style::cream);
}

void MapPreview::mousePressEvent(QMouseEvent* event) {
    m_grip = framed().contains(event->position()) ? framed().center() - event->position() : QPointF();
    mouseMoveEvent(event);
}

void MapPreview::mouseMoveEvent(QMouseEvent* event) {
    m_picker->setCentre(toGlobe(m_centredOn, fromQt(view().inverted().map(event->position() + m_grip))));
}

void MapPreview::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (!boundingRect().contains(framed())) {
        recentre();
    }
}

} // namespace sandtable
