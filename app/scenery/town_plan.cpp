// Where a town's buildings go: its landmark, then houses on the streets, then rows on lanes, then gardens and yards.
#include "core/overlay.h"
#include "core/shapes.h"
#include "scenery/prop_map.h"

namespace sandtable::models {

namespace {
class TownPlanner {
public:
    TownPlanner(PropMap& map, const Parcel& parcel)
        : m_map(map), m_lands(map.lands()), m_parcel(parcel), m_bounds(boundsOnTable(parcel, m_lands.table())),
          m_onTable(intersection(parcel.region, {{ringOf(m_lands.table().bounds()), {}}})),
          m_area(static_cast<float>(area(m_onTable))),

          m_size(std::clamp(std::sqrt(m_area) / 4.2F, 0.72F, m_lands.size())), m_first(map.props().size()) {}

    void plan() {
        if (m_onTable.empty()) {
            return;
        }
        for (const Polygon& piece : m_onTable) {
            placeLandmark(vecOf(heartOf({piece})), static_cast<float>(area({piece})));
        }
        lineStreets();
        const bool small = m_area < 32 * m_size * m_size;
        if (small || m_parcel.scene == Scene::Farm) {
            surroundYard();
        }
        if (m_parcel.scene == Scene::Farm ? m_area > 70 * m_size * m_size : !small) {
            lineLanes();
        }
        if (m_map.props().size() == m_first) {
            placeNear(vecOf(heartOf(m_onTable)), dwelling({}, pi, 1.3F));
        }
        fillYards();
    }

private:
    using Kind = Prop::Kind;

    bool hasRoom(Point at, float room) const {
        return m_lands.table().bounds().contains(at) &&
               m_lands.roomAt(vecOf(at), m_parcel.patch, room) >= 0.99F * room && m_parcel.holds(at);
    }

    /// Adds the prop if it keeps `gap` from the others, and its roof does not hide the town's edge.
    bool claim(const Prop& prop, float gap) {
        const Tray plot = footprintOf(prop, prop.isTree() ? -0.18F * prop.width : 0);
        const bool tall = prop.isBuilding();
        const Point roof{0, tall ? -0.3 * std::min({prop.width, prop.depth, m_size}) : 0};
        const auto clear = [&](Point at) {
            return hasRoom(at, 0.07F) &&
                   m_lands.table().index().contains(m_parcel.patch, m_lands.table().bounds().clamp(at + roof));
        };
        if (!hasRoom(plot.centre, 0.45F * std::min(prop.width, prop.depth)) ||
            !std::ranges::all_of(plot.corners(), clear) || !std::ranges::all_of(plot.edgeMiddles(), clear)) {
            return false;
        }
        const Tray wanted = footprintOf(prop, prop.isTree() ? -0.22F * prop.width : gap);
        if (m_map.anyIn(wanted.bounds().grown(m_map.longestReach()), [&](int number) {
                const Prop& other = m_map.props()[number];
                return norm(other.at - prop.at) < other.reach() + prop.reach() &&
                       overlap(wanted, footprintOf(other, other.isTree() ? -0.15F * other.width : 0));
            })) {
            return false;
        }
        m_map.add(prop);
        return true;
    }

    /// As near as it will go, and smaller if it must be.
    bool placeNear(Vec at, Prop prop) {
        for (int shrinking = 0; shrinking < 7; ++shrinking) {
            for (int attempt = 0; attempt < 160; ++attempt) {
                const auto count = static_cast<float>(attempt);
                prop.at = at + polar(goldenAngle * count, 0.24F * m_size * std::sqrt(count));
                if (claim(prop, 0.12F)) {
                    return true;
                }
            }
            prop.width *= 0.85F;
            prop.depth *= 0.85F;
        }
        return false;
    }

    /// Along the town's grain, with its front toward the viewer.
    float southward() const {
        const Vec grain = m_parcel.grain;
        return std::abs(grain.x) > std::abs(grain.y) ? bearingOf({-grain.y, grain.x})
                                                     : bearingOf(grain * (grain.y < 0 ? -1 : 1));
    }

