#include "table/area_index.h"

#include <map>

namespace sandtable {

struct AreaIndex::Draft {
    int area = 0;
    bool holdsAnchor = false;
    std::vector<Segment> edges;
};

AreaIndex::AreaIndex(const Box& bounds, std::span<const Region> areas)
    : m_origin(bounds.min), m_columns(1 + static_cast<int>((bounds.max.x - bounds.min.x) / cellSize)),
      m_rows(1 + static_cast<int>((bounds.max.y - bounds.min.y) / cellSize)), m_firstEdge{0}, m_firstShare{0} {
    std::vector<std::vector<Draft>> cells(static_cast<std::size_t>(m_columns) * m_rows);
    for (int area = 0; area < std::ssize(areas); ++area) {
        draftArea(area, areas[area], cells);
    }
    for (const std::vector<Draft>& cell : cells) {
        for (const Draft& draft : cell) {
            const int first = static_cast<int>(m_edges.size());
            for (const Segment edge : draft.edges) {
                m_edges.push_back({edge, draft.area});
            }
            m_shares.push_back({draft.area, draft.holdsAnchor, first, static_cast<int>(m_edges.size())});
        }
        m_firstEdge.push_back(static_cast<int>(m_edges.size()));
        m_firstShare.push_back(static_cast<int>(m_shares.size()));
    }
}

void AreaIndex::draftArea(int area, const Region& region, std::vector<std::vector<Draft>>& cells) const {
    const auto draftAt = [&](int column, int row) -> Draft& {
        std::vector<Draft>& cell = cells[row * m_columns + column];
        if (cell.empty() || cell.back().area != area) {
            cell.push_back({area, false, {}});
        }
        return cell.back();
    };

    // Where the outline crosses each row of anchors.
    std::map<int, std::vector<double>> crossings;
    forEachEdge(region, [&](Segment edge) {
        const auto [top, bottom] = std::minmax(edge.from.y, edge.to.y);
        const auto [left, right] = std::minmax(edge.from.x, edge.to.x);
        for (int row = rowOf(top - tolerance); row <= rowOf(bottom + tolerance); ++row) {
            for (int column = columnOf(left - tolerance); column <= columnOf(right + tolerance); ++column) {
                const Point corner = m_origin + Point{column * cellSize, row * cellSize};
                if (clip(edge, Box{corner, corner + Point{cellSize, cellSize}}.grown(tolerance))) {
                    draftAt(column, row).edges.push_back(edge);
                }
            }
            const double y = anchorOf(0, row).y;
            if (top <= y && y < bottom) {
                crossings[row].push_back(edge.at((y - edge.from.y) / (edge.to.y - edge.from.y)).x);
            }
        }
    });

    for (auto& [row, xs] : crossings) {
        std::ranges::sort(xs);
        for (std::size_t i = 0; i + 1 < xs.size(); i += 2) {
            for (int column = columnOf(xs[i]); column <= columnOf(xs[i + 1]); ++column) {
                const double x = anchorOf(column, row).x;
                if (xs[i] <= x && x < xs[i + 1]) {
                    draftAt(column, row).holdsAnchor = true;
                }
            }
        }
    }
}

bool AreaIndex::contains(int area, Point p) const {
    const int column = columnOf(p.x);
    const int row = rowOf(p.y);
    return std::ranges::any_of(sharesIn(column, row), [&](const Share& share) {
        return share.area == area && holds(share, anchorOf(column, row), p);
    });
}

} // namespace sandtable
