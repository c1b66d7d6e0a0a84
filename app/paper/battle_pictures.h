#pragma once

#include "paint/label_wishes.h"
#include "paint/plan_arrows.h"
#include "paper/turn_grounds.h"
#include "story/facts.h"

namespace sandtable {

/// The pictures of a game's report.
class BattlePictures {
public:
    BattlePictures(const story::Record& record, TableStyle style);

    const story::Record& record() const { return m_record; }
    TableStyle style() const { return m_style; }
    /// Those of the appendix. The more turns there are, the coarser they are.
    TurnGrounds& turnGrounds();

    /// Of a picture of the whole table, in dots.
    QSize size() const { return m_fine.sheet().dots().size(); }
    QImage opening();
    /// With each unit's way through the phase, the fights that the story tells of, and all that fell.
    QImage phase(const story::Facts& facts, const story::Phase& phase);
    /// The table before the first turn, with the arrows.
    QImage plans(const PlanArrows& arrows);
    /// With all that happened in it.
    QImage turn(int turn);

    static QSize sizeOf(const story::CloseUp& closeUp);
    QImage closeUp(const story::Facts& facts, const story::CloseUp& closeUp) const;
    static QSize portraitSize();
    /// As it stood before its weightiest fight.
    QImage portrait(const story::Facts& facts, const story::UnitOfTheDay& best) const;

private:
    QImage wholeTable(TurnGrounds& grounds, int turn, const LabelWishes& wishes) const;
    /// A part of the ground, with its view from inches to pixels.
    std::pair<QImage, QTransform> groundOf(const Box& part, QSize dots, const Situation& now, const Scars& scars) const;

    const story::Record& m_record;
    TableStyle m_style;
    TurnGrounds m_fine;
    std::optional<TurnGrounds> m_coarse;
};

} // namespace sandtable
