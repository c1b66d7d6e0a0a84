#include "ai/generator/landscape.h"

#include "ai/generator/countryside.h"

namespace sandtable::ai::generator {

namespace {
/// Where a mission wants its places, as shares of the table, with the farm to the west. Half are mirrored.
struct KeyPlaces {
    Point village;
    Point farm;
    Point hill;
    /// How far down the table the lane leaves it, on the hill's side.
    double laneEnd = 0;
    double hillRadius = 0;
    /// How far down a river or stream may run across the table; zero if it may not.
    double waterLine = 0;
};

constexpr PerMission<KeyPlaces> placesForMissions{{{
    {{0.49, 0.5}, {0.24, 0.55}, {0.76, 0.42}, 0.8, 5.8, 0},
    {{0.56, 0.2}, {0.27, 0.19}, {0.82, 0.8}, 0.16, 5.5, 0.52},
    {{0.22, 0.6}, {0.76, 0.68}, {0.56, 0.3}, 0.7, 8.5, 0},
    {{0.5, 0.32}, {0.25, 0.34}, {0.77, 0.27}, 0.62, 5.8, 0.72},
    {{0.58, 0.55}, {0.3, 0.32}, {0.8, 0.25}, 0.64, 5.5, 0},
    {{0.52, 0.58}, {0.18, 0.54}, {0.79, 0.4}, 0.62, 5.2, 0.23},
}}};

class LandscapeBuilder {
public:
    LandscapeBuilder(const ScenarioStyle& style, Mission mission, TimeAndPlace& locale, RandomChoices& random)
        : m_mission(mission), m_keyPlaces(placesForMissions[mission]), m_locale(locale), m_random(random),
          m_mirrored(random.chance(0.5)) {
        m_land.lengthwise = mission == Mission::Retreat;
        m_land.sketch = m_land.lengthwise ? TerrainLayout{style, style.shortSide, style.longSide}
                                          : TerrainLayout{style, style.longSide, style.shortSide};
    }

    std::optional<Landscape> lay() {
        m_land.village = {villageName(m_locale, m_random), roughly(m_keyPlaces.village, 0.05, 0.025)};
        m_land.farm = {drawName(m_locale.farms, m_random), roughly(m_keyPlaces.farm, 0.03, 0.04)};
        layRoads();
        if (m_mission == Mission::Crossing || (m_keyPlaces.waterLine > 0 && m_random.chance(0.55))) {
            layWaterAcross();
        } else if (!m_land.lengthwise && m_random.chance(0.7)) {
            layWaterDownAFlank();
        }
        if (!bridgeWater() || !build() || !raiseHill()) {
            return std::nullopt;
        }
        if (m_mission == Mission::Defence) {
            digIn(layout(), {m_land.village.at, m_land.hill.at, m_land.farm.at}, m_random);
        }
        fillCountryside(layout(), {m_land.village.at, m_land.farm.at}, m_locale, m_random);
        return m_land;
    }

private:
    TerrainLayout& layout() { return m_land.sketch; }
    double size() const { return m_land.sketch.scale.size; }

    Point roughly(Point share, double across, double down) {
        const Point p{m_random.about(share.x, across), m_random.about(share.y, down)};
        return layout().at(m_mirrored ? 1 - p.x : p.x, p.y);
    }

    /// From north to south through a place, wandering on the way.
    Path roadThrough(Point place, double wander) {
        const Point share{place.x / layout().width, place.y / layout().depth};
        Path through{place};
        for (const double edge : {0.0, 1.0}) {
            const int legs = std::abs(edge - share.y) > 0.4 ? 2 : 1;
            double across = share.x;
            for (int leg = 1; leg <= legs; ++leg) {
                across += m_random.about(0, wander * std::abs(edge - share.y) / legs);
                through.push_back(layout().at(across, share.y + (edge - share.y) * leg / legs));
            }
        }
        std::ranges::sort(through, {}, &Point::y);
        return layout().course(through);
    }

    void layRoads() {
        m_land.highway = roadThrough(m_land.village.at, m_land.lengthwise ? 0.4 : 0.28);
        Path through{roughly({0, (m_mission == Mission::Hill ? m_keyPlaces.village : m_keyPlaces.farm).y}, 0, 0.08),
                     m_land.farm.at, m_land.village.at, roughly({1, m_keyPlaces.laneEnd}, 0, 0.05)};
        if (m_mission != Mission::Hill) {
            const double bend = (m_keyPlaces.village.y + 3 * m_keyPlaces.laneEnd) / 4;
            through.push_back(roughly({0.76, bend}, 0.02, 0.02));
        }
        std::ranges::sort(through, {}, &Point::x);
        m_roads = {m_land.highway, layout().course(through)};
        if (m_mission == Mission::Crossing) {
            m_roads.push_back(roadThrough(m_land.farm.at, 0.2));
        }
    }

