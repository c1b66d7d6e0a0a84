#include "table/route_graph.h"

#include "table/table.h"

#include <numeric>

namespace sandtable {

namespace {
constexpr int eighths = 8;

int eighthOf(Point way) {
    return (way.x < 0 ? 4 : 0) + (way.y < 0 ? 2 : 0) + (std::abs(way.x) < std::abs(way.y) ? 1 : 0);
}
} // namespace

Path roadPlaces(const Table& table, double spacing) {
    Path places;
    for (const Feature& feature : table.features()) {
        if (table.type(feature.type).layer != Layer::Road) {
            continue;
        }
        const double total = length(feature.line);
        for (int step = 0; step * spacing < total; ++step) {
            if (const Point p = pointAlong(feature.line, step * spacing); table.bounds().contains(p)) {
                places.push_back(p);
            }
        }
    }
    return places;
}

RouteGraph::RouteGraph(const Table& table) {
    for (const Corner& corner : table.corners()) {
        m_places.push_back(corner.at);
    }
    std::ranges::copy(roadPlaces(table, 1.25), std::back_inserter(m_places));
    // Open ground has no corners, and must still be crossed.
    constexpr double spacing = longestLink / 2;
    const Point size = table.bounds().max;
    for (int row = 0; (row + 0.5) * spacing < size.y; ++row) {
        for (int column = 0; (column + 0.5) * spacing < size.x; ++column) {
            m_places.push_back(Point{column + 0.5, row + 0.5} * spacing);
        }
    }
    m_eastward.resize(m_places.size());
    std::iota(m_eastward.begin(), m_eastward.end(), 0);
    std::ranges::sort(m_eastward, {}, [this](int place) { return m_places[place].x; });

    std::vector<std::vector<int>> linked(m_places.size());
    for (int place = 0; place < std::ssize(m_places); ++place) {
        for (const int other : neighboursOf(table, place)) {
            if (std::ranges::find(linked[place], other) == linked[place].end()) {
                linked[place].push_back(other);
                linked[other].push_back(place);
            }
        }
    }
    m_firstLink.push_back(0);
    for (int place = 0; place < std::ssize(m_places); ++place) {
        for (const int other : linked[place]) {
            const int first = static_cast<int>(m_pieces.size());
            for (const Stretch& stretch : table.stretches({m_places[place], m_places[other]})) {
                m_pieces.push_back({stretch.to - stretch.from, stretch.ground});
            }
            m_links.push_back({other, first, static_cast<int>(m_pieces.size()),
                               static_cast<float>(distance(m_places[place], m_places[other]))});
        }
        m_firstLink.push_back(static_cast<int>(m_links.size()));
    }
}

std::vector<int> RouteGraph::placesNear(Point p, double radius) const {
    std::vector<std::pair<double, int>> found;
    for (auto each = std::ranges::lower_bound(m_eastward, p.x - radius, {}, [this](int i) { return m_places[i].x; });
         each != m_eastward.end() && m_places[*each].x <= p.x + radius; ++each) {
        if (const Point way = m_places[*each] - p; dot(way, way) <= radius * radius) {
            found.emplace_back(dot(way, way), *each);
        }
    }
    std::ranges::sort(found);
    std::vector<int> places(found.size());
    std::ranges::transform(found, places.begin(), &std::pair<double, int>::second);
    return places;
}

/// In each eighth of the compass the nearest place, and the nearest on the same surface, so that links both cross
/// outlines and follow them.
std::vector<int> RouteGraph::neighboursOf(const Table& table, int place) const {
    constexpr int mostTries = 8;
    const Point from = m_places[place];
    std::array<int, eighths> tries{};
    std::vector<int> neighbours;
    for (const int other : placesNear(from, longestLink)) {
        int& tried = tries.at(eighthOf(m_places[other] - from));
        if (tried == mostTries || within(distance(from, m_places[other]), 0)) {
            continue;
        }
        const Stretches stretches = table.stretches({from, m_places[other]});
        const bool unbroken = std::ranges::all_of(stretches, [&](const Stretch& each) {
            return each.ground.road || each.ground.offRoadType() == stretches.front().ground.offRoadType();
        });
        if (unbroken || tried == 0) {
            neighbours.push_back(other);
        }
        tried = unbroken ? mostTries : tried + 1;
    }
    return neighbours;
}

} // namespace sandtable
