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
} // namespace

double TerrainPiece::distanceTo(Point p) const {
    if (width == 0 && encloses(points, p)) {
        return 0;
    }
    return distanceToLine(points, width == 0, p) - width / 2;
}

Point TerrainLayout::settled(Point p) const { return onGrid() ? cells->nearestMiddle(p) : p; }

Path TerrainLayout::course(Path through) const {
    if (!onGrid()) {
        return curved(through);
    }
    const Point run = through.back() - through.front();
    const bool eastward = std::abs(run.x) > width - 2 * cells->across();
    const Point half = (eastward ? Point{1, 0} : Point{0, 1}) * (cells->across() / 2);
    through.front() = through.front() - half;
    through.back() = through.back() + half;
    return stepped(*this, through, eastward);
}

Ring TerrainLayout::blob(Point centre, Point radii, double facing, RandomChoices random) const {
    constexpr double circle = 2 * std::numbers::pi;
    const Point swell{random.between(0.08, 0.17), random.between(0, circle)};
    const Point ripple{random.between(0.02, 0.07), random.between(0, circle)};
    const Point ahead = directionOf(facing);
    const int corners = std::clamp(static_cast<int>(14 + 2.5 * radii.x / scale.size), 18, 32);
    Ring ring;
    for (int i = 0; i < corners; ++i) {
        const double angle = circle * i / corners;
        const double reach =
            1 + 0.75 * swell.x * std::sin(3 * angle + swell.y) + ripple.x * std::sin(4 * angle + ripple.y);
        ring.push_back(centre + rightOf(ahead) * (radii.x * reach * std::cos(angle)) +
                       ahead * (radii.y * reach * std::sin(angle)));
    }
    return onGrid() ? squared(*this, ring) : ring;
}

Ring TerrainLayout::plot(Point centre, Point halfSides, double facing) const {
    const Point ahead = onGrid() ? Point{0, -1} : directionOf(facing);
    const Point along = rightOf(ahead) * halfSides.x;
    const Point up = ahead * halfSides.y;
    const Ring ring{centre - along + up, centre + along + up, centre + along - up, centre - along - up};
    return onGrid() ? squared(*this, ring) : ring;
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

bool TerrainLayout::hasRoomFor(const TerrainPiece& piece, double gap,
                               const std::function<bool(const TerrainPiece&)>& ignored) const {
    if (piece.points.empty()) {
        return false;
    }
    const double least = onGrid() ? tolerance : gap * scale.size + piece.width / 2;
    const Path samples = samplesOf(piece);
    return std::ranges::all_of(pieces, [&](const TerrainPiece& other) {
        return (ignored && ignored(other)) ||
               std::ranges::all_of(samples, [&](Point p) { return other.distanceTo(p) > least; });
    });
}

bool TerrainLayout::isNear(Point p, double reach, std::initializer_list<std::string_view> types) const {
    return std::ranges::any_of(pieces, [&](const TerrainPiece& piece) {
        return std::ranges::count(types, piece.type) > 0 && piece.distanceTo(p) <= reach;
    });
}

} // namespace sandtable::ai::generator
