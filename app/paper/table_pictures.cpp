#include "paper/table_pictures.h"

#include "core/overlay.h"
#include "game/lettered_grid.h"
#include "paint/fog_shade.h"
#include "paint/name_text.h"
#include "paint/picture.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "paint/terrain_painter.h"
#include "paint/tray_boxes.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace sandtable {

namespace {
/// Lettering is sized for a map of this many pixels.
constexpr double mapSize = 1060;

QByteArray pngOf(const QImage& image) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    image.save(&bytes, "PNG");
    return bytes.data();
}

/// The ground is pixels in either style: Qt's SVG has no clipping, without which furrows spill over their outlines.
std::string svgOf(QImage ground, const std::function<void(QPainter&)>& paintOver) {
    const QSize size = ground.size();
    QBuffer bytes;
    QSvgGenerator drawing;
    drawing.setOutputDevice(&bytes);
    drawing.setSize(size);
    drawing.setViewBox(QRect({}, size));
    QPainter painter(&drawing);
    paintOver(painter);
    painter.end();
    // The generator would hold several copies of so large an image, at two bytes to each letter.
    QByteArray png = pngOf(std::exchange(ground, {}));
    png = png.toBase64();
    const std::string_view over(bytes.data().constData(), bytes.size());
    const std::size_t under = over.find("<g ");
    std::string file;
    file.reserve(over.size() + png.size() + 200);
    file.append(over.substr(0, under))
        .append(QStringLiteral(R"(<image width="%1" height="%2" xlink:href="data:image/png;base64,)")
                    .arg(size.width())
                    .arg(size.height())
                    .toStdString())
        .append(png.constData(), png.size())
        .append("\"/>\n")
        .append(over.substr(under));
    return file;
}
} // namespace

GroundSheet sheetFor(const Rules& rules, bool modelled, double pixels, double dotsInAPixel, const QColor& backdrop) {
    const QRectF frame = framedBounds(rules.table());
    return {Landscape::of(rules.sharedSpace(), rules.scenario(), modelled),
            pixels / std::max(frame.width(), frame.height()), dotsInAPixel, backdrop};
}

TablePictures::TablePictures(const Rules& rules, bool modelled)
    : m_rules(rules), m_sheet(sheetFor(rules, modelled, mapSize, 1.6, Qt::white)), m_view(m_sheet.view()),
      m_ground(m_sheet) {}

QImage TablePictures::groundOf(const State& state) {
    m_ground.show(m_rules.situation(state), {});
    QImage image = m_ground.image();
    image.setDevicePixelRatio(m_sheet.dotsInAPixel);
    return image;
}

QImage TablePictures::position(const State& state) {
    const bool modelled = m_sheet.landscape->modelled();
    QImage image = groundOf(state);
    QPainter painter(&image);
    paintPosition(painter, m_rules, state, m_view, modelled, tagsFor(m_rules, state, Naming::Every, modelled));
    return image;
}

QImage TablePictures::withArrows(const State& state, const PlanArrows& arrows) {
    QImage image = position(state);
    QPainter painter(&image);
    paintPlanArrows(painter, m_rules.scenario(), m_view, arrows);
    return image;
}

QImage TablePictures::plan(const State& state) {
    QImage image = groundOf(state);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const Box table = m_rules.table().bounds();
    const LetteredGrid grid(m_rules.space());
    if (grid.hexes() != nullptr) {
        paintHexNames(painter, grid, table, m_view);
    }
    const double step = grid.square();
    painter.setPen(QPen(style::faded(style::ink, 0.4), 1));
    for (int i = 1; grid.hexes() == nullptr && i * step < std::max(table.max.x, table.max.y); ++i) {
        for (const Segment line :
             {Segment{{i * step, 0}, {i * step, table.max.y}}, Segment{{0, i * step}, {table.max.x, i * step}}}) {
            if (table.contains(line.from)) {
                painter.drawLine(m_view.map(toQt(line.from)), m_view.map(toQt(line.to)));
            }
        }
    }
    paintScenarioMarks(painter, m_rules.situation(state), m_view);
    paintLabels(painter, m_view, m_rules.scenario(), placeLabels(m_rules.situation(state), m_view.m11(), {}));
    std::vector<QPointF> taken;
    for (const Feature& feature : m_rules.scenario().terrain) {
        const Region area =
            feature.line.empty() ? intersection(repaired(feature.area), {{ringOf(table), {}}}) : Region();
        // Off the middle of an area, where its name is, and further round for each number that is there already.
        const auto placeAt = [&](int attempt) {
            const Point on = area.empty() ? pointAlong(feature.line.empty() ? feature.area.outline : feature.line,
                                                       length(feature.line) * (0.62 - 0.08 * attempt))
                                          : heartOf(area);
            return m_view.map(toQt(table.grown(-0.6).clamp(on))) +
                   (area.empty() ? QPointF() : toQt(directionOf(60 * attempt) * 24));
        };
        int attempt = 0;
        while (attempt < 5 && std::ranges::any_of(taken, [at = placeAt(attempt)](QPointF other) {
                   return QLineF(at, other).length() < 23;
               })) {
            ++attempt;
        }
        taken.push_back(placeAt(attempt));
        style::paintPill(painter, taken.back(), QString::number(taken.size()), Qt::white, style::ink);
    }
    return image;
}

std::string pictureFile(const Rules& rules, const State& state, const Events& story, const PictureFormat& format) {
    // Lettering is sized for a picture whose longer side is this many pixels, and scales with it.
    constexpr double designSize = 1400;
    const double zoom = format.longerSide / designSize;
    const Situation now = rules.situation(state);
    GroundPicture ground(sheetFor(rules, format.style.modelled, designSize, zoom, Qt::transparent));
    ground.show(now, format.style.showsScars() ? scarsOf(now, story) : Scars());
    const auto paintOver = [&, view = ground.sheet().view()](QPainter& painter) {
        painter.scale(zoom, zoom);
        paintPosition(painter, rules, state, view, format.style.modelled,
                      tagsFor(rules, state, Naming::Every, format.style.modelled));
    };
    const QTransform inDots = ground.sheet().view() * QTransform::fromScale(zoom, zoom);
    QImage image = std::move(ground).image();
    if (format.viewer) {
        paintFogShade(image, rules, state, *format.viewer, inDots);
    }
    if (format.svg) {
        return svgOf(std::move(image), paintOver);
    }
    QPainter painter(&image);
    paintOver(painter);
    painter.end();
    const QByteArray png = pngOf(std::exchange(image, {}));
    return png.toStdString();
}

} // namespace sandtable
