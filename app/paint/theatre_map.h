#pragma once

#include "campaign/progress.h"

#include <QImage>
#include <QPainter>

/// The map of a campaign.
namespace sandtable {

/// How far a campaign has got.
struct RoadTaken {
    /// Each battle that has been fought, and the branch that followed it.
    std::vector<std::pair<int, campaign::Branch>> legs;
    campaign::Sequel next;
};

RoadTaken roadOf(const campaign::Progress& progress);

/// A staff map of made-up country, which depends only on the first battle's title and climate.
QImage theatreGround(const std::string& title, Climate climate, QSize dots);
/// Where a battle's card goes: at its place, but wholly on the map.
QRectF cardAt(Point at, QSizeF map, QSizeF card);
/// For each battle, whether it is the next or may yet follow.
std::vector<bool> battlesAhead(const campaign::Campaign& campaign, const RoadTaken& road);
/// An arrow for each result that leads to another battle. The road taken is bold, and those that are closed are faint.
void paintRoads(QPainter& painter, const campaign::Campaign& campaign, const std::vector<QRectF>& cards,
                const std::optional<RoadTaken>& road);
void paintRoadArrow(QPainter& painter, QPointF from, QPointF to, const QColor& colour, double width, double bow = 0);

/// With each battle's title on a plate, for paper. It has `size` pixels, each of two dots.
QImage theatrePicture(const campaign::Campaign& campaign, const RoadTaken& road, QSize size);

} // namespace sandtable
