#include "miniatures/remains.h"

#include "miniatures/horse.h"
#include "miniatures/pieces.h"
#include "miniatures/running_gear.h"
#include "miniatures/small_arms.h"

namespace sandtable::models {

namespace {
Scheme ruined(Uniform uniform) {
    Scheme scheme{.outfit = outfitOf(uniform), .side = rgb(0x585048), .soil = rgb(0x786248), .wrecked = true};
    Outfit& outfit = scheme.outfit;
    for (Colour* colour : {&outfit.coat, &outfit.trousers, &outfit.shins, &outfit.headgear, &outfit.facings,
                           &outfit.webbing, &outfit.skin}) {
        *colour = mix(mix(*colour, scheme.worn(*colour), 0.7F), scheme.soil * 0.8F, 0.28F);
    }
    return scheme;
}

void buildThrownTrack(const Model& model, const Scheme& scheme, Whim& whim) {
    const float curl = whim(0.05F, 0.16F);
    Model link = model.part({0.45F, -0.78F}, pi - 0.5F);
    for (int i = 0; i < 8; ++i) {
        link.box({}, {0.19F, 0.045F, 0.035F}, trackColour(scheme) * whim(0.9F, 1.4F));
        link = link.part({0, 0.055F}, -curl);
    }
}

void buildLostWheel(const Model& model, const Scheme& scheme, bool spoked) {
    if (!spoked) {
        model.cylinder({}, up(0.07F), 0.15F, 0.15F, rgb(0x2c2826));
        model.cylinder({}, up(0.08F), 0.08F, 0.07F, paints::rust * 0.7F);
        return;
    }
    for (int spoke = 0; spoke < 10; ++spoke) {
        const float angle = static_cast<float>(spoke) * pi / 5;
        model.rod(up(0.05F), polar(angle, 0.22F, 0.02F), 0.012F, scheme.worn(paints::deal));
        model.rod(polar(angle, 0.22F, 0.02F), polar(angle + pi / 5, 0.22F, 0.02F), 0.02F,
                  scheme.worn(paints::deal) * 0.7F);
    }
}

float figureSizeOf(const UnitType& type) { return type.frontage > 2.5F || type.depth > 2.5F ? 1.1F : 0.8F; }
} // namespace

void buildWreck(const Model& model, const UnitType& type, Uniform uniform, Whim& whim) {
    const Piece* piece = pieceOf(type.figure.empty() ? type.art : type.piece);
    if (piece == nullptr || piece->kind == Piece::Kind::Camp) {
        piece = pieceOf(type.isVehicle() ? "truck" : "field-gun");
    }
    const Scheme scheme = ruined(uniform);
    const Model wreck = model.part({}, 0, std::min(piece->sizeOn(vecOf({type.frontage, type.depth})), 2.2F) * 0.84F)
                            .finished(finishes::armour);
    // It has settled on the side that lost a wheel or a track.
    const float list = whim(0.08F, 0.16F) * (piece->kind == Piece::Kind::Gun ? 2.F : 1.F);
    const Vec middle{0, piece->kind == Piece::Kind::Drawn ? 0.4F : 0, -0.03F};
    piece->build({wreck.part(middle).rolled(-list).pitched(whim(-0.06F, 0.03F)), scheme});
    if (piece->kind == Piece::Kind::Tracked) {
        buildThrownTrack(wreck, scheme, whim);
    } else if (piece->kind != Piece::Kind::Weapon) {
        buildLostWheel(wreck.part({0.68F, whim(-0.6F, 0.3F)}), scheme,
                       scheme.outfit.colonial() || piece->kind == Piece::Kind::Drawn);
    }
    const Paintwork paint(wreck, scheme);
    for (int scrap = 0; scrap < 9; ++scrap) {
        const float angle = whim(0, 2 * pi);
        const Vec at = polar(angle, whim(0.42F, 0.55F)) * piece->extent;
        wreck.part(at, angle * 7).rolled(0.3F).box({}, {whim(0.05F, 0.15F), whim(0.03F, 0.08F), 0.025F}, paint);
    }
}

void buildFallen(const Model& model, const UnitType& type, Uniform uniform, Whim& whim) {
    const Scheme scheme = ruined(uniform);
    Model ground = model.part({}, 0, figureSizeOf(type));
    const int number = whim.below(60);
    if (type.unitClass == UnitClass::Cavalry || type.unitClass == UnitClass::Colonel) {
        buildHorse(ground.part({0.3F, 0, 0.08F}, 0, 0.85F).rolled(1.5F), scheme,
                   {.gait = Gait::Walk, .number = number});
        ground = ground.part({0.58F, -0.1F}, 0.2F, 0.85F);
    } else if (type.figure == "spearman") {
        buildWarSpear(ground.part({0.3F, -0.15F, 0.03F}, whim(-0.3F, 0.3F), 0.8F), scheme);
        buildShieldOfHide(ground.part({-0.34F, 0.05F, 0.03F}).pitched(pi / 2), scheme, number);
    } else {
        buildRifle(ground.part({0.3F, -0.1F, 0.03F}, whim(-0.5F, 0.7F)), scheme);
    }
    // Face down, or on one side.
    const bool sprawled = number % 3 != 0;
    buildSoldier(ground.part({0, -0.48F, 0.06F}).pitched(-pi / 2).part({}, sprawled ? 0 : -1.3F), scheme,
                 {.pose = sprawled ? Pose::Sprawl : Pose::Carry, .number = number});
}

} // namespace sandtable::models
