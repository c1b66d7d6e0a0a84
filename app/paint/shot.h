#pragma once

#include "model/situation.h"

class QPainter;
class QTransform;

namespace sandtable {

/// As much of a shot or a blow as its viewer saw. Places are in inches.
struct Shot {
    /// None for a blow, or if the firer is out of sight or off the table.
    std::optional<Point> muzzle;
    Point fall;
    /// How far from there its bullets kick up the dust.
    double spread = 0;
    bool shell = false;
    bool hit = false;

    friend bool operator==(const Shot&, const Shot&) = default;
};

/// The event must be as the situation's viewer saw it.
std::optional<Shot> shotOf(const Situation& now, const Event& event);
/// Its flash, flight and fall, as `age` goes from 0 to 1. `view` takes inches to the painter's pixels.
void paintShot(QPainter& painter, const QTransform& view, const Shot& shot, double age);

} // namespace sandtable
