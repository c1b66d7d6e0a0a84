#include "design/pieces.h"

#include "core/overlay.h"
#include "core/shapes.h"
#include "core/speech.h"
#include "core/words.h"
#include "design/drawing.h"
#include "design/references.h"
#include "game/scheme_words.h"
#include "io/scenario_writer.h"
#include "rules/hex_setup.h"
#include "table/patches.h"

#include <nlohmann/json.hpp>

namespace sandtable::design {
namespace {

using Kind = Piece::Kind;

Path pointsIn(const Json& json, const char* key) {
    Problems ignored;
    return Field(json, ignored)[key].points(0);
}

void movePoints(Json& points, const Motion& motion) {
    Problems ignored;
    Path moved = Field(points, ignored).points(0);
    std::ranges::transform(moved, moved.begin(), motion);
    points = tidyJson(moved);
}

/// A unit whose carrier or zone has gone stands where that was; any other mention of what has gone is dropped.
void forget(Json& scenario, const Json& gone, Kind kind) {
    const Json& id = gone.at("id");
    for (Json& unit : scenario["units"]) {
        if (kind == Kind::Zone && unit.value("deployIn", Json()) == id) {
            unit.erase("deployIn");
            unit["at"] = unit.value("at", gone.at("outline").at(0));
        } else if (kind == Kind::Unit && unit.value("carriedBy", Json()) == id) {
            unit.erase("carriedBy");
            for (const char* key : {"at", "facing", "deployIn", "arrives"}) {
                if (gone.contains(key)) {
                    unit[key] = gone[key];
                }
            }
        } else if (kind == Kind::Unit && unit.value("commander", Json()) == id) {
            unit.erase("commander");
        }
    }
    if (kind == Kind::Unit && scenario.contains("rolledArmies")) {
        for (Json& army : scenario["rolledArmies"]) {
            for (Json& row : army["rows"]) {
                std::erase(row["units"].get_ref<Json::array_t&>(), id);
            }
        }
    }
}

/// False unless the motion drops the unit on a carrier.
bool board(Json& item, const Draft& draft, UnitId id, const Motion& motion) {
    const Unit& unit = draft.scenario().units[id];
    const UnitId carrier =
        unit.at ? carrierAt(draft, draft.scenario().typeOf(id), unit.side, motion(*unit.at)) : noUnit;
    if (carrier == noUnit || carrier == id) {
        return false;
    }
    item.erase("at");
    item.erase("deployIn");
    item["carriedBy"] = draft.scenario().units[carrier].id;
    return true;
}

} // namespace

Point Motion::operator()(Point p) const {
    const Point from{(p.x - pivot.x) * stretch.x, (p.y - pivot.y) * stretch.y};
    const Point north = directionOf(degrees);
    return pivot + shift + rightOf(north) * from.x - north * from.y;
}

Pieces allPieces(const Draft& draft) {
    const Scenario& scenario = draft.scenario();
    const std::array counts{scenario.terrain.size(), scenario.zones.size(), scenario.objectives.size(),
                            scenario.exits.size(),   scenario.units.size(), scenario.arrows.size()};
    Pieces pieces;
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        for (int index = 0; index < static_cast<int>(counts.at(kind)); ++index) {
            pieces.push_back({static_cast<Kind>(kind), index});
        }
    }
    // Hills lie under everything else, and railways, roads and mines over it, whatever their order.
    constexpr std::array upward{Layer::Surface, Layer::Railway, Layer::Road, Layer::Mines};
    std::ranges::stable_sort(pieces, {}, [&](Piece piece) {
        if (piece.kind != Kind::Feature) {
            // An arrow begins at its units, and must not hide them.
            return static_cast<int>(upward.size()) + (piece.kind == Kind::Arrow ? 0 : 1);
        }
        const Feature& feature = scenario.terrain[piece.index];
        const Layer layer = scenario.rules.terrainTypes[feature.type].layer;
        return layer == Layer::Hill ? feature.level - 100
                                    : static_cast<int>(std::ranges::find(upward, layer) - upward.begin());
    });
    return pieces;
}

