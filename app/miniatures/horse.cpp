#include "miniatures/horse.h"

namespace sandtable::models {

namespace {
struct Coat {
    Colour hide;
    /// The mane, tail and lower legs.
    Colour points;
};

/// How far ahead of the top of a leg its knee and its hoof are, and how high the hoof is.
struct Stride {
    float knee;
    float hoof;
    float lift;
};

void buildHorseLegs(const Model& horse, const Coat& coat, Gait gait, Whim& whim) {
    // Both forelegs, then both hind.
    constexpr std::array<std::array<Stride, 4>, 3> strides{{
        {{{0.01F, 0, 0}, {0.03F, 0.03F, 0}, {-0.08F, -0.06F, 0}, {-0.04F, 0, 0}}},
        {{{0.12F, 0.1F, 0.07F}, {-0.04F, -0.09F, 0}, {-0.12F, -0.17F, 0.02F}, {0, 0.08F, 0}}},
        {{{0.2F, 0.13F, 0.2F}, {0.13F, 0.27F, 0.04F}, {-0.16F, -0.3F, 0.08F}, {0.01F, 0.07F, 0}}},
    }};
    const float lead = whim.chance(0.5F) ? 1 : -1;
    for (std::size_t leg = 0; leg < 4; ++leg) {
        const Stride& stride = strides.at(static_cast<std::size_t>(gait))[leg];
        const bool hind = leg >= 2;
        const Vec top{lead * bothHands[leg % 2] * 0.088F, hind ? -0.3F : 0.22F, 0.5F};
        const Vec knee{top.x * 1.1F, top.y + stride.knee, 0.27F + stride.lift * 0.6F};
        const Vec hoof{top.x * 1.1F, top.y + stride.hoof, 0.035F + stride.lift};
        const Colour sock = whim.chance(0.3F) ? mix(paints::ivory, coat.hide, 0.2F) : mix(coat.hide, coat.points, 0.7F);
        horse.rod(top, knee, hind ? 0.088F : 0.066F, 0.034F, coat.hide);
        horse.rod(knee, hoof + up(0.03F), 0.028F, 0.026F, sock);
        horse.ball(hoof, 0.036F, rgb(0x302a26));
    }
}

void buildHorseHead(const Model& horse, const Coat& coat, Vec poll, Whim& whim) {
    const Model head = horse.part(poll, poll.x * 5).pitched(-0.62F);
    head.rod({0, 0.02F, -0.015F}, {0, 0.12F, -0.015F}, 0.068F, 0.056F, coat.hide * 1.06F);
    head.rod({0, 0.1F, -0.005F}, {0, 0.24F, -0.01F}, 0.052F, 0.039F, coat.hide * 1.06F);
    head.ball({0, 0.255F, -0.012F}, 0.04F, mix(coat.hide, paints::black, 0.55F));
    const bool blazed = whim.chance(0.55F);
    if (!shows(horse, 0.035F)) {
        return;
    }
    if (blazed) {
        head.rod({0, 0.06F, 0.044F}, {0, 0.23F, 0.024F}, 0.018F, 0.012F, mix(paints::ivory, coat.hide, 0.15F));
    }
    head.ellipsoid({0, 0.19F, -0.008F}, {0.051F, 0.012F, 0.053F}, paints::leather * 0.6F);
    head.ellipsoid({0, 0.025F, -0.012F}, {0.073F, 0.012F, 0.074F}, paints::leather * 0.6F);
    for (const float hand : bothHands) {
        head.rod({hand * 0.038F, -0.02F, 0.04F}, {hand * 0.052F, -0.06F, 0.11F}, 0.021F, 0.007F, coat.hide);
        head.ball({hand * 0.054F, 0.075F, 0.015F}, 0.013F, paints::black);
        const Vec bit = ownPoint(horse, head.onTable({hand * 0.045F, 0.22F, -0.02F}));
        bow(horse, bit, {hand * 0.15F, 0.36F, 0.72F}, {0, 0.18F, 0.89F}, 0.006F, paints::leather * 0.7F);
    }
}

void buildHorseHair(const Model& horse, Colour colour, Vec poll, bool flying, Whim& whim) {
    const Model hair = horse.finished(finishes::cloth);
    const int locks = shows(horse, 0.03F) ? 9 : 3;
    const float width = locks > 3 ? 0.024F : 0.036F;
    for (int lock = 0; lock < locks; ++lock) {
        const float share = static_cast<float>(lock) / static_cast<float>(locks - 1);
        const Vec root =
            mix(Vec{0, 0.19F, 0.745F}, poll + Vec{0, -0.02F, 0.055F}, share) + up(0.035F * std::sin(share * pi));
        const Colour shade = colour * whim(0.85F, 1.5F);
        hair.rod(root, root + Vec{whim(0.035F, 0.07F), -0.06F, -0.025F}, width, 0.01F, shade);
        const Vec tip{whim(-0.07F, 0.07F), whim(-0.04F, 0.04F) - (flying ? 0.74F : 0.58F),
                      whim(0, 0.12F) + (flying ? 0.42F : 0.24F)};
        hair.rod({tip.x * 0.2F, -0.53F, 0.6F}, tip, width * 1.35F, 0.012F, shade);
    }
    hair.rod({0, -0.44F, 0.65F}, {0, -0.53F, 0.61F}, 0.026F, 0.034F, colour);
}

void buildSaddle(const Model& horse, const Scheme& scheme) {
    const Outfit& outfit = scheme.outfit;
    const Model cloth = horse.finished(finishes::cloth);
    const bool parade = outfit.colonial() && !outfit.bearded;
    cloth.ellipsoid({0, -0.05F, 0.56F}, {0.176F, 0.235F, 0.168F}, scheme.worn(parade ? paints::brass : rgb(0x544c40)),
                    -0.3F);
    cloth.ellipsoid({0, -0.05F, 0.57F}, {0.182F, 0.195F, 0.17F},
                    scheme.worn(parade ? scheme.side * 0.7F : rgb(0x7c7464)), -0.15F);
    horse.ellipsoid({0, -0.03F, 0.71F}, {0.1F, 0.15F, 0.045F}, paints::leather);
    cloth.rod({-0.11F, -0.21F, 0.735F}, {0.11F, -0.21F, 0.735F}, 0.042F,
              mix(outfit.coat, scheme.worn(rgb(0x8c8a80)), 0.6F));
    for (const float hand : bothHands) {
        horse.rod({hand * 0.09F, 0.13F, 0.71F}, {hand * 0.14F, 0.15F, 0.62F}, 0.036F, paints::leather * 1.3F);
    }
}

void buildHarness(const Model& horse) {
    horse.part({0, 0.3F, 0.66F}).pitched(0.7F).ellipsoid({}, {0.125F, 0.036F, 0.165F}, paints::leather * 0.8F);
    for (const float y : {0.02F, -0.3F}) {
        horse.ellipsoid({0, y, 0.55F}, {0.172F, 0.022F, 0.176F}, paints::leather * 0.7F);
    }
    for (const float hand : bothHands) {
        horse.rod({hand * 0.14F, 0.27F, 0.6F}, {hand * 0.18F, -0.75F, 0.42F}, 0.011F, paints::canvas * 0.7F);
    }
}
} // namespace

void buildHorse(const Model& model, const Scheme& scheme, const Horse& horse) {
    constexpr std::array coats{Coat{rgb(0x8c4e26), rgb(0x241c18)}, Coat{rgb(0x5c3822), rgb(0x201a16)},
                               Coat{rgb(0xac6830), rgb(0x6c3c1c)}, Coat{rgb(0x3c3432), rgb(0x1c1818)},
                               Coat{rgb(0x7c4222), rgb(0x241c18)}};
    const Coat given = horse.grey ? Coat{rgb(0xdcd8d2), rgb(0x8c8884)} : coats[horse.number % coats.size()];
    const Coat coat{scheme.worn(given.hide), scheme.worn(given.points)};
    Whim whim(hashOf(horse.number, 9));
    const Model beast = model.finished({.gloss = 0.3F, .wash = 0.85F, .glow = 0.4F});
    beast.ellipsoid({0, -0.04F, 0.54F}, {0.162F, 0.36F, 0.165F}, coat.hide);
    for (const float hand : bothHands) {
        beast.ellipsoid({hand * 0.045F, -0.3F, 0.565F}, {0.12F, 0.175F, 0.15F}, coat.hide * 1.05F);
        beast.ellipsoid({hand * 0.048F, 0.21F, 0.55F}, {0.1F, 0.13F, 0.16F}, coat.hide * 1.03F);
    }
    // The head is turned a little, so that it shows from behind.
    const Vec poll{whim(0.03F, 0.08F) * bothHands[horse.number % 2], horse.gait == Gait::Canter ? 0.52F : 0.47F, 0.9F};
    const Vec crest = Vec{poll.x * 0.4F, 0.36F, 0.79F};
    beast.rod({0, 0.24F, 0.62F}, crest, 0.118F, 0.082F, coat.hide);
    beast.rod(crest, poll - up(0.01F), 0.082F, 0.06F, coat.hide);
    buildHorseHead(beast, coat, poll, whim);
    buildHorseLegs(beast, coat, horse.gait, whim);
    buildHorseHair(beast, coat.points, poll, horse.gait == Gait::Canter, whim);
    if (horse.draught) {
        buildHarness(beast);
    } else {
        buildSaddle(beast, scheme);
    }
}

} // namespace sandtable::models
