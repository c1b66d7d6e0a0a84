#pragma once

#include "model/appearance.h"
#include "modelling/palette.h"
#include "table/table.h"

#include <functional>

namespace sandtable::models {

/// What the ground is modelled as.
enum class Land : std::uint8_t {
    Woods,
    Town,
    Crops,
    Rough,
    Marsh,
    Water,
    Ford,
    Road,
    Ballast,
    /// A trench's whole width, and the part of it that is dug out.
    Spoil,
    Cut,
    /// The strip that a wall, a hedge or a belt of wire stands on.
    Bed
};
inline constexpr int landCount = static_cast<int>(Land::Bed) + 1;

/// The part of a wood, town or field that has one scene.
struct Parcel {
    Land land = Land::Woods;
    Scene scene = Scene::Usual;
    int patch = 0;
    Region region;
    Box bounds;
    /// Of its longest side, which rows and streets follow.
    Vec grain{1};
    /// Its patch has other parcels.
    bool shared = false;

    /// For a point that is on its patch.
    bool holds(Point at) const;
};

/// All the ground that is at least as high as one level.
struct Contour {
    Region region;
    /// The levels from the contour below.
    int rise = 1;
};

/// A table's terrain, sorted by how it is modelled. Every outline is the one that the rules use. It has no
/// minefield, since those may be hidden.
class Lands {
public:
    /// `size` is how large trees and houses are made, to suit the trays. `modern` is an age that has concrete.
    Lands(const Table& table, Climate climate, float size, bool modern = true);

    const Table& table() const { return m_table; }
    Climate climate() const { return m_climate; }
    const Palette& palette() const { return paletteOf(m_climate); }
    float size() const { return m_size; }
    /// For bunkers, which are otherwise of logs and sandbags.
    bool usesConcrete() const;
    const Region& regionOf(Land land) const { return m_regions.at(static_cast<std::size_t>(land)); }
    const std::vector<Parcel>& parcels() const { return m_parcels; }
    const std::vector<Contour>& contours() const { return m_contours; }

    /// How far a point is from the patch's outline and from any road, up to `most`. Zero if it is off the patch or on
    /// a road.
    float roomAt(Vec at, int patch, float most) const;
    /// The lines that a wall, hedge, wire or trench follows, with their widths. A broad one is filled with rings.
    std::vector<std::pair<Path, float>> coursesOf(int patch) const;

private:
    bool isBroad(int feature) const;
    void addParcels(Land land, int patch);
    void addWater(const std::vector<Region>& waters);
    void addCut(int patch);
    void addContours();

    const Table& m_table;
    Climate m_climate;
    float m_size;
    bool m_modern;
    std::array<Region, landCount> m_regions;
    std::vector<Parcel> m_parcels;
    std::vector<Contour> m_contours;
};

bool isWaterLook(std::string_view look);

/// Calls `visit(place, direction)` at even steps of about `gap` along a line, and within the table's surroundings.
void walk(const Path& line, float gap, const Box& within, const std::function<void(Vec, Vec)>& visit);
/// The same round each outline and hole, with the region on the right.
void walk(const Region& region, float gap, const Box& within, const std::function<void(Vec, Vec)>& visit);

} // namespace sandtable::models
