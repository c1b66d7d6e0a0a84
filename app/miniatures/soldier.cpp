#include "miniatures/soldier.h"

#include "miniatures/head.h"
#include "miniatures/small_arms.h"

namespace sandtable::models {

namespace {
/// No two men's cloth has faded alike, and irregulars wear what they own.
Outfit issuedTo(const Man& man, const Scheme& scheme, Whim& whim) {
    Outfit outfit = scheme.outfit;
    if (man.rank == Rank::Officer) {
        outfit.hat = outfit.officersHat;
        outfit.shins = scheme.worn(paints::leather);
    } else if (man.rank == Rank::Tanker && !outfit.colonial()) {
        outfit.hat = outfit.maker == Maker::British || outfit.maker == Maker::German ? Hat::Beret : outfit.hat;
        outfit.headgear = outfit.hat == Hat::Beret ? rgb(0x2c2c32) : outfit.headgear;
    }
    if (outfit.hat == Hat::Slouch) {
        constexpr std::array cloths{rgb(0x4c4a48), rgb(0x8a7454), rgb(0x5c4430), rgb(0x566048), rgb(0x6a7078)};
        outfit.coat = mix(outfit.coat, scheme.worn(cloths[man.number % cloths.size()]), 0.8F);
        outfit.headgear = outfit.headgear * whim(0.8F, 1.6F);
    }
    outfit.coat = outfit.coat * whim(0.95F, 1.06F);
    outfit.trousers = outfit.trousers * whim(0.94F, 1.06F);
    return outfit;
}

Colour highlighted(Colour colour) { return colour * 1.14F + Colour{0.045F, 0.04F, 0.025F}; }

/// Leaning draws a thing out from north to south. This undoes half of that: once for a body, and again for its head, or
/// every helmet would be an egg.
Model foreshortened(const Model& model) {
    const float share = std::sqrt(model.canvas().toViewer().z);
    return model.stretched({1, share, share});
}

/// From afar a bright coat must be one spot of colour, which shading would muddy.
Finish clothOf(const Scheme& scheme) {
    const float flatness = scheme.outfit.colonial() ? scheme.distance : 0;
    return {.wash = mix(finishes::cloth.wash, 0.3F, flatness), .glow = mix(finishes::cloth.glow, 1.F, flatness)};
}

class Sculptor {
public:
    Sculptor(const Model& model, const Scheme& scheme, const Man& man)
        : m_scheme(scheme), m_man(man), m_joints(jointsOf(man.pose)), m_whim(hashOf(man.number, 5)),
          m_outfit(issuedTo(man, scheme, m_whim)), m_figure(foreshortened(model).finished(clothOf(scheme))),
          m_body(m_figure.part(m_joints.hip, m_joints.twist).pitched(-m_joints.stoop)), m_plain(!shows(model, 0.03F)),
          m_fine(shows(model, 0.013F)) {}

    void build() {
        head();
        body();
        for (std::size_t limb = 0; limb < 2; ++limb) {
            arm(limb);
            if (m_joints.hip.z > 0) {
                leg(limb);
            }
        }
        if (!m_plain) {
            belts();
            insignia();
            pack();
        }
        buildHeld(m_figure, m_body, m_scheme, m_man);
    }

private:
    Vec onBody(Vec point) const { return ownPoint(m_figure, m_body.onTable(point)); }

    void head() {
        const bool aims = m_man.held == Held::Binoculars || m_man.pose == Pose::Fire ||
                          m_man.pose == Pose::KneelAndFire || m_man.pose == Pose::Prone;
        const float turn = m_whim(-0.5F, 0.5F);
        const Vec neck = onBody(up(0.33F));
        m_figure.rod(onBody(up(0.3F)), neck + up(0.01F), 0.052F, m_outfit.facings);
        buildHead(foreshortened(
                      m_figure.part(neck + Vec{0, 0.018F, 0.072F}, aims ? 0 : turn, m_plain ? 1 : 1.12F).pitched(0.2F)),
                  m_outfit, m_whim);
    }

