#include "ai/generator/landscape.h"

#include "ai/generator/countryside.h"
#include "ai/generator/defences.h"
#include "ai/generator/settled_country.h"
#include "ai/generator/waterways.h"

#include <fmt/core.h>

namespace sandtable::ai::generator {

namespace {
/// Where a mission wants its places, as shares of the table.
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

constexpr KeyPlaces placesOfAnEncounter{{0.49, 0.5}, {0.22, 0.53}, {0.78, 0.46}, 0.82, 5.8, 0};

constexpr PerMission<KeyPlaces> placesForMissions{{{
    placesOfAnEncounter,
    {{0.58, 0.2}, {0.27, 0.19}, {0.84, 0.8}, 0.16, 5.5, 0.52},
    {{0.22, 0.6}, {0.76, 0.68}, {0.56, 0.3}, 0.7, 8.5, 0},
    {{0.5, 0.32}, {0.23, 0.34}, {0.78, 0.27}, 0.62, 5.8, 0.72},
    {{0.58, 0.3}, {0.28, 0.4}, {0.8, 0.6}, 0.2, 5.5, 0},
    {{0.54, 0.58}, {0.17, 0.54}, {0.8, 0.4}, 0.62, 5.2, 0.23},
    {{0.54, 0.4}, {0.17, 0.35}, {0.8, 0.54}, 0.3, 5.2, 0.18},
    {{0.54, 0.28}, {0.18, 0.4}, {0.8, 0.52}, 0.22, 5.2, 0.6},
    {{0.56, 0.15}, {0.24, 0.16}, {0.82, 0.66}, 0.12, 5.5, 0.42},
    {{0.56, 0.17}, {0.22, 0.18}, {0.82, 0.75}, 0.14, 5.5, 0.47},
    {{0.6, 0.36}, {0.3, 0.26}, {0.84, 0.6}, 0.22, 5.2, 0.66},
    {{0.52, 0.33}, {0.22, 0.44}, {0.8, 0.55}, 0.2, 5.5, 0},
    {{0.5, 0.18}, {0.21, 0.2}, {0.8, 0.28}, 0.06, 5.2, 0},
    placesOfAnEncounter,
}}};

class LandscapeBuilder {
public:
    LandscapeBuilder(const ScenarioStyle& style, Mission mission, Country country, TimeAndPlace& locale,
                     RandomChoices& random)
        : m_keyPlaces(placesForMissions[mission]), m_country(styleOfCountry(country)), m_random(random),
          m_lane(random.oneOf(m_country.lanes)), m_landscaping{m_land, m_land.sketch, mission, locale, random} {
        m_land.country = country;
        m_land.mirrored = random.chance(0.5);
        m_land.lengthwise = isAlongTheTable(mission) != style.upright;
        m_land.sketch = isAlongTheTable(mission) ? TerrainLayout{style, style.shortSide, style.longSide}
                                                 : TerrainLayout{style, style.longSide, style.shortSide};
    }

    std::optional<Landscape> lay() {
        chooseSites();
        const std::vector<Path> roads = m_lane == Lane::Streets ? mainStreets() : countryRoads();
        m_land.highway = roads.front();
        layWater();
        if (!layRoads(m_landscaping, roads) || !build() ||
            (m_country.shape != nullptr && !m_country.shape(m_landscaping)) || !raiseHill()) {
            return std::nullopt;
        }
        if (mission() == Mission::Breach) {
            layMineBelt(m_landscaping);
        }
        if ((mission() == Mission::Defence || mission() == Mission::Breach) && m_land.country != Country::Fortified &&
            m_land.country != Country::Town) {
            digIn(layout(), {m_land.village.at, m_land.hill.at, m_land.farm.at}, m_random);
        }
        keepClear(m_land.highway.back(), 11);
        keepClear(m_land.highway.front(), isEncounter(mission()) ? 11 : 4);
        m_country.fill(m_landscaping);
        std::erase_if(layout().pieces, ofTypes({formingUp}));
        return m_land;
    }

private:
    TerrainLayout& layout() { return m_land.sketch; }
    double size() const { return m_landscaping.size(); }
    Mission mission() const { return m_landscaping.mission; }

