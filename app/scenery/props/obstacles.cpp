// Walls, hedges, wire and sandbags, a short length at a time.
#include "scenery/props/masonry.h"
#include "scenery/props/plants.h"
#include "scenery/props/prop.h"

namespace sandtable::models {

namespace {
/// Set south by half of its lean, so that what is seen lies over the strip that counts.
Model overItsStrip(const PropKit& kit, float height) {
    Canvas& canvas = kit.model.canvas();
    return {canvas, kit.prop.at + Vec{0, canvas.framing().lean * height / 2}, kit.prop.facing};
}
} // namespace

void buildWall(PropKit& kit) {
    constexpr float height = 0.3F;
    const Model model = overItsStrip(kit, height).finished({.glow = 0.3F});
    // Lighter than green ground, and darker than dry.
    const bool green = kit.in(Climate::Temperate) || kit.in(Climate::Steppe);
    const Colour stone =
        green ? mix(kit.palette.stone, rgb(0xc0b8a4), 0.4F) : mix(kit.palette.stone, rgb(0x6c6660), 0.6F);
    const Fabric fabric{Walling::Stone, stone * 0.82F};
    const float width = 0.86F * kit.prop.width;
    const Vec ahead = model.direction({0, 1});
    model.box({}, {width, 1.12F * kit.prop.depth, height - 0.05F}, [&](const FacePoint& point) {
        return wallingAt(fabric, dot(point.at, ahead), point.at.z, model.canvas());
    });
    // Field stones, heaped on top in two or more files.
    const int files = std::max(2, static_cast<int>(width / 0.13F));
    for (int i = 0; i < 2 * files; ++i) {
        const int file = i / 2;
        const float each = width / static_cast<float>(files);
        const Vec at{each * (static_cast<float>(file) + kit.whim(0.4F, 0.6F)) - width / 2,
                     kit.prop.depth * (static_cast<float>(i % 2) + kit.whim(-0.7F, -0.3F)) / 2, height - 0.08F};
        const bool snowy = kit.in(Climate::Winter) && kit.whim.chance(0.45F);
        const Colour tint = mix(stone, kit.palette.earth, kit.whim(0, 0.35F));
        const Colour colour = snowy ? snow * 0.92F : tint * kit.whim(0.84F, 1.1F);
        const Model coping = model.part(at, kit.whim(-0.4F, 0.4F));
        coping.box({}, {each * kit.whim(0.95F, 1.3F), kit.prop.depth * kit.whim(0.42F, 0.66F), kit.whim(0.06F, 0.12F)},
                   colour, 0.74F);
    }
    if (kit.in(Climate::Temperate) && kit.whim.chance(0.14F)) {
        const Colour ivy = kit.palette.leaves[2];
        model.canvas().clump(model.onTable({kit.whim(-0.5F, 0.5F) * width, 0, 0.2F}), 0.1F, up(0.6F), 0.04F, ivy,
                             tipsOf(ivy, kit.climate));
    }
}

void buildHedge(PropKit& kit) {
    const float radius = std::min(0.58F * kit.prop.width, 0.4F) * (1.04F + 0.2F * noise(kit.prop.at, 1.7F));
    const Model model = overItsStrip(kit, 2.4F * radius);
    const Colour leaves =
        kit.in(Climate::Winter)
            ? rgb(0x4c4c38)
            : mix(kit.palette.leaves[2], kit.palette.leaves[1], clamped(0.3F + 0.7F * noise(kit.prop.at, 1.3F))) * 0.9F;
    const Colour tips = mix(leaves, tipsOf(leaves, kit.climate), kit.in(Climate::Winter) ? 0.75F : 1);
    const int across = std::max(1, static_cast<int>(kit.prop.width / (1.5F * radius)));
    for (int i = 0; i < 7 * across; ++i) {
        // Three along the top, and two low on each side.
        const int place = i % 7;
        const int file = i / 7;
        const Vec out = place < 3 ? Vec{kit.whim(-0.3F, 0.3F), 0, 0.95F} : Vec{place % 2 == 0 ? -0.9F : 0.9F, 0, 0.35F};
        const float along = place < 3 ? static_cast<float>(place - 1) / 3 : (place < 5 ? -0.25F : 0.25F);
        const Vec at = Vec{kit.prop.width * ((static_cast<float>(file) + 0.5F) / static_cast<float>(across) - 0.5F),
                           kit.prop.depth * along} +
                       out * Vec{0.45F, 0, kit.whim(1.5F, 1.9F)} * radius;
        model.canvas().clump(model.onTable(at), radius * kit.whim(0.62F, 0.82F), model.direction(out), 0.05F,
                             leaves * 0.8F, tips);
    }
    if (kit.in(Climate::Temperate) && kit.whim.chance(0.22F)) {
        buildFlowers(model.canvas(), model.onTable(up(2.1F * radius)), rgb(0xf0ecdc), kit.whim);
    }
}

void buildWire(PropKit& kit) {
    const float radius = std::min(0.42F * kit.prop.width, 0.34F);
    // Its coils and posts face the viewer whichever way it runs, or they would be seen edge on as scratches.
    const Vec run = kit.model.direction({0, -kit.prop.depth}) * Vec{1, -1};
    const Model model =
        Model(kit.model.canvas(), kit.prop.at + Vec{0, 0.42F * radius}).finished({.gloss = 0.8F, .glow = 0.7F});
    const bool paleGround = kit.in(Climate::Winter) || kit.in(Climate::Desert);
    const Colour wire = paleGround ? rgb(0x48464a) : rgb(0xccccc8);
    const Colour post = paleGround ? timber : rgb(0xb49c74);
    for (const float side : {-1.F, 1.F}) {
        const Vec foot = Vec{0.7F * side, -0.3F} * radius;
        const Vec top = Vec{-0.7F * side, 0.3F, 2.2F} * radius;
        model.finished({.wash = 0.9F, .glow = 0.5F}).rod(foot, top, 0.03F, post * (1 + 0.15F * side));
    }
    const int turns = model.detail(40) > 0 ? 3 : 2;
    constexpr int steps = 14;
    const auto coilAt = [&](int step) {
        const Vec middle = run * (static_cast<float>(step) / static_cast<float>(turns * steps) - 0.5F);
        const float slack = 0.92F + 0.24F * noise(model.onTable(middle), 5);
        const Vec round = polar(2 * pi * static_cast<float>(step) / steps, slack * radius);
        return middle + Vec{round.x, 0.58F * round.y, radius + round.y};
    };
    for (int step = 0; step < turns * steps; ++step) {
        model.rod(coilAt(step), coilAt(step + 1), 0.005F, step % 9 == 0 ? rgb(0x7c5438) : wire);
        if (step % 2 == 0 && model.detail(90) > 0) {
            model.rod(coilAt(step) - Vec{0.012F, 0.012F}, coilAt(step) + Vec{0.012F, 0.012F}, 0.003F, wire);
        }
    }
}

void buildSandbags(PropKit& kit) {
    const Model model = kit.model.finished({.wash = 0.45F, .glow = 0.2F});
    for (int course = 0; course < 2; ++course) {
        const Colour sacking = kit.in(Climate::Winter) && course == 1 && kit.whim.chance(0.6F)
                                   ? mix(snow * 0.9F, rgb(0xbcac88), 0.3F)
                                   : rgb(0xb4a484) * kit.whim(0.84F, 1.08F);
        const Vec at = Vec{-0.03F, kit.prop.depth / 2, 0.05F} * static_cast<float>(course) + up(0.03F);
        model.part(at, kit.whim(-0.15F, 0.15F))
            .ellipsoid({}, {kit.prop.width / 2, 0.58F * kit.prop.depth, 0.04F}, sacking);
    }
}

} // namespace sandtable::models
