// Where the lengths of walls, hedges, wire, sandbags and bridges go.
#include "scenery/prop_map.h"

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

void layBridges(PropMap& map, const Path& road, float width) {
    constexpr float step = 0.16F;
    constexpr int approach = 3;
    const Table& table = map.lands().table();
    const auto groundAt = [&](Vec at) { return table.groundAt(table.bounds().clamp(pointOf(at))); };
    std::vector<std::pair<Vec, Vec>> places;
    walk(road, step, table.bounds(), [&](Vec at, Vec ahead) { places.emplace_back(at, ahead); });
    const int count = static_cast<int>(places.size());
    std::vector<bool> carried(count);
    for (int i = 0; i < count; ++i) {
        if (isWaterLook(table.type(groundAt(places[i].first).surface).look)) {
            std::fill(carried.begin() + std::max(0, i - approach), carried.begin() + std::min(count, i + approach + 1),
                      true);
        }
    }
    for (int first = 0; first < count;) {
        const auto end =
            static_cast<int>(std::find(carried.begin() + first, carried.end(), !carried[first]) - carried.begin());
        for (int i = first; i < end && carried[first]; ++i) {
            const Vec at = places[i].first;
            const Vec ahead = normalised(places[std::max(first, i - 1)].second + places[i].second +
                                         places[std::min(end - 1, i + 1)].second);
            const Vec right = Vec{-ahead.y, ahead.x} * (width / 2 + 0.12F);
            // No parapet bars a road that joins it.
            map.add({Prop::Kind::Bridge,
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
        if (look == "wall") {
            layObstacle(map, patch, Prop::Kind::Wall, 0.3F);
        } else if (look == "hedge") {
            layObstacle(map, patch, Prop::Kind::Hedge, 0.36F);
        } else if (look == "wire") {
            layObstacle(map, patch, Prop::Kind::Wire, 0.55F);
        } else if (look == "road" && !lands.regionOf(Land::Water).empty()) {
            for (const int index : table.patches()[patch].features) {
                layBridges(map, table.features()[index].line,
                           static_cast<float>(std::min(table.features()[index].width, 6.0)));
            }
        }
    }
    laySandbags(map);
}

} // namespace sandtable::models
