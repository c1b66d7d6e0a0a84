#include "ai/generator/countryside.h"

#include "core/shapes.h"

#include <limits>

namespace sandtable::ai::generator {

namespace {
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

} // namespace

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
            layout.addIfRoom({boundary, frontAt(layout, beside, 0), width}, 0);
        }
    } else if (random.chance(0.8)) {
        // Two sides only, so that anything can drive in.
        std::ranges::rotate(verge, verge.begin() + random.below(4));
        verge.pop_back();
        layout.pieces.push_back({boundary, verge, width});
    }
    return true;
}

Opening emptyPlace(const TerrainLayout& layout, RandomChoices& random, const PieceTest& ignored) {
    Opening best{{}, -1};
    for (int attempt = 0; attempt < 14; ++attempt) {
        const Point at = layout.settled(random.in(layout.bounds().grown(-1.5 * layout.scale.size)));
        // Ground at the very edge counts for less, since little is fought over there.
        double room = 2 * std::min({at.x, at.y, layout.width - at.x, layout.depth - at.y});
        for (const TerrainPiece& piece : layout.pieces) {
            if (room > best.room && !(ignored && ignored(piece))) {
                room = std::min(room, piece.distanceTo(at));
            }
        }
        if (room > best.room) {
            best = {at, room};
        }
    }
    return best;
}

bool addSpread(TerrainLayout& layout, const Spread& wanted, RandomChoices& random) {
    const RandomChoices shape(random.next());
    const Point at = layout.settled(wanted.at);
    const Ring ring =
        layout.spread(at, wanted.radii * layout.scale.size, wanted.facing, wanted.gap, wanted.over, shape);
    const auto shrunk = [&](double share) {
        Ring smaller = ring;
        std::ranges::for_each(smaller, [&](Point& p) { p = at + (p - at) * share; });
        return layout.fitted(smaller);
    };
    for (const double share : {1.0, 0.85, 0.7}) {
        if (!layout.addIfRoom({wanted.type, shrunk(share), 0, "", wanted.levels > 0 ? 1 : 0}, wanted.gap / 3,
                              wanted.over)) {
            continue;
        }
        for (int level = 2; level <= wanted.levels; ++level) {
            const Ring top = shrunk(share * (1 - (level - 1) / (wanted.levels + 0.3)));
            if (!top.empty() && area({{top, {}}}) > 8 * layout.scale.size && layout.bounds().contains(at)) {
                layout.pieces.push_back({"hill", top, 0, "", level});
            }
        }
        return true;
    }
    return false;
}

void scatter(TerrainLayout& layout, const Scattering& wanted, RandomChoices& random) {
    int left = std::max(1, static_cast<int>(std::lround(wanted.count * layout.acreage())));
    for (int attempts = 3 * left; left > 0 && attempts > 0; --attempts) {
        const auto [at, room] = emptyPlace(layout, random, wanted.over);
        const double radius = wanted.radius * random.between(0.75, 1.2);
        const Point radii{radius, radius * random.between(0.55, 0.85)};
        const double facing = random.between(0, 180);
        if (room < std::min(0.45 * radius, 2.2) * layout.scale.size + wanted.gap ||
            !addSpread(layout, {wanted.type, at, radii, facing, wanted.gap, wanted.over, wanted.type == "hill" ? 1 : 0},
                       random)) {
            continue;
        }
        --left;
        if (wanted.names != nullptr && room > 3.3 * layout.scale.size && random.chance(0.6)) {
            layout.pieces.back().name = drawName(*wanted.names, random);
        }
    }
}

void addHouses(TerrainLayout& layout, double count, RandomChoices& random) {
    std::vector<Path> roads;
    for (const TerrainPiece& piece : layout.pieces) {
        if (piece.type == "road") {
            roads.push_back(piece.points);
        }
    }
    const double size = layout.scale.size;
    int left = static_cast<int>(std::lround(count * layout.acreage()));
    for (int attempts = 6 * left; left > 0 && attempts > 0; --attempts) {
        const Path road = random.oneOf(roads);
        const double along = random.between(0, length(road) - 0.5);
        const Point ahead = normalised(pointAlong(road, along + 0.5) - pointAlong(road, along));
        const double aside = random.sign() * (layout.onGrid() ? layout.cells->across() : 0.9 + size);
        const Point at = layout.settled(pointAlong(road, along) + rightOf(ahead) * aside);
        const Ring walls = layout.plot(at, Point{random.between(1, 1.3), 0.85} * size, facingOf(ahead) + 90);
        const bool onTable = layout.bounds().grown(-1.4 * size).contains(at);
        left -= onTable && layout.addIfRoom({"building", walls}, 0.2, ofTypes({"hill"})) ? 1 : 0;
    }
}

void addFieldsRound(TerrainLayout& layout, Point settlement, int count, std::string_view boundary,
                    RandomChoices& random) {
    for (int attempt = 0; count > 0 && attempt < 50; ++attempt) {
        const Point at = layout.settled(random.around(settlement, (6 + attempt * 0.08) * layout.scale.size));
        count -= addField(layout, at, boundary, random) ? 1 : 0;
    }
}

bool addHill(TerrainLayout& layout, Point at, double radius, const std::string& name, RandomChoices& random,
             const PieceTest& over) {
    const Point radii{radius, radius * random.between(0.65, 0.85)};
    const double facing = random.about(0, 35);
    const RandomChoices shape(random.next());
    if (!layout.addIfRoom({"hill", layout.blob(at, radii, facing, shape), 0, "", 1}, 0.6, over)) {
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
        addFieldsRound(layout, settlement, 1 + random.below(2), locale.boundary, random);
    }
    scatter(layout, {.type = "woods", .count = 4 * locale.wooded, .radius = 4.5, .names = &locale.woods}, random);
    scatter(layout, {.type = "hill", .count = 1, .radius = 5.5, .names = &locale.hills}, random);
    scatter(layout, {.type = locale.waste, .count = 1.4, .radius = 3.5}, random);
}

} // namespace sandtable::ai::generator
