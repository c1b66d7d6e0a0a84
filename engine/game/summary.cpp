#include "game/summary.h"

#include "core/shapes.h"
#include "core/speech.h"
#include "core/words.h"
#include "game/lettered_grid.h"
#include "model/secrets.h"
#include "rules/registry.h"
#include "rules/rules_in_brief.h"

#include <fmt/format.h>

namespace sandtable {
namespace {

std::string rangeOf(const Weapon& weapon, Lengths lengths) {
    const std::string most = std::isinf(weapon.range) ? said("any range") : lengths.brief(weapon.range);
    const double least = std::max(weapon.minRange, weapon.over);
    return least > 0 ? say("{} to {}", lengths.brief(least), most) : most;
}

std::string pointText(Point p) { return fmt::format("({}, {})", roughly(p.x), roughly(p.y)); }

std::string stretchText(const EdgeStretch& stretch) {
    return say("the {} edge, {} to {}", idOf(stretch.edge), pointText(stretch.line.from), pointText(stretch.line.to));
}

Box boxOfStretch(const EdgeStretch& stretch) { return boundsOf({{{stretch.line.from, stretch.line.to}, {}}}); }

std::vector<Zone> zonesKnownToBoth(const Scenario& scenario) {
    const KnownEvents known(scenario, std::nullopt);
    std::vector<Zone> zones;
    for (int zone = 0; zone < std::ssize(scenario.zones); ++zone) {
        if (known.showZone(zone)) {
            zones.push_back(scenario.zones[zone]);
        }
    }
    return zones;
}

std::vector<Exit> exitsKnownToBoth(const Scenario& scenario) {
    const KnownEvents known(scenario, std::nullopt);
    std::vector<Exit> exits;
    for (int exit = 0; exit < std::ssize(scenario.exits); ++exit) {
        if (known.showExit(exit)) {
            exits.push_back(scenario.exits[exit]);
        }
    }
    return exits;
}

template <class Row> void addHeadings(std::vector<std::string>& line, const std::vector<PackColumn<Row>>& columns) {
    for (const PackColumn<Row>& column : columns) {
        line.emplace_back(said(column.heading));
    }
}

template <class Row>
void addEntries(std::vector<std::string>& line, const std::vector<PackColumn<Row>>& columns, const Scenario& scenario,
                const Row& row) {
    for (const PackColumn<Row>& column : columns) {
        line.push_back(column.entry(scenario, row));
    }
}

} // namespace

std::vector<std::pair<std::string, std::string>> rulesInBrief(const RuleTable& rules) {
    return RulesInBrief::of(rules);
}

Rows unitTypeRows(const Scenario& scenario) {
    const Lengths lengths = scenario.rules.lengths();
    const auto& columns = declarationOf(scenario.rules).unitTypeColumns;
    Rows rows{{said("Unit"), said("Move")}};
    addHeadings(rows.back(), columns);
    rows.back().emplace_back(said("Weapons"));
    for (const UnitType* type : typesUsed(scenario)) {
        std::vector<std::string> weapons;
        weapons.reserve(type->weapons.size());
        for (const Weapon& weapon : type->weapons) {
            weapons.push_back(say("{} {}", weapon.name, rangeOf(weapon, lengths)));
        }
        const std::string move = type->move > 0 ? lengths.brief(type->move) : said("towed");
        rows.push_back({type->name,
                        type->roadMove > type->move ? say("{} (road {})", move, lengths.brief(type->roadMove)) : move});
        addEntries(rows.back(), columns, scenario, *type);
        rows.back().push_back(weapons.empty() ? "–" : fmt::format("{}", fmt::join(weapons, ", ")));
    }
    return rows;
}

Rows weaponRows(const Scenario& scenario) {
    const auto& columns = declarationOf(scenario.rules).weaponColumns;
    const bool scored = scenario.rules.mechanisms.fireDice == FireDice::Score;
    Rows rows{{said("Weapon"), scored ? said("Hits") : said("Hits on")}};
    addHeadings(rows.back(), columns);
    for (const UnitType* type : typesUsed(scenario)) {
        for (const Weapon& weapon : type->weapons) {
            std::vector<std::string> row{weapon.indirect ? say("{} (indirect)", capitalised(weapon.name))
                                                         : capitalised(weapon.name),
                                         scored ? say("a die {:+}", weapon.modifier) : weapon.hits.text()};
            addEntries(row, columns, scenario, weapon);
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
    const Lengths lengths = scenario.rules.lengths();
    const auto& columns = declarationOf(scenario.rules).terrainColumns;
    Rows rows{{said("Terrain"), said("Cover"), said("Sight")}};
    addHeadings(rows.back(), columns);
    for (TerrainId id = 0; id < std::ssize(scenario.rules.terrainTypes); ++id) {
        const TerrainType& type = scenario.rules.terrainTypes[id];
        if (std::ranges::count(scenario.terrain, id, &Feature::type) == 0) {
            continue;
        }
        std::string sight = type.blocksSight ? said("blocks") : said("clear");
        sight = type.layer == Layer::Hill ? said("blocks between lower units") : sight;
        sight += type.sightWithin > 0 && !lengths.inCells() ? say("; {} within", lengths.brief(type.sightWithin)) : "";
        rows.push_back({capitalised(type.name), type.cover ? said("yes") : "–", sight});
        addEntries(rows.back(), columns, scenario, type);
    }
    return rows;
}

Rows featureRows(const Scenario& scenario) {
    const Box table{{}, {scenario.width, scenario.height}};
    Rows rows{{"No.", said("Feature"), said("Size"), said("Place")}};
    for (const Feature& feature : scenario.terrain) {
        std::string name = capitalised(scenario.rules.terrainTypes[feature.type].name);
        name += feature.level > 1 ? say(", level {}", feature.level) : "";
        name = feature.name.empty() ? name : say("{}: {}", name, feature.name);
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
    for (const Zone& zone : zonesKnownToBoth(scenario)) {
        const Box box = boundsOf(zone.region);
        const bool first = !zone.neutral && zone.side == scenario.deploysFirst &&
                           std::ranges::count(scenario.zones, false, &Zone::neutral) > 1;
        rows.push_back({zone.neutral ? say("Zone: {}", zone.name) : say("{} zone", scenario.sides[zone.side].name),
                        say("As dashed, between {} and {}{}", pointText(box.min), pointText(box.max),
                            first ? said("; this side deploys first") : "")});
    }
    for (const Exit& exit : exitsKnownToBoth(scenario)) {
        rows.push_back({say("{} exit", scenario.sides[exit.side].name), capitalised(stretchText(exit.stretch))});
    }
    for (const Bridge& bridge : scenario.bridges | std::views::filter(&Bridge::listed)) {
        rows.push_back({say("Bridge: {}", bridge.name), say("At {}", pointText(bridge.at))});
    }
    return rows;
}

std::string hitCircles(const Unit& unit) {
    std::string circles;
    for (int left = unit.fullStrength; left > 0; --left) {
        circles += left > unit.strength ? "⊗ " : "◯ ";
    }
    return circles;
}

std::string startOf(const Scenario& scenario, UnitId id) {
    const Unit& unit = scenario.units[id];
    if (unit.staysOut) {
        return said("Stays out");
    }
    std::vector<std::string> parts;
    if (unit.carriedBy != noUnit) {
        parts.push_back(say("In {}", scenario.units[unit.carriedBy].name));
    } else if (unit.arrives) {
        const std::string roll = unit.arrives->roll.empty() ? "" : say(" on a {}", unit.arrives->roll.text());
        const std::string from = say("From turn {}", unit.arrives->turn);
        const std::string called = unit.arrives->turn > 1 ? say("{}, once sent for", from) : said("When sent for");
        parts.push_back(say("{}{}, at {}", unit.onCall ? called : from, roll, stretchText(unit.arrives->stretch)));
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
    parts.emplace_back(unit.frozen ? said("frozen") : "");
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

std::vector<std::string> squaresOfFeatures(const Scenario& scenario) {
    const LetteredGrid grid(scenario);
    std::vector<std::string> squares;
    for (const Feature& feature : scenario.terrain) {
        if (feature.line.empty()) {
            squares.push_back(grid.squaresFilledBy({feature.area}));
            continue;
        }
        const std::string from = grid.squareAt(feature.line.front());
        const std::string to = grid.squareAt(feature.line.back());
        squares.push_back(from != to ? fmt::format("{} → {}", from, to) : grid.squaresOf(boundsOf(feature.line)));
    }
    return squares;
}

std::vector<std::string> squaresOfMarks(const Scenario& scenario) {
    const LetteredGrid grid(scenario);
    std::vector<std::string> squares;
    squares.reserve(scenario.objectives.size() + scenario.zones.size() + scenario.exits.size());
    for (const Objective& objective : scenario.objectives) {
        squares.push_back(grid.squareAt(objective.at));
    }
    for (const Zone& zone : zonesKnownToBoth(scenario)) {
        squares.push_back(grid.squaresFilledBy(zone.region));
    }
    for (const Exit& exit : exitsKnownToBoth(scenario)) {
        squares.push_back(grid.squaresOf(boxOfStretch(exit.stretch)));
    }
    for (const Bridge& bridge : scenario.bridges | std::views::filter(&Bridge::listed)) {
        squares.push_back(grid.squareAt(bridge.at));
    }
    return squares;
}

std::string squareOfUnit(const Scenario& scenario, UnitId id) {
    const LetteredGrid grid(scenario);
    const Unit& unit = scenario.units[scenario.bearerOf(id)];
    if (unit.arrives) {
        return grid.squaresOf(boxOfStretch(unit.arrives->stretch));
    }
    if (unit.deployIn) {
        return grid.squaresOf(boundsOf(scenario.zones[*unit.deployIn].region));
    }
    return unit.at ? grid.squareAt(*unit.at) : "";
}

} // namespace sandtable
