#pragma once

#include "rules/rules.h"

namespace sandtable::ai {

/// The places that a computer player thinks of standing: the edges of terrain, the roads, the objectives and a lattice
/// between them; on a grid, the squares. They are numbered along the table's longer side, so neighbours have near
/// numbers.
class Posts {
public:
    explicit Posts(const Rules& rules);

    int count() const { return static_cast<int>(m_stances.size()); }
    /// How a tray of the usual size stands there.
    const Stance& stance(int post) const { return m_stances[post]; }
    Point at(int post) const { return m_points[post]; }
    double spacing() const { return m_spacing; }
    bool onGrid() const { return m_onGrid; }
    /// A tray of the usual size, square so that its facing hardly matters.
    Tray probeAt(Point p) const { return {p, {0, -1}, m_probe, m_probe}; }
    /// About the range between two such trays.
    double range(Point a, Point b) const {
        return m_onGrid ? std::abs(a.x - b.x) + std::abs(a.y - b.y) : std::max(0.0, distance(a, b) - m_probe);
    }

    /// The post that best stands for a point: the nearest, with a preference for the same ground.
    int nearest(Point p, const Ground& ground) const;
    /// The first, and one past the last, of the posts that can be within `radius` of a point.
    std::pair<int, int> numbersNear(Point p, double radius) const;

    template <class Visit> void forEachNear(Point p, double radius, Visit visit) const {
        const auto [first, end] = numbersNear(p, radius);
        for (int post = first; post < end; ++post) {
            if (const Point away = m_points[post] - p; dot(away, away) <= radius * radius) {
                visit(post);
            }
        }
    }

private:
    double along(Point p) const { return m_wide ? p.x : p.y; }

    bool m_onGrid;
    bool m_wide;
    double m_spacing = 0;
    double m_probe = 0;
    std::vector<Point> m_points;
    std::vector<Stance> m_stances;
};

} // namespace sandtable::ai
