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
/// A fine picture is most of a megabyte, so a report with many more would be too large to open or to send.
constexpr std::size_t mostFine = 50;
/// Most of a coarse one's bytes are the grain of the model's ground, so past this many that is blurred.
constexpr std::size_t mostSharp = 200;

void paintArrow(QPainter& painter, const QPolygonF& path, const QColor& colour, bool dashed) {
    const QPointF tip = path.back();
    const Point ahead = normalised(fromQt(tip - path[path.size() - 2]));
    const QPolygonF head(
        {tip, tip - toQt(ahead * 13 + rightOf(ahead) * 7), tip - toQt(ahead * 13 - rightOf(ahead) * 7)});
    QPolygonF shaft = path;
    shaft.back() -= toQt(ahead * 8);
    painter.setPen(linePen(style::faded(Qt::white, 0.85), 6));
    painter.drawPolyline(shaft);
    painter.setPen(QPen(Qt::white, 1.2));
    painter.setBrush(colour);
    painter.drawPolygon(head);
    painter.setPen(dashed ? dashedPen(colour, 3.5, 6, 6) : linePen(colour, 3.5));
    painter.drawPolyline(shaft);
}

void paintMoves(QPainter& painter, const QTransform& view, const Situation& after, const Events& events) {
    for (const UnitId id : after.unitIds()) {
        for (const bool retreat : {false, true}) {
            Path path;
            for (const Event& event : events) {
                if (event.unit == id && event.dice.empty() && event.what != Happening::Fired &&
                    (event.what == Happening::Retreated) == retreat) {
                    path.insert(path.end(), event.path.begin(), event.path.end());
                }
            }
            // It stops short of the tray that would hide its head.
            const double shown =
                length(path) -
                (after.onTable(id) && !path.empty() && path.back() == after.unit(id).at ? after.type(id).depth / 2 : 0);
            if (shown * view.m11() > 14) {
                paintArrow(painter, view.map(polygonOf(partOf(path, 0, shown))),
                           style::colourOf(after.scenario(), after.side(id)), retreat);
            }
        }
    }
}

void paintFire(QPainter& painter, const QTransform& view, const Events& events) {
    for (const Event& event : events) {
        if (event.what == Happening::Fired && event.path.size() == 2) {
            const QLineF line(view.map(toQt(event.path[0])), view.map(toQt(event.path[1])));
            painter.setPen(linePen(style::faded(style::ink, 0.45), 4));
            painter.drawLine(line);
            painter.setPen(dashedPen(QColor(0xff, 0xe0, 0x70), 2.4, 6, 3));
            painter.drawLine(line);
            painter.setPen(QPen(style::ink, 1));
            painter.setBrush(QColor(0xff, 0xe0, 0x70));
            QPolygonF burst;
            for (int point = 0; point < 14; ++point) {
                burst << line.p2() + toQt(directionOf(360.0 * point / 14) * (point % 2 == 0 ? 7 : 3.2));
            }
            painter.drawPolygon(burst);
        }
    }
}

void paintLosses(QPainter& painter, const QTransform& view, const Situation& after, const Events& events) {
    for (const UnitId id : after.unitIds()) {
        int lost = 0;
        bool destroyed = false;
        for (const Event& event : events) {
            lost += event.unit == id && event.what == Happening::Lost ? event.count : 0;
            destroyed = destroyed || (event.unit == id && event.what == Happening::Destroyed);
        }
        const QRectF tray = trayBox(after, id, view);
        if (destroyed) {
            const QColor plate = style::colourOf(after.scenario(), after.side(id)).darker(170);
            // Below the wreck, which is worth seeing.
            style::paintPill(painter, {tray.center().x(), tray.bottom() + 8}, "✕ " + briefName(after.name(id)), plate,
                             style::letteringOn(plate), after.side(id) == Side::Red);
        } else if (lost > 0 && after.onTable(id)) {
            style::paintPill(painter, tray.topRight() + QPointF(6, -2), QStringLiteral("−%1").arg(lost), Qt::white,
                             QColor(0xb0, 0x1e, 0x14));
        }
    }
}

/// So many pixels along its longer side.
GroundSheet sheetFor(const Rules& rules, bool modelled, double pixels, double dotsInAPixel, const QColor& backdrop) {
    const QRectF frame = framedBounds(rules.table());
    return {Landscape::of(rules.sharedSpace(), rules.scenario(), modelled),
            pixels / std::max(frame.width(), frame.height()), dotsInAPixel, backdrop};
}

GroundSheet blurred(GroundSheet sheet) {
    sheet.dotsInAPixel /= 3;
    sheet.lettered = false;
    return sheet;
}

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

TablePictures::TablePictures(const Rules& rules, bool modelled, std::size_t pictures)
    : m_rules(rules), m_sheet(sheetFor(rules, modelled, mapSize, pictures > mostFine ? 0.8 : 1.6, Qt::white)),
      m_view(m_sheet.view()), m_ground(modelled && pictures > mostSharp ? blurred(m_sheet) : m_sheet) {}

QImage TablePictures::groundOf(const State& state, const Scars& scars) {
    if (m_ground.show(m_rules.situation(state), scars) > 0) {
        m_shown = m_ground.image().scaled(size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        m_shown.setDevicePixelRatio(m_sheet.dotsInAPixel);
        if (!m_ground.sheet().lettered) {
            QPainter painter(&m_shown);
            painter.translate(m_view.map(QPointF()));
            paintLettering(painter, m_rules.space(), m_sheet.pixelsPerInch, framedBounds(m_rules.table()), true);
        }
    }
    return m_shown;
}

QImage TablePictures::position(const State& state) { return turn({.after = state}, {}); }

QImage TablePictures::turn(const Chapter& chapter, const Scars& scars) {
    QImage image = groundOf(chapter.after, scars);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const Situation after = m_rules.situation(chapter.after);
    paintScenarioMarks(painter, after, m_view);
    paintMoves(painter, m_view, after, chapter.events);
    paintArmies(painter, m_rules, chapter.after, m_view, m_sheet.landscape->modelled());
    paintFire(painter, m_view, chapter.events);
    paintLosses(painter, m_view, after, chapter.events);
    return image;
}

QImage TablePictures::plan(const State& state) {
    QImage image = groundOf(state, {});
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const Box table = m_rules.table().bounds();
    const double step = LetteredGrid(m_rules.space()).square();
    painter.setPen(QPen(style::faded(style::ink, 0.4), 1));
    for (int i = 1; i * step < std::max(table.max.x, table.max.y); ++i) {
        for (const Segment line :
             {Segment{{i * step, 0}, {i * step, table.max.y}}, Segment{{0, i * step}, {table.max.x, i * step}}}) {
            if (table.contains(line.from)) {
                painter.drawLine(m_view.map(toQt(line.from)), m_view.map(toQt(line.to)));
            }
        }
    }
    paintScenarioMarks(painter, m_rules.situation(state), m_view);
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
        paintScenarioMarks(painter, now, view);
        paintArmies(painter, rules, state, view, format.style.modelled);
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
