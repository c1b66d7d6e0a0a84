#include "ai/generator/waterways.h"

#include <fmt/core.h>

namespace sandtable::ai::generator {

namespace {
void addWater(Landscaping& landscaping, bool river, const Path& through) {
    const double width = landscaping.layout.onGrid() ? 1.5 : std::max(1.2, 1.5 * landscaping.size());
    landscaping.land.water = {river ? "river" : "stream", landscaping.layout.course(through),
                              river ? width : width * 0.4, drawName(landscaping.locale.rivers, landscaping.random)};
    landscaping.layout.pieces.push_back(landscaping.land.water);
}

/// Swings from side to side of a line that is a share of the way across or down the table.
Path meander(Landscaping& landscaping, bool eastward, double line, double swing) {
    const TerrainLayout& layout = landscaping.layout;
    RandomChoices& random = landscaping.random;
    const double run = (eastward ? layout.width : layout.depth) / landscaping.size();
    const int bends = std::max(2, static_cast<int>(run / 9.5)) + random.below(2);
    const double slope = random.about(0, 1.6 * swing);
    double side = random.sign();
    Path through;
    for (int i = 0; i <= bends; ++i) {
        const double along = (i == 0 || i == bends ? i : random.about(i, 0.2)) / bends;
        const double aside = line + slope * (along - 0.5) + side * swing * random.between(0.3, 1);
        through.push_back(eastward ? layout.at(along, aside) : layout.at(aside, along));
        side = -side;
    }
    return through;
}

/// The distances along the road at which it is over the water.
std::vector<double> wetPartsOf(const Path& road, const TerrainPiece& water) {
    constexpr double step = 0.1;
    std::vector<double> wet;
    const double total = water.points.empty() ? 0 : length(road);
    for (int i = 0; i * step < total; ++i) {
        if (water.distanceTo(pointAlong(road, i * step)) < 0) {
            wet.push_back(i * step);
        }
    }
    return wet;
}

/// `facing` is the way over.
void addFord(Landscaping& landscaping, Point at, double facing) {
    const Point half{std::max(1.4, 1.5 * landscaping.size()), landscaping.land.water.width * 0.85};
    landscaping.layout.pieces.push_back({"ford", landscaping.layout.plot(at, half, facing)});
}

void crossRiver(Landscaping& landscaping, const Path& road, double along) {
    TerrainLayout& layout = landscaping.layout;
    Landscape& land = landscaping.land;
    const bool first = land.bridgeheads.empty();
    const bool ford = !first && (landscaping.mission != Mission::Crossing || landscaping.random.chance(0.65));
    const Point at = layout.settled(pointAlong(road, along));
    const std::string name =
        first ? land.district : std::string(landscaping.random.oneOf(NameList{"Old", "Stony", "Drovers’", "Ferry"}));
    land.bridgeheads.push_back({fmt::format("{} {}", name, ford ? "Ford" : "Bridge"),
                                layout.settled(pointAlong(road, along - std::max(2.6, 3 * landscaping.size())))});
    land.bridge = first ? at : land.bridge;
    if (!ford) {
        layout.pieces.push_back({"road", road, 1});
        return;
    }
    // A road over the ford would be a bridge (T5), so it stops at each bank.
    const double bank = layout.onGrid() ? 1.7 : land.water.width * 0.85 + 0.2;
    addFord(landscaping, at, facingOf(pointAlong(road, along - 1) - pointAlong(road, along + 1)));
    layout.pieces.push_back({"road", partOf(road, 0, along - bank), 1});
    layout.pieces.push_back({"road", partOf(road, along + bank, length(road)), 1});
}
} // namespace

void layWaterAcross(Landscaping& landscaping, bool river, double line) {
    const double swing = std::min(0.055, 2 * landscaping.size() / landscaping.layout.depth);
    addWater(landscaping, river, meander(landscaping, true, line, swing));
}

void layStreamDownAFlank(Landscaping& landscaping) {
    addWater(landscaping, false, meander(landscaping, false, landscaping.mission == Mission::Hill ? 0.9 : 0.08, 0.04));
}

void layRiverBesideTheHighway(Landscaping& landscaping) {
    const TerrainLayout& layout = landscaping.layout;
    const Landscape& land = landscaping.land;
    const double beside = land.village.at.x - 5 * landscaping.size() - 2;
    Path through = meander(landscaping, false, beside / layout.width, 2.4 * landscaping.size() / layout.width);
    // It passes between the village and the farm.
    const auto isInTheWay = [&](Point p) { return std::abs(p.y - land.village.at.y) < 5 * landscaping.size(); };
    through.erase(std::remove_if(through.begin() + 1, through.end() - 1, isInTheWay), through.end() - 1);
    through.push_back(layout.settled({beside, land.village.at.y}));
    std::ranges::sort(through, {}, &Point::y);
    addWater(landscaping, true, through);
    const Path& river = land.water.points;
    for (const double share : {land.village.at.y / layout.depth / 2.5, 0.6 + land.village.at.y / layout.depth * 0.4}) {
        const double along = share * length(river);
        addFord(landscaping, layout.settled(pointAlong(river, along)),
                facingOf(pointAlong(river, along + 0.5) - pointAlong(river, along - 0.5)) + 90);
    }
}

bool layRoads(Landscaping& landscaping, const std::vector<Path>& roads) {
    TerrainLayout& layout = landscaping.layout;
    const TerrainPiece& water = landscaping.land.water;
    for (const Path& road : roads) {
        const std::vector<double> wet = wetPartsOf(road, water);
        if (!wet.empty() && (wet.back() - wet.front() > (layout.onGrid() ? 2 : water.width * 1.25) ||
                             layout.isNear(pointAlong(road, wet.front()), 1, {"ford"}))) {
            return false;
        }
        if (isAtARiver(landscaping.mission) && !wet.empty()) {
            crossRiver(landscaping, road, (wet.front() + wet.back()) / 2);
        } else {
            layout.pieces.push_back({"road", road, 1});
        }
    }
    return !isAtARiver(landscaping.mission) || landscaping.land.bridgeheads.size() == 2;
}

} // namespace sandtable::ai::generator
