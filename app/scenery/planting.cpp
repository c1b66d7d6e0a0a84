// Where a wood's trees go. Their crowns keep inside its outline, and shrubs fill out to it.
#include "core/overlay.h"
#include "scenery/prop_map.h"

namespace sandtable::models {

namespace {
using Tree = Prop::Kind;

Tree treeOf(Scene scene, Climate climate, Vec at, Whim& whim) {
    // Trees of a kind stand together.
    const float stand = noise(at, 0.3F) + whim(-0.45F, 0.45F);
    const bool hot = climate == Climate::Desert || climate == Climate::Mediterranean;
    switch (scene) {
    case Scene::Pines:
        return climate == Climate::Mediterranean ? Tree::Umbrella : Tree::Pine;
    case Scene::Palms:
        return Tree::Palm;
    case Scene::Orchard:
        return hot ? Tree::Olive : Tree::FruitTree;
    case Scene::Broadleaves:
        if (climate == Climate::Winter) {
            // Bare trees alone would not show from afar that it is a wood.
            return stand < 0 ? Tree::Pine : Tree::Birch;
        }
        return stand > 0.5F ? Tree::Birch : Tree::Broadleaf;
    default:
        break;
    }
    switch (climate) {
    case Climate::Desert:
        return stand > 0.6F ? Tree::Olive : Tree::Palm;
    case Climate::Winter:
        return stand > 0.55F ? Tree::Birch : Tree::Pine;
    case Climate::Steppe:
        return stand > -0.15F ? Tree::Birch : Tree::Broadleaf;
    case Climate::Mediterranean:
        return stand > 0.75F ? Tree::Spire : stand > 0.1F ? Tree::Umbrella : Tree::Broadleaf;
    case Climate::Veldt:
        return Tree::Umbrella;
    default:
        return stand > 0.8F ? Tree::Pine : stand < -0.6F ? Tree::Birch : Tree::Broadleaf;
    }
}

/// A crown's width, beside an oak's.
float spreadOf(Tree tree) {
    switch (tree) {
    case Tree::Spire:
        return 0.32F;
    case Tree::Birch:
    case Tree::Olive:
        return 0.78F;
    case Tree::Pine:
    case Tree::Palm:
        return 0.9F;
    default:
        return 1;
    }
}

/// How far north of its foot the middle of a tree is seen.
Vec leanOf(Tree tree, float radius) {
    const float height = tree == Tree::Spire                         ? 3.2F
                         : tree == Tree::Palm                        ? 1.9F
                         : tree == Tree::Pine || tree == Tree::Shrub ? 0.55F
                                                                     : 1.3F;
    return {0, -Framing().lean * height * radius};
}

class Planter {
public:
    Planter(PropMap& map, const Parcel& parcel) : m_map(map), m_lands(map.lands()), m_parcel(parcel) {}

    /// With its crown at `at`, and smaller if it must be, down to `least`. Crowns may be as near as `crowding` times
    /// their two radii.
    void plant(Tree tree, Vec at, float radius, float least, float crowding) {
        radius = std::min(radius, m_lands.roomAt(at, m_parcel.patch, radius));
        const Vec foot = at - leanOf(tree, radius);
        if (radius < least || m_lands.roomAt(foot, m_parcel.patch, 0.1F) < 0.05F || !m_parcel.holds(pointOf(at))) {
            return;
        }
        const bool crowded =
            m_map.anyIn(Box{pointOf(at), pointOf(at)}.grown(radius + 1.5 * m_lands.size()), [&](int number) {
                const Prop& other = m_map.props()[number];
                return other.isTree() && norm(other.at + leanOf(other.kind, other.width / 2) - at) <
                                             crowding * (radius + other.width / 2);
            });
        if (!crowded) {
            m_map.add({tree, foot, 0, 2 * radius, 2 * radius});
        }
    }

    void plantWild() {
        const Box bounds = boundsOnTable(m_parcel, m_lands.table());
        // The largest first, and smaller ones in the gaps that they leave.
        int salt = 20;
        for (const float girth : {0.95F, 0.72F, 0.52F, 0.36F}) {
            const float size = girth * m_lands.size();
            scatter(bounds, size * (salt == 20 ? 1.7F : 1.15F), salt, [&](Vec at, Whim& whim) {
                const Tree tree = treeOf(m_parcel.scene, m_lands.climate(), at, whim);
                const float radius = size * spreadOf(tree) * whim(0.85F, 1.1F);
                plant(tree, at, radius, 0.72F * radius, tree == Tree::Palm ? 0.66F : tree == Tree::Pine ? 0.8F : 0.76F);
            });
            ++salt;
        }
    }

