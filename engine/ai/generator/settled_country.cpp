#include "ai/generator/settled_country.h"

#include "ai/generator/countryside.h"

#include <map>

namespace sandtable::ai::generator {

namespace {
Point middleOfCorners(const Ring& ring) {
    Point sum;
    for (const Point p : ring) {
        sum = sum + p;
    }
    return sum * (1.0 / static_cast<double>(ring.size()));
}

/// The part of a four-sided field between these shares of its two directions.
Ring partOfField(const Ring& corners, Point from, Point to) {
    const auto at = [&](double across, double down) {
        return Segment{Segment{corners[0], corners[1]}.at(across), Segment{corners[3], corners[2]}.at(across)}.at(down);
    };
    return {at(from.x, from.y), at(to.x, from.y), at(to.x, to.y), at(from.x, to.y)};
}

/// Crops or an orchard, in as much of the field as is free.
void sow(Landscaping& landscaping, const Ring& corners) {
    const bool orchard = landscaping.random.chance(0.16);
    for (const auto& [from, to] : std::initializer_list<std::pair<Point, Point>>{{{0.08, 0.09}, {0.92, 0.91}},
                                                                                 {{0.08, 0.09}, {0.55, 0.91}},
                                                                                 {{0.45, 0.09}, {0.92, 0.91}},
                                                                                 {{0.08, 0.09}, {0.92, 0.55}},
                                                                                 {{0.08, 0.45}, {0.92, 0.91}}}) {
        TerrainPiece field{orchard ? "woods" : "crops", partOfField(corners, from, to)};
        field.scene = orchard ? std::optional(Scene::Orchard) : std::nullopt;
        if (landscaping.layout.bounds().contains(middleOfCorners(field.points)) &&
            landscaping.layout.addIfRoom(field, 0.15)) {
            return;
        }
    }
}

/// A patchwork, in which each boundary stops short of one corner for a gate.
void enclose(Landscaping& landscaping) {
    TerrainLayout& layout = landscaping.layout;
    RandomChoices& random = landscaping.random;
    const Point ahead = directionOf(random.about(0, 25));
    const Point pitch = Point{8, 6.5} * landscaping.size();
    const int reach = static_cast<int>(norm({layout.width, layout.depth}) / 2 / pitch.y) + 1;
    std::map<std::pair<int, int>, Point> corners;
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            const Point even = layout.at(0.5, 0.5) + rightOf(ahead) * (column * pitch.x) + ahead * (row * pitch.y);
            corners[{column, row}] = random.around(even, 1.1 * landscaping.size());
        }
    }
    const std::string_view boundary = landscaping.locale.boundary;
    const PieceTest ignored = ofTypes({boundary, "crops"});
    for (int row = -reach; row < reach; ++row) {
        for (int column = -reach; column < reach; ++column) {
            const Ring field{corners[{column, row}], corners[{column + 1, row}], corners[{column + 1, row + 1}],
                             corners[{column, row + 1}]};
            for (const Point end : {field[1], field[3]}) {
                const double gate = random.chance(0.4) ? 2 * landscaping.size() / distance(field[0], end) : 0;
                const Path line{field[0], Segment{field[0], end}.at(1 - gate)};
                for (const Path& run : layout.clearRuns(line, 0.4, 2, ignored)) {
                    layout.pieces.push_back({boundary, run, boundary == "wall" ? 0.3 : 0.4});
                }
            }
            if (random.chance(0.8)) {
                sow(landscaping, field);
            }
        }
    }
}

/// On a grid a hedge fills its squares, so there are fewer.
void encloseSquares(Landscaping& landscaping) {
    TerrainLayout& layout = landscaping.layout;
    const std::string_view boundary = landscaping.locale.boundary;
    for (int i = 0; i < 16 * layout.acreage(); ++i) {
        const Point at = emptyPlace(layout, landscaping.random).at;
        if (i % 2 == 0) {
            addField(layout, at + Point{layout.cells->across() / 2, 0}, boundary, landscaping.random);
            continue;
        }
        const Point half = (landscaping.random.chance(0.6) ? Point{1.45, 0} : Point{0, 1.45}) * layout.cells->across();
        for (const Path& run : layout.clearRuns({at - half, at + half}, 0, 3, {})) {
            layout.pieces.push_back({boundary, run, boundary == "wall" ? 0.3 : 0.4});
        }
    }
}

class TownPlanner {
public:
    explicit TownPlanner(Landscaping& landscaping)
        : m_landscaping(landscaping), m_layout(landscaping.layout), m_side(blockSide(landscaping.layout)),
          m_down(normalised(landscaping.land.highway.back() - landscaping.land.highway.front())),
          m_across(rightOf(m_down) * -1) {}