PieceShape shapeOf(const Draft& draft, Piece piece) {
    const Scenario& scenario = draft.scenario();
    switch (piece.kind) {
    case Kind::Feature: {
        const Feature& feature = scenario.terrain[piece.index];
        return {feature.line.empty() ? feature.area.outline : feature.line, feature.line.empty(), feature.width, true};
    }
    case Kind::Zone:
        return {pointsIn(draft.json()["zones"][piece.index], "outline"), true, 0, true};
    case Kind::Objective: {
        const Objective& objective = scenario.objectives[piece.index];
        return {ellipseIn(Box{objective.at, objective.at}.grown(objective.radius))};
    }
    case Kind::Exit: {
        const Segment line = scenario.exits[piece.index].stretch.line;
        return {{line.from, line.to}, false, 1.2, true};
    }
    case Kind::Arrow:
        return {scenario.arrows[piece.index].path, false, 1, true};
    case Kind::Unit:
        break;
    }
    if (const std::optional<Arrival>& arrival = scenario.units[piece.index].arrives) {
        return {{arrival->stretch.line.from, arrival->stretch.line.to}, false, 1.2, true};
    }
    const Situation now = draft.rules().situation(draft.state());
    const std::array<Point, 4> corners = now.tray(piece.index).corners();
    return {now.onTable(piece.index) ? Path(corners.begin(), corners.end()) : Path()};
}

std::string nameOf(const Draft& draft, Piece piece) {
    const Scenario& scenario = draft.scenario();
    switch (piece.kind) {
    case Kind::Feature: {
        const Feature& feature = scenario.terrain[piece.index];
        return feature.name.empty() ? capitalised(scenario.rules.terrainTypes[feature.type].name) : feature.name;
    }
    case Kind::Zone: {
        const Zone& zone = scenario.zones[piece.index];
        return zone.neutral ? capitalised(zone.name) : scenario.sides[zone.side].name + said(" deployment zone");
    }
    case Kind::Objective:
        return scenario.objectives[piece.index].name;
    case Kind::Exit:
        return said("Exit by ") + scenario.exits[piece.index].name;
    case Kind::Arrow:
        return say("{}: {}", scenario.arrows[piece.index].plan, sandtable::nameOf(scenario.arrows[piece.index].role));
    case Kind::Unit:
        break;
    }
    return scenario.units[piece.index].name;
}

std::optional<Piece> pieceAt(const Draft& draft, Point p, double slack) {
    const Pieces pieces = allPieces(draft);
    for (const Piece piece : pieces | std::views::reverse) {
        const PieceShape shape = shapeOf(draft, piece);
        bool hit = distanceToLine(shape.points, shape.closed, p) <= slack + shape.width / 2;
        if (piece.kind == Kind::Objective) {
            const Objective& objective = draft.scenario().objectives[piece.index];
            const Region hexes = hexesOf(objective, draft.rules().space());
            hit = hit || distance(p, objective.at) <= 2 * slack ||
                  (!hexes.empty() && distanceToLine(hexes.front().outline, true, p) <= slack);
        } else if (piece.kind == Kind::Feature && shape.closed) {
            // On a grid, all of a cell is what its middle is.
            hit = hit ||
                  covers(shapeOf(draft.scenario().terrain[piece.index]), draft.rules().space().settled(Tray{p}).centre);
        } else if (piece.kind == Kind::Unit && shape.closed && !shape.points.empty()) {
            hit = gap(draft.rules().situation(draft.state()).tray(piece.index), p) <= slack / 2;
        }
        if (hit) {
            return piece;
        }
    }
    return std::nullopt;
}

std::optional<Box> boundsOf(const Draft& draft, const Pieces& pieces) {
    Path all;
    for (const Piece piece : pieces) {
        std::ranges::copy(shapeOf(draft, piece).points, std::back_inserter(all));
    }
    return all.empty() ? std::nullopt : std::optional(sandtable::boundsOf(all));
}

Json stretchJson(const Scenario& scenario, Point a, Point b) {
    const Box table{{0, 0}, {scenario.width, scenario.height}};
    a = table.clamp(a);
    b = table.clamp(b);
    const Point middle = (a + b) * 0.5;
    const std::array away{middle.y, table.max.x - middle.x, table.max.y - middle.y, middle.x};
    const auto edge = static_cast<Edge>(std::ranges::min_element(away) - away.begin());
    const bool eastWest = edge == Edge::North || edge == Edge::South;
    // Never too short for a tray to use.
    const double half = std::max(2.0, std::abs(eastWest ? a.x - b.x : a.y - b.y) / 2);
    const double along = eastWest ? middle.x : middle.y;
    return {{"edge", idOf(edge)},
            {"from", tidyJson(std::max(0.0, along - half))},
            {"to", tidyJson(std::min(eastWest ? table.max.x : table.max.y, along + half))}};
}

void moveItem(Json& item, const Motion& motion) {
    for (const char* key : {"outline", "line"}) {
        if (item.contains(key)) {
            movePoints(item[key], motion);
        }
    }
    if (item.contains("holes")) {
        std::ranges::for_each(item["holes"], [&](Json& hole) { movePoints(hole, motion); });
    }
    if (Problems ignored; item.contains("at")) {
        item["at"] = tidyJson(motion(Field(item["at"], ignored).point()));
    }
}

