#pragma once

#include "ai/ground/standing_places.h"

#include <boost/container/small_vector.hpp>

#include <functional>

namespace sandtable::ai {

/// One way in which a unit can attack another, and what it would do on average.
struct Attack {
    enum class Means : std::uint8_t {
        /// Direct fire: from where it stands, at what is in its arc; or after a move.
        Standing,
        Shot,
        /// Fire at anything that a friend sees.
        Indirect,
        /// A weapon that is measured by the gap.
        Close,
        Melee,
        /// An overrun or a charge.
        Run
    };

    Means means = Means::Shot;
    /// The ranges at which it can be made.
    float least = 0;
    float most = 0;
    /// The share of the victim's worth that it destroys: in the open, and in cover.
    std::array<float, 2> toll{};
    /// The share of its own worth that the attacker loses.
    float price = 0;
    /// Higher ground is cover against it.
    bool hullDown = false;
    /// But only within so many inches, since a battery must see the victim itself.
    std::uint16_t hullDownWithin = std::numeric_limits<std::uint16_t>::max();

    /// Indirect fire that cannot follow a move.
    bool fromAHalt = false;
    /// A melee that is to be had only from outside the victim's front.
    bool onFlank = false;
    /// E4: a bunker saves half of the hits that cover lets through.
    bool halvedByBunker = false;
    /// What the victim's cover adds to the price.
    float priceOfCover = 0;

    bool isFire() const { return means <= Means::Close; }
    bool allowsNoMove() const { return means == Means::Standing || fromAHalt; }
};
using Attacks = boost::container::small_vector<Attack, 3>;

inline bool isCoveredAgainst(const Attack& attack, const Spot& victim, const Spot& attacker) {
    return victim.inCover || (attack.hullDown && victim.level > attacker.level &&
                              distance(victim.at, attacker.at) <= attack.hullDownWithin);
}

inline double tollOn(const Attack& attack, const Spot& victim, const Spot& attacker) {
    const double toll = attack.toll[isCoveredAgainst(attack, victim, attacker) ? 1 : 0];
    return victim.inBunker && attack.halvedByBunker ? toll / 2 : toll;
}

inline double priceOf(const Attack& attack, const Spot& victim, const Spot& attacker) {
    const bool dearer = attack.priceOfCover != 0 && isCoveredAgainst(attack, victim, attacker);
    return dearer ? attack.price + attack.priceOfCover : attack.price;
}

/// The first of the attacks that is made by this means, or null.
inline const Attack* attackBy(const Attacks& attacks, Attack::Means means) {
    const auto found = std::ranges::find(attacks, means, &Attack::means);
    return found == attacks.end() ? nullptr : &*found;
}

class CombatEstimates;

/// Works out all the attacks that one unit has against another, wherever the two may be.
using AttackEstimator =
    std::function<Attacks(const CombatEstimates& combat, const Situation& now, UnitId attacker, UnitId victim)>;

} // namespace sandtable::ai
