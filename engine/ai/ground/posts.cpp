#include "ai/ground/posts.h"

#include "table/grid/grid.h"

#include <map>

namespace sandtable::ai {
namespace {

bool sameGround(const Ground& a, const Ground& b) {
    return a.patch == b.patch && a.level == b.level && a.road == b.road;
}

/// Collects places, leaving out any that is near an earlier one on the same ground.
class Sieve {
public:
    Sieve(const Table& table, double margin, double mesh)
        : m_table(table), m_inner(table.bounds().grown(-margin)), m_mesh(mesh) {}

    void offer(Point p) {
        if (!m_inner.contains(p)) {
            return;
        }
        const Ground ground = m_table.groundAt(p);
        if (!ground.road && m_table.type(ground.surface).isBarrier()) {
            return;
        }
        const Square cell{static_cast<int>(p.x / m_mesh), static_cast<int>(p.y / m_mesh)};
        for (int i = 0; i < 9; ++i) {
            for (const auto& [known, itsGround] : m_cells[cell + Square{i % 3 - 1, i / 3 - 1}]) {
                if (distance(known, p) < m_mesh && sameGround(ground, itsGround)) {
                    return;
                }
            }
        }
        m_cells[cell].emplace_back(p, ground);
        kept.push_back(p);
    }

    std::vector<Point> kept;

private:
    const Table& m_table;
    Box m_inner;
    double m_mesh;
    std::map<Square, std::vector<std::pair<Point, Ground>>> m_cells;
};

/// Calls `visit(point, direction)` at even steps along a path.
template <class Visit> void paceOut(const Path& path, double stride, Visit visit) {
    double next = stride / 2;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const double leg = distance(path[i - 1], path[i]);
        const Point ahead = normalised(path[i] - path[i - 1]);
        while (next < leg) {
            visit(path[i - 1] + ahead * next, ahead);
            next += stride;
        }
        next -= leg;
    }
}

void offerEdges(const Table& table, double stride, Sieve& sieve) {
    // So shallow that a move which the edge stops (M6) ends on the post, however slantwise it comes.
    constexpr double depth = 0.003;
    for (int patch = 0; patch < std::ssize(table.patches()); ++patch) {
        if (table.typeOfPatch(patch).layer == Layer::Road) {
            continue;
        }
        forEachRing(table.patches()[patch].region, [&](Ring ring) {
            ring.push_back(ring.front());
            paceOut(ring, stride, [&](Point p, Point ahead) {
                const Point aside = rightOf(ahead) * depth;
                sieve.offer(table.index().contains(patch, p + aside) ? p + aside : p - aside);
            });
        });
    }
}

/// Whether a tray here would be deep in cover or not according to how it was turned.
bool isDoubtful(const Table& table, Point p, const UnitType& foot) {
    const auto deepAs = [&](double side) { return stanceOf(table, {p, {0, -1}, side, side}).deep; };
    return deepAs(foot.depth) != deepAs(std::min(std::hypot(foot.frontage, foot.depth), 2.3 * foot.depth));
}

std::vector<Point> freePlaces(const Rules& rules, double spacing, const UnitType& foot) {
    const Table& table = rules.table();
    const Point size = table.bounds().max;
    const double margin = std::min({foot.depth / 2 + 0.3, size.x / 2, size.y / 2});
    Sieve sieve(table, margin, 0.6 * spacing);
    for (const Objective& objective : rules.scenario().objectives) {
        sieve.offer(objective.at);
    }
    for (const Feature& feature : table.features()) {
        if (table.type(feature.type).layer == Layer::Road) {
            paceOut(feature.line, 0.75 * spacing, [&](Point p, Point) { sieve.offer(p); });
        }
    }
    offerEdges(table, spacing, sieve);
    // Centred on the table, so that a mirrored scenario gives both sides the same lattice.
    const int columns = static_cast<int>((size.x / 2 - margin) / spacing);
    const int rows = static_cast<int>((size.y / 2 - margin) / spacing);
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -columns; column <= columns; ++column) {
            if (const Point p = size * 0.5 + Point{column * spacing, row * spacing}; !isDoubtful(table, p, foot)) {
                sieve.offer(p);
            }
        }
    }
    return sieve.kept;
}

} // namespace

Posts::Posts(const Rules& rules)
    : m_onGrid(rules.space().lengths().square > 0), m_wide(rules.scenario().width >= rules.scenario().height) {
    const Scenario& scenario = rules.scenario();
    const UnitType& foot = scenario.rules.unitTypes.front();
    m_probe = std::min(std::sqrt(foot.frontage * foot.depth), 1.5 * foot.depth);
    if (m_onGrid) {
        const Grid grid(rules.table().bounds(), rules.space().lengths().square);
        m_spacing = grid.size();
        for (const Square square : grid.squares()) {
            m_points.push_back(grid.centreOf(square));
        }
    } else {
        // Memory goes with the square of the posts that are in sight of each other.
        const double mostPosts = std::isinf(scenario.rules.numbers.spotting) ? 2500 : 6000;
        m_spacing = std::max({1.5, foot.move / 4.5, std::sqrt(scenario.width * scenario.height / mostPosts)});
        m_points = freePlaces(rules, m_spacing, foot);
    }
    if (m_points.empty()) {
        m_points.push_back(rules.table().bounds().max * 0.5);
    }
    std::ranges::stable_sort(m_points, {}, [this](Point p) { return along(p); });
    for (const Point p : m_points) {
        m_stances.push_back(rules.space().stanceOf(probeAt(p)));
    }
}

std::pair<int, int> Posts::numbersNear(Point p, double radius) const {
    const auto key = [this](Point post) { return along(post); };
    return {static_cast<int>(std::ranges::lower_bound(m_points, along(p) - radius, {}, key) - m_points.begin()),
            static_cast<int>(std::ranges::upper_bound(m_points, along(p) + radius, {}, key) - m_points.begin())};
}

int Posts::nearest(Point p, const Ground& ground) const {
    int best = -1;
    double least = std::numeric_limits<double>::infinity();
    for (int ring = 1; best < 0; ring *= 4) {
        forEachNear(p, 1.3 * m_spacing * ring, [&](int post) {
            const double away = distance(p, at(post)) + (sameGround(ground, stance(post).ground) ? 0 : m_spacing);
            if (away < least) {
                least = away;
                best = post;
            }
        });
    }
    return best;
}

} // namespace sandtable::ai
