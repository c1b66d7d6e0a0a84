#include "ai/generator/terrain_layout.h"

#include "core/shapes.h"

#include <limits>
#include <numbers>

namespace sandtable::ai::generator {

namespace {
/// Hermite curves, with tangents as long as each leg so that a short leg beside a long one does not loop.
Path curved(const Path& through) {
    constexpr int steps = 6;
    const auto heading = [&](std::size_t i) {
        return normalised(through[std::min(i + 1, through.size() - 1)] - through[i == 0 ? 0 : i - 1]);
    };
    Path line;
    for (std::size_t i = 0; i + 1 < through.size(); ++i) {
        const Segment leg{through[i], through[i + 1]};
        for (int step = 0; step < steps; ++step) {
            const double t = static_cast<double>(step) / steps;
            const Point bend = heading(i) * (1 - t) - heading(i + 1) * t;
            line.push_back(leg.at(t * t * (3 - 2 * t)) + bend * (t * (1 - t) * length(leg)));
        }
    }
    line.push_back(through.back());
    return simplified(line, 0.04);
}

/// Along rows and columns, stepping aside half-way between each point and the next.
Path stepped(const TerrainLayout& layout, const Path& through, bool eastward) {
    Path line{through.front()};
    for (const Point to : through) {
        const Point from = line.back();
        const Point middle = layout.settled(Segment{from, to}.at(0.5));
        if (eastward ? from.y != to.y : from.x != to.x) {
            line.push_back(eastward ? Point{middle.x, from.y} : Point{from.x, middle.y});
            line.push_back(eastward ? Point{middle.x, to.y} : Point{to.x, middle.y});
        }
        line.push_back(to);
    }
    return simplified(line, 0.01);
}

/// The outline of the squares whose middles are in the ring, for as long as each row joins the one before.
Ring squared(const TerrainLayout& layout, const Ring& ring) {
    const double square = layout.cells->across();
    Path west;
    Path east;
    for (int row = 0; row * square < layout.depth; ++row) {
        double from = layout.width;
        double to = 0;
        for (int column = 0; column * square < layout.width; ++column) {
            if (encloses(ring, Point{column + 0.5, row + 0.5} * square)) {
                from = std::min(from, column * square);
                to = (column + 1) * square;
            }
        }
        if (!west.empty() && (from >= east.back().x || to <= west.back().x)) {
            break;
        }
        if (from < to) {
            west.insert(west.end(), {{from, row * square}, {from, (row + 1) * square}});
            east.insert(east.end(), {{to, row * square}, {to, (row + 1) * square}});
        }
    }
    west.insert(west.end(), east.rbegin(), east.rend());
    return west.empty() ? west : simplified(west, 0.01);
}

Path latticeOver(const Box& table, double step) {
    Path points;
    for (int row = 0; row * step < table.max.y; ++row) {
        for (int column = 0; column * step < table.max.x; ++column) {
            points.push_back(Point{column + 0.5, row + 0.5} * step);
        }
    }
    return points;
}

Ring naturalRing(Point centre, Point radii, double facing, double size, RandomChoices& random) {
    constexpr double circle = 2 * std::numbers::pi;
    const Point swell{random.between(0.08, 0.17), random.between(0, circle)};
    const Point ripple{random.between(0.02, 0.07), random.between(0, circle)};
    const Point ahead = directionOf(facing);
    const int corners = std::clamp(static_cast<int>(14 + 2.5 * radii.x / size), 18, 32);
    Ring ring;
    for (int i = 0; i < corners; ++i) {
        const double angle = circle * i / corners;
        const double reach =
            1 + 0.75 * swell.x * std::sin(3 * angle + swell.y) + ripple.x * std::sin(4 * angle + ripple.y);
        ring.push_back(centre + rightOf(ahead) * (radii.x * reach * std::cos(angle)) +
                       ahead * (radii.y * reach * std::sin(angle)));
    }
    return ring;
}

using NearbyPieces = std::vector<const TerrainPiece*>;

NearbyPieces piecesNear(const TerrainLayout& layout, const Box& box, const PieceTest& ignored) {
    NearbyPieces near;
    for (const TerrainPiece& piece : layout.pieces) {
        if (piece.points.empty() || (ignored && ignored(piece))) {
            continue;
        }
        const Box other = boundsOf(piece.points).grown(piece.width / 2);
        if (box.min.x <= other.max.x && other.min.x <= box.max.x && box.min.y <= other.max.y &&
            other.min.y <= box.max.y) {
            near.push_back(&piece);
        }
    }
    return near;
}

double roomAmong(const NearbyPieces& near, Point p) {
    double room = std::numeric_limits<double>::max();
    for (const TerrainPiece* piece : near) {
        room = std::min(room, piece->distanceTo(p));
    }
    return room;
}
} // namespace

PieceTest ofTypes(NameList types) {
    return [types = std::move(types)](const TerrainPiece& piece) { return std::ranges::count(types, piece.type) > 0; };
}

double TerrainPiece::distanceTo(Point p) const {
    if (width == 0 && encloses(points, p)) {
        return 0;
    }
    return distanceToLine(points, width == 0, p) - width / 2;
}

Point TerrainLayout::settled(Point p) const { return onGrid() ? cells->nearestMiddle(p) : p; }

double TerrainLayout::acreage() const {
    const ScenarioStyle& usual = scenarioStyles.front();
    return width * depth / (usual.longSide * usual.shortSide * scale.size * scale.size);
}

Path TerrainLayout::course(Path through) const {
    if (!onGrid()) {
        return curved(through);
    }
    const Point run = through.back() - through.front();
    const bool eastward = std::abs(run.x) > std::abs(run.y);
    const Point half = normalised(eastward ? Point{run.x, 0} : Point{0, run.y}) * (cells->across() / 2);
    Path line = stepped(*this, through, eastward);
    const Box inner = bounds().grown(-0.1);
    if (!inner.contains(line.front() - half)) {
        line.insert(line.begin(), line.front() - half);
    }
    if (!inner.contains(line.back() + half)) {
        line.push_back(line.back() + half);
    }
    return simplified(line, 0.01);
}

Ring TerrainLayout::fitted(const Ring& ring) const { return onGrid() && !ring.empty() ? squared(*this, ring) : ring; }

Ring TerrainLayout::blob(Point centre, Point radii, double facing, RandomChoices random) const {
    return fitted(naturalRing(centre, radii, facing, scale.size, random));
}

Ring TerrainLayout::spread(Point centre, Point radii, double facing, double gap, const PieceTest& ignored,
                           RandomChoices random) const {
    Ring ring = naturalRing(centre, radii, facing, scale.size, random);
    const double margin = onGrid() ? 0.2 : gap * scale.size;
    const NearbyPieces near = piecesNear(*this, boundsOf(ring).grown(margin), ignored);
    std::vector<double> reaches;
    for (const Point corner : ring) {
        const double wanted = distance(centre, corner);
        double reach = 0;
        double room = 1;
        while (room > 0.1 && reach < wanted) {
            room = roomAmong(near, Segment{centre, corner}.at(reach / wanted)) - margin;
            reach = std::min(wanted, reach + std::max(room, 0.0));
        }
        reaches.push_back(reach);
    }
    if (std::ranges::min(reaches) < 0.9 * scale.size) {
        return {};
    }
    // Blunts the spikes that reach between two other features.
    const std::size_t count = ring.size();
    for (std::size_t step = 0; step < 3 * count; ++step) {
        const double beside = (reaches[(step + count - 1) % count] + reaches[(step + 1) % count]) / 2;
        reaches[step % count] = std::min(reaches[step % count], 1.07 * beside);
    }
    for (std::size_t i = 0; i < count; ++i) {
        ring[i] = centre + normalised(ring[i] - centre) * reaches[i];
    }
    return ring;
}

std::vector<Path> TerrainLayout::clearRuns(const Path& line, double gap, double shortest,
                                           const PieceTest& ignored) const {
    constexpr double step = 0.4;
    const double least = onGrid() ? tolerance : gap * scale.size;
    // On a grid, a run keeps well inside its end cells.
    const double trim = onGrid() ? 0.5 : 0;
    const NearbyPieces near = piecesNear(*this, boundsOf(line).grown(least + 2), ignored);
    const int steps = static_cast<int>(length(line) / step);
    std::vector<Path> runs;
    int first = 0;
    for (int i = 0; i <= steps + 1; ++i) {
        const Point at = pointAlong(line, i * step);
        if (i <= steps && bounds().contains(at) && roomAmong(near, settled(at)) > least) {
            continue;
        }
        if ((i - 1 - first) * step >= std::max(shortest * scale.size, 3 * trim)) {
            const double end = i > steps ? length(line) : (i - 1) * step;
            runs.push_back(simplified(partOf(line, first * step + trim, end - trim), 0.01));
        }
        first = i + 1;
    }
    return runs;
}

Ring TerrainLayout::plot(Point centre, Point halfSides, double facing) const {
    const Point ahead = onGrid() ? Point{0, -1} : directionOf(facing);
    const Point along = rightOf(ahead) * halfSides.x;
    const Point up = ahead * halfSides.y;
    const Ring ring{centre - along + up, centre + along + up, centre + along - up, centre - along - up};
    return fitted(ring);
}

Path TerrainLayout::samplesOf(const TerrainPiece& piece) const {
    Path samples;
    if (piece.width > 0 || !onGrid()) {
        Path edge = piece.points;
        if (piece.width == 0) {
            edge.push_back(edge.front());
        }
        const double total = length(edge);
        const int steps = 1 + static_cast<int>(total / scale.size);
        for (int i = 0; i <= steps; ++i) {
            samples.push_back(settled(pointAlong(edge, total * i / steps)));
        }
    }
    if (piece.width == 0) {
        std::ranges::copy_if(onGrid() ? cells->middles() : latticeOver(bounds(), 2 * scale.size),
                             std::back_inserter(samples), [&](Point p) { return encloses(piece.points, p); });
    }
    return samples;
}

bool TerrainLayout::hasRoomFor(const TerrainPiece& piece, double gap, const PieceTest& ignored) const {
    const auto onTable = [&](Point p) { return bounds().grown(onGrid() ? 0 : -0.5).contains(p); };
    if (std::ranges::none_of(piece.points, onTable)) {
        return false;
    }
    const double least = onGrid() ? tolerance : gap * scale.size + piece.width / 2;
    const NearbyPieces near = piecesNear(*this, boundsOf(piece.points).grown(least + 2), ignored);
    // A small feature might lie between the samples.
    const auto isSwallowed = [&](const TerrainPiece* other) {
        return !onGrid() && piece.distanceTo(other->points.front()) <= 0;
    };
    return std::ranges::none_of(near, isSwallowed) &&
           std::ranges::all_of(samplesOf(piece), [&](Point p) { return roomAmong(near, p) > least; });
}

bool TerrainLayout::addIfRoom(const TerrainPiece& piece, double gap, const PieceTest& ignored) {
    const bool fits = hasRoomFor(piece, gap, ignored);
    if (fits) {
        pieces.push_back(piece);
    }
    return fits;
}

bool TerrainLayout::isNear(Point p, double reach, std::initializer_list<std::string_view> types) const {
    return std::ranges::any_of(pieces, [&](const TerrainPiece& piece) {
        return std::ranges::count(types, piece.type) > 0 && piece.distanceTo(p) <= reach;
    });
}

} // namespace sandtable::ai::generator
