#pragma once

#include "campaign/campaign.h"

/// K2 and K3: what a battle leaves of a unit.
namespace sandtable::campaign {

enum class Experience : std::uint8_t { Green, Seasoned, Veteran };

/// A point that is lost comes back for the next battle on these, and for the one after on those.
inline constexpr Faces backSoonOn{5, 6};
inline constexpr Faces backLaterOn{3, 4};

/// How a unit of the roster stands between battles.
struct Standing {
    /// For the next battle.
    int strength = 0;
    /// Points that come back for the one after that.
    int away = 0;
    int full = 0;
    Experience experience = Experience::Seasoned;
    /// These three begin again when it is rebuilt.
    int battles = 0;
    int kills = 0;
    bool promoted = false;

    /// How many replacements it could take, and how many of those who are away would then find a place.
    int room() const { return full - strength; }
    int awaited() const { return std::min(away, room()); }
    friend bool operator==(const Standing&, const Standing&) = default;
};

/// What one battle did to a unit that its scenario has.
struct Service {
    enum class Fate : std::uint8_t { Fought, Withdrew, Destroyed, NotEngaged };

    int before = 0;
    int after = 0;
    Fate fate = Fate::Fought;
    /// Enemy units that it destroyed, and the strength that it took.
    int kills = 0;
    int harm = 0;
    /// One for each point lost.
    Dice dice;

    bool cameThrough() const { return fate == Fate::Fought || fate == Fate::Withdrew; }
    friend bool operator==(const Service&, const Service&) = default;
};

Standing freshStanding(const RosterUnit& unit);
/// With no service, it was elsewhere, and only has back those who were away.
Standing standingAfter(const RosterUnit& unit, Standing standing, const Service* service);
/// Under rules that have qualities.
std::optional<Quality> qualityOf(const RosterUnit& unit, Experience experience);
/// K5, for a game that is over.
Outcome outcomeOf(const Situation& end);

} // namespace sandtable::campaign

namespace sandtable {
template <>
inline constexpr auto idsOf<campaign::Service::Fate> =
    std::to_array<std::string_view>({"fought", "withdrew", "destroyed", "notEngaged"});
} // namespace sandtable
