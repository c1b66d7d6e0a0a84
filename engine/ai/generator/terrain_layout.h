#pragma once

#include "ai/generator/scenario_style.h"
#include "table/cells.h"
#include "table/terrain.h"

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
    /// With none, it is chosen to suit the climate and the name.
    std::optional<Scene> scene;

    /// From its edge; zero or less on it.
    double distanceTo(Point p) const;
};

using PieceTest = std::function<bool(const TerrainPiece&)>;
PieceTest ofTypes(NameList types);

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

    /// How many tables of the usual size it would take to hold as many features.
    double acreage() const;

    /// A line through settled points. An end in a cell at the table's edge goes on to that edge.
    Path course(Path through) const;
    /// A natural outline of about these radii. The same `random` gives the same shape.
    Ring blob(Point centre, Point radii, double facing, RandomChoices random) const;
    Ring plot(Point centre, Point halfSides, double facing) const;
    /// A blob that gives way to whatever is within `gap` of it, and is never squared. Empty if little would be left.
    Ring spread(Point centre, Point radii, double facing, double gap, const PieceTest& ignored,
                RandomChoices random) const;
    /// On a grid, the whole squares that it covers.
    Ring fitted(const Ring& ring) const;
    /// The parts of a line, of `shortest` or more, that are on the table and `gap` clear of the pieces. On a grid it
    /// must run through the middles of cells.
    std::vector<Path> clearRuns(const Path& line, double gap, double shortest, const PieceTest& ignored) const;

    /// Whether the piece would lie `gap` clear of the others, or on a grid share no cell with them.
    bool hasRoomFor(const TerrainPiece& piece, double gap, const PieceTest& ignored = {}) const;
    bool addIfRoom(const TerrainPiece& piece, double gap, const PieceTest& ignored = {});
    /// Points all over the piece, close enough together that nothing slips between them.
    Path samplesOf(const TerrainPiece& piece) const;
    bool isNear(Point p, double reach, std::initializer_list<std::string_view> types) const;
};

} // namespace sandtable::ai::generator
