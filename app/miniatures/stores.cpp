#include "miniatures/stores.h"

namespace sandtable::models {

namespace {
constexpr float bagLength = 0.17F;

/// `placeAt` gives the point at a share of the way along.
template <class Place> void layBags(const Model& model, const Scheme& scheme, float length, Place placeAt) {
    const Model hessian = model.finished({.wash = 0.7F * (1 - scheme.distance), .glow = 0.4F + 0.5F * scheme.distance});
    const Colour colour = scheme.worn(mix(rgb(0xac9466), rgb(0xfff4d4), scheme.distance));
    const int bags = std::max(2, floored(length / bagLength + 0.5F));
    Whim whim(11);
    for (int half = 1; half < 2 * bags; ++half) {
        const float share = static_cast<float>(half) / static_cast<float>(2 * bags);
        const Vec lift = up(half % 2 == 0 ? 0.08F : 0.03F);
        const Model bag = aimed(hessian, placeAt(share) + lift, placeAt(share + 0.01F) + lift);
        const float tone = whim(0.88F, 1.08F);
        const float askew = whim(-0.06F, 0.06F);
        // Two lumps, crossed, give it corners.
        for (const float hand : bothHands) {
            bag.part({}, askew + hand * 0.26F)
                .ellipsoid({}, {half % 2 == 0 ? 0.05F : 0.068F, 0.098F, 0.036F}, colour * tone);
        }
    }
}
} // namespace

void buildCrate(const Model& model, const Scheme& scheme) {
    const Colour wood = scheme.worn(mix(paints::deal, paints::leather, 0.6F * scheme.distance));
    model.box({}, {0.24F, 0.15F, 0.1F}, Planks{wood, 0.05F * model.size()});
    for (const float hand : bothHands) {
        if (shows(model, 0.025F)) {
            model.box({hand * 0.08F}, {0.022F, 0.16F, 0.108F}, wood * 0.7F);
        }
    }
}

void buildRounds(const Model& model, int count) {
    const Model metal = model.finished(finishes::metal);
    for (int round = 0; round < count; ++round) {
        const float x = (static_cast<float>(round) - static_cast<float>(count - 1) / 2) * 0.058F;
        metal.rod({x, -0.08F, 0.03F}, {x, 0.04F, 0.03F}, 0.026F, paints::brass);
        metal.rod({x, 0.04F, 0.03F}, {x, 0.12F, 0.03F}, 0.024F, 0.008F, paints::gunmetal);
    }
}

void buildJerrycan(const Model& model, const Scheme& scheme) {
    const Colour colour = scheme.worn(mix(scheme.outfit.paint, rgb(0x6c6c3c), 0.6F));
    model.box({}, {0.055F, 0.11F, 0.13F}, colour, 0.9F);
    model.rod({0, -0.03F, 0.138F}, {0, 0.03F, 0.138F}, 0.009F, colour * 1.3F);
}

void buildCask(const Model& model, const Scheme& scheme) {
    model.cylinder({}, up(0.22F), 0.09F, 0.09F, scheme.worn(paints::deal * 0.85F));
    for (const float z : {0.04F, 0.16F}) {
        model.cylinder(up(z), up(z + 0.02F), 0.095F, 0.095F, paints::gunmetal);
    }
}

void buildShovel(const Model& model, const Scheme& scheme) {
    if (shows(model, 0.025F)) {
        model.rod({0, -0.14F, 0.012F}, {0, 0.08F, 0.012F}, 0.009F, scheme.worn(paints::deal));
        model.ellipsoid({0, 0.115F, 0.012F}, {0.03F, 0.048F, 0.01F}, paints::gunmetal * 1.4F);
    }
}

void buildBedroll(const Model& model, Vec from, Vec to, float radius, Colour colour) {
    const Model cloth = model.finished(finishes::cloth);
    cloth.rod(from, to, radius, colour);
    for (const float share : {0.2F, 0.8F}) {
        if (shows(model, 0.025F)) {
            aimed(cloth, mix(from, to, share), to)
                .ellipsoid({}, {radius * 1.1F, 0.011F, radius * 1.1F}, paints::leather);
        }
    }
}

void buildSandbags(const Model& model, const Scheme& scheme, Vec from, Vec to) {
    layBags(model, scheme, norm(to - from), [&](float share) { return mix(from, to, share); });
}

void buildSandbags(const Model& model, const Scheme& scheme, float radius, float fromAngle, float toAngle) {
    layBags(model, scheme, radius * (toAngle - fromAngle),
            [&](float share) { return polar(mix(fromAngle, toAngle, share), radius); });
}

} // namespace sandtable::models
