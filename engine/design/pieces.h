#pragma once

#include "design/draft.h"

/// Finding and reshaping what is on the table. Each change is made to a copy of the draft's JSON, inside `Draft::edit`.
namespace sandtable::design {

/// What was done that the user did not quite ask for, in words for them.
using Remarks = std::vector<std::string>;

/// A piece as it is drawn and picked.
struct PieceShape {
    Path points;
    bool closed = true;
    /// For a line, how far its sides are apart.
    double width = 0;
    /// Its points are its own, and can be dragged.
    bool hasHandles = false;
};

/// A turn and a stretch about a pivot, then a shift.
struct Motion {
    Point shift;
    Point pivot;
    double degrees = 0;
    Point stretch{1, 1};

    Point operator()(Point p) const;
};

/// From the bottom of the pile to the top.
Pieces allPieces(const Draft& draft);
/// It has no points for a unit that starts off the table.
PieceShape shapeOf(const Draft& draft, Piece piece);
/// Its released name.
using Figure = PieceShape;
/// Its released name.
inline PieceShape figureOf(const Draft& draft, Piece piece) { return shapeOf(draft, piece); }
std::string nameOf(const Draft& draft, Piece piece);
/// The topmost piece within `slack` of the point. Zones and objectives are picked by their rims or middles, so that
/// what lies under them can be.
std::optional<Piece> pieceAt(const Draft& draft, Point p, double slack);
std::optional<Box> boundsOf(const Draft& draft, const Pieces& pieces);

/// Moves everything about one item of the file that is a point on the table.
void moveItem(Json& item, const Motion& motion);
void move(Json& scenario, const Draft& draft, const Pieces& pieces, const Motion& motion);
/// For a piece that has handles. An outline that crosses itself is repaired, and may become several features.
void reshape(Json& scenario, const Draft& draft, Piece piece, const Path& points, Remarks& remarks);
/// Also mends whatever named them.
void remove(Json& scenario, Pieces pieces);
/// Moves features to the top or the bottom of the pile, and gives their new places.
Pieces restack(Json& scenario, const Pieces& pieces, bool toTop);
/// The later features become holes in the first.
void cutHoles(Json& scenario, const Draft& draft, Pieces pieces);

bool hasId(const Json& list, const Json& id);
/// An id that nothing in the list has.
std::string freshId(const Json& list, const std::string& stem);
/// The stretch of edge nearest to two points, as the keys `edge`, `from` and `to`.
Json stretchJson(const Scenario& scenario, Point a, Point b);

} // namespace sandtable::design