    /// A sleeve or a trouser leg, with ridges where the cloth is drawn.
    void cloth(Vec from, Vec to, float fromRadius, float toRadius, Colour colour) {
        m_figure.rod(from, to, fromRadius, toRadius, colour);
        if (!m_fine) {
            return;
        }
        const Model limb = aimed(m_figure, from, to);
        const float length = norm(to - from);
        for (const float share : {0.42F, 0.84F}) {
            const float radius = mix(fromRadius, toRadius, share);
            const float slant = m_whim(-0.9F, 0.9F);
            const Model fold =
                limb.part(Vec{m_whim(-0.01F, 0.01F), length * share, 0.006F}, slant).pitched(slant * 0.6F);
            fold.ellipsoid({}, {radius * 1.1F, 0.024F, radius}, mix(colour, highlighted(colour), 0.7F));
        }
    }

    void body() {
        const Colour coat = m_outfit.coat;
        m_body.ellipsoid(up(0.19F), m_plain ? Vec{0.138F, 0.108F, 0.16F} : Vec{0.122F, 0.09F, 0.155F}, coat);
        m_body.rod({-0.1F, 0, 0.268F}, {0.1F, 0, 0.268F}, 0.058F, highlighted(coat));
        m_body.ellipsoid(up(0.01F), {0.108F, 0.085F, 0.09F}, m_outfit.skirt > 0.05F ? coat : m_outfit.trousers);
        if (m_plain || m_outfit.skirt < 0.05F || m_joints.hip.z < 0.2F) {
            return;
        }
        const float hem = std::min(m_outfit.skirt, m_joints.hip.z * 0.55F);
        m_body.pitched(m_joints.stoop * 0.6F)
            .cylinder(up(0.05F - hem - 0.03F), up(0.06F), 0.112F + hem * 0.16F, 0.088F, [&](const FacePoint& point) {
                const float fold = std::sin(point.along / m_body.size() * 62);
                return mix(coat * 0.8F, highlighted(coat), 0.5F + 0.5F * fold);
            });
    }

    void arm(std::size_t limb) {
        const float hand = bothHands[limb];
        const Vec shoulder = onBody({hand * 0.125F, 0, 0.262F});
        const Vec fist = m_joints.hands[limb];
        const Vec reach = fist - shoulder;
        // The elbow takes up the slack, outward and downward.
        const float slack = std::sqrt(std::max(0.0002F, 0.024F - dot(reach, reach) / 4));
        const Vec way = normalised(reach);
        const Vec out{hand * 0.8F, -0.25F, -0.65F};
        const Vec elbow = shoulder + reach * 0.5F + normalised(out - way * dot(out, way)) * slack;
        const Vec wrist = mix(elbow, fist, 0.76F);
        cloth(shoulder, elbow, 0.053F, 0.045F, m_outfit.coat * 1.05F);
        if (m_outfit.shorts) {
            m_figure.rod(elbow, wrist, 0.036F, 0.03F, m_outfit.skin);
        } else {
            cloth(elbow, wrist, 0.044F, 0.037F, m_outfit.coat * 1.08F);
        }
        if (m_outfit.colonial() && !m_plain) {
            m_figure.rod(mix(elbow, wrist, 0.85F), wrist, 0.04F, m_outfit.facings);
        }
        m_figure.finished({.wash = 0.6F, .glow = 0.8F}).ball(fist, 0.035F, m_outfit.skin);
        if (m_man.rank == Rank::Nco && !m_plain) {
            m_figure.rod(mix(shoulder, elbow, 0.4F), mix(shoulder, elbow, 0.5F), 0.055F,
                         m_outfit.colonial() ? paints::brass : paints::ivory);
        }
    }

