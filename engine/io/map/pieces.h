#pragma once

#include "core/shapes.h"
#include "io/map/gatherer.h"

/// Making a map's shapes fit for play. Everything here is in inches on the table.
namespace sandtable::maps {

struct Line {
    std::string type;
    std::string name;
    Path path;
    int rank = 0;
};

struct Area {
    std::string type;
    std::string name;
    Polygon shape;
    bool isBuilding = false;
    Scene scene = Scene::Usual;
};

/// One network, of roads or of waterways: joined up, cut to the table, and rid of doubles and stubs. The most important
/// come first.
std::vector<Line> playableLines(const std::vector<Line>& ways, const Box& table, Tally& skipped);
/// Merged, smoothed, cut to the table and rid of specks, in the order that they should be drawn. Water is left out
/// where one of `waterways` stands for it.
std::vector<Area> playableAreas(const std::vector<Area>& shapes, const std::vector<Line>& waterways, const Box& table,
                                double yardsPerInch, Tally& skipped);

inline constexpr double roadWidth = 1;
inline constexpr double riverWidth = 1.5;

inline bool overlap(const Box& a, const Box& b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/// To a hundredth of an inch, which keeps the file readable.
inline Point rounded(Point p) { return {std::round(p.x * 100) / 100 + 0.0, std::round(p.y * 100) / 100 + 0.0}; }

} // namespace sandtable::maps
