#pragma once

#include "model/situation.h"

#include <QPainter>

namespace sandtable {

/// Paints a tray that faces up and fills `box`. Red's corners are square and blue's round, so that colour is not all
/// that tells them apart.
void paintTray(QPainter& painter, const QRectF& box, const QString& art, Side side);
/// Paints a tray where it stands. `view` takes inches to the painter's pixels.
void paintTray(QPainter& painter, const QTransform& view, const Tray& tray, const QString& art, Side side);

/// The plate beside a tray: its name, its roster circles and any passenger.
struct Tag {
    QString name;
    int strength = 0;
    int fullStrength = 0;
    QString passenger;

    friend bool operator==(const Tag&, const Tag&) = default;
};

Tag tagOf(const Situation& now, UnitId unit);
QSizeF tagSize(const Tag& tag);
void paintTag(QPainter& painter, QPointF topLeft, const Tag& tag);
/// Each unit's tag, in pixels from its tray's centre, placed to cover as few trays and other tags as it can.
std::vector<QRectF> placeTags(const Situation& now, double pixelsPerInch);

} // namespace sandtable
