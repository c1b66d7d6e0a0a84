#include "scenery/undergrowth.h"

#include "scenery/ground/dab.h"
#include "scenery/ground/fields.h"
#include "scenery/prop_map.h"
#include "scenery/props/plants.h"

namespace sandtable::models {

namespace {
class Undergrowth {
public:
    Undergrowth(Canvas& canvas, const Sites& sites, const std::vector<Debris>& debris)
        : m_canvas(canvas), m_sites(sites), m_debris(debris), m_climate(sites.lands().climate()),
          m_palette(paletteOf(m_climate)) {}

    void grow(Vec at, Whim& whim) const {
        const Site site = m_sites.at(at);
        if (std::min({site[Land::Road], site[Land::Ballast], site[Land::Crops], site[Land::Spoil], site[Land::Bed],
                      site[Land::Town]}) < 0.07F ||
            isBlasted(at)) {
            return;
        }
        if (site[Land::Water] < 0.26F || site[Land::Ford] < 0) {
            growByWater(at, site, whim);
        } else if (site[Land::Marsh] < 0) {
            growInMarsh(at, whim);
        } else if (site[Land::Rough] < 0) {
            growOnRough(at, -site[Land::Rough], whim);
        } else if (site[Land::Woods] < 0) {
            growInWood(at, -site[Land::Woods], whim);
        } else {
            growInOpen(at, site, whim);
        }
    }

    void sow(const Parcel& parcel, const Box& box) const {
        const Sowing sowing(parcel, m_climate);
        const bool corn = sowing.crop == Scene::Corn;
        if (m_canvas.detail(corn ? 85 : sowing.crop == Scene::Greens ? 30 : 12) <= 0) {
            return;
        }
        const float step = corn ? 0.045F : 0.15F;
        const Vec across{-sowing.along.y, sowing.along.x};
        // Rows and places along them are counted from the table's corner, so that pictures agree where they meet.
        Box counts{{1e9, 1e9}, {-1e9, -1e9}};
        for (const Point corner : ringOf({box.clamp(parcel.bounds.min), box.clamp(parcel.bounds.max)})) {
            const Point count{dot(vecOf(corner), sowing.along) / step, sowing.rowAt(vecOf(corner))};
            counts = {{std::min(counts.min.x, count.x), std::min(counts.min.y, count.y)},
                      {std::max(counts.max.x, count.x), std::max(counts.max.y, count.y)}};
        }
        for (int row = static_cast<int>(counts.min.y) - 1; row <= counts.max.y; ++row) {
            for (int place = static_cast<int>(counts.min.x) - 1; place <= counts.max.x; ++place) {
                const Vec at = sowing.along * (step * static_cast<float>(place)) +
                               across * (sowing.rowGap * (static_cast<float>(row) + 0.5F));
                if (box.contains(pointOf(at)) && m_sites.parcelAt(at) == &parcel && isSown(at)) {
                    growCrop(at, sowing, place, Whim(hashOf(place, row, 41)));
                }
            }
        }
    }

private:
    bool isWinter() const { return m_climate == Climate::Winter; }
    bool showsTufts() const { return m_canvas.detail(20) > 0; }

    bool isBlasted(Vec at) const {
        return std::ranges::any_of(m_debris, [&](const Debris& debris) {
            const Vec offset = vecOf(debris.scar.at) - at;
            return dot(offset, offset) < (debris.scar.kind == Scar::Kind::Wreck ? 0.8F : 0.25F);
        });
    }

    bool isSown(Vec at) const {
        const Site site = m_sites.at(at);
        return site[Land::Crops] < -0.16F && std::min(site[Land::Road], site[Land::Ballast]) > 0.1F && !isBlasted(at);
    }

    void tuft(Vec at, float height, Colour colour, const Whim& whim) const {
        if (showsTufts()) {
            buildTuft(m_canvas, at, height, colour, whim);
        }
    }

    void bush(Vec at, float radius, Whim& whim) const {
        const Colour leaves = isWinter() ? rgb(0x5c5444) : m_palette.leaves.at(whim.below(4));
        buildBush(m_canvas, at, radius, leaves, tipsOf(leaves, m_climate), whim);
    }