    void plantRows() {
        const Box bounds = boundsOnTable(m_parcel, m_lands.table());
        const float gap = 1.05F * m_lands.size();
        const Vec middle = vecOf((m_parcel.bounds.min + m_parcel.bounds.max) * 0.5);
        const Vec along = m_parcel.grain * gap;
        const Vec across{-along.y, along.x};
        const Vec first = vecOf(bounds.clamp(pointOf(middle)));
        const int count = static_cast<int>(distance(bounds.min, bounds.max) / gap) + 1;
        for (int row = -count; row <= count; ++row) {
            for (int column = -count; column <= count; ++column) {
                if (const Vec at = first + along * static_cast<float>(column) + across * static_cast<float>(row);
                    bounds.contains(pointOf(at))) {
                    Whim whim(at, 24);
                    const Tree tree = treeOf(Scene::Orchard, m_lands.climate(), at, whim);
                    plant(tree, at, gap * whim(0.42F, 0.5F), 0.24F * gap, 0.5F);
                }
            }
        }
    }

    /// Uneven and broken, so as not to be taken for a hedge.
    void plantEdge() {
        const bool winter = m_lands.climate() == Climate::Winter;
        walk(m_parcel.region, 0.22F, m_lands.table().bounds(), [&](Vec at, Vec ahead) {
            Whim whim(at, 25);
            const float radius = 0.11F + 0.22F * std::pow(whim(), 2.F);
            if (whim.chance(0.7F)) {
                plant(winter && whim.chance(0.6F) ? Tree::Pine : Tree::Shrub,
                      at + Vec{-ahead.y, ahead.x} * (radius + 0.05F), radius, 0.08F, 0.72F);
            }
        });
    }

private:
    PropMap& m_map;
    const Lands& m_lands;
    const Parcel& m_parcel;
};
} // namespace

void plantWood(PropMap& map, const Parcel& parcel) {
    Planter planter(map, parcel);
    if (parcel.scene == Scene::Orchard) {
        planter.plantRows();
        return;
    }
    planter.plantWild();
    planter.plantEdge();
}

void plantOases(PropMap& map) {
    const Lands& lands = map.lands();
    const Table& table = lands.table();
    walk(lands.regionOf(Land::Water), 0.8F, table.bounds(), [&](Vec shore, Vec ahead) {
        Whim whim(shore, 26);
        const Vec at = shore + Vec{ahead.y, -ahead.x} * whim(0.2F, 0.4F);
        const bool clear = std::ranges::all_of(ringOf(Box{pointOf(at), pointOf(at)}.grown(0.9)), [&](Point near) {
            return table.bounds().contains(near) && !table.groundAt(near).road;
        });
        const auto barsAWay = [&](Land way) {
            return std::ranges::any_of(lands.regionOf(way), [&](const Polygon& piece) {
                return intersects({piece}, {{ringOf(Box{pointOf(at), pointOf(at)}.grown(0.5)), {}}});
            });
        };
        // Few enough that nobody takes them for a wood.
        if (clear && table.groundAt(pointOf(at)).patch < 0 && noise(at, 0.5F) > 0.1F && whim.chance(0.45F) &&
            !barsAWay(Land::Road) && !barsAWay(Land::Ballast)) {
            const float width = whim(0.9F, 1.3F) * lands.size();
            map.add({Tree::Palm, at, 0, width, width});
        }
    });
}

Prop::Kind gardenTree(Climate climate, Whim& whim) {
    constexpr std::array<std::array<Tree, 2>, idsOf<Climate>.size()> trees{{{Tree::Broadleaf, Tree::FruitTree},
                                                                            {Tree::Palm, Tree::Palm},
                                                                            {Tree::Pine, Tree::Birch},
                                                                            {Tree::FruitTree, Tree::Spire},
                                                                            {Tree::Olive, Tree::Spire},
                                                                            {Tree::Umbrella, Tree::Broadleaf}}};
    return trees.at(static_cast<std::size_t>(climate)).at(whim.below(2));
}

} // namespace sandtable::models
