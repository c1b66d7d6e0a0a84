#pragma once

#include "core/dice.h"
#include "table/table.h"

#include <QPainter>
#include <QPainterPath>
#include <functional>

namespace sandtable {

/// One patch, and what its art needs. The painter's units are inches.
struct PatchCanvas {
    QPainter& painter;
    const Table& table;
    int patch;
    QPainterPath outline;
    /// The part of the patch's bounds that is in view.
    QRectF visible;

    const Region& region() const { return table.patches()[patch].region; }
    /// Fills the patch, and keeps all later painting inside it until `edge`.
    void fill(const QColor& colour) const;
    /// Draws the true outline, over any decoration.
    void edge(const QColor& colour, double width) const;
    /// Whether a disc lies on this patch and off the roads.
    bool hasRoom(Point centre, double radius) const;
    /// Calls `place` at jittered points about `spacing` apart. The points and their generators depend only on where
    /// they are, so decoration stays put however the table is viewed.
    void scatter(double spacing, const std::function<void(Point, Random&)>& place) const;
    /// Calls `place(point, direction)` every `spacing` along the patch's centre lines, or else along its outline.
    void along(double spacing, const std::function<void(Point, Point, Random&)>& place) const;
    /// Strokes the centre lines, with the pen's width taken as a share of each line's.
    void strokeLines(QPen pen) const;
};

/// Paints the patch if its look is one of this kind.
bool paintAreaLook(const PatchCanvas& canvas, std::string_view look);
bool paintLineLook(const PatchCanvas& canvas, std::string_view look);
void paintBush(QPainter& painter, Point at, double radius, Random& random);

} // namespace sandtable