    void growCrop(Vec at, const Sowing& sowing, int place, Whim whim) const {
        if (sowing.crop == Scene::Corn) {
            for (int stalk = 0; stalk < (isWinter() ? 1 : 4); ++stalk) {
                const Vec root = at + whim.within(0.075F);
                const Vec sway = Vec{0.03F + 0.04F * noise(at, 0.9F)} + whim.within(0.03F);
                const Vec ear = root + sway + up(whim(0.13F, 0.2F) * (isWinter() ? 0.4F : 1));
                const Colour colour = sowing.plant * (whim(0.9F, 1.2F) + 0.1F * noise(at, 0.7F));
                m_canvas.rod(root, ear, 0.005F, 0.005F, colour * 0.86F, {.glow = 0.6F, .castsShadow = false});
                m_canvas.rod(ear, ear + sway * 0.5F + up(0.05F), 0.011F, 0.006F, colour * 1.1F,
                             {.glow = 0.6F, .castsShadow = stalk == 0});
            }
            return;
        }
        if (sowing.crop == Scene::Orchard) {
            if (place % 4 == 0) {
                m_canvas.rod(at, at + up(0.2F), 0.02F, 0.015F, timber, {});
                bush(at + up(0.12F), whim(0.15F, 0.2F), whim);
            }
            return;
        }
        const bool vine = sowing.crop == Scene::Vines;
        const Colour leaves = sowing.plant * whim(0.82F, 1.05F);
        if (vine && place % 5 == 0) {
            m_canvas.rod(at, at + up(0.32F), 0.013F, 0.013F, timber * 1.4F, {});
        }
        if (whim.chance(isWinter() ? 0.5F : 0.95F)) {
            const Vec middle = at + whim.within(0.018F) + up(vine ? 0.14F : 0.04F);
            m_canvas.clump(middle, whim(0.8F, 1.1F) * (vine ? 0.12F : 0.09F), up(0.7F), 0.045F, leaves,
                           tipsOf(leaves, m_climate));
        }
    }

    void growByWater(Vec at, const Site& site, Whim& whim) const {
        const float shore = site[Land::Water];
        const float roll = whim();
        if (site[Land::Ford] < 0) {
            if (roll < 0.22F) {
                buildBoulder(m_canvas, at, whim(0.04F, 0.09F), m_climate, whim);
            }
        } else if (shore < -0.1F || site[Land::Road] < 0.4F) {
            return;
        } else if (noise(at, 0.8F) > 0.1F) {
            tuft(at, whim(0.13F, 0.22F), isWinter() ? m_palette.tuft : mix(m_palette.leaves[1], m_palette.tuft, whim()),
                 whim);
        } else if (roll < 0.45F && shore < 0.12F) {
            buildBoulder(m_canvas, at, whim(0.035F, 0.1F), m_climate, whim);
        } else if (roll > 0.86F && shore > 0.1F) {
            bush(at, whim(0.08F, 0.15F), whim);
        }
    }

    void growInMarsh(Vec at, Whim& whim) const {
        const float height = marshHeightAt(at);
        if (height > -0.05F && whim.chance(height < 0.2F ? 0.95F : 0.45F)) {
            const Colour reed = mix(m_palette.tuft, isWinter() ? timber * 1.4F : rgb(0x70944c), whim());
            tuft(at, whim(0.12F, 0.24F), reed, whim);
            if (m_canvas.detail(60) > 0 && whim.chance(0.4F)) {
                const Vec head = at + whim.within(0.06F) + up(0.36F);
                m_canvas.rod(at, head, 0.005F, 0.005F, reed, {});
                m_canvas.rod(head, head + up(0.08F), 0.014F, 0.014F, rgb(0x543420), {});
            }
        }
    }

    void growOnRough(Vec at, float room, Whim& whim) const {
        const float roll = whim();
        const float heaped = ramp(-0.3F, 0.6F, noise(at, 0.9F));
        if (roll < 0.2F + 0.3F * heaped) {
            buildBoulder(m_canvas, at,
                         std::min(room + 0.04F, 0.055F + (0.12F + 0.26F * heaped) * std::pow(whim(), 2.5F)), m_climate,
                         whim);
        } else if (roll > 0.86F) {
            bush(at, std::min(room + 0.03F, whim(0.08F, 0.17F)), whim);
        } else if (roll > 0.68F) {
            tuft(at, 0.12F, m_palette.tuft, whim);
        }
    }

