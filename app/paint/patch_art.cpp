#include "paint/patch_art.h"

#include "paint/qt_geometry.h"

namespace sandtable {

namespace {
Random randomAt(int column, int row) {
    return Random(Random(static_cast<std::uint64_t>(column)).next() + static_cast<std::uint64_t>(row));
}
} // namespace

void PatchCanvas::fill(const QColor& colour) const {
    painter.fillPath(outline, colour);
    painter.save();
    painter.setClipPath(outline, Qt::IntersectClip);
    painter.setPen(Qt::NoPen);
}

void PatchCanvas::edge(const QColor& colour, double width) const {
    painter.restore();
    painter.strokePath(outline, linePen(colour, width));
}

bool PatchCanvas::hasRoom(Point centre, double radius) const {
    for (int step = 0; step <= 8; ++step) {
        const Ground ground = table.groundAt(centre + directionOf(45 * step) * (step < 8 ? radius : 0));
        if (ground.patch != patch || ground.road) {
            return false;
        }
    }
    return true;
}

void PatchCanvas::scatter(double spacing, const std::function<void(Point, Random&)>& place) const {
    const auto cell = [spacing](double value) { return static_cast<int>(std::floor(value / spacing)); };
    for (int row = cell(visible.top()) - 1; row <= cell(visible.bottom()) + 1; ++row) {
        for (int column = cell(visible.left()) - 1; column <= cell(visible.right()) + 1; ++column) {
            Random random = randomAt(column, row);
            const Point at{column + (row % 2 == 0 ? 0.25 : 0.75) + random.between(-0.25, 0.25),
                           row + 0.5 + random.between(-0.25, 0.25)};
            place(at * spacing, random);
        }
    }
}

void PatchCanvas::along(double spacing, const std::function<void(Point, Point, Random&)>& place) const {
    const QRectF near = visible.adjusted(-1, -1, 1, 1);
    for (const int index : table.patches()[patch].features) {
        const Feature& feature = table.features()[index];
        Path line = feature.line;
        if (line.empty() && !feature.area.outline.empty()) {
            line = feature.area.outline;
            line.push_back(line.front());
        }
        int count = 0;
        double start = 0;
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Point direction = normalised(line[i] - line[i - 1]);
            const double end = start + distance(line[i - 1], line[i]);
            for (; count * spacing <= end; ++count) {
                if (const Point at = line[i - 1] + direction * (count * spacing - start); near.contains(toQt(at))) {
                    // By its place, since a feature's number would tell of a hidden one before it.
                    Random random = randomAt(static_cast<int>(16 * at.x), static_cast<int>(16 * at.y));
                    place(at, direction, random);
                }
            }
            start = end;
        }
    }
}

void PatchCanvas::strokeLines(QPen pen) const {
    const double share = pen.widthF();
    for (const int index : table.patches()[patch].features) {
        const Feature& feature = table.features()[index];
        if (!feature.line.empty()) {
            pen.setWidthF(share * feature.width);
            painter.setPen(pen);
            painter.drawPolyline(polygonOf(feature.line));
        }
    }
    painter.setPen(Qt::NoPen);
}

void paintBush(QPainter& painter, Point at, double radius, Random& random) {
    const int shade = 92 + random.below(26);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 40, 20, 70));
    painter.drawEllipse(toQt(at + Point{0.25, 0.3} * radius), radius, radius);
    painter.setBrush(QColor(0x37, 0x62, 0x33).lighter(shade));
    painter.drawEllipse(toQt(at), radius, radius);
    painter.setBrush(QColor(0x4a, 0x7a, 0x3f).lighter(shade));
    const double turn = random.between(0, 120);
    for (int lobe = 0; lobe < 3; ++lobe) {
        const Point offset = Point{-0.12, -0.14} + directionOf(turn + 120 * lobe) * 0.3;
        painter.drawEllipse(toQt(at + offset * radius), radius * 0.46, radius * 0.46);
    }
    painter.setBrush(QColor(0x66, 0x96, 0x50).lighter(shade));
    painter.drawEllipse(toQt(at + Point{-0.28, -0.32} * radius), radius * 0.3, radius * 0.3);
}

} // namespace sandtable