    void build() {
        const int reach = static_cast<int>(std::max(m_layout.width, m_layout.depth) / m_side) + 1;
        std::vector<Point> blocks;
        for (int row = -reach; row < reach; ++row) {
            for (int column = -reach; column < reach; ++column) {
                if (const Point block{column + 0.5, row + 0.5}; isBuiltUp(at(block)) && buildOn(block)) {
                    blocks.push_back(block);
                }
            }
        }
        for (const Point block : blocks) {
            // Each street is laid once, by the block to its east or south if there is one.
            for (const Point way : {Point{1, 0}, Point{0, 1}}) {
                const Point half = Point{way.y, way.x} * 0.5;
                pave(block - way * 0.5 - half, block - way * 0.5 + half);
                if (std::ranges::count(blocks, block + way) == 0 && m_landscaping.random.chance(0.4)) {
                    pave(block + way * 0.5 - half, block + way * 0.5 + half);
                }
            }
        }
        nameBlockAt(m_landscaping.land.village.at, m_landscaping.land.district, Scene::Church);
        nameBlockAt(m_landscaping.land.farm.at, m_landscaping.land.farm.name, Scene::Usual);
    }

private:
    /// From so many blocks east and south of the square.
    Point at(Point blocks) const {
        return m_landscaping.land.village.at + (m_across * blocks.x + m_down * blocks.y) * m_side;
    }

    bool isBuiltUp(Point p) const {
        const Point heart = Segment{m_landscaping.land.village.at, m_layout.at(0.5, 0.45)}.at(0.5);
        const double out = norm({(p.x - heart.x) / m_layout.width, (p.y - heart.y) / m_layout.depth});
        return m_layout.bounds().grown(-1).contains(p) &&
               (out < m_landscaping.random.between(0.36, 0.46) || isBesideALandmark(p));
    }

    bool isBesideALandmark(Point p) const {
        return std::min(distance(p, m_landscaping.land.village.at), distance(p, m_landscaping.land.farm.at)) < m_side;
    }

    bool buildOn(Point block) {
        RandomChoices& random = m_landscaping.random;
        const double half = m_side / 2 - (m_layout.onGrid() ? m_layout.cells->across() / 2 : 0.7);
        const double facing = facingOf(m_down);
        const double kind = isBesideALandmark(at(block)) ? random.between(0, 0.7) : random.between(0, 1);
        TerrainPiece whole{kind < 0.88 ? "town" : "woods", m_layout.plot(at(block), {half, half}, facing)};
        whole.scene = kind < 0.06 ? Scene::Ruin : Scene::Usual;
        if ((kind < 0.6 || kind >= 0.88) && m_layout.addIfRoom(whole, 0.05)) {
            return true;
        }
        // Villas, or what there is room for beside the river or the hill.
        int houses = 0;
        for (const Point corner : {Point{-1, -1}, Point{1, 1}, Point{1, -1}, Point{-1, 1}}) {
            const Point place = at(block + corner * (half / 2 / m_side));
            const Point walls = Point{random.between(0.36, 0.44), random.between(0.28, 0.36)} * half;
            if (houses < (m_layout.onGrid() ? 2 : 3) && m_layout.bounds().grown(-half / 2).contains(place)) {
                houses += m_layout.addIfRoom({"building", m_layout.plot(place, walls, facing)}, 0.1) ? 1 : 0;
            }
        }
        return houses > 1;
    }

    void pave(Point from, Point to) {
        const TerrainPiece street{"road", {at(from), at(to)}, 1};
        const Point middle = at(Segment{from, to}.at(0.5));
        if (m_layout.bounds().grown(-1).contains(middle) && !m_layout.isNear(middle, 0, {"road"})) {
            m_layout.addIfRoom(street, 0.3, ofTypes({"road", "town", "woods", "building", formingUp}));
        }
    }

    void nameBlockAt(Point place, const std::string& name, Scene scene) {
        const auto away = [&](const TerrainPiece& piece) {
            return piece.type == "town" && piece.name.empty() ? piece.distanceTo(place) : m_side;
        };
        if (TerrainPiece& nearest = *std::ranges::min_element(m_layout.pieces, {}, away); away(nearest) < m_side / 2) {
            nearest.name = name;
            nearest.scene = scene;
        }
    }

    Landscaping& m_landscaping;
    TerrainLayout& m_layout;
    double m_side;
    Point m_down;
    Point m_across;
};
} // namespace

