#include "ai/generator/countryside.h"

#include <limits>

namespace sandtable::ai::generator {

namespace {
bool addIfRoom(TerrainLayout& layout, const TerrainPiece& piece, double gap) {
    const bool fits = layout.hasRoomFor(piece, gap);
    if (fits) {
        layout.pieces.push_back(piece);
    }
    return fits;
}

/// A line from west to east, bowed to the south; on a grid, two squares of a row.
Path frontAt(const TerrainLayout& layout, Point at, double half) {
    if (layout.onGrid()) {
        const Point west = layout.settled(at - Point{layout.cells->across() / 2, 0});
        return {west - Point{1.2, 0}, west + Point{layout.cells->across() + 1.2, 0}};
    }
    return {at + Point{-half, -half / 5}, at + Point{-half / 3, 0}, at + Point{half / 3, 0},
            at + Point{half, -half / 5}};
}

/// The facing that lines a field up with the nearest road.
double lieOfTheLand(const TerrainLayout& layout, Point at) {
    double least = std::numeric_limits<double>::max();
    double facing = 0;
    for (const TerrainPiece& piece : layout.pieces) {
        for (std::size_t i = 1; piece.type == "road" && i < piece.points.size(); ++i) {
            const Segment leg{piece.points[i - 1], piece.points[i]};
            if (const double away = distance(at, nearestOn(leg, at)); away < least) {
                least = away;
                facing = facingOf(leg.to - leg.from) + 90;
            }
        }
    }
    return facing;
}

bool addField(TerrainLayout& layout, Point at, std::string_view boundary, RandomChoices& random) {
    const Point half = Point{random.between(2.3, 3.4), random.between(1.6, 2.3)} * layout.scale.size;
    const double facing = lieOfTheLand(layout, at);
    const TerrainPiece field{"crops", layout.plot(at, half, facing)};
    Ring verge = layout.onGrid() ? field.points : layout.plot(at, half + Point{0.45, 0.45}, facing);
    if (!std::ranges::all_of(verge, [&](Point p) { return layout.bounds().contains(p); }) ||
        !layout.hasRoomFor({"crops", verge}, 0.5)) {
        return false;
    }
    layout.pieces.push_back(field);
    const double width = boundary == "wall" ? 0.3 : 0.4;
    if (layout.onGrid()) {
        const Point beside = at + Point{0, random.sign() * (half.y + layout.cells->across() / 2)};
        if (random.chance(0.5) && layout.bounds().grown(-layout.cells->across()).contains(beside)) {
            addIfRoom(layout, {boundary, frontAt(layout, beside, 0), width}, 0);
        }
    } else if (random.chance(0.8)) {
        // Two sides only, so that anything can drive in.
        std::ranges::rotate(verge, verge.begin() + random.below(4));
        verge.pop_back();
        layout.pieces.push_back({boundary, verge, width});
    }
    return true;
}

/// The most open of some places, and how far it is from anything.
std::pair<Point, double> emptyPlace(const TerrainLayout& layout, RandomChoices& random) {
    std::pair<Point, double> best{{}, -1};
    for (int attempt = 0; attempt < 14; ++attempt) {
        const Point at = random.in(layout.bounds().grown(-3 * layout.scale.size));
        // Ground at the very edge counts for less, since little is fought over there.
        double room = 2 * std::min({at.x, at.y, layout.width - at.x, layout.depth - at.y}) - 2 * layout.scale.size;
        for (const TerrainPiece& piece : layout.pieces) {
            room = std::min(room, piece.distanceTo(at));
        }
        if (room > best.second) {
            best = {at, room};
        }
    }
    return best;
}

bool addWildGround(TerrainLayout& layout, std::string_view type, TimeAndPlace& locale, RandomChoices& random) {
    const double size = layout.scale.size;
    const auto [at, room] = emptyPlace(layout, random);
    const double radius =
        std::min(room * random.between(0.85, 1.3), (type == "woods" || type == "hill" ? 6 : 4) * size);
    if (radius < (type == "hill" ? 3.8 : 2.5) * size) {
        return false;
    }
    if (type == "hill") {
        const bool raised = addHill(layout, at, radius, "", random);
        if (raised) {
            layout.pieces.back().name = drawName(locale.hills, random);
        }
        return raised;
    }
    const Point radii{radius, radius * random.between(0.6, 0.85)};
    const double facing = random.between(0, 180);
    if (!addIfRoom(layout, {type, layout.blob(at, radii, facing, RandomChoices(random.next()))}, 0.8)) {
        return false;
    }
    if (type == "woods" && radius > 3.3 * size) {
        layout.pieces.back().name = drawName(locale.woods, random);
    }
    return true;
}
} // namespace

bool addHill(TerrainLayout& layout, Point at, double radius, const std::string& name, RandomChoices& random) {
    const Point radii{radius, radius * random.between(0.65, 0.85)};
    const double facing = random.about(0, 35);
    const RandomChoices shape(random.next());
    if (!addIfRoom(layout, {"hill", layout.blob(at, radii, facing, shape), 0, "", 1}, 0.6)) {
        return false;
    }
    const Ring top = layout.blob(at, radii * 0.55, facing, shape);
    if (radius > 5 * layout.scale.size && !top.empty()) {
        layout.pieces.push_back({"hill", top, 0, "", 2});
    }
    layout.pieces.back().name = name;
    return true;
}

void digIn(TerrainLayout& layout, const Path& places, RandomChoices& random) {
    const double size = layout.scale.size;
    const auto isHill = [](const TerrainPiece& piece) { return piece.type == "hill"; };
    for (const Point place : places) {
        for (int attempt = 0; attempt < 20; ++attempt) {
            const Point at = random.around(place + Point{0, 3 * size}, (1 + attempt * 0.25) * size);
            const TerrainPiece trench{"trench", frontAt(layout, at, 2.4 * size), 1};
            if (at.y > place.y && layout.bounds().grown(-4 * size).contains(at) &&
                layout.hasRoomFor(trench, 0.4, isHill)) {
                layout.pieces.push_back(trench);
                const TerrainPiece wire{"wire", frontAt(layout, at + Point{0, 2.7 * size}, 2.8 * size), 0.5};
                if (random.chance(0.7) && layout.hasRoomFor(wire, 0.4, isHill)) {
                    layout.pieces.push_back(wire);
                }
                break;
            }
        }
    }
}

void fillCountryside(TerrainLayout& layout, const Path& settlements, TimeAndPlace& locale, RandomChoices& random) {
    for (const Point settlement : settlements) {
        int wanted = (settlement == settlements.front() ? 2 : 1) + random.below(2);
        for (int attempt = 0; wanted > 0 && attempt < 70; ++attempt) {
            const Point at = random.around(settlement, (6 + attempt * 0.06) * layout.scale.size);
            wanted -= addField(layout, at, locale.boundary, random) ? 1 : 0;
        }
    }
    NameList wanted{"woods", "hill", "woods", locale.waste};
    for (int more = 2 + random.below(3); more > 0; --more) {
        wanted.emplace_back(random.chance(locale.wooded) ? "woods" : "rough");
    }
    for (const std::string_view type : wanted) {
        int attempts = 10;
        while (attempts > 0 && !addWildGround(layout, type, locale, random)) {
            --attempts;
        }
    }
}

} // namespace sandtable::ai::generator
