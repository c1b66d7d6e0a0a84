#include "ai/generator/defences.h"

#include "ai/generator/countryside.h"

namespace sandtable::ai::generator {

namespace {
/// How far down the table a line of defences is, all the way across. On a grid it keeps to one row.
class Front {
public:
    Front(Landscaping& landscaping, double y)
        : m_layout(landscaping.layout), m_y(landscaping.layout.settled({0, y}).y),
          m_phase(landscaping.random.between(0, 7)) {}

    /// `forward` is in rows, each of which has room for one kind of work.
    Point at(double x, double forward) const {
        if (m_layout.onGrid()) {
            return {x, m_y + std::round(forward) * m_layout.cells->across()};
        }
        const double size = m_layout.scale.size;
        return {x, m_y + size * (2.3 * forward + 1.1 * std::sin(x / size / 5.5 + m_phase))};
    }

    /// With `teeth`, it zigzags by so many rows.
    Path line(double from, double to, double forward, double teeth = 0) const {
        const int legs = m_layout.onGrid() ? 1 : std::max(1, static_cast<int>((to - from) / m_layout.scale.size / 2.6));
        Path points;
        for (int i = 0; i <= legs; ++i) {
            points.push_back(at(from + (to - from) * i / legs, forward + (i % 2 == 0 ? teeth : -teeth)));
        }
        return points;
    }

    /// The ground along that stretch, a row deep.
    Ring strip(double from, double to, double forward) const {
        const Point half{0, m_layout.onGrid() ? m_layout.cells->across() / 2 : 1.15 * m_layout.scale.size};
        Ring ring;
        Path back;
        for (const Point p : line(from, to, forward)) {
            ring.push_back(p + half);
            back.push_back(p - half);
        }
        ring.insert(ring.end(), back.rbegin(), back.rend());
        return m_layout.fitted(ring);
    }

private:
    const TerrainLayout& m_layout;
    double m_y;
    double m_phase;
};

/// Calls `visit(from, to)` for stretches of about this length, at company scale, that make up the table's width.
template <class Visit> void forEachSector(const TerrainLayout& layout, double length, Visit visit) {
    const int count = std::max(2, static_cast<int>(std::lround(layout.width / layout.scale.size / length)));
    for (int i = 0; i < count; ++i) {
        visit(layout.width * i / count, layout.width * (i + 1) / count);
    }
}

void addWorks(TerrainLayout& layout, std::string_view type, const Path& line, double width) {
    for (const Path& run : layout.clearRuns(line, 0.55, 1.6, ofTypes({"hill"}))) {
        layout.pieces.push_back({type, run, width});
    }
}

/// With a gap at the east end of each length.
void addWire(Landscaping& landscaping, const Front& front, double forward) {
    forEachSector(landscaping.layout, 11, [&](double from, double to) {
        const double gap =
            landscaping.layout.onGrid() ? 4.5 : landscaping.random.between(2.5, 4.5) * landscaping.size();
        addWorks(landscaping.layout, "wire", front.line(from, to - gap, forward, 0.08), 0.5);
    });
}

/// Just in front of what the defenders have to hold.
double frontOfTheDefence(const Landscaping& landscaping) {
    const Landscape& land = landscaping.land;
    if (isAtARiver(landscaping.mission)) {
        return land.bridge.y - 4.5 * landscaping.size();
    }
    if (isEncounter(landscaping.mission)) {
        // Nobody holds it, and its wire is half-way between the armies.
        return land.village.at.y - 2.5 * landscaping.size();
    }
    const Point held =
        landscaping.mission == Mission::Hill ? land.hill.at + Point{0, landscaping.size()} : land.village.at;
    return held.y + 5.2 * landscaping.size();
}
} // namespace

void layMineBelt(Landscaping& landscaping) {
    TerrainLayout& layout = landscaping.layout;
    const Front front(landscaping, 0.56 * layout.depth);
    const PieceTest dry = [wet = ofTypes({"water", "river"})](const TerrainPiece& piece) { return !wet(piece); };
    forEachSector(layout, 10, [&](double from, double to) {
        for (const Path& run : layout.clearRuns(front.line(from, to, 0), 0, 1, dry)) {
            const double slack = layout.onGrid() ? 0.6 : 0;
            if (const Ring field = front.strip(run.front().x - slack, run.back().x + slack, 0); !field.empty()) {
                layout.pieces.push_back({"minefield", field});
            }
        }
    });
    addWire(landscaping, front, -1.15);
}

void fillFortifiedLine(Landscaping& landscaping) {
    TerrainLayout& layout = landscaping.layout;
    RandomChoices& random = landscaping.random;
    const Front front(landscaping, frontOfTheDefence(landscaping));
    const PieceTest hills = ofTypes({"hill"});
    forEachSector(layout, 9.5, [&](double from, double to) {
        for (int attempt = 0; attempt < 6; ++attempt) {
            const Point at = layout.settled(front.at(random.between(from + 2, to - 2), attempt < 4 ? 0 : -1));
            const Ring walls = layout.plot(at, Point{1.15, 0.95} * landscaping.size(), random.about(0, 12));
            if (layout.addIfRoom({"bunker", walls}, 0.4, hills)) {
                break;
            }
        }
    });
    addWorks(layout, "trench", front.line(0, layout.width, 0, 0.2), 1);
    if (landscaping.mission != Mission::Breach) {
        addWire(landscaping, front, 1.2);
        forEachSector(layout, 12, [&](double from, double to) {
            const double start = random.between(from, (from + to) / 2);
            if (random.chance(0.7)) {
                layout.addIfRoom({"minefield", front.strip(start, start + (to - from) / 2, 2.3)}, 0.3, hills);
            }
        });
    }
    forEachSector(layout, 16, [&](double from, double to) {
        const double start = random.between(from, (from + to) / 2);
        addWorks(layout, "trench", front.line(start, start + (to - from) / 2.2, -3.6, 0.2), 1);
    });
    // Ground that the guns have been over.
    scatter(layout, {.type = "rough", .count = 4, .radius = 2.6}, random);
    scatter(
        layout,
        {.type = "woods", .count = 3 * landscaping.locale.wooded, .radius = 3.6, .names = &landscaping.locale.woods},
        random);
}

} // namespace sandtable::ai::generator
