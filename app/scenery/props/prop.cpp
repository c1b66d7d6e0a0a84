#include "scenery/props/prop.h"

#include "scenery/props/ground_plan.h"

namespace sandtable::models {

float Prop::height() const {
    if (isTree()) {
        return 0.2F + width * (kind == Kind::Spire ? 3.4F : 1.9F);
    }
    if (plan) {
        return 0.3F + (kind == Kind::Hall ? 4.2F : 0.7F) * plan->size;
    }
    return isBuilding() ? 0.5F + 3.2F * std::min(width, depth) : 0.9F;
}

void build(Canvas& canvas, const Prop& prop, Climate climate, bool lifted) {
    PropKit kit(canvas, prop, climate);
    if (lifted && !prop.plan && !prop.isBridge()) {
        if (prop.isBuilding()) {
            buildFloor(kit);
        }
        return;
    }
    switch (prop.kind) {
    case Prop::Kind::Hall:
        return buildHall(kit, lifted);
    case Prop::Kind::Pillbox:
    case Prop::Kind::Dugout:
        return buildBunker(kit, lifted);
    case Prop::Kind::House:
        return buildHouse(kit);
    case Prop::Kind::Barn:
        return buildBarn(kit);
    case Prop::Kind::Hut:
        return buildHut(kit);
    case Prop::Kind::Church:
        return buildChurch(kit);
    case Prop::Kind::Mill:
        return buildMill(kit);
    case Prop::Kind::Fort:
        return buildFort(kit);
    case Prop::Kind::Ruin:
        return buildRuin(kit);
    case Prop::Kind::Wall:
        return buildWall(kit);
    case Prop::Kind::Hedge:
        return buildHedge(kit);
    case Prop::Kind::Wire:
        return buildWire(kit);
    case Prop::Kind::Sandbags:
        return buildSandbags(kit);
    case Prop::Kind::Bridge:
        return lifted ? buildBlownBridge(kit) : buildBridge(kit);
    case Prop::Kind::RailBridge:
        return buildRailBridge(kit, lifted);
    case Prop::Kind::Track:
    case Prop::Kind::LevelCrossing:
        return buildTrack(kit);
    case Prop::Kind::CrossingSign:
        return buildCrossingSign(kit);
    default:
        return prop.isTree() ? buildTree(kit) : buildYardThing(kit);
    }
}

} // namespace sandtable::models
