#pragma once

#include "core/tray.h"
#include "table/area_index.h"
#include "table/corners.h"
#include "table/patches.h"
#include "table/route_graph.h"

#include <boost/container/small_vector.hpp>
#include <memory>

namespace sandtable {

/// Part of a line, in inches from its start, over which the ground does not change.
struct Stretch {
    double from = 0;
    double to = 0;
    Ground ground;
};

using Stretches = boost::container::small_vector<Stretch, 8>;
using PatchList = boost::container::small_vector<int, 4>;

/// The terrain, prepared for questions. It never changes, so threads may share it.
class Table {
public:
    Table(double width, double height, std::vector<TerrainType> types, std::vector<Feature> features,
          double margin = 0);
    /// E5: the same with no road or railway over these `crossings`. Its patches keep their numbers.
    Table without(std::span<const int> blown) const;

    const Box& bounds() const { return m_bounds; }
    /// G5: how near to an edge a tray's centre may be, which keeps it out of a part-hex.
    double margin() const { return m_margin; }
    const std::vector<TerrainType>& types() const { return m_types; }
    const TerrainType& type(TerrainId id) const { return m_types[id]; }
    const std::vector<Feature>& features() const { return m_features; }
    /// The ground that each feature covers. What is painted and what the rules use both come from this.
    const std::vector<Region>& shapes() const { return m_shapes; }
    const std::vector<Patch>& patches() const { return m_patches; }
    const TerrainType& typeOfPatch(int patch) const { return m_types[m_patches[patch].type]; }
    /// Its own name, or else "the woods".
    std::string nameOfPatch(int patch) const;
    /// Areas in it are numbered as the patches are.
    const AreaIndex& index() const { return m_index; }
    /// E5: each stretch of road or railway that takes it over water, as the table was drawn.
    const std::vector<Region>& crossings() const { return m_crossings; }
    bool hasBunkers() const { return m_hasBunkers; }
    const std::vector<Corner>& corners() const { return m_corners; }
    /// Empty unless the table has too many corners for a route to try them all. It is made when first asked for.
    const RouteGraph& routeGraph() const;
    /// Its released name.
    const RouteGraph& web() const { return routeGraph(); }

    Ground groundAt(Point p) const;
    Stretches stretches(Segment line) const;
    /// Whether `test` passes for one of the stretches, taken in order. The ground beyond that one is never read.
    template <class Test> bool anyStretch(Segment line, Test test) const {
        // The ground is read in the middle of each stretch, where rounding cannot matter.
        const double total = length(line);
        double last = 0;
        for (const double share : stretchEnds(line)) {
            if ((share - last) * total > tolerance / 10) {
                if (test(Stretch{last * total, share * total, groundAt(line.at((last + share) / 2))})) {
                    return true;
                }
                last = share;
            }
        }
        return false;
    }
    /// T3: the patches whose outlines the tray touches.
    PatchList outlinesTouchedBy(const Tray& tray) const;
    bool lineTouches(Segment line, int patch) const;
    /// T10: whether the line crosses a river or water, other than by a bridge or ford.
    bool crossesBarrier(Segment line) const;

    /// T10: no part of the tray is off the table.
    bool holds(const Tray& tray) const;
    /// T5.
    bool admits(UnitClass unitClass, const Ground& ground) const {
        return ground.road || (ground.railBridge && unitClass == UnitClass::Foot) ||
               (m_types[ground.surface].enteredBy.has(unitClass) &&
                (ground.level == 0 || m_types[ground.hill].enteredBy.has(unitClass)));
    }
    /// Whether the terrain leaves any way between two points, however long.
    bool connects(UnitClass unitClass, Point a, Point b) const;

private:
    using Shares = boost::container::small_vector<double, 64>;
    struct LateRouteGraph;

    /// How far along the line (0 to 1) it crosses outlines, and ends, in rising order.
    Shares stretchEnds(Segment line) const;
    template <class Test> Region patchesWhere(Test test) const;
    /// Works out all that follows from the patches.
    void prepare();
    void findCrossings();
    void findCorners(const Region& roads, const Region& railways);
    void findIslands(const Region& roads, const Region& railways);

    Box m_bounds;
    double m_margin;
    std::vector<TerrainType> m_types;
    std::vector<Feature> m_features;
    std::vector<Region> m_shapes;
    std::vector<Patch> m_patches;
    std::vector<Region> m_crossings;
    bool m_hasBunkers = false;
    AreaIndex m_index;
    std::vector<Corner> m_corners;
    /// Shared by any copies.
    std::shared_ptr<LateRouteGraph> m_routeGraph;
    /// For each class of unit, the separate pieces of ground that it may enter.
    std::vector<AreaIndex> m_islands;
};

} // namespace sandtable