void move(Json& scenario, const Draft& draft, const Pieces& pieces, const Motion& motion) {
    for (const Piece piece : pieces) {
        Json& item = scenario[piece.list()][piece.index];
        const Path ends = shapeOf(draft, piece).points;
        if (piece.kind == Kind::Exit || item.contains("arrives")) {
            (piece.kind == Kind::Exit ? item : item["arrives"])
                .update(stretchJson(draft.scenario(), motion(ends.at(0)), motion(ends.at(1))));
            continue;
        }
        if (pieces.size() == 1 && piece.kind == Kind::Unit && board(item, draft, piece.index, motion)) {
            continue;
        }
        if (piece.kind == Kind::Unit && item.contains("at") &&
            draft.scenario().rules.lengths().shape == CellShape::Hex) {
            // G5: it may stand in another hex than the one it was drawn in.
            item["at"] = tidyJson(draft.scenario().units[piece.index].at.value_or(Point{}));
        }
        moveItem(item, motion);
        if (piece.kind == Kind::Unit && motion.degrees != 0) {
            item["facing"] = tidyJson(wrappedFacing(draft.scenario().units[piece.index].facing + motion.degrees));
        } else if (piece.kind == Kind::Objective && motion.stretch != Point{1, 1}) {
            item["radius"] = tidyJson(std::max(0.5, draft.scenario().objectives[piece.index].radius *
                                                        (std::abs(motion.stretch.x) + std::abs(motion.stretch.y)) / 2));
        }
    }
}

void reshape(Json& scenario, const Draft& draft, Piece piece, const Path& points, Remarks& remarks) {
    Json& list = scenario[piece.list()];
    Json& item = list[piece.index];
    if (piece.kind == Kind::Exit || piece.kind == Kind::Unit) {
        (piece.kind == Kind::Exit ? item : item["arrives"])
            .update(stretchJson(draft.scenario(), points.front(), points.back()));
    } else if (item.contains("line")) {
        item["line"] = tidyJson(points);
    } else if (piece.kind == Kind::Zone) {
        item["outline"] = tidyJson(soundOutlines({points, {}}, remarks).front().outline);
    } else {
        const Json pattern = item;
        auto place = list.erase(list.begin() + piece.index);
        for (const Polygon& polygon :
             soundOutlines({points, draft.scenario().terrain[piece.index].area.holes}, remarks)) {
            place = list.insert(place, withOutline(pattern, polygon)) + 1;
        }
    }
}

void remove(Json& scenario, Pieces pieces) {
    std::ranges::sort(pieces, std::greater());
    for (const Piece piece : pieces) {
        if (const std::optional<Subject> subject = subjectOf(piece)) {
            forgetReferences(scenario, *subject);
        }
        const Json gone = scenario[piece.list()][piece.index];
        scenario[piece.list()].erase(piece.index);
        if (gone.contains("id")) {
            forget(scenario, gone, piece.kind);
        }
    }
}

Pieces restack(Json& scenario, const Pieces& pieces, bool toTop) {
    Json moved = Json::array();
    Json rest = Json::array();
    for (int i = 0; i < std::ssize(scenario["terrain"]); ++i) {
        (std::ranges::count(pieces, Piece{Kind::Feature, i}) > 0 ? moved : rest).push_back(scenario["terrain"][i]);
    }
    Pieces places;
    for (int i = 0; i < std::ssize(moved); ++i) {
        places.push_back({Kind::Feature, i + (toTop ? static_cast<int>(rest.size()) : 0)});
    }
    rest.insert(toTop ? rest.end() : rest.begin(), moved.begin(), moved.end());
    scenario["terrain"] = rest;
    return places;
}

void cutHoles(Json& scenario, const Draft& draft, Pieces pieces) {
    std::ranges::sort(pieces);
    const Piece first = pieces.front();
    Region left = shapeOf(draft.scenario().terrain.at(first.index));
    for (const Piece other : pieces | std::views::drop(1)) {
        left = difference(left, shapeOf(draft.scenario().terrain.at(other.index)));
    }
    const Json pattern = scenario["terrain"][first.index];
    remove(scenario, pieces);
    for (const Polygon& polygon : left) {
        scenario["terrain"].insert(scenario["terrain"].begin() + first.index, withOutline(pattern, polygon));
    }
}

bool hasId(const Json& list, const Json& id) {
    return std::ranges::any_of(list, [&](const Json& item) { return item.value("id", Json()) == id; });
}

std::string freshId(const Json& list, const std::string& stem) {
    int number = 1;
    while (hasId(list, stem + std::to_string(number))) {
        ++number;
    }
    return stem + std::to_string(number);
}

} // namespace sandtable::design
