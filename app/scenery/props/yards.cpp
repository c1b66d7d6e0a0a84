// What stands about in a town. None of it is long and thin, so none can be taken for a wall or a hedge.
#include "scenery/props/plants.h"
#include "scenery/props/prop.h"

namespace sandtable::models {

namespace {
/// A flat plot with ragged edges, which is drawn a little above the ground.
void buildPlot(PropKit& kit, Texture texture) {
    const float x = kit.prop.width / 2;
    const float y = kit.prop.depth / 2;
    const float cut = 0.07F;
    const float z = 0.006F;
    kit.model.finished({.castsShadow = false})
        .face({{cut - x, -y, z},
               {x - cut, -y, z},
               {x, cut - y, z},
               {x, y - cut, z},
               {x - cut, y, z},
               {cut - x, y, z},
               {-x, y - cut, z},
               {-x, cut - y, z}},
              texture);
}

void buildLawn(PropKit& kit) {
    const Canvas& canvas = kit.model.canvas();
    const Colour grass =
        kit.in(Climate::Desert) ? rgb(0x88905c) : mix(kit.palette.turf, kit.palette.lush, kit.whim(0, 0.6F));
    const float rough = kit.in(Climate::Winter) ? 0.2F : 1;
    buildPlot(kit, [&](const FacePoint& point) {
        const float fine =
            noise(point.at, 38) * canvas.detail(38) + 0.6F * noise(point.at, 11) + 0.6F * noise(point.at, 3);
        return mix(grass * (1 + 0.09F * rough * fine), mix(kit.palette.road, kit.palette.earth, 0.35F),
                   ramp(0.06F, 0, point.inset + 0.025F * fine));
    });
}

void buildGarden(PropKit& kit) {
    constexpr float rowGap = 0.16F;
    const bool winter = kit.in(Climate::Winter);
    buildPlot(kit, [&](const FacePoint& point) {
        const float ridge = std::sin(2 * pi * point.across / rowGap);
        const Colour soil = kit.palette.earth * (0.74F + 0.07F * ridge + 0.08F * noise(point.at, 24));
        return winter ? mix(soil * 1.5F, snow * 0.88F, 0.55F + 0.45F * ramp(-1, 0, ridge + 0.6F * noise(point.at, 9)))
                      : soil;
    });
    const int rows = winter ? 0 : static_cast<int>(kit.prop.depth / rowGap - 0.3F);
    const int plants = static_cast<int>(kit.prop.width / 0.12F - 0.5F);
    for (int row = 0; row < rows; ++row) {
        const Colour leaves =
            kit.oneOf(std::array{rgb(0x58885c), rgb(0x84a444), rgb(0x4c7838), rgb(0x70985c), rgb(0x5c7450)});
        for (int plant = 0; plant < plants; ++plant) {
            const Vec at{0.12F * static_cast<float>(2 * plant + 1 - plants) / 2,
                         rowGap * static_cast<float>(2 * row + 1 - rows) / 2, 0.03F};
            kit.model.canvas().clump(kit.model.onTable(at), kit.whim(0.045F, 0.07F), up(0.7F), 0.035F, leaves,
                                     leaves * 1.35F);
        }
    }
}

void buildGraves(PropKit& kit) {
    buildLawn(kit);
    for (int grave = 0; grave < 8; ++grave) {
        const Vec at{kit.prop.width * (0.21F * static_cast<float>(grave % 4) - 0.315F),
                     kit.prop.depth * (grave < 4 ? -0.22F : 0.2F)};
        const Model stone =
            Model(kit.model.canvas(), kit.model.onTable(at), kit.whim(-0.2F, 0.2F)).finished({.glow = 0.5F});
        stone.ellipsoid({0, -0.07F}, {0.04F, 0.07F, 0.025F}, kit.palette.earth);
        stone.box({}, {0.085F, 0.03F, kit.whim(0.12F, 0.2F)}, kit.palette.stone * 1.2F);
    }
}

void buildHaystack(PropKit& kit) {
    const float radius = kit.prop.width / 2;
    const Colour hay = rgb(0xc0a458);
    kit.model.cylinder(up(0.8F * radius), up(2 * radius), radius, 0, [&](const FacePoint& point) {
        return kit.in(Climate::Winter) && point.across > 0.05F
                   ? snow * 0.92F
                   : hay * (1 + 0.2F * noise(60 * point.along, 9 * point.across));
    });
    kit.model.cylinder({}, up(0.8F * radius), 0.85F * radius, 0.95F * radius, hay * 0.85F);
    kit.model.rod({}, up(2.4F * radius), 0.01F, timber);
}

void buildCart(PropKit& kit) {
    const Model cart = kit.model.part({}, 0, kit.prop.depth / 0.62F);
    cart.box({0, -0.08F, 0.1F}, {0.2F, 0.34F, 0.07F}, timber * 1.3F, 1.12F);
    cart.ellipsoid({0, -0.08F, 0.17F}, {0.1F, 0.16F, 0.08F}, kit.in(Climate::Winter) ? snow * 0.92F : rgb(0xc0a458));
    for (const float side : {-1.F, 1.F}) {
        cart.cylinder({side * 0.125F, -0.08F, 0.1F}, {side * 0.15F, -0.08F, 0.1F}, 0.1F, 0.1F, timber * 0.8F);
        cart.rod({side * 0.07F, 0.05F, 0.11F}, {side * 0.055F, 0.31F, 0.02F}, 0.01F, timber * 1.2F);
    }
}

void buildWell(PropKit& kit) {
    kit.model.cylinder({}, up(0.12F), 0.16F, 0.16F, kit.palette.stone * 1.1F);
    kit.model.cylinder({}, up(0.125F), 0.11F, 0.11F, kit.palette.deeps * 0.6F);
    for (const float x : {-0.14F, 0.14F}) {
        kit.model.rod({x, 0, 0.1F}, {x, 0, 0.34F}, 0.014F, timber);
    }
    kit.model.rod({-0.17F, 0, 0.32F}, {0.17F, 0, 0.32F}, 0.02F, timber * 1.2F);
}

void buildStores(PropKit& kit) {
    const Model model = kit.model.finished({.wash = 0.4F});
    if (kit.whim.chance(0.5F)) {
        model.cylinder({-0.07F, 0.05F}, {-0.07F, 0.05F, 0.14F}, 0.055F, 0.055F, timber * 1.1F);
        model.cylinder({0.05F, 0.07F}, {0.05F, 0.07F, 0.14F}, 0.055F, 0.055F, timber * 1.3F);
        model.box({0, -0.07F}, {0.15F, 0.11F, 0.1F}, timber * 1.5F);
        return;
    }
    for (int log = 0; log < 7; ++log) {
        const Vec middle = log < 4 ? Vec{0, 0.06F * static_cast<float>(log) - 0.09F, 0.03F}
                                   : Vec{0, 0.06F * static_cast<float>(log - 5), 0.08F};
        model.cylinder(middle - Vec{0.12F}, middle + Vec{0.12F}, 0.03F, 0.03F, timber * kit.whim(0.9F, 1.5F));
    }
}
} // namespace

void buildYardThing(PropKit& kit) {
    switch (kit.prop.kind) {
    case Prop::Kind::Garden:
        return buildGarden(kit);

    case Prop::Kind::Graves:
        return buildGraves(kit);
    case Prop::Kind::Haystack:
        return buildHaystack(kit);
    case Prop::Kind::Cart:
        return buildCart(kit);
    case Prop::Kind::Well:
        return buildWell(kit);
    default:
        return buildStores(kit);
    }
}

} // namespace sandtable::models
