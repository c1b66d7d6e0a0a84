#pragma once

#include "core/geometry.h"

#include <span>

namespace sandtable {

/// Finds the areas at a point and the outlines near a line, by a flat grid of edges. Areas may overlap.
class AreaIndex {
public:
    struct Edge {
        Segment segment;
        int area = 0;
    };

    AreaIndex() = default;
    /// The areas must lie inside `bounds`.
    AreaIndex(const Box& bounds, std::span<const Region> areas);

    template <class Visit> void forEachAreaAt(Point p, Visit visit) const {
        const int column = columnOf(p.x);
        const int row = rowOf(p.y);
        for (const Share& share : sharesIn(column, row)) {
            if (holds(share, anchorOf(column, row), p)) {
                visit(share.area);
            }
        }
    }

    bool contains(int area, Point p) const;

    /// Whether `test` passes for an edge in the cells that the line crosses. It may be asked about an edge twice.
    template <class Test> bool anyEdgeAlong(Segment line, Test test) const {
        const auto [top, bottom] = line.from.y < line.to.y ? line : line.reversed();
        const double slope = bottom.y > top.y ? (bottom.x - top.x) / (bottom.y - top.y) : 0;
        const int lastRow = rowOf(bottom.y);
        double enters = top.x;
        for (int row = rowOf(top.y); row <= lastRow; ++row) {
            const double leaves =
                row == lastRow ? bottom.x : top.x + slope * (m_origin.y + (row + 1) * cellSize - top.y);
            if (std::ranges::any_of(edgesIn(row, std::min(enters, leaves), std::max(enters, leaves)), test)) {
                return true;
            }
            enters = leaves;
        }
        return false;
    }

    /// Visits each edge in the cells that the line crosses, some more than once.
    template <class Visit> void forEachEdgeAlong(Segment line, Visit visit) const {
        anyEdgeAlong(line, [&](const Edge& edge) {
            visit(edge);
            return false;
        });
    }

    /// Visits each edge in the cells that the box covers, some more than once.
    template <class Visit> void forEachEdgeIn(const Box& box, Visit visit) const {
        for (int row = rowOf(box.min.y); row <= rowOf(box.max.y); ++row) {
            std::ranges::for_each(edgesIn(row, box.min.x, box.max.x), visit);
        }
    }

private:
    static constexpr double cellSize = 1.5;

    /// The part of one area that is in one cell.
    struct Share {
        int area = 0;
        bool holdsAnchor = false;
        int firstEdge = 0;
        int endEdge = 0;
    };

    static int cellOf(double offset, int count) {
        return static_cast<int>(std::clamp(offset * (1 / cellSize), 0.0, count - 1.0));
    }
    int columnOf(double x) const { return cellOf(x - m_origin.x, m_columns); }
    int rowOf(double y) const { return cellOf(y - m_origin.y, m_rows); }

    /// A point in the cell whose areas are known. It is off-centre, so that no drawn outline runs through it.
    Point anchorOf(int column, int row) const {
        return m_origin + Point{column + 0.4713907, row + 0.5318741} * cellSize;
    }

    /// A row's cells are stored side by side, so a run of them is one span.
    std::span<const Edge> edgesIn(int row, double left, double right) const {
        return {m_edges.begin() + m_firstEdge[row * m_columns + columnOf(left)],
                m_edges.begin() + m_firstEdge[row * m_columns + columnOf(right) + 1]};
    }

    std::span<const Share> sharesIn(int column, int row) const {
        const int cell = row * m_columns + column;
        return {m_shares.begin() + m_firstShare[cell], m_shares.begin() + m_firstShare[cell + 1]};
    }

    bool holds(const Share& share, Point anchor, Point p) const;

    struct Draft;
    void draftArea(int area, const Region& region, std::vector<std::vector<Draft>>& cells) const;

    Point m_origin;
    int m_columns = 1;
    int m_rows = 1;
    std::vector<Edge> m_edges;
    std::vector<Share> m_shares;
    std::vector<int> m_firstEdge{0, 0};
    std::vector<int> m_firstShare{0, 0};
};

} // namespace sandtable
