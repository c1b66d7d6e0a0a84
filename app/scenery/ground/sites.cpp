#include "scenery/ground/sites.h"

#include "modelling/noise.h"

namespace sandtable::models {

namespace {
/// A blend of ripples that each run down the slope, with about one to a unit. Gives its height, and in x and y its own
/// slope.
Vec ripples(Vec at, Vec downhill) {
    const Vec aside{downhill.y, -downhill.x};
    const int column = floored(at.x - 0.5F);
    const int row = floored(at.y - 0.5F);
    Vec sum;
    float weights = 1e-4F;
    for (int corner = 0; corner < 4; ++corner) {
        const int x = column + corner % 2;
        const int y = row + corner / 2;
        const Vec offset = at - Vec{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
        const float weight = ramp(1, 0, std::abs(offset.x)) * ramp(1, 0, std::abs(offset.y));
        const Vec wave = polar(2 * pi * (dot(offset, aside) + chanceAt(x, y)), weight);
        sum = sum + aside * -wave.y + up(wave.x);
        weights += weight;
    }
    return sum * (1 / weights);
}

/// Gullies that branch, since each size runs down the slope that the last one left. From -1 to 1.
float gullies(Vec at, Vec slope) {
    float height = 0;
    float weight = 0.62F;
    float perInch = 0.56F;
    Vec downhill = normalised(slope);
    for (int size = 0; size < 3; ++size) {
        const Vec ripple = ripples(at * perInch, downhill);
        height += weight * ripple.z;
        downhill = normalised(downhill + Vec{ripple.x, ripple.y} * 0.55F);
        weight *= 0.42F;
        perInch *= 2.05F;
    }
    return height;
}

/// Enough to keep a stream whole from afar, and an outline true to a twentieth of an inch from near.
float sitesPerInch(float dotsPerInch) { return std::clamp(dotsPerInch / 2, std::min(dotsPerInch, 4.F), 10.F); }

float ruggednessOf(Climate climate) {
    constexpr std::array ruggedness{0.16F, 0.21F, 0.17F, 0.16F, 0.18F, 0.18F};
    return ruggedness.at(static_cast<std::size_t>(climate));
}
} // namespace

Sites::Sites(const Lands& lands, const Relief& relief, const Works& works, const Box& box, float dotsPerInch)
    : m_lands(lands), m_works(works), m_lattice(box.grown(2 / sitesPerInch(dotsPerInch)), sitesPerInch(dotsPerInch)) {
    Site open;
    std::fill_n(open.values.begin(), static_cast<int>(Trait::Foot) + 1, Site::farthest);
    m_sites = {m_lattice.width, m_lattice.height, open};
    measureLands();
    measureWorks();
    findParcels(box);
    shapeGround(relief);
}

void Sites::measureLands() {
    for (int land = 0; land < landCount; ++land) {
        const Raster<float> found = m_lattice.distancesTo(m_lands.regionOf(static_cast<Land>(land)), Site::farthest);
        for (std::size_t i = 0; i < found.cells.size(); ++i) {
            m_sites.cells[i].values[land] = found.cells[i];
        }
    }
    for (const Contour& contour : m_lands.contours()) {
        Raster<float> found = m_lattice.distancesTo(contour.region, Site::farthest);
        for (std::size_t i = 0; i < found.cells.size(); ++i) {
            float& foot = m_sites.cells[i][Trait::Foot];
            foot = std::min(foot, std::abs(found.cells[i]));
        }
        if (!found.cells.empty()) {
            m_feet.push_back(std::move(found));
        }
    }
}

void Sites::measureWorks() {
    for (const Tract& gap : m_works.gaps) {
        const Raster<float> found = m_lattice.distancesTo(gap.region, Site::farthest);
        for (std::size_t i = 0; i < found.cells.size(); ++i) {
            float& road = m_sites.cells[i].values[static_cast<std::size_t>(Land::Road)];
            road = std::max(road, -found.cells[i]);
        }
    }
    for (const KnownMines& mines : m_works.mines) {
        m_mines.push_back(m_lattice.distancesTo(mines.tract.region, Site::farthest));
    }
}

void Sites::findParcels(const Box& box) {
    m_parcels = {m_lattice.width, m_lattice.height, nullptr};
    const Box near = box.grown(1);
    for (const Parcel& parcel : m_lands.parcels()) {
        if (parcel.bounds.max.x > near.min.x && parcel.bounds.min.x < near.max.x && parcel.bounds.max.y > near.min.y &&
            parcel.bounds.min.y < near.max.y) {
            m_lattice.fill(parcel.region, [&](int y, int first, int end) {
                std::fill_n(&m_parcels.at(first, y), end - first, &parcel);
            });
        }
    }
}

void Sites::shapeGround(const Relief& relief) {
    const float ruggedness = ruggednessOf(m_lands.climate()) * m_lands.size();
    Raster<float> folds(m_lattice.width, m_lattice.height);
    for (int y = 0; y < m_lattice.height; ++y) {
        for (int x = 0; x < m_lattice.width; ++x) {
            const Vec at = m_lattice.pointAt(x, y);
            const Vec warped = at + Vec{noise(at, 0.5F), noise(at, 0.43F)} * 0.7F;
            const Relief::Lie lie = relief.at(at);
            Site& site = m_sites.at(x, y);
            const float steep = ramp(0, 0.42F, norm(lie.slope)) * ramp(0, 0.25F, lie.height);
            site[Trait::Height] = lie.height;
            site[Trait::East] = lie.slope.x;
            site[Trait::South] = lie.slope.y;
            site[Trait::Shadow] = lie.shadow;
            site[Trait::Spur] =
                steep > 0 ? steep * gullies(mix(at, warped, 0.5F) * (1 / m_lands.size()), lie.slope) : 0;
            site[Trait::Dryness] = mottle(warped, 0.16F, 4);
            site[Trait::Bareness] = mottle(warped + Vec{40, 9}, 0.34F, 4);
            site[Trait::Meadow] = mottle(warped + Vec{3, 71}, 0.55F, 3);
            // Open ground rolls a little, but never so much as to be taken for a hill.
            const float level = ramp(0, 1.2F, std::min({site[Land::Water], site[Land::Town], site[Land::Marsh]}));
            folds.at(x, y) = ruggedness * site[Trait::Spur] * ramp(-0.2F, 0.7F, site[Land::Road]) +
                             0.15F * level * mottle(at, 0.3F, 3);
        }
    }
    for (int y = 0; y < m_lattice.height; ++y) {
        for (int x = 0; x < m_lattice.width; ++x) {
            m_sites.at(x, y)[Trait::East] +=
                (folds.nearest(x + 1, y) - folds.nearest(x - 1, y)) * m_lattice.perInch / 2;
            m_sites.at(x, y)[Trait::South] +=
                (folds.nearest(x, y + 1) - folds.nearest(x, y - 1)) * m_lattice.perInch / 2;
        }
    }
}

float Sites::distanceTo(Land land, Vec place) const { return at(place)[land]; }

float Sites::footAt(Vec place) const {
    const Vec cell = m_lattice.placeOf(place);
    float nearest = Site::farthest;
    for (const Raster<float>& feet : m_feet) {
        const float foot = feet.between(cell.x, cell.y);
        nearest = std::abs(foot) < std::abs(nearest) ? foot : nearest;
    }
    return nearest;
}

float Sites::toMines(int field, Vec place) const {
    const Vec cell = m_lattice.placeOf(place);
    return m_mines[field].cells.empty() ? Site::farthest : m_mines[field].between(cell.x, cell.y);
}

const Parcel* Sites::parcelAt(Vec place) const {
    const Vec cell = m_lattice.placeOf(place);
    for (int corner = 0; corner < 4; ++corner) {
        if (const Parcel* parcel = m_parcels.nearest(floored(cell.x) + corner % 2, floored(cell.y) + corner / 2)) {
            return parcel;
        }
    }
    return nullptr;
}

Sites::Row::Row(const Sites& sites, float y) : m_lattice(sites.m_lattice), m_sites(m_lattice.width) {
    const float place = m_lattice.placeOf({0, y}).y;
    const int row = floored(place);
    for (int x = 0; x < m_lattice.width; ++x) {
        m_sites[x] = mix(sites.m_sites.nearest(x, row), sites.m_sites.nearest(x, row + 1), fraction(place));
    }
}

} // namespace sandtable::models