    void placeLandmark(Vec heart, float room) {
        const float size = m_size * std::clamp(std::sqrt(room) / (5 * m_size), 1.F, 1.2F);
        const Scene scene = m_parcel.scene;
        if (scene == Scene::Church || (scene == Scene::Usual && room > 40 * m_size * m_size)) {
            if (placeNear(heart + Vec{0, -0.3F}, {Kind::Church, {}, southward(), 2.2F * size, 1.3F * size})) {
                placeNear(m_map.props().back().at, {Kind::Graves, {}, southward(), 0.9F * size, 0.6F * size});
            }
        } else if (scene == Scene::Mill) {
            placeNear(heart, {Kind::Mill, {}, pi, 2 * size, 2 * size});
        } else if (scene == Scene::Fort) {
            const float spread = std::clamp(std::sqrt(room) / 3.6F, 0.6F, 2.F);
            placeNear(heart, {Kind::Fort, {}, southward(), 2.6F * spread, 2.1F * spread});
        }
    }

    Prop dwelling(Vec at, float facing, float width) {
        Whim whim(at, 30);
        Prop prop{Kind::House, at, facing, width * m_size, whim(0.78F, 0.92F) * m_size};
        if (m_parcel.scene == Scene::Ruin) {
            prop.kind = Kind::Ruin;
        } else if (m_parcel.scene == Scene::Farm ? (m_map.props().size() - m_first) % 3 != 0 : whim.chance(0.1F)) {
            prop.kind = Kind::Barn;
        } else if (m_lands.climate() == Climate::Veldt && m_map.props().size() > m_first + 1 && whim.chance(0.5F)) {
            prop.kind = Kind::Hut;
            prop.width = prop.depth;
        }
        return prop;
    }

    /// A house whose front, or with a negative `facingBack` its back, is `setBack` from a line.
    bool buildBeside(Vec line, Vec away, float setBack, bool facingBack, float width) {
        Prop prop = dwelling(line, bearingOf(facingBack ? -away : away), width);
        prop.at = line + away * (setBack + prop.depth / 2);
        // Houses that stand north and south of each other need more room, or one roof hides the next one's wall.
        return claim(prop, (m_lands.climate() == Climate::Steppe ? 0.16F : 0.08F) + 0.12F * std::abs(away.x));
    }

    void lineStreets() {
        const Table& table = m_lands.table();
        std::vector<std::pair<Vec, Vec>> kerbs;
        walk(m_lands.regionOf(Land::Road), 0.14F, m_bounds, [&](Vec at, Vec ahead) {
            if (table.bounds().contains(pointOf(at)) && table.index().contains(m_parcel.patch, pointOf(at))) {
                kerbs.emplace_back(at, Vec{ahead.y, -ahead.x});
            }
        });
        for (const bool cottages : {false, true}) {
            for (const auto& [at, away] : kerbs) {
                // A roof on the south side leans over the street.
                const float setBack = 0.1F + 0.2F * std::max(0.F, away.y);
                buildBeside(at, away, setBack, true, cottages ? 0.9F : Whim(at, 31)(1.1F, 1.65F));
            }
        }
    }

    void surroundYard() {
        const bool farm = m_parcel.scene == Scene::Farm;
        const std::size_t most =
            m_first + 2 +
            static_cast<std::size_t>(m_area / (m_size * m_size) /
                                     (m_parcel.scene == Scene::Usual || m_parcel.scene == Scene::Ruin ? 4.5F : 9));
        for (const float width : {farm ? 2.1F : 1.5F, 1.1F}) {
            walk(m_onTable, 0.2F, m_bounds, [&](Vec at, Vec ahead) {
                const Vec inward{-ahead.y, ahead.x};
                if (m_map.props().size() < most && (width < 1.2F || inward.y > -0.5F)) {
                    buildBeside(at, inward, 0.18F + 0.22F * std::max(0.F, inward.y), false, width);
                }
            });
        }
    }

