#pragma once

#include "ai/generator/scenario_style.h"
#include "table/cells.h"

#include <functional>

namespace sandtable::ai::generator {

/// A feature, as it will be written.
struct TerrainPiece {
    std::string_view type;
    Path points;
    /// Zero for an area.
    double width = 0;
    std::string name;
    int level = 0;

    /// From its edge; zero or less on it.
    double distanceTo(Point p) const;
};

/// The terrain so far, and the shapes to add to it: smooth on a free table, and whole squares on a grid.
struct TerrainLayout {
    ScenarioStyle scale;
    double width = 0;
    double depth = 0;
    std::vector<TerrainPiece> pieces;
    /// Null on a free table.
    std::shared_ptr<const Cells> cells = makeCells(bounds(), scale.square);

    bool onGrid() const { return cells != nullptr; }
    Box bounds() const { return {{}, {width, depth}}; }
    /// On a grid, the middle of the point's cell.
    Point settled(Point p) const;
    /// The point at these shares of the width and the depth.
    Point at(double across, double down) const { return settled({across * width, down * depth}); }

    /// A line through settled points, from one edge of the table to the opposite one.
    Path course(Path through) const;
    /// A natural outline of about these radii. The same `random` gives the same shape.
    Ring blob(Point centre, Point radii, double facing, RandomChoices random) const;
    Ring plot(Point centre, Point halfSides, double facing) const;

    /// Whether the piece would lie `gap` clear of the others, or on a grid share no cell with them.
    bool hasRoomFor(const TerrainPiece& piece, double gap,
                    const std::function<bool(const TerrainPiece&)>& ignored = {}) const;
    /// Points all over the piece, close enough together that nothing slips between them.
    Path samplesOf(const TerrainPiece& piece) const;
    bool isNear(Point p, double reach, std::initializer_list<std::string_view> types) const;
};

} // namespace sandtable::ai::generator
