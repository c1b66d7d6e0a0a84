#include "ai/tactics/general/clear_lanes.h"

namespace sandtable::ai {
namespace {

/// Inches: the step in which a lane is followed, and a length that will do for any weapon.
constexpr double laneStep = 3;
constexpr double longEnough = 48;
/// Starts are tried on a lattice of this many each way, and just inside so many edges of cover.
constexpr int latticeOfStarts = 6;
constexpr std::size_t mostStartsInCover = 100;
constexpr double insideCover = 0.1;

Path startsToTry(const Table& table) {
    Path starts;
    for (int patch = 0; patch < std::ssize(table.patches()) && starts.size() < mostStartsInCover; ++patch) {
        if (!table.typeOfPatch(patch).cover) {
            continue;
        }
        forEachEdge(table.patches()[patch].region, [&](Segment edge) {
            const Point middle = edge.at(0.5);
            const Point aside = rightOf(normalised(edge.to - edge.from)) * insideCover;
            starts.push_back(table.index().contains(patch, middle + aside) ? middle + aside : middle - aside);
        });
    }
    starts.resize(std::min(starts.size(), mostStartsInCover));
    const Point cell = table.bounds().max * (1.0 / latticeOfStarts);
    for (int row = 0; row < latticeOfStarts; ++row) {
        for (int column = 0; column < latticeOfStarts; ++column) {
            starts.push_back({(column + 0.5) * cell.x, (row + 0.5) * cell.y});
        }
    }
    return starts;
}

/// Replaces the best lane with the one that runs this way from the target, if that is longer.
void tryLane(const Space& space, const Stance& target, Point ahead, ClearLane& best) {
    const auto seenFrom = [&](double along) {
        const Tray tray = target.tray.movedTo(target.tray.centre + ahead * along);
        return space.table().bounds().contains(tray.centre) &&
               space.sight(space.stanceOf(tray), target, std::numeric_limits<double>::infinity()).visible();
    };
    if (best.length >= longEnough || !seenFrom(best.length + laneStep)) {
        return;
    }
    double length = 0;
    while (length < longEnough && seenFrom(length + laneStep)) {
        length += laneStep;
    }
    if (length > best.length) {
        best = {target.tray.centre, ahead, length};
    }
}

} // namespace

ClearLanes findClearLanes(const Rules& rules) {
    const Space& space = rules.space();
    const UnitType& usual = rules.scenario().rules.unitTypes.front();
    const double side = std::min(usual.frontage, usual.depth);
    ClearLanes lanes;
    for (const Point start : startsToTry(space.table())) {
        const Stance target = space.stanceOf(space.settled({.centre = start, .frontage = side, .depth = side}));
        for (const Point ahead : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
            tryLane(space, target, ahead, target.inCover ? lanes.fromCover : lanes.fromTheOpen);
        }
    }
    return lanes;
}

} // namespace sandtable::ai
