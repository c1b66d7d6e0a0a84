#pragma once

#include "ai/ground/lazy.h"
#include "rules/rules.h"

namespace sandtable::ai {

/// Where a unit is or might be, with what the ground there does for it.
struct Spot {
    Point at;
    /// The nearest of the `StandingPlaces`, whose distances serve for it.
    int post = 0;
    bool inCover = false;
    bool deep = false;
    int level = 0;
    /// M4: it touches a wall, hedge or trench, and that helps it to recover.
    bool sheltered = false;
    /// E4.
    bool inBunker = false;
    /// The patch of any minefield that it is in, whether or not that is known.
    int minefield = -1;
};

/// The few thousand places at which a computer player thinks of standing: along the edges of terrain and the roads, at
/// the objectives, and on a lattice between them; or, on a table of cells, the cells.
///
/// A `post` is the number of one. They are numbered along the table's longer side, so neighbours have near numbers.
class StandingPlaces {
public:
    /// The rules must outlive it. It also has places on both sides of the edges of these `minefields`.
    explicit StandingPlaces(const Rules& rules, std::span<const int> minefields = {});

    int count() const { return static_cast<int>(m_stances.size()); }
    /// How a tray of the usual size stands there.
    const Stance& stance(int post) const { return m_stances[post]; }
    bool sheltered(int post) const { return m_sheltered[post]; }
    bool inBunker(int post) const { return m_inBunker[post]; }
    Point at(int post) const { return m_points[post]; }
    double spacing() const { return m_spacing; }
    bool onGrid() const { return m_cells != nullptr; }
    /// Null on a free table.
    const Cells* cells() const { return m_cells; }
    /// A tray of the usual size, square so that its facing hardly matters.
    Tray probeAt(Point p) const { return {p, {0, -1}, m_probeSide, m_probeSide}; }

    /// About the range between two such trays.
    double range(Point a, Point b) const { return onGrid() ? m_cells->apart(a, b) : freeRange(a, b); }
    /// The same, but quicker when many places are measured to one unit.
    double rangeTo(const Spot& from, const Spot& unit) const {
        return onGrid() ? cellRangesFrom(unit.post)[from.post] : freeRange(from.at, unit.at);
    }
    /// Whether a move in one straight line can lead from one to the other.
    bool inLine(Point a, Point b) const { return !onGrid() || m_cells->inLine(a, b); }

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
    double freeRange(Point a, Point b) const { return std::max(0.0, distance(a, b) - m_probeSide); }
    const std::vector<double>& cellRangesFrom(int post) const {
        return (*m_cellRanges)[post].get([&] { return measureCellsFrom(post); });
    }
    std::vector<double> measureCellsFrom(int post) const;

    const Cells* m_cells;
    bool m_wide;
    double m_spacing = 0;
    double m_probeSide = 0;
    std::vector<Point> m_points;
    std::vector<Stance> m_stances;
    std::vector<bool> m_sheltered;
    std::vector<bool> m_inBunker;
    /// Shared by any copies.
    std::shared_ptr<const std::vector<Lazy<std::vector<double>>>> m_cellRanges;
};

/// How near to a thing the centre of any engineers' tray must be to touch it, however it is turned.
double reachOfEngineers(const RuleTable& rules);
bool isSheltered(const Rules& rules, const Stance& stance);
Spot spotAt(const StandingPlaces& places, int post);

} // namespace sandtable::ai