    void growInWood(Vec at, float room, Whim& whim) const {
        const float roll = whim();
        const Parcel* wood = m_sites.parcelAt(at);
        if (room < 0.2F || wood == nullptr || wood->scene == Scene::Orchard || isWinter() ||
            m_climate == Climate::Desert) {
            tuft(at, roll < 0.3F ? 0.11F : 0.05F, m_palette.tuft * 0.85F, whim);
        } else if (roll < 0.3F && m_canvas.detail(40) > 0) {
            buildFern(m_canvas, at, whim(0.12F, 0.19F), m_palette.leaves[1], whim);
        } else if (roll > 0.985F) {
            const Vec half = polar(whim(0, pi), 0.17F);
            Model(m_canvas, at + up(0.04F)).cylinder(-half, half, 0.045F, 0.04F, timber);
        } else if (roll > 0.86F) {
            bush(at, whim(0.07F, 0.13F), whim);
        }
    }

    /// All of it too low and too sparse to be taken for cover.
    void growInOpen(Vec at, const Site& site, Whim& whim) const {
        constexpr std::array flowers{rgb(0xf0ecd8), rgb(0xe8cc48), rgb(0xd04830), rgb(0x9084d0)};
        const bool green = !isWinter() && m_climate != Climate::Desert;
        const float roll = whim();
        const float steep = ramp(0.3F, 0.7F, norm(site.slope())) * ramp(0.1F, 0.3F, site[Trait::Height]);
        const float crag = steep * ramp(0.15F, 0.6F, site[Trait::Meadow] + 0.5F * site[Trait::Spur]);
        const float hollow = steep * ramp(-0.3F, -0.7F, site[Trait::Spur]) * ramp(0.1F, -0.3F, site[Trait::Bareness]);
        const float rank =
            ramp(0.1F, 0.55F, site[Trait::Meadow]) + ramp(0.35F, 0.1F, std::min(site[Land::Road], site[Land::Bed]));
        if (roll < 0.4F * crag + 0.16F * ramp(0.16F, 0.05F, site[Trait::Foot])) {
            buildBoulder(m_canvas, at, whim(0.045F, 0.09F + 0.13F * crag), m_climate, whim);
        } else if (roll < 0.45F * hollow) {
            bush(at, whim(0.07F, 0.15F), whim);
        } else if (roll < (green ? 0.03F + 0.3F * rank : 0.008F + 0.12F * rank)) {
            tuft(at, whim(0.05F, 0.11F), m_palette.tuft * whim(0.8F, 1.05F), whim);
        } else if (roll > 0.996F - 0.035F * ramp(0.2F, 0.6F, site[Trait::Bareness])) {
            buildBoulder(m_canvas, at, whim(0.03F, 0.065F), m_climate, whim);
        } else if (roll > 0.975F && !isWinter() && site[Trait::Meadow] > 0.3F) {
            bush(at, whim(0.06F, 0.12F), whim);
        } else if (roll > 0.72F && green && noise(at, 0.36F) > 0.55F && showsTufts()) {
            buildFlowers(m_canvas, at, flowers.at(floored(2.5F + 3 * noise(at, 0.12F)) & 3), whim);
        }
    }

    Canvas& m_canvas;
    const Sites& m_sites;
    const std::vector<Debris>& m_debris;
    Climate m_climate;
    const Palette& m_palette;
};
} // namespace

void scatterUndergrowth(Canvas& canvas, const Sites& sites, const Box& box, const std::vector<Debris>& debris) {
    if (canvas.detail(12) <= 0) {
        return;
    }
    const Undergrowth undergrowth(canvas, sites, debris);
    const Box near = box.grown(undergrowthReach);
    scatter(near, 0.27F, 40, [&](Vec at, Whim& whim) {
        if (near.contains(pointOf(at))) {
            undergrowth.grow(at, whim);
        }
    });
    for (const Parcel& parcel : sites.lands().parcels()) {
        if (parcel.land == Land::Crops) {
            undergrowth.sow(parcel, box.grown(0.8));
        }
    }
}

} // namespace sandtable::models