    /// Rows that face each other over a lane, with room behind for gardens.
    void lineLanes() {
        const float block = 3.5F * m_size;
        const Vec across = polar(southward() - pi / 2, 1);
        const Point along = rightOf(pointOf(across));
        const Point middle = (m_bounds.min + m_bounds.max) * 0.5;
        const double reach = distance(m_bounds.min, middle);
        const int lanes = static_cast<int>(reach / block) + 1;
        for (int lane = -lanes; lane <= lanes; ++lane) {
            const Point centre = middle + pointOf(across) * (block * static_cast<float>(lane));
            walk(Path{centre - along * reach, centre + along * reach}, 0.22F * m_size, m_bounds, [&](Vec at, Vec) {
                for (const float side : {-1.F, 1.F}) {
                    Whim whim(at + across * side, 32);
                    // A gap now and then makes a cross lane or a square.
                    if (noise(at + across * side, 0.55F) < 0.55F) {
                        const float setBack = m_size * whim(0.24F, 0.4F);
                        buildBeside(at, across * side, setBack, true, whim(0.95F, 1.6F));
                    }
                }
            });
        }
    }

    void fillYards() {
        const std::size_t built = m_map.props().size();
        for (std::size_t i = m_first; i < built; ++i) {
            const Prop house = m_map.props()[i];
            Whim whim(house.at, 33);

            const Tray plot = footprintOf(house);
            const float depth = 0.72F * m_size;
            const float aside = house.width / 2 + depth / 2 + 0.08F;
            if (house.kind == Kind::House && whim.chance(0.6F) &&
                !claim({Kind::Garden, vecOf(plot.toTable({0, -(house.depth + depth) / 2 - 0.08})), house.facing,
                        0.9F * house.width, depth},
                       0.02F)) {
                claim({Kind::Garden, vecOf(plot.toTable({whim.chance(0.5F) ? aside : -aside, 0})), house.facing, depth,
                       house.depth},
                      0.02F);
            }
        }
        scatter(m_bounds, 0.45F * m_size, 34, [&](Vec at, Whim& whim) { placeInYard(at, whim, true); });
        scatter(m_bounds, 0.42F * m_size, 35, [&](Vec at, Whim& whim) { placeInYard(at, whim, false); });
    }

    void placeInYard(Vec at, Whim& whim, bool tree) {
        const bool farm = m_parcel.scene == Scene::Farm || m_parcel.scene == Scene::Mill;
        if (tree) {
            const Kind kind = gardenTree(m_lands.climate(), whim);
            const float width = m_size * whim(0.7F, 1.15F) * (kind == Kind::Spire ? 0.42F : 1);
            const bool byStreet = m_lands.roomAt(at - Vec{0, 0.5F * width}, m_parcel.patch, width) < 0.4F * width;
            if (whim.chance(farm ? 0.14F : 0.4F) && !byStreet) {
                claim({kind, at, 0, width, width}, 0.03F);
            }
            return;
        }
        constexpr std::array<std::pair<Kind, Vec>, 7> things{{{Kind::Haystack, {0.46F, 0.46F}},
                                                              {Kind::Haystack, {0.38F, 0.38F}},
                                                              {Kind::Cart, {0.32F, 0.62F}},
                                                              {Kind::Stores, {0.3F, 0.3F}},
                                                              {Kind::Shrub, {0.3F, 0.3F}},
                                                              {Kind::Shrub, {0.24F, 0.24F}},
                                                              {Kind::Well, {0.36F, 0.36F}}}};
        const auto [kind, size] = things.at(farm ? whim.below(5) : 2 + whim.below(5));
        const float facing = whim(0, 2 * pi);
        const bool secondWell =
            kind == Kind::Well && m_map.anyIn(Box{pointOf(at), pointOf(at)}.grown(6),
                                              [&](int number) { return m_map.props()[number].kind == Kind::Well; });
        if (whim.chance(0.42F) && !secondWell) {
            claim({m_parcel.scene == Scene::Ruin ? Kind::Shrub : kind, at, facing, size.x * m_size, size.y * m_size},
                  0.07F);
        }
    }

    PropMap& m_map;
    const Lands& m_lands;
    const Parcel& m_parcel;
    Box m_bounds;
    Region m_onTable;
    float m_area;
    /// Of its houses. A hamlet's are smaller, so that it has several.
    float m_size;
    /// The number of its first prop.
    std::size_t m_first;
};
} // namespace

void planTown(PropMap& map, const Parcel& parcel) { TownPlanner(map, parcel).plan(); }

} // namespace sandtable::models
