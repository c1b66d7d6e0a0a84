#pragma once

#include "core/dice.h"
#include "core/geometry.h"
#include "core/ids.h"

#include <algorithm>
#include <variant>

/// E1 and E3: what a scenario says is to happen. The word `Event` is the log's, so a scenario's is a `PlotEvent`.
namespace sandtable {

/// So many of a side's units.
struct Quota {
    Side side = Side::Red;
    /// Those that count. If empty, all the side's do.
    std::vector<UnitId> among;
    int units = 1;
};

/// An event's conditions, of which all that are given must hold. Each number is a place in a list of the scenario.
struct When {
    struct Holds {
        Side side = Side::Red;
        std::vector<int> objectives;
        /// How many of them are enough.
        int count = 0;
    };
    struct Exited {
        Quota who;
        /// With none, any exit will do.
        std::optional<int> by;
    };
    struct Enters {
        Quota who;
        int zone = 0;
    };
    struct Lost {
        Side side = Side::Red;
        double share = 0;
    };
    struct After {
        int event = 0;
        int turns = 0;
    };

    /// Zero for any.
    int turn = 0;
    bool end = false;
    std::optional<Holds> holds;
    std::optional<Exited> exited;
    std::optional<Enters> enters;
    /// Any one of them is enough for these two.
    std::optional<Quota> firedOn;
    std::optional<Quota> spotted;
    std::optional<Quota> destroyed;
    std::optional<Lost> lost;
    /// All these bridges are down.
    std::vector<int> blown;
    std::optional<After> after;
    Faces roll;

    /// It waits for something to be done, and so may repeat as often as that is.
    bool waitsForADeed() const { return firedOn || (enters && enters->who.units == 1) || (after && after->turns == 0); }
};

/// Whether it waits for nothing but its turn, or the end of the game.
inline bool waitsOnlyForTime(const When& when) {
    return !when.holds && !when.exited && !when.enters && !when.firedOn && !when.spotted && !when.destroyed &&
           !when.lost && when.blown.empty() && !when.after && when.roll.empty();
}

/// A chance card's side is told from that of the player who turns it.
enum class Whose : std::uint8_t { Red, Blue, Own, Enemy };
template <> inline constexpr auto idsOf<Whose> = std::to_array<std::string_view>({"red", "blue", "own", "enemy"});

inline Side sideOf(Whose whose, Side own) {
    if (whose == Whose::Own || whose == Whose::Enemy) {
        return whose == Whose::Own ? own : enemyOf(own);
    }
    return whose == Whose::Red ? Side::Red : Side::Blue;
}

/// A way of choosing one unit on the table: nearest to the enemy, farthest from it, or with most or least of its
/// strength lost.
enum class Pick : std::uint8_t { Foremost, Rearmost, Weakest, Strongest };
template <>
inline constexpr auto idsOf<Pick> = std::to_array<std::string_view>({"foremost", "rearmost", "weakest", "strongest"});

/// The units that an effect falls on: those that are named, or else one that is picked at the time.
struct Chosen {
    std::vector<UnitId> units;
    std::optional<Pick> pick;
    Whose side = Whose::Own;
};

namespace effect {
struct Win {
    Whose side = Whose::Red;
};
struct Score {
    Whose side = Whose::Red;
    int points = 0;
};
struct Arrive {
    std::vector<UnitId> units;
};
struct Release {
    std::vector<UnitId> units;
};
struct Freeze {
    Chosen who;
    /// Counting this one. Zero for until they are released.
    int turns = 0;
};
struct Message {
    std::string text;
};
struct Strength {
    Chosen who;
    int by = 0;
};
struct Spotting {
    /// With none, it is the rules' own again.
    std::optional<double> distance;
};
struct Barrage {
    /// With none, it is centred on the unit that is chosen.
    std::optional<Point> at;
    Chosen on;
    double radius = 3;
    int dice = 3;
};
struct Blow {
    int bridge = 0;
};
} // namespace effect

using Effect = std::variant<effect::Win, effect::Score, effect::Arrive, effect::Release, effect::Freeze,
                            effect::Message, effect::Strength, effect::Spotting, effect::Barrage, effect::Blow>;

/// Those of one kind, in order.
template <class Kind> std::vector<const Kind*> effectsOf(const std::vector<Effect>& effects) {
    std::vector<const Kind*> found;
    for (const Effect& each : effects) {
        if (const Kind* kind = std::get_if<Kind>(&each)) {
            found.push_back(kind);
        }
    }
    return found;
}

/// Whether one of that kind, which is `Arrive` or `Release`, names the unit.
template <class Kind> bool namesUnit(const std::vector<Effect>& effects, UnitId unit) {
    return std::ranges::any_of(effectsOf<Kind>(effects),
                               [unit](const Kind* each) { return std::ranges::count(each->units, unit) > 0; });
}

struct PlotEvent {
    /// It may be empty.
    std::string name;
    When when;
    std::vector<Effect> then;
    bool repeat = false;
    /// The only side that knows of it.
    std::optional<Side> secret;
    /// Its conditions could not be read, so it never fires. Only a draft has such.
    bool faulty = false;

    /// The side that it makes the winner, if any.
    std::optional<Side> winner() const {
        const auto wins = effectsOf<effect::Win>(then);
        return wins.empty() ? std::nullopt : std::optional(sideOf(wins.front()->side, Side::Red));
    }
    /// It names a winner within so many turns, whatever the players do.
    bool isSureToWin(int turns) const { return winner() && waitsOnlyForTime(when) && when.turn <= turns; }
};

enum class Omen : std::uint8_t { Blank, Good, Bad };
template <> inline constexpr auto idsOf<Omen> = std::to_array<std::string_view>({"blank", "good", "bad"});

struct ChanceCard {
    std::string name;
    /// For the side that turns it.
    Omen kind = Omen::Blank;
    std::vector<Effect> then;
};

} // namespace sandtable