void fillFarmland(Landscaping& landscaping) {
    addHouses(landscaping.layout, 3, landscaping.random);
    scatter(
        landscaping.layout,
        {.type = "woods", .count = 2 * landscaping.locale.wooded, .radius = 3.4, .names = &landscaping.locale.woods},
        landscaping.random);
    if (landscaping.layout.onGrid()) {
        encloseSquares(landscaping);
    } else {
        enclose(landscaping);
    }
}

double blockSide(const TerrainLayout& layout) {
    return layout.onGrid() ? 3 * layout.cells->across() : std::max(6.0, 7 * layout.scale.size);
}

void fillTown(Landscaping& landscaping) {
    TownPlanner(landscaping).build();
    addHouses(landscaping.layout, 3, landscaping.random);
    scatter(landscaping.layout, {.type = "woods", .count = 2 * landscaping.locale.wooded, .radius = 3},
            landscaping.random);
    for (int i = 0; i < 3 * landscaping.layout.acreage(); ++i) {
        addField(landscaping.layout, emptyPlace(landscaping.layout, landscaping.random).at, landscaping.locale.boundary,
                 landscaping.random);
    }
}

bool layRailways(Landscaping& landscaping) {
    TerrainLayout& layout = landscaping.layout;
    const Landscape& land = landscaping.land;
    // Between one track and the next.
    const double apart = layout.onGrid() ? layout.cells->across() : 1.5;
    const double side = land.village.at.y < 0.3 * layout.depth || land.hill.at.y < land.village.at.y ? 1 : -1;
    const double y = layout.settled(land.village.at + Point{0, side * (3 * landscaping.size() + 1.8)}).y;
    const auto on = [&](double x, double tracks) { return layout.settled({x, y + side * tracks * apart}); };
    const auto lay = [&](const Path& through, const NameList& crosses) {
        return layout.addIfRoom({"railway", layout.course(through), 1}, 0.1, ofTypes(crosses));
    };
    const auto [west, east] = std::minmax(land.farm.at.x, land.village.at.x);
    const double bend = layout.onGrid() ? 0 : landscaping.random.between(-1.6, 0.8);
    if (!lay({on(0, 0), on(west, 0), on(east, 0), on(layout.width, bend)}, {"road", "stream"})) {
        return false;
    }
    const double yard = std::min(8 * landscaping.size(), land.farm.at.x - 1);
    const double x = land.farm.at.x;
    const double points = x + (land.village.at.x > x ? 1 : -1) * yard;
    for (int track = 1; track <= (layout.onGrid() ? 1 : 2); ++track) {
        const Segment run{{points, 0}, {2 * x - points, 0}};
        lay({on(points, 0), on(run.at(0.08).x, 0.1 * track), on(run.at(0.22 + 0.1 * track).x, track),
             on(run.at(0.6).x, track), on(run.at(1 - 0.1 * track).x, track)},
            {"road", "railway"});
    }
    // The branch leaves beyond the village, away from any river.
    const double fork = std::min(east + 4 * landscaping.size(), layout.width - 9 * landscaping.size());
    const bool south = side > 0 && !isAtARiver(landscaping.mission);
    const Point end =
        layout.settled({std::min(fork + 13 * landscaping.size(), layout.width - 2), south ? layout.depth : 0});
    const Point start = on(fork, 0);
    const Point curve = layout.settled({start.x + (end.x - start.x) * 0.65, start.y + (end.y - start.y) * 0.3});
    const bool branched =
        lay({start, on(fork + 2 * landscaping.size(), 0.05), curve, end}, {"road", "railway", "stream"});
    const Point shed = Point{2.2, 0.85} * landscaping.size();
    const double platform = layout.onGrid() ? 1 : (0.8 + shed.y) / apart;
    for (const double along : {4.0, -4.0, 6.0, -6.0}) {
        const Ring walls = layout.plot(on(land.village.at.x + along * landscaping.size(), platform), shed, 0);
        if (layout.addIfRoom({"building", walls, 0, land.district + " Station"}, 0.1)) {
            break;
        }
    }
    for (const double along : {-3.0, 2.5}) {
        const Point place = on(x + along * landscaping.size(), platform + (layout.onGrid() ? 1 : 2));
        layout.addIfRoom({"building", layout.plot(place, shed, 0)}, 0.1);
    }
    return branched;
}

void fillJunction(Landscaping& landscaping) {
    addHouses(landscaping.layout, 4, landscaping.random);
    fillCountryside(landscaping.layout, {landscaping.land.village.at}, landscaping.locale, landscaping.random);
}

} // namespace sandtable::ai::generator
