#include "rules/morschauser/declaration.h"
#include "rules/rules_in_brief.h"

namespace sandtable::morschauser {

namespace {
void summariseMoving(RulesInBrief& brief) {
    brief.add(said("Turn (M3)"), said("Each side rolls a die, and the higher has the first go. In its go a side moves "
                                      "and shoots, and then fights its close combats."));
    brief.addIf(
        brief.isOn("recovery"), said("Recovery (M4)"),
        say("As its go begins, each weakened unit rolls a die, and regains one point on {}; in cover{}, on {}.",
            brief.number("recoverOn"),
            brief.rules().corrected(Correction::WallRecovery) ? said(" or touching a wall, hedge or trench") : "",
            brief.number("recoverInCoverOn")));
    brief.add(said("Moving (M5, M6)"),
              said("Once a go, before or after shooting. Entering a new type of terrain ends the move, unless by road. "
                   "The road rate needs a road all the way."));
    const bool hexes = brief.rules().lengths().shape == CellShape::Hex;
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

void summariseFighting(RulesInBrief& brief) {
    const std::string spotting = std::isinf(brief.rules().numbers.spotting)
                                     ? said("There is no limit to spotting.")
                                     : say("Nothing is seen beyond {}.", brief.number("spotting"));
    brief.add(
        said("Sight (T8, M9)"),
        say("{} From outside, a unit in cover is seen only at its edge. Direct fire cannot pass through another unit.",
            spotting));
    brief.add(said("Shooting (M9, M10)"),
              say("{} Each hit crosses off a circle. A tank on a hill has cover from below.{}",
                  brief.isOn("fireDice") ? said("Roll one die.") : said("Roll a die for each point of strength."),
                  brief.isOn("overheadFire") ? said(" Indirect weapons fire at whatever a friend sees.") : ""));
    brief.addIf(brief.isOn("forwardObservers"), said("Observers (M14)"),
                said("An off-table gun fires only at what an observer sees."));
    brief.addIf(brief.isOn("savingRolls"), said("Saving (M15)"),
                say("Roll a die for each hit by fire. It is cancelled on {}; in cover, on {}.", brief.number("saveOn"),
                    brief.number("saveInCoverOn")));
    const bool mayPass = brief.rules().lengths().inCells() && brief.rules().corrected(Correction::WinnerMayPass);
    brief.add(said("Close combat (M16)"),
              say("Enemies with a melee power must fight within {}. Both roll a die for each point of the weaker, and "
                  "hit on their melee power or less, until one is destroyed.{}",
                  brief.number("closeCombatGap"),
                  mayPass ? said(" A winner of the moving side need not fight another.") : ""));
    brief.add(said("Vehicles (M17, M18)"),
              say("{}Vehicles that are not tanks back away from enemy foot to {}, or lose a point.",
                  brief.isOn("overrun") ? said("A tank that can move right past foot or a gun destroys it. ") : "",
                  brief.number("backOffGap")));
}
} // namespace

void declarePack(ProcedureDeclaration& procedure) {
    procedure.summarise = [](RulesInBrief& brief) {
        summariseMoving(brief);
        summariseFighting(brief);
    };
    procedure.unitTypeColumns = {{toSay("Melee"), [](const Scenario&, const UnitType& type) {
                                      return type.melee > 0 ? std::to_string(type.melee) : "–";
                                  }}};
    procedure.weaponColumns = {
        {toSay("In cover"), [](const Scenario&, const Weapon& weapon) { return weapon.hitsInCover.text(); }},
        {toSay("Harms"),
         [](const Scenario& scenario, const Weapon& weapon) { return classesText(scenario, weapon.harms); }}};
    procedure.terrainColumns = {{toSay("Entered by"), [](const Scenario& scenario, const TerrainType& type) {
                                     return type.isBarrier() ? said("impassable")
                                                             : classesText(scenario, type.enteredBy);
                                 }}};
}

} // namespace sandtable::morschauser
