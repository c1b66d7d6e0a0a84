#include "table/snap.h"

namespace sandtable {

namespace {
/// How near the pointer must be to a place to mean it.
constexpr double pull = 0.5;
/// Well inside T3's touching gap, and clear of an overlap.
constexpr double hair = 0.02;

void addContact(const Mover& mover, Point pointer, std::vector<Snap>& snaps) {
    const Bystander* nearest = nullptr;
    double least = mover.tray.depth / 2 + pull;
    for (const Bystander& other : mover.others) {
        if (other.enemy && gap(other.tray, pointer) < least) {
            least = gap(other.tray, pointer);
            nearest = &other;
        }
    }
    if (nearest == nullptr) {
        return;
    }
    // Square up to the side that the pointer is on; pointing at the tray itself means the side nearest the mover.
    const Point from = least > 0 ? pointer : mover.tray.centre;
    const std::array<Point, 4> corners = nearest->tray.corners();
    std::vector<Snap> sides;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Segment side{corners[i], corners[(i + 1) % corners.size()]};
        const Point inward = rightOf(normalised(side.to - side.from));
        sides.push_back(
            {Snap::To::Contact, nearestOn(side, pointer) - inward * (mover.tray.depth / 2 + hair), facingOf(inward)});
    }
    snaps.push_back(*std::ranges::min_element(sides, {}, [&](const Snap& side) { return distance(side.at, from); }));
}

void addRoad(const Table& table, Point pointer, std::vector<Snap>& snaps) {
    std::optional<Point> nearest;
    for (const Feature& feature : table.features()) {
        for (std::size_t i = 1; table.type(feature.type).layer == Layer::Road && i < feature.line.size(); ++i) {
            const Point middle = nearestOn({feature.line[i - 1], feature.line[i]}, pointer);
            const double away = distance(middle, pointer);
            if (away < feature.width / 2 + pull / 2 && (!nearest || away < distance(*nearest, pointer))) {
                nearest = middle;
            }
        }
    }
    if (nearest) {
        snaps.push_back({Snap::To::Road, *nearest, std::nullopt});
    }
}

void addCover(const Table& table, const Mover& mover, Point pointer, std::vector<Snap>& snaps) {
    const double halfDepth = mover.tray.depth / 2;
    double least = halfDepth + pull;
    int patch = -1;
    Point edge;
    table.index().forEachEdgeIn(Box{pointer, pointer}.grown(least), [&](const AreaIndex::Edge& each) {
        const Point nearest = nearestOn(each.segment, pointer);
        if (table.typeOfPatch(each.area).cover && distance(nearest, pointer) < least) {
            least = distance(nearest, pointer);
            patch = each.area;
            edge = nearest;
        }
    });
    if (patch < 0 || within(least, 0)) {
        return;
    }
    const bool inside = table.index().contains(patch, pointer);
    const Point inward = normalised(inside ? pointer - edge : edge - pointer);
    if (table.typeOfPatch(patch).sheltersBehind()) {
        if (!inside) {
            snaps.push_back({Snap::To::Shelter, edge - inward * (halfDepth + hair), facingOf(inward)});
        }
    } else if (inside || least < pull / 2) {
        // A unit already in the patch lines its edge; one from outside can only just enter (M6).
        snaps.push_back({Snap::To::CoverEdge, edge + inward * (0.8 * halfDepth), facingOf(inward * -1)});
        snaps.push_back({Snap::To::CoverEdge, edge + inward * (hair / 2), std::nullopt});
    }
}

void addTableEdge(const Table& table, const Mover& mover, Point pointer, std::vector<Snap>& snaps) {
    const Box inner = table.bounds().grown(-mover.tray.depth / 2 - hair);
    if (inner.min.x > inner.max.x || inner.min.y > inner.max.y || inner.contains(pointer)) {
        return;
    }
    const Point at = inner.clamp(pointer);
    const Point out = pointer - at;
    snaps.push_back(
        {Snap::To::TableEdge, at, facingOf(std::abs(out.x) > std::abs(out.y) ? Point{out.x, 0} : Point{0, out.y})});
}
} // namespace

std::vector<Snap> snapsNear(const Space& space, const Mover& mover, Point pointer) {
    std::vector<Snap> snaps;
    if (space.cells() != nullptr) {
        return snaps;
    }
    const Table& table = space.table();
    addContact(mover, pointer, snaps);
    addTableEdge(table, mover, pointer, snaps);
    addRoad(table, pointer, snaps);
    addCover(table, mover, pointer, snaps);
    return snaps;
}

} // namespace sandtable
