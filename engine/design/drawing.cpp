#include "design/drawing.h"

#include "core/overlay.h"
#include "core/shapes.h"
#include "core/speech.h"
#include "core/words.h"
#include "io/scenario_writer.h"
#include "model/limits.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable::design {
namespace {

Pieces append(Json& scenario, Piece::Kind kind, Json item) {
    Json& list = scenario[Piece{kind}.list()];
    list.push_back(std::move(item));
    return {{kind, static_cast<int>(list.size()) - 1}};
}

/// As it will be once it is written down.
Ring asWritten(Ring ring) {
    for (Point& p : ring) {
        p = {std::round(p.x * 100) / 100, std::round(p.y * 100) / 100};
    }
    return withoutRepeats(std::move(ring));
}

/// The level that most of an outline stands on, so that a hill drawn round another is not put on top of it.
int levelUnder(const Table& table, const Ring& outline) {
    std::vector<int> levels;
    for (const Point p : outline) {
        levels.push_back(table.groundAt(p).level);
    }
    std::ranges::sort(levels);
    return levels[(levels.size() - 1) / 2];
}

std::optional<Point> nearestOnFeatures(const Draft& draft, Point p, double reach, const Pieces& moving) {
    std::optional<Point> best;
    double least = reach;
    for (int i = 0; i < std::ssize(draft.scenario().terrain); ++i) {
        const Piece piece{Piece::Kind::Feature, i};
        const PieceShape shape = std::ranges::count(moving, piece) > 0 ? PieceShape{} : shapeOf(draft, piece);
        const std::size_t count = shape.points.size();
        for (std::size_t j = 0; j < count; ++j) {
            const Point corner = shape.points[j];
            const Point onSide =
                nearestOn({corner, shape.closed || j + 1 < count ? shape.points[(j + 1) % count] : corner}, p);
            // A corner draws more strongly than a side.
            for (const auto& [place, away] :
                 {std::pair(corner, distance(corner, p) - reach / 3), {onSide, distance(onSide, p)}}) {
                if (away < least) {
                    least = away;
                    best = place;
                }
            }
        }
    }
    return best;
}

} // namespace

Ring ellipseIn(const Box& box) {
    constexpr int corners = 24;
    Ring ring;
    for (int i = 0; i < corners; ++i) {
        const Point out = directionOf(360.0 * i / corners);
        ring.push_back((box.min + box.max + Point{out.x * (box.max.x - box.min.x), out.y * (box.max.y - box.min.y)}) *
                       0.5);
    }
    return ring;
}

Path smoothed(const Path& stroke, bool closed, double grain) {
    Path points = simplified(stroke, grain);
    if (closed && points.size() > 3 && distance(points.front(), points.back()) < 6 * grain) {
        points.pop_back();
    }
    // Chaikin's corner cutting, twice. A line keeps its ends, and no cut is so deep as to lose a corner that was meant.
    for (int round = 0; round < 2 && points.size() > 2; ++round) {
        Path cut;
        const std::size_t count = points.size();
        for (std::size_t i = 0; i + (closed ? 0 : 1) < count; ++i) {
            const Segment side{points[i], points[(i + 1) % count]};
            const double share = std::min(0.25, 12 * grain / std::max(length(side), tolerance));
            cut.push_back(side.at(!closed && i == 0 ? 0 : share));
            cut.push_back(side.at(!closed && i + 2 == count ? 1 : 1 - share));
        }
        points = cut;
    }
    return simplified(points, grain / 4);
}

Region soundOutlines(const Polygon& polygon, Remarks& remarks) {
    constexpr double least = 0.05;
    const Polygon written{asWritten(polygon.outline), polygon.holes};
    if (written.outline.size() >= 3 && isSound(written) && area({written}) >= least) {
        return {written};
    }
    Region parts = written.outline.size() >= 3 ? repaired(written) : Region();
    std::erase_if(parts, [](const Polygon& part) { return area({part}) < least; });
    if (parts.empty()) {
        remarks.emplace_back(said("That outline enclosed no ground, so it has been made an inch wide."));
        Path line = written.outline;
        line.push_back(line.back() + Point{0.01, 0});
        parts = widened(line, 1);
    } else {
        remarks.emplace_back(
            said("That outline crossed itself, so it has been repaired: what is filled in is what the rules use."));
        // Lobes that meet at a point would cross again once their corners were rounded.
        Region apart = grown(parts, -0.02);
        parts = apart.empty() ? parts : apart;
    }
    std::ranges::stable_sort(parts, std::greater(), [](const Polygon& part) { return area({part}); });
    return parts;
}

Json withOutline(Json feature, const Polygon& polygon) {
    for (const char* key : {"line", "width", "holes"}) {
        feature.erase(key);
    }
    feature["outline"] = tidyJson(polygon.outline);
    for (const Ring& hole : polygon.holes) {
        feature["holes"].push_back(tidyJson(hole));
    }
    return feature;
}

