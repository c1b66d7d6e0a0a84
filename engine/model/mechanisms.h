#pragma once

#include "core/words.h"

namespace sandtable {

enum class Sequence : std::uint8_t { Initiative, Choice, Alternate, Cards };
enum class FireDice : std::uint8_t { PerPoint, One, Score };
enum class OnHit : std::uint8_t { Loss, GiveGround, Pin };
enum class TraysBlockFire : std::uint8_t { All, Friends, None };
enum class Holding : std::uint8_t { Alone, Stronger, Foot };

inline constexpr double allRound = 360;

/// A rule table's options as plain values, for the rules that ask them often. One that the procedure does not declare
/// stays as it is here.
struct Mechanisms {
    Sequence sequence = Sequence::Initiative;
    bool moveAndFire = true;
    bool defensiveFire = false;
    FireDice fireDice = FireDice::PerPoint;
    /// In degrees.
    double fireArc = allRound;
    OnHit onHit = OnHit::Loss;
    TraysBlockFire traysBlockFire = TraysBlockFire::All;
    bool doubtfulSight = false;
    bool oneRound = false;
    bool meleeCover = false;
    bool meleeFlanks = false;
    bool overrunDice = false;
    bool recoversLater = false;
    CellShape cells = CellShape::Square;
    Holding holding = Holding::Alone;
    bool officerOnly = false;
    bool trappedDestroyed = false;
    bool chanceCards = false;
    bool smoke = false;
};

} // namespace sandtable