    /// Leaves room on the west for a country's sea or river.
    Point roughly(Point share, double across, double down) {
        const Point p{m_random.about(share.x, across), m_random.about(share.y, down)};
        const double taken = m_land.country == Country::Coast ? 0.14 : 0;
        return layout().at(taken + (1 - taken) * p.x, p.y);
    }

    bool followsARiver() const { return m_land.country == Country::Valley && !isAtARiver(mission()); }

    void chooseSites() {
        TimeAndPlace& locale = m_landscaping.locale;
        m_land.district = villageName(locale, m_random);
        m_land.village = {fmt::format(fmt::runtime(m_country.village), m_land.district),
                          roughly(m_keyPlaces.village, 0.05, 0.025)};
        m_land.farm.name =
            m_country.farms.empty() ? drawName(locale.farms, m_random) : std::string(m_random.oneOf(m_country.farms));
        m_land.farm.at = roughly(m_keyPlaces.farm, 0.03, 0.04);
        m_land.hill = {drawName(locale.hills, m_random), roughly(m_keyPlaces.hill, 0, 0)};
        if (m_land.country == Country::Junction) {
            m_land.farm.at.y = m_land.village.at.y;
        }
        if (const double room = 8.5 * size() + 4; followsARiver() && m_land.farm.at.x < m_land.village.at.x) {
            m_land.farm.at.x =
                std::clamp(m_land.village.at.x - room, 3 * size(), std::max(m_land.farm.at.x, 3 * size()));
            m_land.village.at.x = std::max(m_land.village.at.x, m_land.farm.at.x + room);
            m_land.farm.at = layout().settled(m_land.farm.at);
            m_land.village.at = layout().settled(m_land.village.at);
        }
    }

    /// From north to south through a place, wandering on the way.
    Path roadThrough(Point place, double wander) {
        const double stray = wander * std::min(1.4 * layout().depth / layout().width, 1.4);
        const Point share{place.x / layout().width, place.y / layout().depth};
        Path through{place};
        for (const double edge : {0.0, 1.0}) {
            const int legs = std::abs(edge - share.y) > 0.4 ? 2 : 1;
            double across = share.x;
            for (int leg = 1; leg <= legs; ++leg) {
                across = std::clamp(across + m_random.about(0, stray * std::abs(edge - share.y) / legs), 0.1, 0.9);
                through.push_back(layout().at(across, share.y + (edge - share.y) * leg / legs));
            }
        }
        std::ranges::sort(through, {}, &Point::y);
        return layout().course(through);
    }

    /// The highway, the lane and, at a river, a second road to it.
    std::vector<Path> countryRoads() {
        std::vector<Path> roads{roadThrough(m_land.village.at, m_country.wander)};
        Path through{m_land.farm.at, m_land.village.at};
        std::ranges::sort(through, {}, &Point::x);
        const bool forks = m_lane == Lane::Fork && !isAtARiver(mission()) && mission() != Mission::Hill;
        if (forks) {
            const double share = m_land.farm.at.x / layout().width;
            roads.push_back(layout().course({layout().at(share * m_random.between(0.3, 0.9), 0), m_land.farm.at}));
        } else if (m_lane != Lane::EastEdge) {
            through.insert(through.begin(), layout().at(0, m_random.about(through.front().y / layout().depth, 0.07)));
        }
        if (m_lane != Lane::WestEdge || mission() == Mission::Hill) {
            if (mission() != Mission::Hill) {
                through.push_back(roughly({0.78, (m_keyPlaces.village.y + 3 * m_keyPlaces.laneEnd) / 4}, 0.02, 0.02));
            }
            through.push_back(roughly({1, m_keyPlaces.laneEnd}, 0, 0.05));
        }
        roads.push_back(layout().course(through));
        if (isAtARiver(mission())) {
            roads.push_back(roadThrough(m_land.farm.at, 0.2));
        }
        return roads;
    }

