#pragma once

#include "design/pieces.h"

/// Turning what the pointer does into new pieces.
namespace sandtable::design {

Ring ellipseIn(const Box& box);
/// A freehand stroke with the tremor taken out, and no more points than its curves need. `grain` is the size of the
/// tremor, in inches.
Path smoothed(const Path& stroke, bool closed, double grain);

/// Never empty, and the largest first. An outline that crosses itself is split, and one with no area is thickened.
Region soundOutlines(const Polygon& polygon, Remarks& remarks);
/// The feature with this area in place of its own shape.
Json withOutline(Json feature, const Polygon& polygon);

/// On a grid, an outline that holds the middle of no cell would count for nothing, so it becomes the cell at `at`.
Ring fillingACell(const Draft& draft, const Ring& outline, Point at);
/// Its released name.
inline Ring fillingASquare(const Draft& draft, const Ring& outline, Point at) {
    return fillingACell(draft, outline, at);
}
/// The outline of a building or a bunker that is put down with one click.
Ring houseAt(const Draft& draft, Point at);
/// A carrier of the side, at that point, with room for a unit of the type.
UnitId carrierAt(const Draft& draft, const UnitType& type, Side side, Point at);

/// These add to the scenario, and give the places of what they added.
Pieces addArea(Json& scenario, const Draft& draft, TerrainId type, const Ring& outline, Remarks& remarks);
Pieces addLine(Json& scenario, const Draft& draft, TerrainId type, const Path& line, Remarks& remarks);
Pieces addZone(Json& scenario, Side side, const Ring& outline, Remarks& remarks);
/// One that is only for events to watch.
Pieces addNeutralZone(Json& scenario, const Ring& outline, Remarks& remarks);
Pieces addObjective(Json& scenario, const Draft& draft, Point at);
Pieces addExit(Json& scenario, const Draft& draft, Side side, Point from, Point to);
/// It joins the plan of the side's last arrow, unless it calls to the same units.
Pieces addArrow(Json& scenario, const Draft& draft, Side side, const Path& line, Remarks& remarks);
/// Dropped on a friendly carrier with room, it rides in it.
Pieces addUnit(Json& scenario, const Draft& draft, int type, Side side, Point at);
/// The tray that `addUnit` would give it: on the table, and facing as its side does.
Tray trayFor(const Draft& draft, int type, Side side, Point at);

struct Snapping {
    bool toInch = false;
    bool toFeatures = false;
    /// On a grid: the middles of squares, where lines run, rather than their corners.
    bool toMiddles = false;
    /// How near a thing must be to draw the point to it.
    double reach = 0;
};
/// The table's edge always draws, and on a grid `toInch` means to the square. `moving` pieces draw nothing.
Point snapped(const Draft& draft, Point p, const Snapping& snapping, const Pieces& moving = {});

} // namespace sandtable::design
