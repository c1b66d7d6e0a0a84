// Where the lengths of walls, hedges, wire, sandbags, railways and bridges go.
#include "core/shapes.h"
#include "scenery/prop_map.h"
#include "scenery/railways.h"

namespace sandtable::models {

namespace {
void layObstacle(PropMap& map, int patch, Prop::Kind kind, float step) {
    const Lands& lands = map.lands();
    for (const auto& course : lands.coursesOf(patch)) {
        const float width = course.second;
        walk(course.first, step, lands.table().bounds(), [&](Vec at, Vec ahead) {
            const Vec half = ahead * (0.3F * step);
            // It has a gap for a road, and for whatever was drawn over it.
            if (lands.roomAt(at + half, patch, 0.01F) > 0 && lands.roomAt(at - half, patch, 0.01F) > 0) {
                map.add({kind, at, bearingOf(ahead), width, step});
            }
        });
    }
}

void laySandbags(PropMap& map) {
    const Table& table = map.lands().table();
    constexpr float step = 0.17F;
    walk(map.lands().regionOf(Land::Cut), step, table.bounds(), [&](Vec at, Vec ahead) {
        at = at + Vec{ahead.y, -ahead.x} * 0.06F;
        if (!table.groundAt(table.bounds().clamp(pointOf(at))).road) {
            map.add({Prop::Kind::Sandbags, at, bearingOf(ahead), 0.115F, step});
        }
    });
}

/// `Table::groundAt` would give open ground for a stream that a railway crosses.
const std::string& lookUnder(const Table& table, Vec at) {
    TerrainId surface = openGround;
    table.index().forEachAreaAt(table.bounds().clamp(pointOf(at)), [&](int patch) {
        surface = table.typeOfPatch(patch).layer == Layer::Surface ? table.patches()[patch].type : surface;
    });
    return table.type(surface).look;
}

/// A length of railway on dry land.
void layTrack(PropMap& map, Prop track) {
    const Table& table = map.lands().table();
    const Point at = table.bounds().clamp(pointOf(track.at));
    if (!covers(map.lands().regionOf(Land::Ballast), at)) {
        return;
    }
    track.kind = table.groundAt(at).road ? Prop::Kind::LevelCrossing : Prop::Kind::Track;
    const auto other = track.kind == Prop::Kind::Track ? Prop::Kind::LevelCrossing : Prop::Kind::Track;
    if (const std::vector<Prop>& laid = map.props();
        !laid.empty() && laid.back().kind == other && norm(laid.back().at - track.at) < 1.5F * track.depth) {
        // One on each verge, on opposite sides of the line.
        const double hand = track.kind == Prop::Kind::Track ? 1 : -1;
        const Point post = footprintOf(track).toTable({hand * (track.width / 2 + 0.1), hand * 0.25});
        map.add({Prop::Kind::CrossingSign, vecOf(post), 0, 0.3F, 0.3F});
    }
    map.add(track);
}

/// A road needs only its bridges, and a railway its track between them too.
void layWay(PropMap& map, const Path& road, float width, bool railway) {
    const float step = railway ? 0.2F : 0.16F;
    const int approach = railway ? 2 : 3;
    const Table& table = map.lands().table();
    const auto groundAt = [&](Vec at) { return table.groundAt(table.bounds().clamp(pointOf(at))); };
    std::vector<std::pair<Vec, Vec>> places;
    walk(road, step, table.bounds(), [&](Vec at, Vec ahead) { places.emplace_back(at, ahead); });
    const int count = static_cast<int>(places.size());
    std::vector<bool> carried(count);
    for (int i = 0; i < count; ++i) {
        if (const std::string& look = lookUnder(table, places[i].first);
            isWaterLook(look) || (railway && look == "ford")) {
            std::fill(carried.begin() + std::max(0, i - approach), carried.begin() + std::min(count, i + approach + 1),
                      true);
        }
    }
    for (int first = 0; first < count;) {
        const auto end =
            static_cast<int>(std::find(carried.begin() + first, carried.end(), !carried[first]) - carried.begin());
        for (int i = first; i < end && railway && !carried[first]; ++i) {
            layTrack(map, {Prop::Kind::Track, places[i].first, bearingOf(places[i].second), width, step});
        }
        for (int i = first; i < end && carried[first]; ++i) {
            const Vec at = places[i].first;
            const Vec ahead = normalised(places[std::max(first, i - 1)].second + places[i].second +
                                         places[std::min(end - 1, i + 1)].second);
            const Vec right = Vec{-ahead.y, ahead.x} * (width / 2 + 0.12F);
            // No parapet bars a road that joins it.
            map.add({railway ? Prop::Kind::RailBridge : Prop::Kind::Bridge,
                     at,
                     bearingOf(ahead),
                     width,
                     step,
                     {step * (static_cast<float>(i - first) + 0.5F), step * (static_cast<float>(end - i) - 0.5F)},
                     {!groundAt(at - right).road, !groundAt(at + right).road}});
        }
        first = end;
    }
}
} // namespace

void layLines(PropMap& map) {
    const Lands& lands = map.lands();
    const Table& table = lands.table();
    for (int patch = 0; patch < std::ssize(table.patches()); ++patch) {
        const std::string& look = table.typeOfPatch(patch).look;
        const Layer layer = table.typeOfPatch(patch).layer;
        if (layer == Layer::Mines) {
            continue;
        }
        if (layer == Layer::Railway) {
            for (const auto& [line, width] : tracksOf(table, patch)) {
                layWay(map, line, width, true);
            }
        } else if (look == "wall") {
            layObstacle(map, patch, Prop::Kind::Wall, 0.3F);
        } else if (look == "hedge") {
            layObstacle(map, patch, Prop::Kind::Hedge, 0.36F);
        } else if (look == "wire") {
            layObstacle(map, patch, Prop::Kind::Wire, 0.55F);
        } else if (look == "road" && !lands.regionOf(Land::Water).empty()) {
            for (const int index : table.patches()[patch].features) {
                layWay(map, table.features()[index].line,
                       static_cast<float>(std::min(table.features()[index].width, 6.0)), false);
            }
        }
    }
    laySandbags(map);
}

} // namespace sandtable::models