    /// The same in a town, where they are straight and the farm is moved to a street corner.
    std::vector<Path> mainStreets() {
        const Point down = layout().onGrid() ? Point{0, 1} : directionOf(m_random.about(180, 9));
        const Point across = rightOf(down) * -1;
        const double side = blockSide(layout());
        const double blocks = (m_land.farm.at.x - m_land.village.at.x) / side;
        m_land.farm.at = m_land.village.at +
                         across * (side * std::copysign(std::max(1.0, std::round(std::abs(blocks) - 0.2)), blocks));
        const auto street = [&](Point through, Point way) {
            const Segment line{through - way * 400, through + way * 400};
            const auto [from, to] = clip(line, layout().bounds()).value_or(std::pair(0.0, 1.0));
            return Path{line.at(from), line.at(to)};
        };
        std::vector<Path> roads{street(m_land.village.at, down), street(m_land.village.at, across)};
        if (isAtARiver(mission())) {
            roads.push_back(street(m_land.farm.at, down));
        }
        return roads;
    }

    void layWater() {
        if (isAtARiver(mission())) {
            layWaterAcross(m_landscaping, true, m_keyPlaces.waterLine);
        } else if (followsARiver()) {
            layRiverBesideTheHighway(m_landscaping);
        } else if (!m_random.chance(m_country.chanceOfWater)) {
            return;
        } else if (m_keyPlaces.waterLine > 0) {
            layWaterAcross(m_landscaping, false, m_keyPlaces.waterLine);
        } else if (m_land.country != Country::Coast) {
            layStreamDownAFlank(m_landscaping);
        }
    }

    bool build() {
        if (m_country.villageSize == 0) {
            return layout().bounds().grown(-2).contains(m_land.farm.at);
        }
        // On a grid the roads take whole squares, and would leave a small place no houses.
        const bool spreads = layout().onGrid() && size() > 0.9;
        const double scale = size() * (spreads ? 0.75 + 0.5 * m_country.villageSize : m_country.villageSize);
        const Point radii = Point{m_random.between(3.8, 4.8), m_random.between(3, 3.6)} * scale;
        const double facing = m_random.about(0, 25);
        const Point yard = Point{m_random.between(2.2, 2.8), m_random.between(1.8, 2.2)} * size();
        const Point farm = m_land.farm.at + (spreads ? Point{m_random.sign(), m_random.sign()} * 1.5 : Point{});
        const double farmFacing = m_random.about(0, 15);
        const Ring village = layout().blob(m_land.village.at, radii, facing, RandomChoices(m_random.next()));
        const PieceTest roads = ofTypes({"road"});
        return layout().addIfRoom({"town", village, 0, m_land.village.name, 0, m_country.villageScene}, 0.6, roads) &&
               layout().addIfRoom(
                   {"town", layout().plot(farm, yard, farmFacing), 0, m_land.farm.name, 0, m_country.farmScene}, 0.6,
                   roads);
    }

    bool raiseHill() {
        constexpr int attempts = 40;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            const double tried = 1.0 * attempt / attempts;
            m_land.hill.at = roughly(m_keyPlaces.hill, 0.04 + 0.06 * tried, 0.03 + 0.09 * tried);
            const double radius = m_keyPlaces.hillRadius * size() * (1.15 - 0.45 * tried);
            // In the end a road may climb it.
            const PieceTest over = tried > 0.6 ? ofTypes({"road"}) : PieceTest();
            if (addHill(layout(), m_land.hill.at, radius, m_land.hill.name, m_random, over)) {
                return true;
            }
        }
        return false;
    }

    void keepClear(Point at, double half) {
        const Point radii{half * size(), 0.9 * layout().scale.armies().formingDepth * size()};
        layout().pieces.push_back({formingUp, layout().blob(at, radii, 0, RandomChoices(m_random.next()))});
    }

    KeyPlaces m_keyPlaces;
    const CountryStyle& m_country;
    RandomChoices& m_random;
    Lane m_lane;
    Landscape m_land;
    Landscaping m_landscaping;
};
} // namespace

std::optional<Landscape> layLandscape(const ScenarioStyle& style, Mission mission, TimeAndPlace locale,
                                      RandomChoices& random, Country country) {
    return LandscapeBuilder(style, mission, country, locale, random).lay();
}

} // namespace sandtable::ai::generator
