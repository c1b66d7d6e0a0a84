#pragma once

#include "table/terrain.h"

#include <span>

namespace sandtable {

class Table;

/// Places all over a table, each linked to a few neighbours, with the ground along every link worked out beforehand.
/// A search of it finds roughly the best route much sooner than a search of the legs between all corners.
class RouteGraph {
public:
    struct Piece {
        double length = 0;
        Ground ground;
    };

    struct Link {
        int to = 0;
        int firstPiece = 0;
        int endPiece = 0;
        float length = 0;
    };

    /// An empty graph.
    RouteGraph() = default;
    /// The table must have its index and its corners.
    explicit RouteGraph(const Table& table);

    /// The table's corners come first, in their own order.
    const Path& places() const { return m_places; }
    std::span<const Link> linksFrom(int place) const {
        return {m_links.begin() + m_firstLink[place], m_links.begin() + m_firstLink[place + 1]};
    }
    std::span<const Piece> piecesOf(const Link& link) const {
        return {m_pieces.begin() + link.firstPiece, m_pieces.begin() + link.endPiece};
    }
    /// The places within `radius`, nearest first.
    std::vector<int> placesNear(Point p, double radius) const;

    /// No link is longer.
    static constexpr double longestLink = 3;

private:
    std::vector<int> neighboursOf(const Table& table, int place) const;

    Path m_places;
    /// The places' numbers from west to east.
    std::vector<int> m_eastward;
    std::vector<int> m_firstLink;
    std::vector<Link> m_links;
    std::vector<Piece> m_pieces;
};

/// Its released name.
using Web = RouteGraph;

/// Places along the middle of each road, where a route may join or leave it.
Path roadPlaces(const Table& table, double spacing);

} // namespace sandtable