Ring fillingACell(const Draft& draft, const Ring& outline, Point at) {
    const Cells* cells = draft.rules().space().cells();
    if (cells == nullptr) {
        return outline;
    }
    const Region region = outline.size() > 2 ? repaired({outline, {}}) : Region();
    if (!region.empty() && (area(region) >= cells->area() || covers(region, cells->middleOf(heartOf(region))))) {
        return outline;
    }
    return cells->outlineOf(region.empty() ? at : heartOf(region), 0);
}

UnitId carrierAt(const Draft& draft, const UnitType& type, Side side, Point at) {
    const Situation now = draft.rules().situation(draft.state());
    for (const UnitId carrier : now.traysOf(side)) {
        if (now.type(carrier).carrier && !type.isVehicle() && now.passengerOf(carrier) == noUnit &&
            gap(now.tray(carrier), now.space().settled(Tray{at}).centre) <= 0) {
            return carrier;
        }
    }
    return noUnit;
}

Pieces addArea(Json& scenario, const Draft& draft, TerrainId type, const Ring& outline, Remarks& remarks) {
    const TerrainType& kind = draft.scenario().rules.terrainTypes[type];
    Json feature{{"type", kind.id}};
    if (kind.layer == Layer::Hill) {
        feature["level"] = 1 + levelUnder(draft.rules().table(), outline);
    }
    Pieces added;
    for (const Polygon& polygon : soundOutlines({outline, {}}, remarks)) {
        added.push_back(append(scenario, Piece::Kind::Feature, withOutline(feature, polygon)).front());
    }
    return added;
}

Pieces addLine(Json& scenario, const Draft& draft, TerrainId type, const Path& line, Remarks& remarks) {
    // A line that is drawn to the table's edge runs off it, or it would end there in a curve.
    const Box table = draft.rules().table().bounds();
    Path points = line;
    if (length(points) < 0.1) {
        remarks.emplace_back(said("That line had no length, so it has been made an inch long."));
        points = {line.front() - Point{0.5, 0}, line.front() + Point{0.5, 0}};
    }
    for (Point* end : {&points.front(), &points.back()}) {
        const Point out = *end - table.grown(-touchingGap).clamp(*end);
        *end = *end + normalised(out) * (norm(out) < 2 * touchingGap ? 0.6 : 0);
    }
    return append(scenario, Piece::Kind::Feature,
                  {{"type", draft.scenario().rules.terrainTypes[type].id}, {"line", tidyJson(points)}});
}

Pieces addZone(Json& scenario, Side side, const Ring& outline, Remarks& remarks) {
    const std::string id = freshId(scenario["zones"], "zone");
    const Region zone{soundOutlines({outline, {}}, remarks).front()};
    // The side's units that stand in it are the player's to place.
    for (Json& unit : scenario["units"]) {
        if (Problems ignored; unit.value("side", "") == idOf(side) && unit.contains("at") &&
                              covers(zone, Field(unit["at"], ignored).point())) {
            unit["deployIn"] = id;
        }
    }
    return append(scenario, Piece::Kind::Zone,
                  {{"id", id}, {"side", idOf(side)}, {"outline", tidyJson(zone.front().outline)}});
}

Pieces addNeutralZone(Json& scenario, const Ring& outline, Remarks& remarks) {
    const std::string id = freshId(scenario["zones"], "zone");
    return append(scenario, Piece::Kind::Zone,
                  {{"id", id},
                   {"name", say("zone {}", id.substr(id.find_first_of("123456789")))},
                   {"outline", tidyJson(soundOutlines({outline, {}}, remarks).front().outline)}});
}

Ring houseAt(const Draft& draft, Point at) {
    if (const Cells* cells = draft.rules().space().cells()) {
        return cells->outlineOf(at, 0);
    }
    // It holds the tray of the rules' first unit, whichever way that faces.
    const UnitType& tenant = draft.scenario().rules.unitTypes.front();
    return ringOf(Box{at, at}.grown(std::max(tenant.frontage, tenant.depth) / 2 + 0.25));
}

Pieces addObjective(Json& scenario, const Draft& draft, Point at) {
    const Table& table = draft.rules().table();
    const Ground ground = table.groundAt(at);
    std::string name = ground.level > 0 ? said("Hill") : "";
    if (ground.patch >= 0 && ground.surface != openGround) {
        const TerrainType& type = table.type(ground.surface);
        name = capitalised(ground.road && type.isBarrier() ? said("bridge") : type.name);
        name = table.patches()[ground.patch].name.empty() || ground.road ? name : table.patches()[ground.patch].name;
    }
    if (name.empty() || std::ranges::count(draft.scenario().objectives, name, &Objective::name) > 0) {
        name = fmt::format("{} {}", name.empty() ? said("Objective") : name, draft.scenario().objectives.size() + 1);
    }
    return append(scenario, Piece::Kind::Objective,
                  {{"name", name}, {"at", tidyJson(at)}, {"radius", 3}, {"points", 1}});
}

