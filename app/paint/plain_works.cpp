#include "paint/plain_works.h"

#include "core/overlay.h"
#include "core/shapes.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "scenery/minefields.h"
#include "scenery/railways.h"

namespace sandtable {

namespace {
Region regionOfLayer(const Table& table, Layer layer) {
    std::vector<Region> regions;
    for (const Patch& patch : table.patches()) {
        if (table.type(patch.type).layer == layer) {
            regions.push_back(patch.region);
        }
    }
    return unionOf(regions);
}

/// The water, and as much of its banks as a bridge stands on.
Region bridgedGround(const Table& table) {
    std::vector<Region> waters;
    for (const Patch& patch : table.patches()) {
        if (const TerrainType& type = table.type(patch.type); type.isBarrier() || type.look == "stream") {
            waters.push_back(grown(patch.region, 0.3));
        }
    }
    return unionOf(waters);
}

void paintPlainSpan(QPainter& painter, const Region& deck, const Region& parapets, const QColor& deckColour,
                    const QColor& parapetColour) {
    painter.fillPath(painterPathOf(parapets).translated(0.09, 0.11), QColor(20, 30, 40, 90));
    painter.fillPath(painterPathOf(deck), deckColour);
    painter.fillPath(painterPathOf(parapets), parapetColour);
}

Path besideLine(const Path& line, double aside) {
    Path beside;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Point ahead = normalised(normalised(line[i] - line[i == 0 ? 0 : i - 1]) +
                                       normalised(line[std::min(i + 1, line.size() - 1)] - line[i]));
        beside.push_back(line[i] + rightOf(ahead) * aside);
    }
    return beside;
}

QColor plainColourOf(models::Colour colour) { return QColor::fromRgbF(colour.r, colour.g, colour.b); }
} // namespace

QPainterPath outsideOf(const std::vector<models::Tract>& gaps, const Table& table) {
    Region left{{ringOf(table.bounds().grown(1)), {}}};
    for (const models::Tract& gap : gaps) {
        left = difference(left, gap.region);
    }
    return painterPathOf(left);
}

void paintPlainBridges(QPainter& painter, const Table& table) {
    const Region road = regionOfLayer(table, Layer::Road);
    const Region span = bridgedGround(table);
    paintPlainSpan(painter, intersection(road, span), intersection(difference(grown(road, 0.14), road), span),
                   {0xb9, 0xb2, 0xa6}, {0x5f, 0x5b, 0x56});
}

void paintPlainRailways(QPainter& painter, const Table& table) {
    const Region railways = models::railwaysOf(table);
    if (railways.empty()) {
        return;
    }
    const Region span = bridgedGround(table);
    const QPainterPath ballast = painterPathOf(difference(railways, regionOfLayer(table, Layer::Road)));
    painter.fillPath(ballast, QColor(0xb8, 0xb4, 0xaa));
    painter.strokePath(ballast, linePen(QColor(0x80, 0x7c, 0x72), 0.04));
    paintPlainSpan(painter, intersection(railways, span),
                   intersection(difference(grown(railways, 0.16), railways), span), {0x94, 0x9a, 0x9c},
                   {0x38, 0x42, 0x48});
    for (int patch = 0; patch < std::ssize(table.patches()); ++patch) {
        if (table.typeOfPatch(patch).layer != Layer::Railway) {
            continue;
        }
        for (const auto& [line, width] : models::tracksOf(table, patch)) {
            const double size = std::min(1.25F, width);
            const style::PainterGuard guard(painter);
            painter.setClipPath(painterPathOf(railways), Qt::IntersectClip);
            painter.save();
            painter.setClipPath(ballast, Qt::IntersectClip);
            painter.setPen(dashedPen({0x6c, 0x54, 0x3c}, 0.72 * size, 0.1 * size, 0.2 * size));
            painter.drawPolyline(polygonOf(line));
            painter.restore();
            painter.setPen(linePen({0x2c, 0x2c, 0x30}, 0.06 * size));
            for (const double aside : {-0.2, 0.2}) {
                painter.drawPolyline(polygonOf(besideLine(line, aside * size)));
            }
        }
    }
}

void paintPlainGap(const PatchCanvas& canvas, const models::Tract& gap) {
    const Region ways =
        unionOf(std::array{regionOfLayer(canvas.table, Layer::Road), regionOfLayer(canvas.table, Layer::Railway)});
    const Region fallen = intersection(grown(ways, 0.14), gap.region);
    const Region middle = grown(gap.region, -0.2);
    canvas.painter.setPen(linePen({0x44, 0x40, 0x3c}, 0.025));
    canvas.scatter(0.2, [&](Point at, Random& random) {
        if (gap.bounds.contains(at) && covers(fallen, at) && (!covers(middle, at) || random.below(6) == 0)) {
            QPolygonF lump;
            const double turn = random.between(0, 90);
            for (int corner = 0; corner < 4; ++corner) {
                lump << toQt(at + directionOf(turn + 90 * corner) * random.between(0.07, 0.17));
            }
            canvas.painter.setBrush(QColor(0x94, 0x8e, 0x84).darker(90 + random.below(70)));
            canvas.painter.drawPolygon(lump);
        }
    });
}

void paintPlainMines(const PatchCanvas& canvas, const models::KnownMines& mines) {
    const auto [own, other] = models::tapeOf(mines);
    canvas.fill(mines.cleared ? QColor(Qt::transparent) : style::faded(plainColourOf(own), 0.14));
    canvas.painter.setPen(linePen(mines.cleared ? QColor(70, 60, 40, 110) : style::cream, 0.035));
    canvas.painter.setBrush(mines.cleared ? QBrush() : QBrush(style::ink));
    canvas.scatter(0.7, [&](Point at, Random&) {
        if (covers(mines.tract.region, at)) {
            canvas.painter.drawEllipse(toQt(at), 0.11, 0.11);
        }
    });
    canvas.edge(mines.cleared ? QColor(Qt::transparent) : plainColourOf(other), 0.11);
    if (!mines.cleared) {
        canvas.painter.strokePath(canvas.outline, dashedPen(plainColourOf(own), 0.11, 0.3, 0.2));
    }
}

} // namespace sandtable
