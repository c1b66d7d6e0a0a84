#pragma once

#include "paint/ground_picture.h"
#include "paint/plan_arrows.h"
#include "paint/table_style.h"
#include "rules/rules.h"

namespace sandtable {

/// Pictures of one table, for its pack.
class TablePictures {
public:
    TablePictures(const Rules& rules, bool modelled);

    /// Of every picture, in dots.
    QSize size() const { return m_sheet.dots().size(); }
    QImage position(const State& state);
    QImage withArrows(const State& state, const PlanArrows& arrows);
    /// Ruled in squares, with each feature's number.
    QImage plan(const State& state);

private:
    QImage groundOf(const State& state);

    const Rules& m_rules;
    GroundSheet m_sheet;
    QTransform m_view;
    GroundPicture m_ground;
};

/// The whole table with its rim, so many pixels along its longer side.
GroundSheet sheetFor(const Rules& rules, bool modelled, double pixels, double dotsInAPixel, const QColor& backdrop);

struct PictureFormat {
    bool svg = false;
    int longerSide = 0;
    TableStyle style;
    /// The side whose knowledge the state is limited to. Ground that it does not see is shaded.
    std::optional<Side> viewer;
};

/// The table as a PNG or SVG file. The `story` is what has been seen to happen on it.
std::string pictureFile(const Rules& rules, const State& state, const Events& story, const PictureFormat& format);

} // namespace sandtable
