#pragma once

#include "game/account.h"

#include <QImage>
#include <QTransform>

namespace sandtable {

/// Pictures of one table, for a document. Its terrain is painted only once.
class TablePictures {
public:
    static constexpr double fine = 1.6;
    static constexpr double coarse = 0.8;

    explicit TablePictures(const Rules& rules, double dotsInAPixel = fine);

    /// Of every picture, in dots.
    QSize size() const { return m_ground.size(); }
    QImage position(const State& state) const;
    /// With arrows for moves, lines for fire, and each unit's losses.
    QImage turn(const Chapter& chapter) const;
    /// Ruled in squares, with each feature's number.
    QImage plan(const State& state) const;

private:
    const Rules& m_rules;
    QTransform m_view;
    QImage m_ground;
};

/// The table as a PNG or SVG file.
std::string pictureFile(const Rules& rules, const State& state, bool svg, int longerSide);

} // namespace sandtable
