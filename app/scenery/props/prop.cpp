#include "scenery/props/prop.h"

namespace sandtable::models {

float Prop::height() const {
    if (isTree()) {
        return 0.2F + width * (kind == Kind::Spire ? 3.4F : 1.9F);
    }
    return isBuilding() ? 0.5F + 3.2F * std::min(width, depth) : 0.9F;
}

void build(Canvas& canvas, const Prop& prop, Climate climate, bool lifted) {
    PropKit kit(canvas, prop, climate);
    if (lifted) {
        if (prop.isBuilding()) {
            buildFloor(kit);
        }
        return;
    }
    switch (prop.kind) {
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
        return buildBridge(kit);
    default:
        return prop.isTree() ? buildTree(kit) : buildYardThing(kit);
    }
}

} // namespace sandtable::models
