#pragma once

#include "core/dice.h"
#include "core/words.h"
#include "model/corrections.h"
#include "model/mechanisms.h"
#include "model/option.h"
#include "table/terrain.h"

#include <map>

namespace sandtable {

/// A weapon as one type of unit carries it (M2, M10, M11).
struct Weapon {
    std::string name;
    double range = 0;
    double minRange = 0;
    /// It is used only at more than this range, as a mixed company's mortar is.
    double over = 0;
    Faces hits;
    Faces hitsInCover;
    UnitClasses harms;
    /// M13.
    bool indirect = false;
    /// D7: dice for each figure; a thrown weapon is used by grenadiers only.
    double dice = 1;
    bool thrown = false;
    /// D9.
    Faces breachesOn;
    OwnValues own;
    /// Of its weapon type.
    std::string id;
    /// M23.
    int modifier = 0;
    /// E6: it can lay smoke, though it is not indirect.
    bool smoke = false;

    /// M11: measured between edge middles, trays in contact could be out of range.
    bool measuredByGap() const { return range <= 1; }
};

/// A row of the M2 table.
struct UnitType {
    std::string id;
    std::string name;
    std::string art;
    /// Where each point of strength is a figure: its picture, and that of any gun or vehicle that they serve.
    std::string figure;
    std::string piece;
    UnitClass unitClass = UnitClass::Foot;
    double frontage = 0;
    double depth = 0;
    /// Zero for a gun that must be towed.
    double move = 0;
    double roadMove = 0;
    /// Zero for a unit that takes no part in close combat.
    int melee = 0;
    int strength = 0;
    bool carrier = false;
    /// D6: the move spent on limbering or mounting, and on undoing it.
    double drillCost = 0;
    std::vector<Weapon> weapons;
    /// Who set each figure, by its key: "A" the author, "B" the book, "H" a house ruling, "S" the scenario.
    std::map<std::string, std::string> origins;
    OwnValues own;
    /// V1: its class can fight with no weapon and no melee power.
    bool alwaysArmed = false;
    /// M17.
    bool overruns = false;
    /// MacDuff: added to each of its dice in a melee.
    int meleeBonus = 0;
    /// D21.
    bool crushesWire = false;
    /// E4 and E5: it can clear mines and blow bridges.
    bool engineers = false;

    std::string originOf(const std::string& key) const { return origins.contains(key) ? origins.at(key) : "H"; }
    /// Quicker than its tray's radius, and never less: for ruling out units that are plainly far apart.
    double span() const { return (frontage + depth) / 2; }
    bool armed() const { return !weapons.empty() || melee > 0 || alwaysArmed; }
    /// T5: a gun is set down wherever foot may go.
    UnitClass standsAs() const { return unitClass == UnitClass::Gun ? UnitClass::Foot : unitClass; }
    bool isVehicle() const {
        return UnitClasses{UnitClass::Tank, UnitClass::LightArmour, UnitClass::SoftVehicle}.has(unitClass);
    }
};

/// The figures that belong to no one unit or terrain type.
struct Numbers {
    double yardsPerInch = 0;
    /// G2: the side of a square, or zero for a free table.
    double square = 0;
    double spotting = 0;
    double mountingGap = 0;
    double closeCombatGap = 0;
    double backOffGap = 0;
    Faces recoverOn;
    Faces recoverInCoverOn;
    Faces saveOn;
    Faces saveInCoverOn;
    /// V5: for a side that has none of its own. Zero for none.
    double breakPoint = 0;
};

struct MacDuffNumbers {
    int cardsASide = 0;
    int obeyFrom = 0;
    double colonelReach = 0;
    double headquartersReach = 0;
    double dismountedMove = 0;
    double roadColumnRate = 0;
    double badGoingCost = 0;
    double obstacleCost = 0;
    double keepOff = 0;
    double reactionGap = 0;
    double breachRadius = 0;
    Faces leaderHitOn;
};

/// Which class of `Rules` plays a table, as a place in `procedures()`. Ask its declaration for what you need to know:
/// the two values and their ids are released names.
enum class Procedure : std::uint8_t { Morschauser, MacDuff };
template <> inline constexpr auto idsOf<Procedure> = std::to_array<std::string_view>({"morschauser", "macduff"});

/// A rule set's data, with the scenario's changes made.
struct RuleTable {
    std::string id;
    std::string name;
    std::string credit;
    /// The clause that says whose turn it is.
    std::string turnRule;
    /// Any way of losing that the rule set adds, for the briefing.
    std::string concession;
    /// What one point of strength is called, and several.
    std::string strengthPoint;
    std::string strengthPoints;
    std::vector<TerrainType> terrainTypes;
    std::vector<UnitType> unitTypes;
    Procedure procedure = Procedure::Morschauser;
    Numbers numbers;
    MacDuffNumbers macduff;
    std::vector<Option> options;
    OwnValues own;
    /// None, unless the table is from an older saved game.
    Corrections uncorrected;
    Mechanisms mechanisms;
    /// With no ranges, which belong to the unit types that carry them.
    std::vector<Weapon> weaponTypes;

    Lengths lengths() const { return {numbers.square, numbers.square > 0 ? mechanisms.cells : CellShape::Square}; }
    bool corrected(Correction correction) const { return !uncorrected[static_cast<std::size_t>(correction)]; }
    bool isOn(std::string_view option) const {
        return std::ranges::any_of(options, [option](const Option& each) { return each.on && each.id == option; });
    }
};

/// E4. Rules that have no saving rolls of their own borrow those of M15.
inline Faces bunkerSavesOn(const RuleTable& rules) {
    return rules.numbers.saveInCoverOn.empty() ? Faces{2, 4, 6} : rules.numbers.saveInCoverOn;
}

} // namespace sandtable
