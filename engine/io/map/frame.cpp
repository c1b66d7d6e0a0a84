#include "io/map/map_import.h"

#include <map>
#include <numbers>

namespace sandtable {

namespace {
/// Eastward and southward, at the frame's centre, on the WGS 84 ellipsoid.
Point inchesPerDegree(const MapFrame& frame) {
    constexpr double equatorRadius = 6'378'137 / 0.9144;
    constexpr double eccentricitySquared = 0.00669437999014;
    constexpr double degree = std::numbers::pi / 180;
    // At the pole itself there is no east.
    const double latitude = std::clamp(frame.centre.y, -89.99, 89.99) * degree;
    const double bulge = 1 - eccentricitySquared * std::sin(latitude) * std::sin(latitude);
    const double across = equatorRadius / std::sqrt(bulge) * degree / frame.yardsPerInch;
    return {across * std::cos(latitude), -across * (1 - eccentricitySquared) / bulge};
}

struct Weight {
    Point at;
    double amount = 0;
};

/// A shape's weight is shared among its points, so a long river cannot outweigh a village.
std::vector<Weight> weightsOf(const Map& map) {
    constexpr double buildingsToAShape = 5;
    std::vector<Weight> weights;
    for (const MapShape& shape : map.shapes) {
        const double amount = (shape.isBuilding ? 1 : buildingsToAShape) / static_cast<double>(shape.points.size());
        for (const Point p : shape.points) {
            weights.push_back({p, amount});
        }
    }
    return weights;
}

/// The middle of the cell that has the most within a frame around it.
Point busiestCell(const std::vector<Weight>& weights, const MapFrame& frame) {
    constexpr int reach = 3;
    const Point size = Point{frame.width, frame.height} * (1.0 / (2 * reach + 1));
    std::map<std::pair<long long, long long>, double> cells;
    for (const Weight& weight : weights) {
        const Point p = toTable(frame, weight.at);
        cells[{std::llround(p.x / size.x), std::llround(p.y / size.y)}] += weight.amount;
    }
    Weight best;
    for (const auto& [cell, own] : cells) {
        const auto [column, row] = cell;
        double total = 0;
        for (long long x = column - reach; x <= column + reach; ++x) {
            const auto end = cells.upper_bound({x, row + reach});
            for (auto near = cells.lower_bound({x, row - reach}); near != end; ++near) {
                total += near->second;
            }
        }
        if (total > best.amount) {
            best = {{static_cast<double>(column) * size.x, static_cast<double>(row) * size.y}, total};
        }
    }
    return toGlobe(frame, best.at);
}

/// The centre of gravity of what is in the frame.
Point balance(const std::vector<Weight>& weights, const MapFrame& frame) {
    const Box table{{}, {frame.width, frame.height}};
    Weight sum;
    for (const Weight& weight : weights) {
        if (const Point p = toTable(frame, weight.at); table.contains(p)) {
            sum = {sum.at + p * weight.amount, sum.amount + weight.amount};
        }
    }
    return sum.amount > 0 ? toGlobe(frame, sum.at * (1 / sum.amount)) : frame.centre;
}
} // namespace

Point toTable(const MapFrame& frame, Point lonLat) {
    const Point scale = inchesPerDegree(frame);
    return {frame.width / 2 + std::remainder(lonLat.x - frame.centre.x, 360) * scale.x,
            frame.height / 2 + (lonLat.y - frame.centre.y) * scale.y};
}

Point toGlobe(const MapFrame& frame, Point inches) {
    const Point scale = inchesPerDegree(frame);
    return {std::remainder(frame.centre.x + (inches.x - frame.width / 2) / scale.x, 360),
            frame.centre.y + (inches.y - frame.height / 2) / scale.y};
}

Point denseCentre(const Map& map, const MapFrame& size) {
    std::vector<Weight> weights = weightsOf(map);
    if (weights.empty()) {
        return size.centre;
    }
    const auto middle = weights.begin() + std::ssize(weights) / 2;
    std::ranges::nth_element(weights, middle, {}, [](const Weight& weight) { return weight.at.y; });
    MapFrame frame = size;
    frame.centre = middle->at;
    frame.centre = busiestCell(weights, frame);
    // Many frames may hold a village. The best has it in the middle.
    constexpr int steps = 4;
    for (int i = 0; i < steps; ++i) {
        frame.centre = balance(weights, frame);
    }
    return frame.centre;
}

} // namespace sandtable
