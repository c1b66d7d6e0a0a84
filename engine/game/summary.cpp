#include "game/summary.h"

#include "core/shapes.h"
#include "core/speech.h"
#include "core/words.h"

#include <fmt/format.h>

namespace sandtable {
namespace {

using Procedures = std::vector<std::pair<std::string, std::string>>;

Procedures morschauserProcedure(const RuleTable& rules) {
    const Numbers& numbers = rules.numbers;
    const Lengths lengths{numbers.square};
    const std::string spotting = std::isinf(numbers.spotting)
                                     ? said("There is no limit to spotting.")
                                     : say("Nothing is seen beyond {}.", lengths.limit(numbers.spotting));
    Procedures steps{{said("Turn (M3)"), said("Each side rolls a die, and the higher has the first go. In its go a "
                                              "side moves and shoots, and then fights its close combats.")}};
    if (rules.isOn("recovery")) {
        steps.emplace_back(
            said("Recovery (M4)"),
            say("As its go begins, each weakened unit rolls a die, and regains one point on {}; in cover, on {}.",
                numbers.recoverOn.text(), numbers.recoverInCoverOn.text()));
    }
    steps.emplace_back(said("Moving (M5, M6)"),
                       said("Once a go, before or after shooting. Entering a new type of terrain ends the move, unless "
                            "by road. The road rate needs a road all the way."));
    if (numbers.square > 0) {
        steps.emplace_back(said("Squares (G2)"),
                           say("A square is {} across, and holds one unit. Count steps across sides, never corners.",
                               inches(numbers.square)));
    }
    steps.emplace_back(said("Carriers (M7, M8)"),
                       say("One passenger gets on or off within {}, as its move. A gun that is hitched or dropped "
                           "cannot fire, and its carrier has half a move.",
                           lengths.limit(numbers.mountingGap)));
    steps.emplace_back(
        said("Sight (T8, M9)"),
        say("{} From outside, a unit in cover is seen only at its edge. Direct fire cannot pass through another unit.",
            spotting));
    steps.emplace_back(
        said("Shooting (M9, M10)"),
        say("{} Each hit crosses off a circle. A tank on a hill has cover from below.{}",
            rules.isOn("fireDice") ? said("Roll one die.") : said("Roll a die for each point of strength."),
            rules.isOn("overheadFire") ? said(" Indirect weapons fire at whatever a friend sees.") : ""));
    if (rules.isOn("forwardObservers")) {
        steps.emplace_back(said("Observers (M14)"), said("An off-table gun fires only at what an observer sees."));
    }
    if (rules.isOn("savingRolls")) {
        steps.emplace_back(said("Saving (M15)"),
                           say("Roll a die for each hit by fire. It is cancelled on {}; in cover, on {}.",
                               numbers.saveOn.text(), numbers.saveInCoverOn.text()));
    }
    steps.emplace_back(said("Close combat (M16)"),
                       say("Enemies with a melee power must fight within {}. Both roll a die for each point of the "
                           "weaker, and hit on their melee power or less, until one is destroyed.",
                           lengths.limit(numbers.closeCombatGap)));
    steps.emplace_back(
        said("Vehicles (M17, M18)"),
        say("{}Vehicles that are not tanks back away from enemy foot to {}, or lose a point.",
            rules.isOn("overrun") ? said("A tank that can move right past foot or a gun destroys it. ") : "",
            lengths.limit(numbers.backOffGap)));
    return steps;
}

Procedures macDuffProcedure(const RuleTable& rules) {
    const MacDuffNumbers& numbers = rules.macduff;
    return {
        {said("Cards (D3)"), say("Shuffle {} red and {} black each turn. A card gives one order to a unit or a "
                                 "touching group: Move, Shoot, Rally, Charge or Hold Fire. Melees come last.",
                                 numbers.cardsASide, numbers.cardsASide)},
        {said("Obeying (D4, D5)"),
         say("Roll {} or more. Take 1 for no officer, 1 for a colonel beyond {}, and 1 for an HQ beyond {} with no "
             "link. A unit that fails may only shoot; cavalry on a 1 charges.",
             numbers.obeyFrom, inches(numbers.colonelReach), inches(numbers.headquartersReach))},
        {said("Moving (D6)"),
         say("A column on a road goes {:g} times as far. Bad going costs {:g} times the distance, except on foot. An "
             "obstacle costs {}, and wire a turn. Keep {} from the enemy.",
             numbers.roadColumnRate, numbers.badGoingCost, inches(numbers.obstacleCost), inches(numbers.keepOff))},
        {said("Shooting (D7, D8)"),
         say("Double the dice at a column. Halve the {} beyond half range, and again for cover. Each hit takes a "
             "figure; a further roll of {} makes one a leader or specialist.",
             rules.isOn("halve") ? said("dice") : said("hits"), numbers.leaderHitOn.text())},
        {said("Breaching (D9)"), say("Only a breach harms armour. It also takes away cover within {} of the target.",
                                     inches(numbers.breachRadius))},
        {said("Charges (D10, D11)"), say("Straight at an enemy in sight and reach. Charged from the front, it may "
                                         "shoot as at {}, or countercharge if it is cavalry.",
                                         inches(numbers.reactionGap))},
        {said("Hold Fire (D12)"), said("Shoot later, at an enemy that moves within half range or leaves cover.")},
        {said("Melee (D13)"),
         said("Pair the figures, up to two on one. The higher die kills. Charging cavalry double theirs, unless "
              "countercharged or against cover. The side that lost more falls back a move; both are in disorder.")},
        {said("Morale (D14, D15)"),
         said("Losing a quarter to fire in a turn halts a unit, and half sends it back a move in disorder. In disorder "
              "it cannot shoot or advance until it has rallied for a turn.")}};
}

std::vector<const UnitType*> typesUsed(const Scenario& scenario) {
    std::vector<const UnitType*> types;
    for (int type = 0; type < std::ssize(scenario.rules.unitTypes); ++type) {
        if (std::ranges::count(scenario.units, type, &Unit::type) > 0) {
            types.push_back(&scenario.rules.unitTypes[type]);
        }
    }
    return types;
}

/// Of the classes that are in the scenario.
std::string classesText(const Scenario& scenario, UnitClasses classes) {
    std::vector<std::string> names;
    bool all = true;
    for (const UnitType* type : typesUsed(scenario)) {
        std::string name(idOf(type->unitClass));
        std::ranges::replace(name, '-', ' ');
        all = all && classes.has(type->unitClass);
        if (classes.has(type->unitClass) && std::ranges::count(names, name) == 0) {
            names.push_back(name);
        }
    }
    if (all || names.empty()) {
        return all ? said("all") : said("none here");
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

std::string rangeOf(const Weapon& weapon, Lengths lengths) {
    const std::string most = std::isinf(weapon.range) ? said("any range") : lengths.brief(weapon.range);
    const double least = std::max(weapon.minRange, weapon.over);
    return least > 0 ? say("{} to {}", lengths.brief(least), most) : most;
}

std::string pointText(Point p) { return fmt::format("({}, {})", roughly(p.x), roughly(p.y)); }

std::string stretchText(const EdgeStretch& stretch) {
    return say("the {} edge, {} to {}", idOf(stretch.edge), pointText(stretch.line.from), pointText(stretch.line.to));
}

} // namespace

Procedures procedureOf(const RuleTable& rules) {
    Procedures steps = rules.procedure == Procedure::MacDuff ? macDuffProcedure(rules) : morschauserProcedure(rules);
    if (rules.isOn("fog")) {
        steps.emplace_back(said("Fog of war (T11)"),
                           said("A side is shown only the enemies that one of its units sees."));
    }
    return steps;
}

Rows unitTypeRows(const Scenario& scenario) {
    const Lengths lengths{scenario.rules.numbers.square};
    const bool macduff = scenario.rules.procedure == Procedure::MacDuff;
    Rows rows{{said("Unit"), said("Move"), macduff ? said("Limber or mount") : said("Melee"), said("Weapons")}};
    for (const UnitType* type : typesUsed(scenario)) {
        std::vector<std::string> weapons;
        weapons.reserve(type->weapons.size());
        for (const Weapon& weapon : type->weapons) {
            weapons.push_back(weapon.name + ' ' + rangeOf(weapon, lengths));
        }
        const std::string move = type->move > 0 ? lengths.brief(type->move) : said("towed");
        const std::string special = macduff ? inches(type->drillCost) : std::to_string(type->melee);
        rows.push_back({type->name,
                        type->roadMove > type->move ? say("{} (road {})", move, lengths.brief(type->roadMove)) : move,
                        (macduff ? type->drillCost : type->melee) > 0 ? special : "–",
                        weapons.empty() ? "–" : fmt::format("{}", fmt::join(weapons, ", "))});
    }
    return rows;
}

Rows weaponRows(const Scenario& scenario) {
    const bool macduff = scenario.rules.procedure == Procedure::MacDuff;
    Rows rows{{said("Weapon"), said("Hits on"), macduff ? said("Dice a figure") : said("In cover"),
               macduff ? said("Breaches on") : said("Harms")}};
    for (const UnitType* type : typesUsed(scenario)) {
        for (const Weapon& weapon : type->weapons) {
            const std::string breach = weapon.breachesOn.empty() ? "–" : weapon.breachesOn.text();
            std::vector<std::string> row{
                weapon.indirect ? say("{} (indirect)", capitalised(weapon.name)) : capitalised(weapon.name),
                weapon.hits.text(), macduff ? fmt::format("{:g}", weapon.dice) : weapon.hitsInCover.text(),
                macduff ? breach : classesText(scenario, weapon.harms)};
            if (std::ranges::count(rows, row) == 0) {
                const bool variant = std::ranges::any_of(rows, [&](const auto& other) { return other[0] == row[0]; });
                row[0] = variant ? say("{} of {}", row[0], type->name) : row[0];
                rows.push_back(row);
            }
        }
    }
    return rows;
}

Rows terrainTypeRows(const Scenario& scenario) {
    const bool macduff = scenario.rules.procedure == Procedure::MacDuff;
    const Lengths lengths{scenario.rules.numbers.square};
    Rows rows{{said("Terrain"), said("Cover"), said("Sight"), macduff ? said("Going") : said("Entered by")}};
    for (TerrainId id = 0; id < std::ssize(scenario.rules.terrainTypes); ++id) {
        const TerrainType& type = scenario.rules.terrainTypes[id];
        if (std::ranges::count(scenario.terrain, id, &Feature::type) == 0) {
            continue;
        }
        std::string sight = type.blocksSight ? said("blocks") : said("clear");
        sight = type.layer == Layer::Hill ? said("blocks between lower units") : sight;
        sight += type.sightWithin > 0 && lengths.square <= 0 ? say("; {} within", lengths.brief(type.sightWithin)) : "";
        const std::array<std::string, 4> goings{said("good"), said("bad going"), said("obstacle"),
                                                said("takes a turn")};
        const std::string entry =
            macduff ? goings.at(static_cast<std::size_t>(type.hindrance)) : classesText(scenario, type.enteredBy);
        rows.push_back({capitalised(type.name), type.cover ? said("yes") : "–", sight,
                        type.isBarrier() ? said("impassable") : entry});
    }
    return rows;
}

Rows featureRows(const Scenario& scenario) {
    const Box table{{}, {scenario.width, scenario.height}};
    Rows rows{{"No.", said("Feature"), said("Size"), said("Place")}};
    for (const Feature& feature : scenario.terrain) {
        std::string name = capitalised(scenario.rules.terrainTypes[feature.type].name);
        name += feature.level > 1 ? say(", level {}", feature.level) : "";
        name += feature.name.empty() ? "" : ": " + feature.name;
        Path points = feature.line.empty() ? feature.area.outline : feature.line;
        std::ranges::transform(points, points.begin(), [&](Point p) { return table.clamp(p); });
        const std::string number = std::to_string(rows.size());
        if (feature.line.empty()) {
            const Box box = boundsOf({{points, {}}});
            rows.push_back({number, name,
                            fmt::format("{} × {}", roughly(box.max.x - box.min.x), roughly(box.max.y - box.min.y)),
                            say("Centre {}", pointText((box.min + box.max) * 0.5))});
        } else {
            std::vector<std::string> route;
            std::ranges::transform(simplified(points, 1), std::back_inserter(route), pointText);
            rows.push_back({number, name, fmt::format("{} × {}", roughly(length(points)), inches(feature.width)),
                            fmt::format("{}", fmt::join(route, " → "))});
        }
    }
    return rows;
}

Rows markRows(const Scenario& scenario) {
    Rows rows{{said("Mark"), said("Place")}};
    for (const Objective& objective : scenario.objectives) {
        const std::string held =
            objective.heldBy ? say("; held at first by {}", scenario.sides[*objective.heldBy].name) : "";
        rows.push_back({say("Objective: {}", objective.name),
                        say("Within {} of {}{}", inches(objective.radius), pointText(objective.at), held)});
    }
    for (const Zone& zone : scenario.zones) {
        const Box box = boundsOf(zone.region);
        const bool first = zone.side == scenario.deploysFirst && scenario.zones.size() > 1;
        rows.push_back({say("{} zone", scenario.sides[zone.side].name),
                        say("As dashed, between {} and {}{}", pointText(box.min), pointText(box.max),
                            first ? said("; this side deploys first") : "")});
    }
    for (const Exit& exit : scenario.exits) {
        rows.push_back({say("{} exit", scenario.sides[exit.side].name), capitalised(stretchText(exit.stretch))});
    }
    return rows;
}

std::string startOf(const Scenario& scenario, UnitId id) {
    const Unit& unit = scenario.units[id];
    std::vector<std::string> parts;
    if (unit.carriedBy != noUnit) {
        parts.push_back(say("In {}", scenario.units[unit.carriedBy].name));
    } else if (unit.arrives) {
        const std::string roll = unit.arrives->roll.empty() ? "" : say(" on a {}", unit.arrives->roll.text());
        parts.push_back(say("From turn {}{}, at {}", unit.arrives->turn, roll, stretchText(unit.arrives->stretch)));
    } else if (unit.deployIn) {
        parts.push_back(say("In {}", scenario.zones[*unit.deployIn].name));
    } else {
        parts.push_back(unit.at ? say("At {}", pointText(*unit.at)) : said("Off the table"));
    }
    for (const RolledArmy& army : scenario.rolledArmies) {
        Faces faces;
        for (const RolledArmy::Row& row : army.rows) {
            std::ranges::for_each(std::ranges::count(row.units, id) > 0 ? row.on.list() : Dice(),
                                  [&](int face) { faces.add(face); });
        }
        parts.push_back(faces.empty() ? "" : say("only if its army rolls {}", faces.text()));
    }
    parts.emplace_back(unit.observer ? said("observer") : "");
    parts.push_back(unit.condition.leaders > 0 ? counted(unit.condition.leaders, said("leader"), said("leaders")) : "");
    parts.push_back(
        unit.condition.grenadiers > 0 ? counted(unit.condition.grenadiers, said("grenadier"), said("grenadiers")) : "");
    parts.push_back(unit.link == Link::None ? "" : say("{} link", idOf(unit.link)));
    parts.push_back(unit.commander == noUnit ? "" : say("under {}", scenario.units[unit.commander].name));
    parts.emplace_back(unit.condition.column ? said("in column") : "");
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, "; "));
}

} // namespace sandtable