    void leg(std::size_t limb) {
        const Vec hip = onBody({bothHands[limb] * 0.052F, 0, -0.02F});
        const Vec knee = m_joints.knees[limb];
        const Vec ankle = m_joints.ankles[limb];
        const Vec calf = mix(knee, ankle, 0.42F);
        cloth(hip, m_outfit.shorts ? mix(hip, knee, 0.68F) : knee, 0.066F, 0.056F, m_outfit.trousers);
        m_figure.rod(m_outfit.shorts ? mix(hip, knee, 0.7F) : knee, calf, m_outfit.shorts ? 0.044F : 0.055F, 0.046F,
                     m_outfit.shorts ? m_outfit.skin : m_outfit.trousers);
        m_figure.rod(calf, ankle, 0.047F, 0.037F, m_outfit.shins);
        // A foot is square to its shin, so a kneeling man is on his toes.
        const Vec shin = normalised(knee - ankle);
        const Vec toe = ankle + Vec{bothHands[limb] * 0.025F, 0.08F * shin.z, -0.015F - 0.03F * shin.y};
        m_figure.finished(finishes::satin).rod(ankle - up(0.012F), toe, 0.038F, 0.033F, rgb(0x2c221c));
    }

    /// Round the chest, from one shoulder to the other hip.
    void sash(float slant, float width, float proud, Colour colour) const {
        m_body.part(up(0.19F)).rolled(slant).ellipsoid({}, {width, 0.096F + proud, 0.165F + proud}, colour);
    }

    void belts() {
        const Colour webbing = m_outfit.webbing;
        m_body.ellipsoid(up(0.07F), {0.116F, 0.098F, 0.028F}, webbing);
        if (m_outfit.kit == Kit::Patches) {
            patches();
        } else if (m_man.rank == Rank::Officer) {
            sash(0.6F, 0.024F, 0.008F, m_outfit.colonial() ? paints::brass : paints::leather);
            m_body.rod({-0.12F, 0, 0.04F}, {-0.14F, -0.04F, -0.05F}, 0.03F, 0.018F, paints::leather);
        } else if (m_outfit.kit == Kit::Bandolier) {
            bandolier();
        } else {
            for (const float hand : bothHands) {
                m_body.part({hand * 0.055F, 0, 0.19F})
                    .rolled(-hand * 0.14F)
                    .ellipsoid({}, {0.018F, 0.094F, 0.155F}, webbing);
                m_body.box({hand * 0.06F, 0.095F, 0.04F}, {0.062F, 0.04F, 0.07F},
                           [&](const FacePoint& point) { return webbing * (point.inset < 0.007F ? 1.15F : 0.92F); });
            }
        }
    }

    void bandolier() const {
        sash(-0.62F, 0.03F, 0.01F, m_outfit.webbing);
        const Model band = m_body.part(up(0.19F)).rolled(-0.62F);
        for (int i = 0; i < 14 && m_fine; ++i) {
            const Vec round = polar(static_cast<float>(i) * pi / 7, 1);
            const Vec at{0, round.x * 0.104F, round.y * 0.172F};
            band.rod(at - Vec{0.014F}, at + Vec{0.014F}, 0.01F, m_scheme.worn(paints::brass));
        }
    }

    void patches() {
        constexpr std::array dyes{rgb(0xb02c24), rgb(0x28407c), rgb(0x24201e), rgb(0x2c6c44)};
        for (const float hand : bothHands) {
            for (const Vec at : {Vec{0, 0.09F, 0.2F}, Vec{0.06F, 0.11F, -0.08F}, Vec{-0.06F, 0.11F, -0.08F}}) {
                m_body.box(at * Vec{1, hand, 1} - up(0.04F), {0.075F, 0.02F, 0.085F},
                           m_scheme.worn(dyes[m_whim.below(4)]));
            }
            m_body.ellipsoid({hand * 0.12F, 0, 0.3F}, {0.04F, 0.04F, 0.026F}, m_scheme.worn(dyes[m_man.number % 4]));
        }
    }

