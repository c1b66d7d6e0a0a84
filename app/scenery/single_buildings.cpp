// E4: a building or a bunker is one model, which is made to the measure of its outline.
#include "core/overlay.h"
#include "core/shapes.h"
#include "scenery/prop_map.h"
#include "scenery/props/ground_plan.h"

namespace sandtable::models {

namespace {
Region movedSouth(Region region, double by) {
    const auto move = [by](Ring& ring) { std::ranges::for_each(ring, [by](Point& p) { p.y += by; }); };
    for (Polygon& polygon : region) {
        move(polygon.outline);
        std::ranges::for_each(polygon.holes, move);
    }
    return region;
}

float roomIn(const Region& plot) {
    const Point heart = heartOf(plot);
    double room = std::numeric_limits<double>::infinity();
    forEachEdge(plot, [&](Segment edge) { room = std::min(room, distance(nearestOn(edge, heart), heart)); });
    return static_cast<float>(room);
}

/// Its south wall stands on the outline, and its north eaves are seen over it.
std::shared_ptr<GroundPlan> housePlanOn(const Region& plot, Scene scene, const Lands& lands) {
    const float room = roomIn(plot);
    const float size = std::clamp(1.15F * room, 0.3F, 1.25F * lands.size());
    const bool low = scene == Scene::Farm || scene == Scene::Mill ||
                     ((room < 0.8F || lands.climate() == Climate::Desert) && scene != Scene::Church);
    const float eaves = size * (low ? 0.52F : 0.88F);
    const Region inner = grown(simplified(plot, 0.03), -0.04 * size);
    Region walls = simplified(intersection(inner, movedSouth(inner, Framing().lean * eaves)), 0.02);
    if (walls.empty()) {
        return nullptr;
    }
    auto plan = std::make_shared<GroundPlan>(std::move(walls), 1.7F * size);
    plan->size = size;
    plan->eaves = eaves;
    return plan;
}

/// With its corners cut off, and a bank of earth round it.
std::shared_ptr<GroundPlan> bunkerPlanOn(const Region& plot, float scale) {
    const float size = std::min(roomIn(plot), 1.2F * scale);
    const Region core = grown(simplified(plot, 0.03), -0.56 * size);
    Region walls = simplified(offset(core, 0.46 * size), 0.14 * size);
    if (walls.empty()) {
        return nullptr;
    }
    auto plan = std::make_shared<GroundPlan>(std::move(walls), 0.32F * size);
    plan->size = size;
    return plan;
}

void placeOn(PropMap& map, const Patch& patch, const Region& plot, Scene scene) {
    const Lands& lands = map.lands();
    const bool house = lands.table().type(patch.type).look == "building";
    const auto plan = house ? housePlanOn(plot, scene, lands) : bunkerPlanOn(plot, lands.size());
    if (!plan) {
        return;
    }
    plan->patch = patch.region;
    plan->scene = scene;
    const Prop::Kind bunker = lands.usesConcrete() ? Prop::Kind::Pillbox : Prop::Kind::Dugout;
    const Box bounds = boundsOf(plot);
    const Vec extent = vecOf(bounds.max - bounds.min);
    map.add({.kind = house ? Prop::Kind::Hall : bunker,
             .at = vecOf((bounds.min + bounds.max) * 0.5),
             .width = extent.x,
             .depth = extent.y,
             .plan = plan});
}
} // namespace

void placeSingleBuildings(PropMap& map) {
    const Table& table = map.lands().table();
    for (const Patch& patch : table.patches()) {
        if (const std::string& look = table.type(patch.type).look;
            table.type(patch.type).layer == Layer::Mines || (look != "building" && look != "bunker")) {
            continue;
        }
        // A road that was drawn through it parts it in two.
        Region left = patch.region;
        for (const Polygon& road : map.lands().regionOf(Land::Road)) {
            left = difference(left, {road});
        }
        // Houses that touch are one patch, but each keeps its own roof.
        std::vector<int> lastFirst = patch.features;
        std::ranges::sort(lastFirst, std::greater());
        for (const int feature : lastFirst) {
            for (const Polygon& piece : intersection(left, table.shapes()[feature])) {
                placeOn(map, patch, {piece}, table.features()[feature].scene);
            }
            left = difference(left, grown(table.shapes()[feature], outlineGrowth));
        }
    }
}

} // namespace sandtable::models
