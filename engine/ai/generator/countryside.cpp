#include "ai/generator/countryside.h"

#include <limits>

namespace sandtable::ai::generator {

namespace {
bool addIfRoom(Sketch& sketch, const Piece& piece, double gap) {
    const bool fits = sketch.hasRoomFor(piece, gap);
    if (fits) {
        sketch.pieces.push_back(piece);
    }
    return fits;
}

/// A line from west to east, bowed to the south; on a grid, two squares of a row.
Path frontAt(const Sketch& sketch, Point at, double half) {
    if (sketch.onGrid()) {
        const Point west = sketch.settled(at - Point{sketch.scale.square / 2, 0});
        return {west - Point{1.2, 0}, west + Point{sketch.scale.square + 1.2, 0}};
    }
    return {at + Point{-half, -half / 5}, at + Point{-half / 3, 0}, at + Point{half / 3, 0},
            at + Point{half, -half / 5}};
}

/// The facing that lines a field up with the nearest road.
double lieOfTheLand(const Sketch& sketch, Point at) {
    double least = std::numeric_limits<double>::max();
    double facing = 0;
    for (const Piece& piece : sketch.pieces) {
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

bool addField(Sketch& sketch, Point at, std::string_view boundary, Luck& luck) {
    const Point half = Point{luck.between(2.3, 3.4), luck.between(1.6, 2.3)} * sketch.scale.size;
    const double facing = lieOfTheLand(sketch, at);
    const Piece field{"crops", sketch.plot(at, half, facing)};
    Ring verge = sketch.onGrid() ? field.points : sketch.plot(at, half + Point{0.45, 0.45}, facing);
    if (!std::ranges::all_of(verge, [&](Point p) { return sketch.bounds().contains(p); }) ||
        !sketch.hasRoomFor({"crops", verge}, 0.5)) {
        return false;
    }
    sketch.pieces.push_back(field);
    const double width = boundary == "wall" ? 0.3 : 0.4;
    if (sketch.onGrid()) {
        const Point beside = at + Point{0, luck.sign() * (half.y + sketch.scale.square / 2)};
        if (luck.chance(0.5) && sketch.bounds().grown(-sketch.scale.square).contains(beside)) {
            addIfRoom(sketch, {boundary, frontAt(sketch, beside, 0), width}, 0);
        }
    } else if (luck.chance(0.8)) {
        // Two sides only, so that anything can drive in.
        std::ranges::rotate(verge, verge.begin() + luck.below(4));
        verge.pop_back();
        sketch.pieces.push_back({boundary, verge, width});
    }
    return true;
}

/// The most open of some places, and how far it is from anything.
std::pair<Point, double> emptyPlace(const Sketch& sketch, Luck& luck) {
    std::pair<Point, double> best{{}, -1};
    for (int attempt = 0; attempt < 14; ++attempt) {
        const Point at = luck.in(sketch.bounds().grown(-3 * sketch.scale.size));
        // Ground at the very edge counts for less, since little is fought over there.
        double room = 2 * std::min({at.x, at.y, sketch.width - at.x, sketch.depth - at.y}) - 2 * sketch.scale.size;
        for (const Piece& piece : sketch.pieces) {
            room = std::min(room, piece.distanceTo(at));
        }
        if (room > best.second) {
            best = {at, room};
        }
    }
    return best;
}

bool addWildGround(Sketch& sketch, std::string_view type, Theatre& theatre, Luck& luck) {
    const double size = sketch.scale.size;
    const auto [at, room] = emptyPlace(sketch, luck);
    const double radius = std::min(room * luck.between(0.85, 1.3), (type == "woods" || type == "hill" ? 6 : 4) * size);
    if (radius < (type == "hill" ? 3.8 : 2.5) * size) {
        return false;
    }
    if (type == "hill") {
        const bool raised = addHill(sketch, at, radius, "", luck);
        if (raised) {
            sketch.pieces.back().name = drawName(theatre.hills, luck);
        }
        return raised;
    }
    const Point radii{radius, radius * luck.between(0.6, 0.85)};
    const double facing = luck.between(0, 180);
    if (!addIfRoom(sketch, {type, sketch.blob(at, radii, facing, Luck(luck.next()))}, 0.8)) {
        return false;
    }
    if (type == "woods" && radius > 3.3 * size) {
        sketch.pieces.back().name = drawName(theatre.woods, luck);
    }
    return true;
}
} // namespace

bool addHill(Sketch& sketch, Point at, double radius, const std::string& name, Luck& luck) {
    const Point radii{radius, radius * luck.between(0.65, 0.85)};
    const double facing = luck.about(0, 35);
    const Luck shape(luck.next());
    if (!addIfRoom(sketch, {"hill", sketch.blob(at, radii, facing, shape), 0, "", 1}, 0.6)) {
        return false;
    }
    const Ring top = sketch.blob(at, radii * 0.55, facing, shape);
    if (radius > 5 * sketch.scale.size && !top.empty()) {
        sketch.pieces.push_back({"hill", top, 0, "", 2});
    }
    sketch.pieces.back().name = name;
    return true;
}

void digIn(Sketch& sketch, const Path& places, Luck& luck) {
    const double size = sketch.scale.size;
    const auto isHill = [](const Piece& piece) { return piece.type == "hill"; };
    for (const Point place : places) {
        for (int attempt = 0; attempt < 20; ++attempt) {
            const Point at = luck.around(place + Point{0, 3 * size}, (1 + attempt * 0.25) * size);
            const Piece trench{"trench", frontAt(sketch, at, 2.4 * size), 1};
            if (at.y > place.y && sketch.bounds().grown(-4 * size).contains(at) &&
                sketch.hasRoomFor(trench, 0.4, isHill)) {
                sketch.pieces.push_back(trench);
                const Piece wire{"wire", frontAt(sketch, at + Point{0, 2.7 * size}, 2.8 * size), 0.5};
                if (luck.chance(0.7) && sketch.hasRoomFor(wire, 0.4, isHill)) {
                    sketch.pieces.push_back(wire);
                }
                break;
            }
        }
    }
}

void fillCountryside(Sketch& sketch, const Path& settlements, Theatre& theatre, Luck& luck) {
    for (const Point settlement : settlements) {
        int wanted = (settlement == settlements.front() ? 2 : 1) + luck.below(2);
        for (int attempt = 0; wanted > 0 && attempt < 70; ++attempt) {
            const Point at = luck.around(settlement, (6 + attempt * 0.06) * sketch.scale.size);
            wanted -= addField(sketch, at, theatre.boundary, luck) ? 1 : 0;
        }
    }
    Words wanted{"woods", "hill", "woods", theatre.waste};
    for (int more = 2 + luck.below(3); more > 0; --more) {
        wanted.emplace_back(luck.chance(theatre.wooded) ? "woods" : "rough");
    }
    for (const std::string_view type : wanted) {
        int attempts = 10;
        while (attempts > 0 && !addWildGround(sketch, type, theatre, luck)) {
            --attempts;
        }
    }
}

} // namespace sandtable::ai::generator
