#pragma once

#include "paint/ground_picture.h"
#include "paint/table_style.h"
#include "story/record.h"

namespace sandtable {

/// The ground of one game as it was after each turn. It is painted again only where play has worn it.
class TurnGrounds {
public:
    /// A `blurred` ground is painted with a third of the sheet's dots each way.
    TurnGrounds(const story::Record& record, TableStyle style, const GroundSheet& sheet, bool blurred = false);

    const GroundSheet& sheet() const { return m_sheet; }
    QImage after(int turn);
    /// The scars once so many of the turn's events had happened.
    Scars scarsAt(const Situation& now, int turn, std::size_t events) const;

private:
    const story::Record& m_record;
    TableStyle m_style;
    GroundSheet m_sheet;
    GroundPicture m_ground;
    /// The ground as it was last shown, at the sheet's size.
    QImage m_shown;
    /// It has had the events up to the end of `m_trailTurn`.
    ScarTrail m_trail;
    int m_trailTurn;
    /// A short game's are kept, since the story, the animation and the appendix each want them.
    std::map<int, QImage> m_kept;
};

} // namespace sandtable