    void insignia() const {
        const Model shiny = m_body.finished(finishes::metal);
        if (m_man.rank == Rank::Nco && m_outfit.colonial()) {
            sash(-0.6F, 0.026F, 0.012F, rgb(0x8c1430));
        }
        if (!m_outfit.colonial() || m_outfit.kit == Kit::Patches || m_outfit.bearded) {
            return;
        }
        for (const float hand : bothHands) {
            const bool gilt = m_man.rank == Rank::Officer;
            m_body.rod({hand * 0.07F, 0, 0.32F}, {hand * 0.13F, 0, 0.308F}, 0.014F, gilt ? 0.03F : 0.017F,
                       gilt ? paints::brass : m_outfit.facings);
        }
        for (int i = 0; i < 4 && m_fine; ++i) {
            shiny.ball({0, i == 3 ? 0.078F : 0.092F, 0.12F + 0.05F * static_cast<float>(i)}, 0.009F, paints::brass);
        }
    }

    void knapsack(Vec extent, Colour colour) const {
        const Vec foot{0, -0.075F - extent.y / 2, 0.28F - extent.z};
        m_body.box(foot, extent, colour, 0.9F);
        for (const float hand : bothHands) {
            if (m_fine) {
                const Vec top{hand * 0.04F, foot.y - extent.y * 0.46F, 0.28F};
                m_body.rod(top, top - Vec{0, 0.006F, extent.z * 0.8F}, 0.008F, colour * 0.55F);
            }
        }
    }

    void pack() const {
        const Colour blanket = m_scheme.worn(rgb(0x8c8a80));
        if (m_man.rank > Rank::Nco || m_man.held == Held::Flamethrower || m_man.held == Held::Spear ||
            m_man.pose == Pose::Ride || m_outfit.kit == Kit::Patches) {
            return;
        }
        switch (m_outfit.kit) {
        case Kit::Haversack:
            knapsack({0.14F, 0.06F, 0.11F}, m_outfit.colonial() ? paints::black * 1.6F : m_outfit.webbing * 0.85F);
            m_body.rod({-0.08F, -0.11F, 0.05F}, {0.08F, -0.11F, 0.05F}, 0.032F, mix(m_outfit.trousers, blanket, 0.5F));
            break;
        case Kit::Knapsack:
            knapsack({0.18F, 0.075F, 0.17F}, m_scheme.worn(rgb(0x6c4a2c)));
            bow(m_body, {-0.11F, -0.11F, 0.16F}, {0, -0.11F, 0.48F}, {0.11F, -0.11F, 0.16F}, 0.03F, blanket);
            m_body.ball({0, -0.15F, 0.2F}, 0.036F, m_scheme.worn(rgb(0xa0a6aa)));
            break;
        case Kit::BlanketRoll:
            for (const float face : bothHands) {
                bow(m_body, {-0.085F, face * 0.03F, 0.33F}, {0, face * 0.19F, 0.22F}, {0.125F, face * 0.03F, 0.03F},
                    0.036F, blanket);
            }
            break;
        case Kit::Canister:
            m_body.rod({-0.07F, -0.115F, 0.03F}, {0.05F, -0.125F, 0.09F}, 0.036F, m_scheme.worn(rgb(0x4c5c48)));
            m_body.rod({-0.07F, -0.11F, 0.24F}, {0.07F, -0.11F, 0.24F}, 0.034F, m_scheme.worn(rgb(0x8a7c50)));
            break;
        default:
            break;
        }
        m_body.ellipsoid({-0.11F, -0.05F, -0.01F}, {0.04F, 0.055F, 0.058F}, mix(m_outfit.webbing, blanket, 0.6F));
        m_body.rod({0.105F, -0.065F, 0.02F}, {0.11F, -0.07F, -0.02F}, 0.034F, m_scheme.worn(rgb(0x6c5434)));
    }

    const Scheme& m_scheme;
    Man m_man;
    const Joints& m_joints;
    Whim m_whim;
    Outfit m_outfit;
    Model m_figure;
    /// From the hip, up the spine.
    Model m_body;
    bool m_plain;
    bool m_fine;
};
} // namespace

void buildSoldier(const Model& model, const Scheme& scheme, const Man& man) { Sculptor(model, scheme, man).build(); }

} // namespace sandtable::models
