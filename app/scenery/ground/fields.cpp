#include "scenery/ground/fields.h"

#include "scenery/ground/dab.h"

namespace sandtable::models {

Sowing::Sowing(const Parcel& parcel, Climate climate) : crop(parcel.scene), along(parcel.grain) {
    Whim whim(vecOf(parcel.region.front().outline.front()), 11);
    if (crop == Scene::Usual) {
        crop = climate == Climate::Desert || (climate != Climate::Winter && whim.chance(0.3F)) ? Scene::Greens
                                                                                               : Scene::Corn;
    }
    rowGap = crop == Scene::Orchard ? 0.6F : crop == Scene::Vines ? 0.44F : 0.24F;
    plant = crop == Scene::Corn ? mix(rgb(0xb09a5c), rgb(0xb8aa74), whim()) : mix(rgb(0x54804a), rgb(0x748c48), whim());
    if (climate == Climate::Winter) {
        plant = crop == Scene::Corn ? rgb(0xa89c84) : rgb(0x686c54);
    }
}

void paintField(Dab& dab) {
    const Parcel* parcel = dab.easel.sites.parcelAt(dab.at);
    if (parcel == nullptr) {
        return;
    }
    const Sowing sowing(*parcel, dab.easel.climate);
    const bool corn = sowing.crop == Scene::Corn;
    const float edge = dab.edgeOf(Land::Crops);
    const float along = dot(dab.at, sowing.along);
    const float row = sowing.rowAt(dab.at);
    const float ridge = mix(0.46F, 1 - 2 * std::abs(fraction(row) - 0.5F), dab.detail(2.8F / sowing.rowGap));
    const float streak = noise(0.5F * along, 0.8F * row) * dab.detail(3);
    const float vigour = 0.8F * dab.site[Trait::Meadow] + 0.3F * streak + 0.2F * dab.broad;

    Colour soil = dab.palette.earth * (0.88F + 0.14F * dab.gravel + 0.1F * streak);
    if (dab.in(Climate::Winter)) {
        soil =
            mix(soil * 1.2F, snow * 0.88F,
                0.35F + 0.6F * ramp(-0.02F, -0.2F, edge) * ramp(1.1F, 0.4F, ridge + 0.4F * dab.ragged + 0.6F * vigour));
    }
    dab.coat(soil, dab.inside(edge));
    const float sown = dab.inside(edge + 0.13F + 0.04F * dab.fine);
    float stand = corn ? ramp(-0.25F, 0.45F, ridge + 0.25F * dab.ragged + 0.2F * vigour)
                       : ramp(0.3F, 0.6F, ridge + 0.2F * dab.ragged + 0.1F * vigour);
    stand *= sown * (dab.in(Climate::Winter) ? ramp(0.55F, 0.9F, ridge + 0.3F * dab.blades) : 1);
    // From afar, where the rows are lost, every other one is drawn darker in their place.
    const float swathe = (1 - dab.detail(2.4F / sowing.rowGap)) * dab.detail(1.2F / sowing.rowGap) *
                         (std::abs(fraction(row / 2) - 0.5F) - 0.25F);
    dab.coat(sowing.plant * (0.94F + 0.5F * swathe + 0.13F * vigour + 0.14F * dab.blades + 0.05F * dab.fine), stand);
    dab.bump =
        mix(dab.bump, 0.014F * ridge + 0.004F * dab.fine + (corn ? 0.05F * sown + 0.03F * vigour : 0.02F * stand),
            dab.inside(edge));
}

} // namespace sandtable::models
