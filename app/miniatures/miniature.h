#pragma once

#include "model/situation.h"
#include "rules/advice.h"

#include <QImage>

namespace sandtable::models {

/// All that decides how a unit's tray is modelled. Two that are equal give the same picture wherever they stand.
struct Miniature {
    Look look;
    double frontage = 0;
    double depth = 0;
    /// In degrees.
    double facing = 0;
    Side side = Side::Red;
    Rgb colour = 0;
    Uniform uniform = Uniform::British;
    /// For the groundwork on its base, and its light.
    Climate climate = Climate::Temperate;
    /// The user's own picture of the unit, if there is one.
    QImage picture;

    friend bool operator==(const Miniature&, const Miniature&) = default;
};

/// A tray with its shadow, on nothing. The sun does not turn with it, so it is right for one facing only.
struct Sprite {
    QImage image;
    /// Of the image's corner, in dots from the middle of the tray.
    QPoint corner;
};

/// Any thread may call it.
Sprite spriteOf(const Miniature& miniature, double dotsPerInch);

} // namespace sandtable::models
