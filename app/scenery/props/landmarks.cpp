// Churches, mills and forts. Each is drawn up at one size, and scaled to its plot.
#include "scenery/props/houses.h"

namespace sandtable::models {

namespace {
constexpr Colour gilt = rgb(0xdcb048);

Model scaledToPlot(const PropKit& kit, float width, float depth) {
    return kit.model.part({}, 0, std::min(kit.prop.width / width, kit.prop.depth / depth));
}

/// Square to the viewer, however the church stands.
void buildCross(const Model& tower, float height) {
    const Model cross =
        Model(tower.canvas(), tower.onTable(up(height)), 0, tower.size()).finished({.gloss = 0.8F, .glow = 0.5F});
    cross.rod(up(-0.1F), up(0.42F), 0.013F, gilt);
    cross.rod({-0.07F, 0, 0.28F}, {0.07F, 0, 0.28F}, 0.013F, gilt);
}

void buildOnion(const Model& tower, float height, float radius, Colour colour, const Fabric& fabric) {
    buildDrum(tower, height - 0.3F, height + radius, 0.62F * radius, 0.62F * radius, fabric);
    const Model dome = tower.finished({.gloss = 1, .glow = 0.2F});
    dome.ellipsoid(up(height + 1.6F * radius), Vec{1, 1, 0.95F} * radius, colour);
    dome.rod(up(height + 2 * radius), up(height + 3.9F * radius), 0.62F * radius, 0.012F, colour);
    buildCross(tower, height + 3.9F * radius);
}

void buildMosque(const Model& model) {
    const Fabric fabric{Walling::Plaster, rgb(0xf0e8d8), Roofing::Flat, rgb(0xd8ccb4), Windows::Arched, rgb(0x3c7c74)};
    const Model hall = model.part({0.25F, 0});
    buildBlock(hall, {1.6F, 1.2F, 0.66F, 0, 0, 0.24F}, fabric);
    buildDrum(hall, 0.6F, 0.82F, 0.44F, 0.44F, fabric);
    hall.finished({.gloss = 0.7F, .glow = 0.15F}).ellipsoid(up(0.84F), {0.42F, 0.42F, 0.52F}, rgb(0x489890), -0.1F);
    hall.rod(up(1.3F), up(1.62F), 0.022F, 0.008F, gilt);
    for (int corner = 0; corner < 4; ++corner) {
        hall.ellipsoid({corner % 2 == 0 ? -0.6F : 0.6F, corner < 2 ? -0.4F : 0.4F, 0.66F}, {0.13F, 0.13F, 0.17F},
                       fabric.wall, 0);
    }
    const Model minaret = model.part({-0.82F, -0.2F});
    buildBlock(minaret, {0.42F, 0.42F, 1.85F}, fabric);
    buildDrum(minaret, 1.85F, 2.3F, 0.12F, 0.11F, fabric);
    minaret.finished({.gloss = 0.7F}).ellipsoid(up(2.3F), {0.13F, 0.13F, 0.24F}, rgb(0x489890), -0.2F);
}

void buildSail(const Model& sail) {
    sail.rod({}, {0, 1.02F}, 0.018F, 0.012F, timber * 0.8F);
    sail.face({{0.015F, 0.22F}, {0.015F, 1}, {0.22F, 1, -0.03F}, {0.22F, 0.22F, -0.03F}}, [&](const FacePoint& point) {
        const bool bar = fraction(point.along / (0.11F * sail.size())) < 0.18F || point.inset < 0.012F;
        return bar ? timber * 1.1F : rgb(0xe8dcc0);
    });
}

void buildBattlements(const Model& model, Vec from, Vec to, Colour colour) {
    const int merlons = static_cast<int>(norm(to - from) / 0.15F);
    for (int i = 0; i <= merlons; ++i) {
        model.box(mix(from, to, static_cast<float>(i) / static_cast<float>(merlons)), {0.08F, 0.08F, 0.17F}, colour);
    }
}

void buildKeep(const Model& model, const Block& block, const Fabric& fabric) {
    buildBlock(model, block, fabric);
    const float x = block.width / 2 - 0.03F;
    const float y = block.depth / 2 - 0.03F;
    const Colour top = fabric.snowy ? snow * 0.9F : fabric.wall * 1.05F;
    for (const float side : {-1.F, 1.F}) {
        buildBattlements(model, {-x, side * y, block.eaves}, {x, side * y, block.eaves}, top);
        buildBattlements(model, {side * x, -y, block.eaves}, {side * x, y, block.eaves}, top);
    }
}
} // namespace

Fabric churchFabric(Climate climate) {
    const auto made = [&](Walling walling, std::uint32_t wall, Roofing roofing, std::uint32_t roof) {
        return Fabric{walling, rgb(wall), roofing, rgb(roof), Windows::Arched, timber, climate == Climate::Winter};
    };
    switch (climate) {
    case Climate::Temperate:
        return made(Walling::Stone, 0xc8bca0, Roofing::Slates, 0x68707c);
    case Climate::Mediterranean:
        return made(Walling::Stone, 0xe0d0ac, Roofing::Pantiles, 0xb46c44);
    case Climate::Veldt:
        return made(Walling::Plaster, 0xf0e8d8, Roofing::Iron, 0x9c4c3c);
    default:
        return made(Walling::Plaster, 0xeee8da, Roofing::Iron, 0x4c8470);
    }
}

void buildChurch(PropKit& kit) {
    const Model model = scaledToPlot(kit, 2.2F, 1.3F);
    if (kit.in(Climate::Desert)) {
        buildMosque(model);
        return;
    }
    const Fabric fabric = churchFabric(kit.climate);
    const float pitch = fabric.roofing == Roofing::Slates ? 0.5F : 0.3F;
    buildBlock(model.part({0.1F, 0}), {1.4F, 0.76F, 0.74F, pitch, 0, 0.2F}, fabric);
    buildBlock(model.part({0.38F, 0}, pi / 2), {1.2F, 0.54F, 0.72F, 0.8F * pitch}, fabric);
    const Model apse = model.part({0.8F, 0});
    buildDrum(apse, 0, 0.6F, 0.27F, 0.27F, fabric);
    buildDrum(apse, 0.6F, 0.6F + 0.7F * pitch, 0.31F, 0, fabric);
    for (const float x : {-0.42F, -0.08F}) {
        model.box({x, 0}, {0.07F, 0.94F, 0.5F}, fabric.wall * 0.95F, 0.86F);
    }
    buildBelfry(kit, model.part({-0.78F, 0}), fabric);
    if (kit.in(Climate::Winter) || kit.in(Climate::Steppe)) {
        buildOnion(model.part({0.38F, 0}), 1.15F, 0.27F, gilt, fabric);
    }
}

void buildBelfry(const PropKit& kit, const Model& tower, const Fabric& fabric) {
    if (kit.in(Climate::Winter) || kit.in(Climate::Steppe)) {
        buildBlock(tower, {0.5F, 0.5F, 1.35F, 0.3F, 9}, fabric);
        buildOnion(tower, 1.6F, 0.15F, rgb(0x3c68a8), fabric);
        return;
    }
    const bool spire = kit.in(Climate::Temperate);
    const Block belfry{0.52F, 0.52F, kit.in(Climate::Veldt) ? 1.25F : 1.6F, spire ? 1.5F : 0.36F, 9};
    buildBlock(tower, belfry, fabric);
    for (int corner = 0; corner < 4 && spire; ++corner) {
        const Vec foot = polar(pi / 4 + pi / 2 * static_cast<float>(corner), 0.35F, belfry.eaves);
        tower.rod(foot, foot + up(0.34F), 0.045F, 0.008F, fabric.wall);
    }
    buildCross(tower, belfry.eaves + belfry.pitch);
}

void buildMill(PropKit& kit) {
    Fabric fabric = fabricOf(kit);
    // Its sails face the viewer, and lean back so that they are not seen edge on.
    const Model model =
        Model(kit.model.canvas(), kit.prop.at, kit.whim(-0.25F, 0.25F), std::min(kit.prop.width, kit.prop.depth) / 1.7F)
            .part({0, -0.2F});
    if (fabric.walling == Walling::HalfTimber) {
        fabric.walling = Walling::Plaster;
    }
    fabric.roofing = fabric.roofing == Roofing::Flat ? Roofing::Thatch : fabric.roofing;
    buildDrum(model, 1.5F, 1.95F, 0.37F, 0, fabric);
    buildDrum(model, 0, 1.5F, 0.5F, 0.31F, fabric);
    model.cylinder(up(0.46F), up(0.5F), 0.62F, 0.62F, timber * 1.2F);
    model.box({0, -0.48F}, {0.18F, 0.06F, 0.34F}, timber * 0.6F);
    const Model hub = model.part({0, -0.42F, 1.62F}).pitched(0.72F).finished({.glow = 0.45F});
    const float turn = kit.whim(0.4F, 1.1F);
    for (int sail = 0; sail < 4; ++sail) {
        buildSail(hub.part(up(0.06F), turn + pi / 2 * static_cast<float>(sail)));
    }
    hub.rod(up(-0.2F), up(0.08F), 0.05F, timber * 0.7F);
}

void buildFort(PropKit& kit) {
    const Model model = scaledToPlot(kit, 2.6F, 2.1F);
    const bool mud = kit.in(Climate::Desert);
    const Colour stone = mud ? rgb(0xd8b484) : mix(kit.palette.stone, kit.palette.road, 0.4F) * 1.05F;
    const bool snowy = kit.in(Climate::Winter);
    const Fabric fabric{mud ? Walling::Plaster : Walling::Stone,
                        stone,
                        Roofing::Flat,
                        snowy ? snow * 0.9F : stone * 0.78F,
                        Windows::Slits,
                        timber,
                        snowy};
    // One solid work, so that its ramparts are not taken for walls that count.
    buildKeep(model, {2.1F, 1.6F, 0.55F, 0, 0, 0.36F}, fabric);
    for (int corner = 0; corner < 4; ++corner) {
        buildKeep(model.part({corner % 2 == 0 ? -1.02F : 1.02F, corner < 2 ? -0.77F : 0.77F}), {0.52F, 0.52F, 0.9F},
                  fabric);
    }
    const Model keep = model.part({0.2F, 0});
    buildKeep(keep, {0.84F, 0.68F, 1.3F}, fabric);
    keep.box({0.15F, 0, 1.3F}, {0.18F, 0.18F, 0.015F}, timber);
    keep.rod({-0.15F, 0, 1.3F}, {-0.15F, 0, 2.2F}, 0.012F, timber);
    for (const float y : {-0.25F, 0.25F}) {
        model.box({-0.72F, y, 0.55F}, {0.2F, 0.13F, 0.07F}, timber);
        model.rod({-0.64F, y, 0.66F}, {-1, y, 0.69F}, 0.04F, 0.028F, rgb(0x34363a));
    }
}

} // namespace sandtable::models
