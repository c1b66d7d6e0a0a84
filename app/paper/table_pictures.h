#pragma once

#include "game/account.h"
#include "paint/ground_picture.h"
#include "paint/table_style.h"

namespace sandtable {

/// Pictures of one table, for a document. Its terrain is painted again only where play has worn it.
class TablePictures {
public:
    /// The more `pictures` there are to be, the coarser they are.
    TablePictures(const Rules& rules, bool modelled, std::size_t pictures = 1);

    /// Of every picture, in dots.
    QSize size() const { return m_sheet.dots().size(); }
    QImage position(const State& state);
    /// With arrows for moves, lines for fire, and each unit's losses.
    QImage turn(const Chapter& chapter, const Scars& scars);
    /// Ruled in squares, with each feature's number.
    QImage plan(const State& state);

private:
    QImage groundOf(const State& state, const Scars& scars);

    const Rules& m_rules;
    GroundSheet m_sheet;
    QTransform m_view;
    /// Of the same sheet, or of a blurred one with no lettering.
    GroundPicture m_ground;
    /// The ground as it was last shown, at the sheet's size.
    QImage m_shown;
};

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