    /// Swings from side to side of a line that is a share of the way across or down the table.
    void layWater(bool river, bool eastward, double line, double swing) {
        const int bends = (eastward && !m_land.lengthwise ? 5 : 3) + m_random.below(2);
        const double slope = m_random.about(0, 1.6 * swing);
        double side = m_random.sign();
        Path through;
        for (int i = 0; i <= bends; ++i) {
            const double along = (i == 0 || i == bends ? i : m_random.about(i, 0.2)) / bends;
            const double aside = line + slope * (along - 0.5) + side * swing * m_random.between(0.3, 1);
            through.push_back(eastward ? layout().at(along, aside) : layout().at(aside, along));
            side = -side;
        }
        const double width = layout().onGrid() ? 1.5 : 1.5 * size();
        m_land.water = {river ? "river" : "stream", layout().course(through), river ? width : width * 0.4,
                        drawName(m_locale.rivers, m_random)};
        layout().pieces.push_back(m_land.water);
    }

    void layWaterAcross() { layWater(m_mission == Mission::Crossing, true, m_keyPlaces.waterLine, 0.055); }

    void layWaterDownAFlank() {
        const bool east = m_mirrored != (m_mission == Mission::Hill);
        layWater(m_random.chance(0.55), false, east ? 0.9 : 0.1, 0.04);
    }

    /// Draws the roads. False if one runs along the water instead of straight over it.
    bool bridgeWater() {
        for (std::size_t i = 0; i < m_roads.size(); ++i) {
            const Path& road = m_roads[i];
            const std::vector<double> wet = wetPartsOf(road);
            const double most = layout().onGrid() ? 2 : m_land.water.width * 1.25;
            if (!wet.empty() && wet.back() - wet.front() > most) {
                return false;
            }
            if (m_mission != Mission::Crossing || wet.empty()) {
                layout().pieces.push_back({"road", road, 1});
            } else {
                crossRiver(road, (wet.front() + wet.back()) / 2, i > 0 && m_random.chance(0.65));
            }
        }
        return m_mission != Mission::Crossing || m_land.bridgeheads.size() == 2;
    }

    /// The distances along the road at which it is over the water.
    std::vector<double> wetPartsOf(const Path& road) const {
        constexpr double step = 0.1;
        std::vector<double> wet;
        const double total = length(road);
        for (int i = 0; i * step < total; ++i) {
            if (m_land.water.distanceTo(pointAlong(road, i * step)) < 0) {
                wet.push_back(i * step);
            }
        }
        return wet;
    }

    void crossRiver(const Path& road, double along, bool ford) {
        const std::string_view bridge = m_land.bridgeheads.empty() ? "Bridge" : "Old Bridge";
        m_land.bridgeheads.push_back(
            {std::string(ford ? "Ford" : bridge), layout().settled(pointAlong(road, along - 3 * size()))});
        if (!ford) {
            layout().pieces.push_back({"road", road, 1});
            return;
        }
        // A road over the ford would be a bridge (T5), so it stops at each bank.
        const Point at = layout().settled(pointAlong(road, along));
        const double half = m_land.water.width * 0.85;
        const double facing = facingOf(pointAlong(road, along - 1) - pointAlong(road, along + 1));
        const double bank = layout().onGrid() ? 1.7 : half + 0.2;
        layout().pieces.push_back({"ford", layout().plot(at, {1.5 * size(), half}, facing)});
        layout().pieces.push_back({"road", partOf(road, 0, along - bank), 1});
        layout().pieces.push_back({"road", partOf(road, along + bank, length(road)), 1});
    }

    bool build() {
        const Point radii = Point{m_random.between(3.8, 4.8), m_random.between(3, 3.6)} * size();
        const double facing = m_random.about(0, 25);
        const Point yard = Point{m_random.between(2.2, 2.8), m_random.between(1.8, 2.2)} * size();
        const Point farm = m_land.farm.at + (layout().onGrid() ? Point{m_random.sign(), 0} : Point{});
        const double farmFacing = m_random.about(0, 15);
        return settle({"town", layout().blob(m_land.village.at, radii, facing, RandomChoices(m_random.next())), 0,
                       m_land.village.name}) &&
               settle({"town", layout().plot(farm, yard, farmFacing), 0, m_land.farm.name});
    }

    bool settle(const TerrainPiece& town) {
        const bool fits =
            layout().hasRoomFor(town, 0.8, [](const TerrainPiece& other) { return other.type == "road"; });
        layout().pieces.push_back(town);
        return fits;
    }

    bool raiseHill() {
        m_land.hill.name = drawName(m_locale.hills, m_random);
        for (int attempt = 0; attempt < 30; ++attempt) {
            m_land.hill.at = roughly(m_keyPlaces.hill, 0.05, 0.04);
            const double radius = m_keyPlaces.hillRadius * size() * (1.15 - attempt * 0.01);
            if (addHill(layout(), m_land.hill.at, radius, m_land.hill.name, m_random)) {
                return true;
            }
        }
        return false;
    }

    Mission m_mission;
    KeyPlaces m_keyPlaces;
    TimeAndPlace& m_locale;
    RandomChoices& m_random;
    bool m_mirrored;
    Landscape m_land;
    std::vector<Path> m_roads;
};
} // namespace

std::optional<Landscape> layLandscape(const ScenarioStyle& style, Mission mission, TimeAndPlace locale,
                                      RandomChoices& random) {
    return LandscapeBuilder(style, mission, locale, random).lay();
}

} // namespace sandtable::ai::generator
