#pragma once

#include "core/geometry.h"

#include <array>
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
        // Worked in cells, with little to do for each row: this loop is most of the cost of sight.
        const Point from = (line.from - m_origin) * (1 / cellSize);
        const Point to = (line.to - m_origin) * (1 / cellSize);
        const std::array xs{to.x, from.x};
        const auto downward = static_cast<std::size_t>(from.y < to.y);
        const Point top{xs[downward], std::min(from.y, to.y)};
        const Point bottom{xs[1 - downward], std::max(from.y, to.y)};
        const double slope = (to.x - from.x) / (from.y == to.y ? 1 : to.y - from.y);
        const int lastRow = cellAt(bottom.y, m_rows);
        int row = cellAt(top.y, m_rows);
        int enters = cellAt(top.x, m_columns);
        const auto anyUpTo = [&](int leaves) {
            const int left = std::min(enters, leaves);
            for (const Edge& edge : edgesIn(row, left, enters + leaves - left)) {
                if (test(edge)) {
                    return true;
                }
            }
            enters = leaves;
            return false;
        };
        for (double x = top.x + slope * (row + 1 - top.y); row < lastRow; ++row, x += slope) {
            if (anyUpTo(cellAt(x, m_columns))) {
                return true;
            }
        }
        return anyUpTo(cellAt(bottom.x, m_columns));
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
            std::ranges::for_each(edgesIn(row, columnOf(box.min.x), columnOf(box.max.x)), visit);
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

    static int cellAt(double cells, int count) {
        return static_cast<int>(std::clamp<long long>(static_cast<long long>(cells), 0, count - 1));
    }
    int columnOf(double x) const { return cellAt((x - m_origin.x) * (1 / cellSize), m_columns); }
    int rowOf(double y) const { return cellAt((y - m_origin.y) * (1 / cellSize), m_rows); }

    /// A point in the cell whose areas are known. It is off-centre, so that no drawn outline runs through it.
    Point anchorOf(int column, int row) const {
        return m_origin + Point{column + 0.4713907, row + 0.5318741} * cellSize;
    }

    /// A row's cells are stored side by side, so a run of them is one span.
    std::span<const Edge> edgesIn(int row, int left, int right) const {
        return {m_edges.begin() + m_firstEdge[row * m_columns + left],
                m_edges.begin() + m_firstEdge[row * m_columns + right + 1]};
    }

    std::span<const Share> sharesIn(int column, int row) const {
        const int cell = row * m_columns + column;
        return {m_shares.begin() + m_firstShare[cell], m_shares.begin() + m_firstShare[cell + 1]};
    }

    bool holds(const Share& share, Point anchor, Point p) const {
        bool inside = share.holdsAnchor;
        const Point ray = p - anchor;
        for (int i = share.firstEdge; i < share.endEdge; ++i) {
            const auto [a, b] = m_edges[i].segment;
            // Both are worked out, because that is quicker than a branch that cannot be foreseen.
            const bool endsApart = (cross(ray, a - anchor) > 0) != (cross(ray, b - anchor) > 0);
            const bool pointsApart = (cross(b - a, anchor - a) > 0) != (cross(b - a, p - a) > 0);
            inside = inside != (endsApart && pointsApart);
        }
        return inside;
    }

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
