#include "rules/morschauser/declaration.h"
#include "rules/morschauser/falling_back.h"
#include "rules/rules_in_brief.h"

namespace sandtable::morschauser {

namespace {
void summariseTurn(RulesInBrief& brief) {
    const Sequence sequence = brief.isOn("sequence") ? brief.rules().mechanisms.sequence : Sequence::Initiative;
    if (sequence == Sequence::Cards) {
        brief.add(
            said("Turn (M20)"),
            said("Both sides recover, and then a shuffled deck is turned. Each card lets one unit of its colour, with "
                 "any passenger, move and shoot. A unit that an enemy has closed with cannot move. When all have "
                 "acted the close combats are fought, and whoever closed is the attacker."));
        return;
    }
    const std::array openings{
        said("Each side rolls a die, and the higher has the first go."),
        said("Each side rolls a die, and the higher chooses who has the first go."),
        said("In the first turn each side rolls a die, and the higher has the first go in every turn.")};
    brief.add(said("Turn (M3)"), say("{} In its go a side moves and shoots, and then fights its close combats.",
                                     openings.at(static_cast<std::size_t>(sequence))));
}

void summariseMoving(RulesInBrief& brief) {
    summariseTurn(brief);
    brief.addIf(
        brief.isOn("recovery"), said("Recovery (M4)"),
        say("As its go begins, each weakened unit rolls a die, and regains one point on {}; in cover{}, on {}.{}",
            brief.number("recoverOn"),
            brief.rules().corrected(Correction::WallRecovery) ? said(" or touching a wall, hedge or trench") : "",
            brief.number("recoverInCoverOn"),
            brief.isOn("recoverFrom") ? said(" What it has lost in this turn does not count.") : ""));
    brief.add(said("Moving (M5, M6)"),
              say("Once a go, {}. Entering a new type of terrain ends the move, unless by road. The road rate needs a "
                  "road all the way.",
                  brief.isOn("moveAndFire") ? said("before or after shooting")
                                            : said("in place of shooting (M21); turning on the spot is a move")));
    const bool hexes = brief.isOn("cells") && brief.rules().lengths().inCells();
    brief.addIf(hexes, said("Hexes (G2, G5)"),
                say("A hex is {} across the flats, and holds one unit. Count steps across sides. A line along the side "
                    "between two hexes is blocked only if both block it. No unit enters a part-hex.",
                    brief.number("square")));
    brief.addIf(brief.rules().lengths().inCells() && !hexes, said("Squares (G2)"),
                say("A square is {} across, and holds one unit. Count steps across sides, never corners.",
                    brief.number("square")));
    brief.add(said("Carriers (M7, M8)"),
              say("One passenger gets on or off within {}, as its move. A gun that is hitched or dropped cannot fire, "
                  "and its carrier has half a move.",
                  brief.number("mountingGap")));
}

const char* whatBlocksFire(RulesInBrief& brief) {
    if (!brief.isOn("traysBlockFire")) {
        return said("Direct fire cannot pass through another unit.");
    }
    return brief.rules().mechanisms.traysBlockFire == TraysBlockFire::Friends
               ? said("Direct fire passes through enemies, but not through friends.")
               : said("Direct fire passes through any unit.");
}

const char* diceOfAShot(RulesInBrief& brief) {
    if (!brief.isOn("fireDice")) {
        return said("Roll a die for each point of strength.");
    }
    return brief.rules().mechanisms.fireDice == FireDice::One
               ? said("Roll one die.")
               : said("Roll one die and add the weapon's modifier: that is the number of hits, halved in cover and "
                      "rounded up (M23).");
}

void summariseShooting(RulesInBrief& brief) {
    const Mechanisms& mechanisms = brief.rules().mechanisms;
    const std::string spotting = std::isinf(brief.rules().numbers.spotting)
                                     ? said("There is no limit to spotting.")
                                     : say("Nothing is seen beyond {}.", brief.number("spotting"));
    brief.add(said("Sight (T8, M9)"),
              say("{} From outside, a unit in cover is seen only at its edge. {}", spotting, whatBlocksFire(brief)));
    brief.addIf(brief.isOn("fireArc"), said("Arc of fire (T12)"),
                say("The target's centre must be within {:g}° to either side of the way that the firer faces. A unit "
                    "that cannot move may still turn.",
                    mechanisms.fireArc / 2));
    brief.add(said("Shooting (M9, M10)"),
              say("{} Each hit crosses off a circle. A tank on a hill has cover from below.{}", diceOfAShot(brief),
                  brief.isOn("overheadFire") ? said(" Indirect weapons fire at whatever a friend sees.") : ""));
    brief.addIf(brief.isOn("forwardObservers"), said("Observers (M14)"),
                said("An off-table gun fires only at what an observer sees."));
    brief.addIf(brief.isOn("savingRolls"), said("Saving (M15)"),
                say("Roll a die for each hit by fire. It is cancelled on {}; in cover, on {}.", brief.number("saveOn"),
                    brief.number("saveInCoverOn")));
    if (brief.isOn("onHit") && mechanisms.onHit == OnHit::GiveGround) {
        brief.add(said("Giving ground (M24)"),
                  say("A unit that can move may cancel one hit of a shot by falling back {} from the firer, but not "
                      "into close combat.",
                      brief.rules().lengths().limit(
                          brief.rules().lengths().inCells() ? brief.rules().lengths().oneCell() : groundGiven)));
    }
    brief.addIf(mechanisms.onHit == OnHit::Pin && brief.isOn("onHit"), said("Pinning (M25)"),
                said("A unit that loses a point to fire cannot move or turn in its next go."));
}

void summariseCloseCombat(RulesInBrief& brief) {
    const bool grid = brief.rules().lengths().inCells();
    const bool mayPass = grid && brief.rules().corrected(Correction::WinnerMayPass);
    const std::string rounds =
        brief.isOn("meleeRounds")
            ? say(". After one round an attacker that has not destroyed its enemy falls back {} (M26)",
                  grid ? say("one {}", brief.rules().lengths().cellWord())
                       : say("to a gap of {}", brief.number("backOffGap")))
            : said(", until one is destroyed");
    brief.add(said("Close combat (M16)"),
              say("Enemies with a melee power must fight within {}. Both roll a die for each point of the weaker, and "
                  "hit on their melee power or less{}.{}",
                  brief.number("closeCombatGap"), rounds,
                  mayPass ? said(" A winner of the moving side need not fight another.") : ""));
    const char* overrun = brief.isOn("overrunDice")
                              ? said("A tank that can move right past foot or a gun may use its shot to roll a die for "
                                     "each of its victim's points, hitting as an MG (M29). ")
                              : said("A tank that can move right past foot or a gun destroys it. ");
    // Asked for even on a grid, where it plays no part, or it would be listed as left out.
    const std::string backOffTo = brief.number("backOffGap");
    brief.add(said("Vehicles (M17, M18)"),
              say("{}Vehicles that are not tanks back away from enemy foot {}, or lose a point.",
                  brief.isOn("overrun") ? overrun : "",
                  grid ? say("by one {}", brief.rules().lengths().cellWord()) : say("to {}", backOffTo)));
}

bool isScored(const Scenario& scenario) { return scenario.rules.mechanisms.fireDice == FireDice::Score; }
} // namespace

void declarePack(ProcedureDeclaration& procedure) {
    procedure.summarise = [](RulesInBrief& brief) {
        summariseMoving(brief);
        summariseShooting(brief);
        summariseCloseCombat(brief);
    };
    procedure.unitTypeColumns = {{toSay("Melee"), [](const Scenario&, const UnitType& type) {
                                      return type.melee > 0 ? std::to_string(type.melee) : "–";
                                  }}};
    procedure.weaponColumns = {{toSay("In cover"),
                                [](const Scenario& scenario, const Weapon& weapon) {
                                    return isScored(scenario) ? said("half") : weapon.hitsInCover.text();
                                }},
                               {toSay("Harms"), [](const Scenario& scenario, const Weapon& weapon) {
                                    return classesText(scenario, weapon.harms);
                                }}};
    procedure.terrainColumns = {{toSay("Entered by"), [](const Scenario& scenario, const TerrainType& type) {
                                     return type.isBarrier() ? said("impassable")
                                                             : classesText(scenario, type.enteredBy);
                                 }}};
}

} // namespace sandtable::morschauser
