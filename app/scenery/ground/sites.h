#pragma once

#include "scenery/ground/relief.h"
#include "scenery/works.h"

namespace sandtable::models {

/// What changes slowly over the ground, and so is worked out only at the points of a lattice.
enum class Trait : std::uint8_t {
    /// The distance to the nearest hill's outline, on either side of it.
    Foot = landCount,
    Height,
    /// The slope.
    East,
    South,
    /// From -1 in a gully to 1 on a spur.
    Spur,
    Shadow,
    /// Noises: broad, middling and finer.
    Dryness,
    Bareness,
    Meadow
};

/// The traits of a place, and its distance from each kind of land, which is negative inside.
struct Site {
    static constexpr float farthest = 1.3F;

    float operator[](Land land) const { return values[static_cast<std::size_t>(land)]; }
    float operator[](Trait trait) const { return values[static_cast<std::size_t>(trait)]; }
    float& operator[](Trait trait) { return values[static_cast<std::size_t>(trait)]; }
    Vec slope() const { return {(*this)[Trait::East], (*this)[Trait::South]}; }

    std::array<float, static_cast<std::size_t>(Trait::Meadow) + 1> values{};
};

inline Site mix(const Site& from, const Site& to, float share) {
    Site result;
    for (std::size_t i = 0; i < result.values.size(); ++i) {
        result.values[i] = mix(from.values[i], to.values[i], share);
    }
    return result;
}

/// The sites of one part of the table.
class Sites {
public:
    Sites(const Lands& lands, const Relief& relief, const Works& works, const Box& box, float dotsPerInch);

    const Lands& lands() const { return m_lands; }
    const Works& works() const { return m_works; }
    Site at(Vec place) const {
        const Vec cell = m_lattice.placeOf(place);
        return m_sites.between(cell.x, cell.y);
    }
    float distanceTo(Land land, Vec place) const;
    /// The distance to the nearest hill's outline, negative on its upper side.
    float footAt(Vec place) const;
    /// The distance to the outline of one of the works' minefields, negative inside.
    float toMines(int field, Vec place) const;
    /// The parcel that the place is in or just beside, if any.
    const Parcel* parcelAt(Vec place) const;

    /// Quicker than `at` for many places on one line from west to east.
    class Row {
    public:
        Row(const Sites& sites, float y);

        Site at(float x) const {
            const float place = m_lattice.placeOf({x}).x;
            const auto column = static_cast<std::size_t>(place);
            return mix(m_sites[column], m_sites[column + 1], place - static_cast<float>(column));
        }

    private:
        const Lattice& m_lattice;
        std::vector<Site> m_sites;
    };

private:
    void measureLands();
    void measureWorks();
    void findParcels(const Box& box);
    void shapeGround(const Relief& relief);

    const Lands& m_lands;
    const Works& m_works;
    Lattice m_lattice;
    Raster<Site> m_sites;
    /// For each contour that is near.
    std::vector<Raster<float>> m_feet;
    /// Empty for one that is out of reach.
    std::vector<Raster<float>> m_mines;
    Raster<const Parcel*> m_parcels;
};

} // namespace sandtable::models
