#include "rules/macduff/declaration.h"

#include "rules/doubtful_sight.h"
#include "rules/rules_in_brief.h"

namespace sandtable::macduff {

namespace {
void summariseTheTurn(RulesInBrief& brief) {
    const std::string cards = brief.number("cardsASide");
    if (brief.isOn("sequence")) {
        brief.add(said("Goes (D17)"),
                  said("Roll once: the higher goes first in every turn. In its go a side gives each unit one order: "
                       "Move, Shoot, Rally, Charge or Hold Fire. Then melees are fought. A unit's turn is the enemy's "
                       "go and then its own, so one that is charged or driven back misses its next action."));
    } else {
        brief.add(
            said("Cards (D3)"),
            say("Shuffle {} red and {} black each turn. A card gives one order to a unit or a touching group: Move, "
                "Shoot, Rally, Charge or Hold Fire. Melees come last.",
                cards, cards));
    }
    brief.add(said("Obeying (D4, D5)"),
              say("Roll {} or more. Take 1 for no officer, 1 for a colonel beyond {}, and 1 for an HQ beyond {} with "
                  "no link. A unit that fails may only shoot; cavalry on a 1 charges.",
                  brief.number("obeyFrom"), brief.number("colonelReach"), brief.number("headquartersReach")));
    brief.addIf(brief.isOn("officer"), said("Officers (D18)"),
                said("The first leader that a shot picks off is the officer. No NCO stands in for him."));
}

void summariseLinesOfFire(RulesInBrief& brief) {
    brief.addIf(brief.isOn("fireArc"), said("Arc of fire (T12)"),
                say("The target's centre must lie in an arc of {:g}° about the firer's facing, unless it is charging "
                    "from the front. Turning takes a Move.",
                    brief.rules().mechanisms.fireArc));
    brief.addIf(brief.isOn("doubtfulSight"), said("Doubtful lines (T13)"),
                say("Where under {} of a line is blocked, a shot goes ahead on {}, and is spent otherwise. Charges and "
                    "held fire need a clear line.",
                    inches(doubtfulLength), seenOn.text()));
}

void summarise(RulesInBrief& brief) {
    const auto since = [&](Correction correction, const char* words, const char* before = "") {
        return brief.rules().corrected(correction) ? words : before;
    };
    summariseTheTurn(brief);
    brief.add(
        said("Moving (D6)"),
        say("A column on a road goes {} times as far. Bad going costs {} times the distance, except on foot{}. An "
            "obstacle costs {}. {} Keep {} from the enemy.",
            brief.number("roadColumnRate"), brief.number("badGoingCost"),
            since(Correction::Wagons, said(" or for wagons")), brief.number("obstacleCost"),
            since(Correction::Wire, said("Stop on touching wire, and next just across it."),
                  said("Stop on entering wire, and next on leaving it.")),
            brief.number("keepOff")));
    brief.add(said("Shooting (D7, D8)"),
              say("Double the dice at a column. Halve the {} beyond half range, and again for cover. Each hit takes a "
                  "figure; a further roll of {} makes one a leader or specialist.",
                  brief.isOn("halve") ? said("dice") : said("hits"), brief.number("leaderHitOn")));
    summariseLinesOfFire(brief);
    brief.add(said("Breaching (D9)"),
              say("Only a breach harms armour. It also takes away cover within {} of the target.",
                  brief.number("breachRadius")));
    brief.add(said("Charges (D10, D11)"),
              say("Straight at an enemy in sight and reach{}. Charged from the front, it may shoot as at {}{}, or "
                  "countercharge if it is cavalry.",
                  since(Correction::ChargeShift, said(", or at any free length of its edge")),
                  brief.number("reactionGap"), since(Correction::ColumnReacts, said(", even in column"))));
    brief.add(said("Hold Fire (D12)"), said("Shoot later, at an enemy that moves within half range or leaves cover."));
    brief.add(said("Melee (D13)"),
              say("{} Pair the figures, up to two on one. The higher die kills. Charging cavalry double theirs, unless "
                  "countercharged or against cover. The side that lost more falls back a move{}; both are in disorder.",
                  since(Correction::JoinedMelee, said("All units joined by contact fight one melee."),
                        said("Units fight two at a time.")),
                  brief.isOn("trapped")
                      ? said(", or is destroyed if it has no room")
                      : since(Correction::TrappedStays, said(", or as far as it can"), said(", or is destroyed"))));
    brief.addIf(std::ranges::any_of(brief.rules().unitTypes, &UnitType::meleeBonus), said("Melee bonus (D20)"),
                said("Add a unit's melee bonus to each of its dice, after any doubling."));
    brief.add(said("Morale (D14, D15)"),
              said("Losing a quarter to fire in a turn halts a unit, and half sends it back a move in disorder. In "
                   "disorder it cannot shoot or advance until it has rallied for a turn."));
}

std::string specialsOf(const Scenario& /*scenario*/, const UnitType& type) {
    std::vector<std::string> specials;
    if (type.meleeBonus != 0) {
        specials.push_back(say("{} in melee", fmt::format("{:+}", type.meleeBonus)));
    }
    if (type.crushesWire) {
        specials.emplace_back(said("ignores wire"));
    }
    return specials.empty() ? "–" : listed(specials, said("and"));
}

std::string goingInWords(const Scenario& /*scenario*/, const TerrainType& type) {
    const std::array goings{said("good"), said("bad going"), said("obstacle"), said("takes a turn")};
    return type.isBarrier() ? said("impassable") : goings.at(static_cast<std::size_t>(type.hindrance));
}
} // namespace

void declarePack(ProcedureDeclaration& procedure) {
    procedure.summarise = summarise;
    procedure.unitTypeColumns = {
        {toSay("Limber or mount"),
         [](const Scenario&, const UnitType& type) { return type.drillCost > 0 ? inches(type.drillCost) : "–"; }},
        {toSay("Special"), specialsOf}};
    procedure.weaponColumns = {{toSay("Dice a figure"),
                                [](const Scenario&, const Weapon& weapon) { return fmt::format("{:g}", weapon.dice); }},
                               {toSay("Breaches on"), [](const Scenario&, const Weapon& weapon) {
                                    return weapon.breachesOn.empty() ? "–" : weapon.breachesOn.text();
                                }}};
    procedure.terrainColumns = {{toSay("Going"), goingInWords}};
}

} // namespace sandtable::macduff
