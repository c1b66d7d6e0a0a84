#include "core/shapes.h"

#include "core/speech.h"
#include "core/words.h"
#include "io/input_json.h"
#include "io/map/map_import.h"
#include "io/map/pieces.h"
#include "model/limits.h"

namespace sandtable {

namespace {
using namespace maps;

constexpr std::size_t mostFeatures = 400;

/// The shapes that come near the table, in inches.
struct Framed {
    std::vector<Line> roads;
    std::vector<Line> waterways;
    std::vector<Area> areas;
};

Path projected(const Path& points, const MapFrame& frame) {
    Path path;
    for (const Point p : points) {
        path.push_back(toTable(frame, p));
    }
    path.erase(std::unique(path.begin(), path.end()), path.end());
    return path;
}

Framed framed(const Map& map, const MapFrame& frame, const Box& table, Tally& skipped) {
    Framed near;
    for (const MapShape& shape : map.shapes) {
        const Path path = projected(shape.points, frame);
        if (path.size() < 2) {
            continue;
        }
        // What lies across the far side of the globe would seem to span the table.
        const bool farSide = std::abs(std::remainder(shape.points.front().x - frame.centre.x, 360)) > 90;
        if (farSide || !overlap(boundsOf(path), table)) {
            skipped.add({said("shape outside the frame"), said("shapes outside the frame")});
        } else if (shape.isLine) {
            // Street names would crowd out those of the places.
            const bool road = shape.type == "road";
            (road ? near.roads : near.waterways).push_back({shape.type, road ? "" : shape.name, path, shape.rank});
        } else {
            Area& area =
                near.areas.emplace_back(Area{shape.type, shape.name, {path, {}}, shape.isBuilding, shape.scene});
            for (const Ring& hole : shape.holes) {
                area.shape.holes.push_back(projected(hole, frame));
            }
        }
    }
    return near;
}

void keepLargest(std::vector<Area>& areas, std::size_t most, Tally& skipped) {
    std::vector<double> sizes;
    std::ranges::transform(areas, std::back_inserter(sizes), [](const Area& piece) { return area({piece.shape}); });
    while (areas.size() > most) {
        const auto smallest = std::ranges::min_element(sizes);
        areas.erase(areas.begin() + (smallest - sizes.begin()));
        sizes.erase(smallest);
        skipped.add({said("small area that would crowd the table"), said("small areas that would crowd the table")});
    }
}

/// Smooths the shapes, more and more, until a scenario may hold them.
void keepToPointLimits(std::vector<Area>& areas, std::vector<Line>& lines) {
    std::vector<Path*> paths;
    for (Area& piece : areas) {
        paths.push_back(&piece.shape.outline);
        for (Ring& hole : piece.shape.holes) {
            paths.push_back(&hole);
        }
    }
    for (Line& line : lines) {
        paths.push_back(&line.path);
    }
    // The ford of a flooded table has four.
    std::size_t points = 4;
    for (const Path* path : paths) {
        points += path->size();
    }
    for (int doublings = 0; doublings < 10; ++doublings) {
        const double slack = std::ldexp(0.1, doublings);
        const bool tooMany = points > limits::pointsOfTerrain;
        for (Path* path : paths) {
            const bool smooths = tooMany || std::ssize(*path) > limits::pointsInALine;
            if (Path fewer = smooths ? simplified(*path, slack) : Path(); fewer.size() >= 3) {
                points -= path->size() - fewer.size();
                *path = std::move(fewer);
            }
        }
    }
}

/// A village's point is often at a crossroads or on a green, just outside its houses.
void nameTowns(std::vector<Area>& areas, const Map& map, const MapFrame& frame) {
    for (const MapPlace& place : map.places) {
        const Point at = toTable(frame, place.at);
        Area* nearest = nullptr;
        double least = 2;
        for (Area& town : areas) {
            if (town.type != "town" || !boundsOf(town.shape.outline).grown(least).contains(at)) {
                continue;
            }
            const Region outline{{town.shape.outline, {}}};
            const bool inside = covers(outline, at);
            forEachEdge(outline, [&](Segment edge) {
                if (const double gap = inside ? 0 : distance(at, nearestOn(edge, at)); gap < least) {
                    least = gap;
                    nearest = &town;
                }
            });
        }
        if (nearest != nullptr && nearest->name.empty()) {
            nearest->name = place.name;
        }
    }
}

Json featureOf(const std::string& type, const std::string& name, const char* key, const Path& points) {
    Json feature{{"type", type}};
    if (!name.empty()) {
        feature["name"] = name;
    }
    feature[key] = toJson(points);
    return feature;
}

Json terrainOf(const std::vector<Area>& areas, const std::vector<Line>& lines) {
    Json terrain = Json::array();
    for (const Area& piece : areas) {
        terrain.push_back(featureOf(piece.type, piece.name, "outline", piece.shape.outline));
        for (const Ring& hole : piece.shape.holes) {
            terrain.back()["holes"].push_back(toJson(hole));
        }
        if (piece.scene != Scene::Usual) {
            terrain.back()["scene"] = idOf(piece.scene);
        }
    }
    // A stream that is drawn over a river or a lake would be a way into it.
    const auto water = std::ranges::find(areas, "water", &Area::type) - areas.begin();
    for (const std::string_view type : {"stream", "river", "road"}) {
        for (const Line& line : lines) {
            if (line.type == type) {
                terrain.insert(type == "stream" ? terrain.begin() + water : terrain.end(),
                               featureOf(line.type, line.name, "line", line.path));
            }
        }
    }
    return terrain;
}

std::string adviceOn(const Path& corners, const MapFrame& frame) {
    const Box used = boundsOf(corners);
    const Point size = used.max - used.min;
    const double share = std::max(size.x / frame.width, size.y / frame.height);
    if (share > 0.6) {
        return "";
    }
    return say("The map fills only {:.0f}″ by {:.0f}″ of the table. Try a smaller table, or {:.0f} yards to the "
               "inch.",
               size.x, size.y, std::max(1.0, frame.yardsPerInch * share));
}

Read<ImportedGround> playableGround(const Map& map, const MapFrame& frame) {
    const Box table{{}, {frame.width, frame.height}};
    Tally skipped;
    const Framed near = framed(map, frame, table, skipped);
    std::vector<Line> lines = playableLines(near.waterways, table, skipped);
    std::vector<Area> areas = playableAreas(near.areas, lines, table, frame.yardsPerInch, skipped);
    std::ranges::copy(playableLines(near.roads, table, skipped), std::back_inserter(lines));
    // One is spare, for the ford that a flooded table needs.
    keepLargest(areas, mostFeatures - 1 - lines.size(), skipped);
    keepToPointLimits(areas, lines);
    nameTowns(areas, map, frame);

    Path corners;
    for (const Line& line : lines) {
        corners.insert(corners.end(), line.path.begin(), line.path.end());
    }
    for (const Area& piece : areas) {
        corners.insert(corners.end(), piece.shape.outline.begin(), piece.shape.outline.end());
    }
    if (corners.empty()) {
        const Point dense = denseCentre(map, frame);
        const std::string cure = table.contains(toTable(frame, dense))
                                     ? said("try fewer yards to the inch")
                                     : say("most of the map is around {:.4f},{:.4f}", dense.y, dense.x);
        return unreadable("", say("the frame at {:.4f},{:.4f} holds nothing large enough to play on; {}",
                                  frame.centre.y, frame.centre.x, cure));
    }
    std::vector<std::string> sentences = map.skipped;
    std::ranges::copy(skipped.sentences(), std::back_inserter(sentences));
    return ImportedGround{terrainOf(areas, lines), sentences, adviceOn(corners, frame)};
}
} // namespace

Read<ImportedGround> groundIn(const Map& map, const MapFrame& frame) {
    const auto between = [](double value, double least, double most) { return value >= least && value <= most; };
    if (!between(frame.width, smallestMapTable, limits::tableSide) ||
        !between(frame.height, smallestMapTable, limits::tableSide)) {
        return unreadable("", say("each side of the table must be from {} to {}", inches(smallestMapTable),
                                  inches(limits::tableSide)));
    }
    if (!between(frame.yardsPerInch, 1, mostYardsPerInch)) {
        return unreadable("", say("the scale must be from 1 to {} yards to the inch", mostYardsPerInch));
    }
    if (!between(frame.centre.x, -360, 360) || !between(frame.centre.y, -90, 90)) {
        return unreadable("", said("the centre of the frame is not on the globe"));
    }
    try {
        return playableGround(map, frame);
    } catch (const std::runtime_error& error) {
        return unreadable("", error.what());
    }
}

} // namespace sandtable
