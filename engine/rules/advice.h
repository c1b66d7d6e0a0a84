#pragma once

#include "core/distribution.h"
#include "core/refusal.h"
#include "model/input.h"

/// What the rules tell a player, in terms that hold for any rule set. The window shows these, and knows no rules.
namespace sandtable {

struct MeleeOdds {
    double win = 0;
    double lose = 0;
    double neither = 0;
    /// M26: the part of `neither` in which both survive.
    double bothStand = 0;
};

/// One bar of an odds card.
struct Chance {
    std::string label;
    double chance = 0;
    bool welcome = false;
};

/// Something that a unit might do, with its odds or the reason why not.
struct Action {
    Command command;
    /// For a button: "Fire".
    std::string label;
    /// For a card: "Rifles at 3rd Company".
    std::string title;
    std::string detail;
    std::optional<Refusal> refusal;
    /// The line that was measured.
    std::optional<Segment> line;
    std::string measure;
    std::vector<Chance> odds;
    /// What its welcome odds add up to: "to win".
    std::string successMeans;
    /// The unit's own tray goes to the target, so dropping it there means this action.
    bool movesTray = false;
    /// It cannot be ordered now, but its odds matter: it will follow by itself, or another order would allow it.
    bool follows = false;
    /// The player must say where before the command is complete.
    bool needsPlace = false;
    /// Roughly where that may be.
    Region zone;
    /// It gives no command, and only selects the command's units.
    bool onlySelects = false;

    double chanceOfSuccess() const {
        double total = 0;
        for (const Chance& each : odds) {
            total += each.welcome ? each.chance : 0;
        }
        return total;
    }
};

struct Stat {
    std::string value;
    std::string label;
    std::string help;
    /// As in `UnitType::origins`.
    std::string origin;
};

struct UnitCard {
    /// "In cover at the edge of Long Copse".
    std::string where;
    /// For the roster: "move · fire", "done".
    std::string status;
    /// It can still do something useful in this go.
    bool toAct = false;
    /// It has acted, and can do no more.
    bool spent = false;
    std::vector<Stat> stats;
};

/// How a unit is drawn.
struct Look {
    /// The whole tray's picture, or the gun or vehicle that its figures serve.
    std::string art;
    /// The figures that are left, and how many it has room for.
    std::vector<std::string> figures;
    int places = 0;
    bool mounted = false;
    /// G1: there is no tray, and each figure stands on a base of its own.
    bool loose = false;
    /// G1: a vehicle's strength marker, if above zero.
    int marker = 0;
    /// "disordered", for its tag.
    std::string condition;
    /// For its miniatures, of which there is one for each point that is left.
    int strength = 0;
    int fullStrength = 0;
    bool column = false;
    bool disordered = false;
    /// Cavalry whose horses are being held.
    bool dismounted = false;
    /// The `art` of the unit that it carries or tows, or of the gun behind a limber.
    std::string load;

    friend bool operator==(const Look&, const Look&) = default;
};

/// An area to outline on the table, such as a commander's reach.
struct Mark {
    Region region;
    std::string label;
    std::optional<Side> side;
};

/// One part of the turn sequence.
struct Stage {
    std::string label;
    std::optional<Side> side;
    bool current = false;
};

/// What is being asked of the player.
struct Prompt {
    std::string text;
    /// The words for `Verb::End`; empty when it is not allowed.
    std::string endLabel;
    /// When not empty, one of these must be picked.
    std::vector<Action> choices;
    /// The player may answer all such questions in advance, with the first choice or the last.
    bool mayStand = false;
};

} // namespace sandtable