Pieces addExit(Json& scenario, const Draft& draft, Side side, Point from, Point to) {
    Json exit{{"side", idOf(side)}};
    exit.update(stretchJson(draft.scenario(), from, to));
    return append(scenario, Piece::Kind::Exit, exit);
}

Pieces addArrow(Json& scenario, const Draft& draft, Side side, const Path& line, Remarks& remarks) {
    constexpr double leastLength = 2;
    constexpr double sameTail = 3;
    Path path = simplified(line, 0.5);
    for (int halves = 2; std::ssize(path) > limits::pointsInAnArrow; ++halves) {
        path = simplified(line, halves / 2.0);
    }
    if (path.size() < 2 || length(path) < leastLength) {
        remarks.emplace_back(said("Draw an arrow from the troops that are to follow it, to where they should go."));
        return {};
    }
    std::vector<Arrow> ours = draft.scenario().arrows;
    std::erase_if(ours, [side](const Arrow& arrow) { return arrow.side != side; });
    const auto isUsed = [&](const std::string& name) { return std::ranges::count(ours, name, &Arrow::plan) > 0; };
    std::string plan = ours.empty() ? "" : ours.back().plan;
    if (ours.empty() || std::ranges::any_of(ours, [&](const Arrow& arrow) {
            return arrow.plan == plan && distance(arrow.path.front(), path.front()) <= sameTail;
        })) {
        for (int number = 1; plan.empty() || isUsed(plan); ++number) {
            plan = say("Plan {}", number);
        }
    }
    return append(scenario, Piece::Kind::Arrow,
                  {{"side", idOf(side)},
                   {"plan", plan},
                   {"role", idOf(isUsed(plan) ? Role::Flank : Role::Main)},
                   {"line", tidyJson(path)}});
}

Tray trayFor(const Draft& draft, int type, Side side, Point at) {
    const Scenario& scenario = draft.scenario();
    const UnitType& kind = scenario.rules.unitTypes[type];
    double facing = at.y > scenario.height / 2 ? 0 : 180;
    for (const Unit& other : scenario.units) {
        facing = other.side == side && other.at ? other.facing : facing;
    }
    Tray tray = Tray{at, {}, kind.frontage, kind.depth}.turnedTo(facing);
    const Point half = tray.bounds().max - at + Point{0.01, 0.01};
    const Point size{scenario.width, scenario.height};
    tray.centre = half.x < size.x / 2 && half.y < size.y / 2 ? Box{half, size - half}.clamp(at) : size * 0.5;
    const Space& space = draft.rules().space();
    return space.settled(space.cells() != nullptr ? tray.movedTo(space.cells()->nearestMiddle(at)) : tray);
}

Pieces addUnit(Json& scenario, const Draft& draft, int type, Side side, Point at) {
    const Situation now = draft.rules().situation(draft.state());
    const UnitType& kind = now.scenario().rules.unitTypes[type];
    const auto nameFor = [&](int number) { return fmt::format("{} {}", kind.name, number); };
    int number = 1;
    while (std::ranges::count(now.scenario().units, nameFor(number), &Unit::name) > 0) {
        ++number;
    }
    Json unit{
        {"id", freshId(scenario["units"], "")}, {"side", idOf(side)}, {"type", kind.id}, {"name", nameFor(number)}};
    if (const UnitId carrier = carrierAt(draft, kind, side, at); carrier != noUnit) {
        unit["carriedBy"] = now.scenario().units[carrier].id;
        return append(scenario, Piece::Kind::Unit, unit);
    }
    const Tray tray = trayFor(draft, type, side, at);
    unit["at"] = tidyJson(tray.centre);
    unit["facing"] = tidyJson(tray.facing());
    for (const Zone& zone : now.scenario().zones) {
        if (!zone.neutral && zone.side == side && covers(zone.region, tray.centre)) {
            unit["deployIn"] = zone.id;
        }
    }
    return append(scenario, Piece::Kind::Unit, unit);
}

Point snapped(const Draft& draft, Point p, const Snapping& snapping, const Pieces& moving) {
    const Cells* cells = draft.rules().space().cells();
    const std::optional<Point> onFeature =
        snapping.toFeatures ? nearestOnFeatures(draft, p, snapping.reach, moving) : std::nullopt;
    Point result = onFeature.value_or(p);
    if (snapping.toInch && !onFeature && cells != nullptr) {
        result = snapping.toMiddles ? cells->middleOf(p) : cells->nearestCorner(p);
    } else if (snapping.toInch && !onFeature) {
        result = {std::round(p.x), std::round(p.y)};
    }
    const Point size = draft.rules().table().bounds().max;
    const auto toEdge = [&](double at, double otherwise, double far) {
        if (std::abs(at) < snapping.reach) {
            return 0.0;
        }
        return std::abs(at - far) < snapping.reach ? far : otherwise;
    };
    return {toEdge(p.x, result.x, size.x), toEdge(p.y, result.y, size.y)};
}

} // namespace sandtable::design
