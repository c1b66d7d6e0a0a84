#include "miniatures/cars.h"

#include "miniatures/heavy_weapons.h"
#include "miniatures/running_gear.h"
#include "miniatures/stores.h"
#include "miniatures/tanks.h"

namespace sandtable::models {

namespace {
/// A boat-shaped body, widest at its waist.
void buildCarBody(const Model& model, const Paintwork& paint, Vec half, float nose, float roof) {
    const float x = half.x;
    const float y = half.y;
    const std::array<Vec, 8> plan{{{-nose, y},
                                   {-x, y * 0.35F},
                                   {-x, -y * 0.4F},
                                   {-nose * 1.2F, -y},
                                   {nose * 1.2F, -y},
                                   {x, -y * 0.4F},
                                   {x, y * 0.35F},
                                   {nose, y}}};
    model.prism(plan, 0.27F, roof, 0.76F, paint);
    model.prism(plan, 0.27F, 0.12F, 0.8F, paint * 0.8F);
    for (const float hand : bothHands) {
        model.finished(finishes::metal).ball({hand * nose, y - 0.03F, 0.33F}, 0.028F, paint.plain() * 1.7F);
    }
}

void buildWings(const Model& model, const Scheme& scheme, const Paintwork& paint, Vec hub) {
    for (const float hand : bothHands) {
        if (scheme.distance < 0.6F) {
            const float top = 2 * hub.z + 0.03F;
            extrude(model.part({0, hub.y}),
                    {{0, -0.17F, top - 0.07F}, {0, 0.17F, top - 0.07F}, {0, 0.09F, top}, {0, -0.09F, top}},
                    hand * (hub.x - 0.16F), hand * (hub.x + 0.015F), paint, paint);
        }
    }
}

/// A touring car in boiler plate, with a long bonnet and a drum of a turret.
void buildEarlyCar(const Stand& stand, const Model& model, const Paintwork& paint) {
    const Scheme& scheme = stand.scheme;
    for (const float y : {-0.52F, 0.56F}) {
        buildSpokedWheels(model, scheme, {0.4F, y, 0.2F}, paint.plain());
        model.rod({-0.4F, y, 0.2F}, {0.4F, y, 0.2F}, 0.025F, paints::gunmetal);
    }
    hull(model, {0.15F, 0.8F, 0.19F, 0.18F}, {0.15F, 0.74F, 0.15F, 0.42F}, paint * 1.05F);
    model.part({0, 0.46F, 0.42F}, pi / 2).box({}, {0.4F, 0.16F, 0.01F}, Slats(model, paint.plain(), 0.05F));
    hull(model, {-0.42F, 0.24F, 0.31F, 0.18F}, {-0.4F, 0.16F, 0.29F, 0.5F}, paint);
    model.box({0, -0.62F, 0.24F}, {0.56F, 0.42F, 0.08F}, Planks{scheme.worn(paints::deal), 0.08F * model.size()});
    for (const float hand : bothHands) {
        model.finished(finishes::metal).ball({hand * 0.23F, 0.76F, 0.36F}, 0.042F, scheme.worn(paints::brass));
    }
    const Model turret = model.part({0, -0.1F, 0.5F}, scheme.wrecked ? 1 : 0.12F);
    turret.cylinder(up(0.13F), up(0.19F), 0.26F, 0.18F, paint * 1.3F);
    turret.cylinder({}, up(0.13F), 0.26F, 0.26F, paint * 1.15F);
    buildMachineGun(turret.part({0, 0.2F, 0.09F}), scheme);
    buildHatch(stand, 0, turret.part(up(0.19F)));
    paintHits(model.part({0, 0.46F, 0.425F}), scheme, {0.1F, 0.22F});
    stand.man(1, model.part({0.12F, -0.68F, 0.33F}, 2.6F, 0.62F), Pose::Sit, Held::Rifle);
    stand.man(2, model.part({-0.15F, -0.66F, 0.33F}, -2.4F, 0.62F), Pose::Sit, Held::Rifle);
    stand.man(3, stand.at(-0.56F, 0, 0, 0.68F), Pose::Advance, Held::Rifle);
}
} // namespace

void buildScoutCar(const Stand& stand) {
    const Scheme& scheme = stand.scheme;
    const Model model = stand.model.finished(finishes::armour);
    const Paintwork paint(model, scheme);
    if (scheme.outfit.colonial()) {
        buildEarlyCar(stand, model, paint);
        return;
    }
    buildCarBody(model, paint, {0.34F, 0.68F}, 0.15F, 0.45F);
    for (const float y : {-0.42F, 0.42F}) {
        buildTyres(model, scheme, {0.39F, y, 0.17F}, 0.16F);
        model.rod({-0.39F, y, 0.17F}, {0.39F, y, 0.17F}, 0.04F, paints::gunmetal);
        buildWings(model, scheme, paint, {0.39F, y, 0.17F});
    }
    const Model turret = model.part({0, -0.02F, 0.45F}, scheme.wrecked ? 1 : 0.1F);
    turret.prism({{-0.1F, 0.22F},
                  {-0.22F, 0.06F},
                  {-0.2F, -0.14F},
                  {-0.08F, -0.22F},
                  {0.08F, -0.22F},
                  {0.2F, -0.14F},
                  {0.22F, 0.06F},
                  {0.1F, 0.22F}},
                 0, 0.13F, 0.8F, paint.pickedOut());
    buildMachineGun(turret.part({0, 0.2F, 0.1F}, 0, 0.9F), scheme);
    buildHatch(stand, 0, turret.part({0, -0.03F, 0.12F}));
    buildHatch(stand, 1, model.part({-0.08F, 0.34F, 0.42F}, 0, 0.88F));
    model.part({0, -0.38F, 0.45F}, pi / 2).box({}, {0.18F, 0.24F, 0.012F}, Slats(model, paint.plain(), 0.034F));
    paintMarking(model.part({0.08F, 0.38F, 0.45F}), scheme, 0.06F);
    paintHits(model.part({0, -0.36F, 0.46F}), scheme, {0.14F, 0.12F});
    buildJerrycan(model.part({0.35F, 0, 0.24F}), scheme);
    buildBedroll(model, {-0.34F, -0.12F, 0.33F}, {-0.34F, 0.12F, 0.33F}, 0.045F, scheme.worn(rgb(0x9c8c60)));
    stand.man(2, model.part({0, -0.5F, 0.44F}, pi, 0.6F), Pose::Sit, Held::Smg, Rank::Tanker);
    stand.man(3, stand.at(-0.56F, -0.05F, 0, 0.66F), Pose::Advance, Held::Smg);
}

void buildHeavyCar(const Stand& stand) {
    const Scheme& scheme = stand.scheme;
    const Model model = stand.model.finished(finishes::armour);
    const Paintwork paint(model, scheme);
    buildCarBody(model, paint, {0.36F, 0.86F}, 0.22F, 0.43F);
    const bool eight = scheme.outfit.maker == Maker::German;
    for (const float y : {-0.6F, -0.24F, 0.24F, 0.6F}) {
        if (eight || y != 0.24F) {
            buildTyres(model, scheme, {0.42F, y, 0.145F}, 0.15F);
            buildWings(model, scheme, paint, {0.42F, y, 0.145F});
        }
    }
    const Paintwork light = paint.pickedOut();
    const Model turret = model.part({0, 0.08F, 0.43F}, scheme.wrecked ? -1 : -0.12F * (1 - scheme.distance));
    turret.cylinder({}, up(0.17F), 0.28F, 0.22F, light);
    turret.box({0, 0.23F, 0.03F}, {0.17F, 0.1F, 0.12F}, light, 0.85F);
    buildBarrel(turret.part({0, 0.25F, 0.1F}).pitched(scheme.wrecked ? -0.2F : 0.04F),
                mix(light.plain(), paints::black, 0.7F * scheme.distance), 0.6F, 0.022F, eight);
    buildHatch(stand, 0, turret.part({0.1F, -0.04F, 0.17F}, 0, 0.95F));
    buildHatch(stand, 1, turret.part({-0.1F, 0, 0.15F}, -0.5F, 0.9F));
    buildHatch(stand, 2, model.part({-0.11F, 0.52F, 0.41F}, 0, 0.85F));
    model.part({0, -0.5F, 0.43F}, pi / 2).box({}, {0.22F, 0.3F, 0.012F}, Slats(model, paint.plain(), 0.034F));
    paintMarking(model.part({0, -0.29F, 0.43F}), scheme, 0.085F);
    paintHits(model.part({0, -0.45F, 0.44F}), scheme, {0.16F, 0.16F});
    model.part({0, -0.76F, 0.37F}).pitched(0.7F).cylinder({}, up(0.07F), 0.12F, 0.12F, paints::black * 1.5F);
    buildShovel(model.part({0.24F, -0.2F, 0.43F}), scheme);
    stand.man(3, model.part({0.1F, -0.52F, 0.44F}, 1.5F, 0.6F), Pose::Sit, Held::Smg);
}

} // namespace sandtable::models
