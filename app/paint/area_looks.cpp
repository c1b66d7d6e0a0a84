#include "core/overlay.h"
#include "paint/patch_art.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "scenery/props/ground_plan.h"

#include <map>

namespace sandtable {

namespace {
/// The direction of the patch's longest edge, for lining up furrows and houses.
double grainOf(const Region& region) {
    Segment longest;
    forEachEdge(region, [&](Segment edge) { longest = length(edge) > length(longest) ? edge : longest; });
    return facingOf(longest.to - longest.from);
}

void paintHill(const PatchCanvas& canvas) {
    const int level = std::min(canvas.table.patches()[canvas.patch].level, 4);
    const QColor colour = QColor(0xb9, 0xb7, 0x7e).lighter(92 + 9 * level);
    canvas.painter.fillPath(canvas.outline.translated(0.2, 0.24), QColor(40, 50, 20, 60));
    canvas.fill(colour);
    // Light falls from the north-west, so that slope is bright and the far one dark.
    canvas.painter.strokePath(canvas.outline.translated(-0.3, -0.34), linePen(QColor(90, 80, 30, 26), 0.8));
    canvas.painter.strokePath(canvas.outline.translated(0.12, 0.14), linePen(QColor(255, 255, 225, 44), 0.34));
    for (const double inset : {0.45, 0.95, 1.6}) {
        canvas.painter.strokePath(painterPathOf(grown(canvas.region(), -inset)),
                                  linePen(QColor(120, 110, 60, 70), 0.03));
    }
    canvas.edge(QColor(0x8c, 0x87, 0x54), 0.06);
}

void paintWoods(const PatchCanvas& canvas) {
    canvas.fill(QColor(0x55, 0x79, 0x44));
    canvas.scatter(0.66, [&](Point at, Random& random) {
        const double radius = random.between(0.33, 0.48);
        if (canvas.hasRoom(at, radius * 0.45) && random.below(14) > 0) {
            paintBush(canvas.painter, at, radius, random);
        }
    });
    canvas.edge(QColor(0x2f, 0x4f, 0x2b), 0.07);
}

void paintHouse(QPainter& painter, Point at, double turn, Random& random) {
    const QRectF roof(-random.between(0.36, 0.5), -0.27, 0, 0.54);
    const QRectF whole(roof.left(), roof.top(), -2 * roof.left(), roof.height());
    constexpr std::array tiles{QColor(0xb8, 0x62, 0x45), QColor(0xc4, 0x7a, 0x52), QColor(0x86, 0x8a, 0x94),
                               QColor(0xa8, 0x55, 0x3e)};
    const QColor colour = tiles.at(random.below(tiles.size()));
    for (const bool shadow : {true, false}) {
        const style::PainterGuard guard(painter);
        painter.translate(toQt(shadow ? at + Point{0.09, 0.11} : at));
        painter.rotate(turn);
        painter.fillRect(whole, shadow ? QColor(50, 35, 20, 80) : colour);
        if (!shadow) {
            painter.fillRect(whole.adjusted(0, whole.height() / 2, 0, 0), colour.darker(124));
            painter.fillRect(QRectF(whole.right() - 0.26, -0.17, 0.11, 0.11), QColor(0x54, 0x44, 0x3c));
        }
    }
}

void paintTown(const PatchCanvas& canvas) {
    canvas.fill(QColor(0xc6, 0xb7, 0x9b));
    const double grain = grainOf(canvas.region());
    canvas.scatter(1.12, [&](Point at, Random& random) {
        if (canvas.hasRoom(at, 0.48)) {
            const double turn = grain + 90 * random.below(2);
            paintHouse(canvas.painter, at, turn + random.between(-5, 5), random);
        } else if (canvas.hasRoom(at, 0.2)) {
            paintBush(canvas.painter, at, 0.18, random);
        }
    });
    canvas.edge(QColor(0x86, 0x76, 0x5c), 0.06);
}

/// Each slope is as light as it is turned to the north-west.
void paintSlopes(QPainter& painter, const models::GroundPlan& plan, const QColor& colour) {
    // Where two wings meet, the higher must be painted last. Bands of height, from the lowest, see to that.
    const int bands = plan.peaks.size() > 2 ? 40 : 1;
    const float step = plan.room / static_cast<float>(bands);
    for (int band = 0; band < bands; ++band) {
        for (const models::Facet& slope : plan.slopes) {
            const float level = step * static_cast<float>(band);
            QPolygonF part;
            for (std::size_t i = 0; i < slope.size(); ++i) {
                const models::Vec from = slope[i];
                const models::Vec to = slope[(i + 1) % slope.size()];
                if (from.z >= level) {
                    part << toQt(pointOf(from));
                }
                if ((from.z < level) != (to.z < level)) {
                    part << toQt(pointOf(mix(from, to, (level - from.z) / (to.z - from.z))));
                }
            }
            const Point along = normalised(pointOf(slope[1] - slope[0]));
            const Point inward = rightOf(along) * (cross(along, pointOf(slope[2] - slope[0])) < 0 ? -1 : 1);
            painter.setBrush(colour.lighter(100 + qRound(20 * inward.x + 12 * inward.y)));
            painter.drawPolygon(part);
        }
    }
}

void paintOneBuilding(const PatchCanvas& canvas, const Region& plot, Scene scene) {
    const QColor roof = scene == Scene::Church ? QColor(0x7c, 0x82, 0x90)
                        : scene == Scene::Farm ? QColor(0xb4, 0x9c, 0x5c)
                                               : QColor(0x9c, 0x74, 0x58);
    canvas.fill(scene == Scene::Ruin ? QColor(0xa8, 0xa0, 0x94) : roof);
    if (scene == Scene::Ruin) {
        canvas.painter.strokePath(canvas.outline, dashedPen({0x64, 0x5c, 0x54}, 0.4, 0.7, 0.3));
    } else if (const Region walls = simplified(plot, 0.03); !walls.empty()) {
        paintSlopes(canvas.painter, {walls, 100}, roof);
    }
    canvas.edge(QColor(0x48, 0x34, 0x2a), 0.07);
}

/// Houses that touch are one patch, but each keeps its own roof.
void paintBuilding(const PatchCanvas& canvas) {
    canvas.painter.fillPath(canvas.outline.translated(0.12, 0.14), QColor(40, 30, 20, 90));
    std::vector<int> features = canvas.table.patches()[canvas.patch].features;
    std::ranges::sort(features);
    for (const int feature : features) {
        const Region plot = intersection(canvas.region(), canvas.table.shapes()[feature]);
        paintOneBuilding({canvas.painter, canvas.table, canvas.patch, painterPathOf(plot), canvas.visible}, plot,
                         canvas.table.features()[feature].scene);
    }
}

void paintBunker(const PatchCanvas& canvas) {
    canvas.painter.fillPath(canvas.outline.translated(0.1, 0.12), QColor(30, 30, 20, 90));
    canvas.fill(QColor(0x8c, 0x8c, 0x86));
    canvas.painter.fillPath(painterPathOf(grown(canvas.region(), -0.36)), QColor(0xb8, 0xb8, 0xb0));
    canvas.painter.setPen(QPen(style::ink, 0.11, Qt::SolidLine, Qt::FlatCap));
    forEachEdge(simplified(grown(canvas.region(), -0.18), 0.12),
                [&](Segment edge) { canvas.painter.drawLine(toQt(edge.at(0.3)), toQt(edge.at(0.7))); });
    canvas.edge(QColor(0x40, 0x40, 0x3e), 0.08);
}

void paintCrops(const PatchCanvas& canvas) {
    canvas.fill(qRound(canvas.outline.boundingRect().left()) % 2 == 0 ? QColor(0xd6, 0xbd, 0x6c)
                                                                      : QColor(0xcf, 0xc0, 0x70));
    const QRectF bounds = canvas.outline.boundingRect();
    const double reach = std::hypot(bounds.width(), bounds.height()) / 2;
    const Point furrow = directionOf(grainOf(canvas.region()));
    constexpr double spacing = 0.28;
    canvas.painter.setPen(linePen(QColor(0xae, 0x92, 0x45), 0.05));
    for (int row = 0; row * spacing < 2 * reach; ++row) {
        const Point middle = fromQt(bounds.center()) + rightOf(furrow) * (row * spacing - reach);
        canvas.painter.drawLine(toQt(middle - furrow * reach), toQt(middle + furrow * reach));
    }
    canvas.edge(QColor(0x9c, 0x82, 0x3c), 0.06);
}

void paintTuft(QPainter& painter, Point at, double height, const QColor& colour) {
    painter.setPen(linePen(colour, 0.04));
    for (const double lean : {-32, 0, 32}) {
        painter.drawLine(toQt(at + Point{lean / 600, 0}), toQt(at + directionOf(lean) * height));
    }
    painter.setPen(Qt::NoPen);
}

void paintRough(const PatchCanvas& canvas) {
    canvas.fill(QColor(0xa9, 0xa3, 0x78));
    canvas.scatter(0.62, [&](Point at, Random& random) {
        if (random.below(3) == 0) {
            paintTuft(canvas.painter, at, 0.2, QColor(0x6f, 0x77, 0x42));
            return;
        }
        QPolygonF rock;
        const double size = random.between(0.08, 0.22);
        for (int corner = 0; corner < 6; ++corner) {
            rock << toQt(at + directionOf(60 * corner + size * 900) * (size * random.between(0.7, 1.15)));
        }
        canvas.painter.setBrush(QColor(60, 55, 35, 90));
        canvas.painter.drawPolygon(rock.translated(0.04, 0.05));
        canvas.painter.setBrush(QColor(0xb4, 0xb0, 0xa2).darker(95 + random.below(30)));
        canvas.painter.drawPolygon(rock);
    });
    canvas.edge(QColor(0x7c, 0x76, 0x50), 0.05);
}

void paintMarsh(const PatchCanvas& canvas) {
    canvas.fill(QColor(0x82, 0x9f, 0x7e));
    canvas.scatter(0.95, [&](Point at, Random& random) {
        canvas.painter.setBrush(QColor(0x7d, 0xab, 0xb6));
        const double width = random.between(0.2, 0.45);
        canvas.painter.drawEllipse(toQt(at), width, random.between(0.08, 0.17));
    });
    canvas.scatter(0.7, [&](Point at, Random& random) {
        paintTuft(canvas.painter, at, random.between(0.18, 0.3), QColor(0x47, 0x66, 0x3c));
    });
    canvas.edge(QColor(0x55, 0x77, 0x5c), 0.05);
}

void paintWater(const PatchCanvas& canvas) {
    canvas.fill(QColor(0x78, 0xab, 0xc4));
    canvas.painter.strokePath(canvas.outline, linePen(QColor(0x5e, 0x95, 0xb2), 0.6));
    canvas.painter.setPen(linePen(QColor(255, 255, 255, 80), 0.035));
    canvas.scatter(1.1, [&](Point at, Random& random) {
        if (canvas.hasRoom(at, 0.4)) {
            const Point half{random.between(0.1, 0.26), 0};
            canvas.painter.drawLine(toQt(at - half), toQt(at + half));
        }
    });
    canvas.edge(QColor(0x6e, 0x83, 0x54), 0.13);
}

void paintFord(const PatchCanvas& canvas) {
    canvas.fill(QColor(0xa9, 0xc8, 0xc8));
    canvas.scatter(0.3, [&](Point at, Random& random) {
        const double size = random.between(0.04, 0.1);
        canvas.painter.setBrush(QColor(0xd8, 0xcc, 0xa8).darker(100 + random.below(35)));
        canvas.painter.drawEllipse(toQt(at), size * 1.3, size);
    });
    canvas.edge(QColor(0x7f, 0x96, 0x84), 0.05);
}
} // namespace

bool paintAreaLook(const PatchCanvas& canvas, std::string_view look) {
    static const std::map<std::string_view, void (*)(const PatchCanvas&)> looks{
        {"hill", paintHill},   {"woods", paintWoods},       {"town", paintTown},    {"crops", paintCrops},
        {"rough", paintRough}, {"marsh", paintMarsh},       {"water", paintWater},  {"river", paintWater},
        {"ford", paintFord},   {"building", paintBuilding}, {"bunker", paintBunker}};
    const auto found = looks.find(look);
    if (found != looks.end()) {
        found->second(canvas);
    }
    return found != looks.end();
}

} // namespace sandtable
