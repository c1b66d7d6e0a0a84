#include "scenery/props/houses.h"

#include "scenery/ground/grain.h"

namespace sandtable::models {

namespace {
constexpr Colour straw = rgb(0xa8935e);

/// A house is drawn up 0.8 deep, and then scaled to its plot, so that its doors and windows are in proportion.
struct Plan {
    explicit Plan(const PropKit& kit)
        : model(kit.model.part({}, 0, std::clamp(kit.prop.depth / 0.8F, 0.6F, 1.35F))),
          width(kit.prop.width / model.size() - 0.08F), depth(kit.prop.depth / model.size() - 0.08F) {}

    Model model;
    float width;
    float depth;
};

float pitchOf(const Fabric& fabric, float depth) {
    return depth * (fabric.roofing == Roofing::Pantiles || fabric.roofing == Roofing::Iron ? 0.28F : 0.5F);
}

void buildAwning(const Model& model, Vec middle, Vec size, Colour colour, bool striped) {
    const float x = size.x / 2;
    const float y = size.y / 2;
    const Model awning = model.part(middle);
    awning.face({{-x, y, size.z - 0.07F}, {x, y, size.z - 0.07F}, {x, -y, size.z}, {-x, -y, size.z}},
                [&](const FacePoint& point) {
                    return striped && fraction(9 * point.along) < 0.5F
                               ? rgb(0xe4dcc8)
                               : colour * (0.9F + 0.15F * fraction(24 * point.along));
                });
    for (const float side : {-0.95F, 0.F, 0.95F}) {
        awning.rod({side * x, y, 0}, {side * x, y, size.z - 0.08F}, 0.011F, rgb(0xd0c4a8));
    }
}

void buildFlatHouse(PropKit& kit, const Plan& plan, const Fabric& fabric) {
    const float eaves = kit.whim(0.46F, 0.6F);
    const float side = kit.whim.chance(0.5F) ? 1 : -1;
    const Model& model = plan.model;
    buildBlock(model, {plan.width, plan.depth, eaves, 0, 0, 0.15F}, fabric);
    if (kit.whim.chance(0.3F)) {
        model.finished({.glow = 0.15F})
            .ellipsoid({side * plan.width / 5, 0, eaves}, Vec{1, 1, 0.9F} * (0.34F * plan.depth), rgb(0xf0e8d8), 0);
    } else {
        buildBlock(model.part({side * 0.26F * plan.width, -0.12F * plan.depth}),
                   {0.46F * plan.width, 0.72F * plan.depth, eaves + 0.4F}, fabric);
    }
    const Vec terrace{-side * 0.24F * plan.width, 0, eaves};
    const Colour cloth = kit.oneOf(std::array{rgb(0xa04c34), rgb(0x48708c), rgb(0xb08c40)});
    if (kit.whim.chance(0.5F)) {
        buildAwning(model, terrace, {0.34F, 0.36F, 0.28F}, cloth, true);
    } else {
        model.box(terrace, {0.28F, 0.2F, 0.012F}, cloth);
        model.ellipsoid(terrace + Vec{0.05F, 0.2F, 0.05F}, {0.04F, 0.04F, 0.06F}, rgb(0xa86844));
    }
    for (int beam = 0; beam < 5; ++beam) {
        const float x = plan.width * (0.2F * static_cast<float>(beam) - 0.4F);
        for (const float y : {-plan.depth / 2, plan.depth / 2}) {
            model.rod({x, 0.95F * y, eaves - 0.07F}, {x, 1.14F * y, eaves - 0.07F}, 0.013F, timber);
        }
    }
}
} // namespace

void buildChimney(const Model& model, Vec foot, float height, const Fabric& fabric) {
    model.box(foot, {0.11F, 0.16F, height}, fabric.walling == Walling::Plaster ? fabric.wall * 0.9F : rgb(0x96705a));
    for (const float y : {-0.04F, 0.04F}) {
        const Vec pot = foot + Vec{0, y, height};
        model.cylinder(pot, pot + up(0.05F), 0.028F, 0.024F, rgb(0xa86844));
        model.cylinder(pot, pot + up(0.054F), 0.015F, 0.015F, rgb(0x181410));
    }
}

Fabric fabricOf(PropKit& kit) {
    using enum Walling;
    using enum Roofing;
    constexpr Colour whitewash = rgb(0xeee8d8);
    static const std::array<std::array<Fabric, 6>, idsOf<Climate>.size()> fabrics{{
        {{{Plaster, rgb(0xe6d8b8), Tiles, rgb(0xa45c3e)},
          {Stone, rgb(0xc4b494), Slates, rgb(0x606872)},
          {HalfTimber, rgb(0xe8dcc0), Tiles, rgb(0x8c5440)},
          {HalfTimber, whitewash, Thatch, straw},
          {Stone, rgb(0xb4765a), Slates, rgb(0x6c7078)},
          {Plaster, whitewash, Tiles, rgb(0xb07048)}}},
        {{{Plaster, whitewash, Flat, rgb(0xd8ccb4)},
          {Plaster, rgb(0xdcbc8c), Flat, rgb(0xbc9c74)},
          {Plaster, rgb(0xe8d8b8), Flat, rgb(0xc8b08c)},
          {Stone, rgb(0xd0ac7c), Flat, rgb(0xb89468)},
          {Plaster, whitewash, Flat, rgb(0xc4a884)},
          {Plaster, rgb(0xd8a880), Flat, rgb(0xc0a07c)}}},
        {{{Logs, rgb(0x8c6844), Thatch, straw},
          {Logs, rgb(0x745638), Slates, rgb(0x5c5048)},
          {Planks, rgb(0x94503c), Slates, rgb(0x585c64)},
          {Logs, rgb(0x9c7850), Tiles, rgb(0x7c5440)},
          {Stone, rgb(0x9c948c), Slates, rgb(0x585c64)},
          {Plaster, rgb(0xd0b47c), Tiles, rgb(0x7c5440)}}},
        {{{Plaster, whitewash, Thatch, straw},
          {Plaster, rgb(0xdce4e4), Thatch, rgb(0x948460)},
          {Logs, rgb(0x94744c), Thatch, rgb(0xb49c60)},
          {Plaster, whitewash, Iron, rgb(0x687c68)},
          {Plaster, rgb(0xe8dcb8), Thatch, rgb(0x9c8858)},
          {Planks, rgb(0x9c8060), Slates, rgb(0x847868)}}},
        {{{Plaster, whitewash, Pantiles, rgb(0xb86c44)},
          {Plaster, rgb(0xe4c488), Pantiles, rgb(0xac6444)},
          {Stone, rgb(0xd0c0a0), Pantiles, rgb(0xb88054)},
          {Plaster, rgb(0xe0b094), Pantiles, rgb(0xa05c40)},
          {Plaster, whitewash, Pantiles, rgb(0xc07c50)},
          {Stone, rgb(0xc4b08c), Pantiles, rgb(0xa86c4c)}}},
        {{{Plaster, whitewash, Iron, rgb(0x9c4c3c)},
          {Stone, rgb(0xb48c68), Iron, rgb(0x949ca0)},
          {Plaster, whitewash, Thatch, rgb(0x847458)},
          {Plaster, rgb(0xe0c8a0), Iron, rgb(0x5c7c68)},
          {Stone, rgb(0xac7c5c), Thatch, straw},
          {Planks, rgb(0xb8a888), Iron, rgb(0xa0a4a4)}}},
    }};
    Fabric fabric = kit.oneOf(fabrics.at(static_cast<std::size_t>(kit.climate)));
    fabric.roof = fabric.roof * kit.whim(0.92F, 1.08F);
    fabric.trim = kit.oneOf(std::array{rgb(0x487c98), rgb(0x4c7448), rgb(0x8c4434), rgb(0x6c5438)});
    fabric.snowy = kit.in(Climate::Winter);
    return fabric;
}

void buildHouse(PropKit& kit) {
    const Fabric fabric = fabricOf(kit);
    const Plan plan(kit);
    if (fabric.roofing == Roofing::Flat) {
        buildFlatHouse(kit, plan, fabric);
        return;
    }
    const bool thatch = fabric.roofing == Roofing::Thatch;
    const bool tall =
        !thatch && (kit.in(Climate::Temperate) || kit.in(Climate::Mediterranean)) && kit.whim.chance(0.55F);
    const bool hipped = kit.whim.chance(thatch ? 0.85F : 0.25F);
    const bool veranda = fabric.roofing == Roofing::Iron && kit.in(Climate::Veldt);
    const bool leanTo = plan.width > 1.25F && kit.whim.chance(0.6F);
    const float side = kit.whim.chance(0.5F) ? 1 : -1;
    Block main{plan.width * (leanTo ? 0.68F : 1), plan.depth * (veranda ? 0.76F : 1), tall ? 0.88F : 0.5F, 0, 0, 0.15F};
    main.pitch = pitchOf(fabric, main.depth);
    main.hip = hipped ? 0.42F * main.depth : 0;
    const Model house = plan.model.part({side * (plan.width - main.width) / 2, (main.depth - plan.depth) / 2});
    buildBlock(house, main, fabric);
    buildChimney(house, {side * (main.width / 2 - 0.1F - main.hip), hipped ? 0.1F : 0, main.eaves}, main.pitch + 0.13F,
                 fabric);
    if (leanTo) {
        const float depth = 0.74F * plan.depth;
        buildBlock(plan.model.part({-side * main.width / 2, -0.08F * plan.depth}),
                   {plan.width - main.width, depth, 0.4F, pitchOf(fabric, depth)}, fabric);
    }
    if (veranda) {
        buildAwning(house, {0, plan.depth / 2}, {main.width, 0.26F * plan.depth, 0.46F}, fabric.roof * 1.1F, false);
    } else if (!thatch && main.pitch > 0.3F && kit.whim.chance(0.6F)) {
        // A dormer on each slope.
        buildBlock(house.part({-side * 0.1F, 0}, pi / 2),
                   {0.8F * main.depth, 0.2F, main.eaves + 0.45F * main.pitch, 0.12F}, fabric);
    }
}

void buildBarn(PropKit& kit) {
    Fabric fabric = fabricOf(kit);
    const Plan plan(kit);
    fabric.windows = Windows::None;
    if (fabric.roofing != Roofing::Flat && fabric.walling != Walling::Stone) {
        fabric.walling = Walling::Planks;
        fabric.wall = rgb(0x8c7050);
    }
    const float hip = fabric.roofing == Roofing::Thatch ? 0.3F * plan.depth : 0;
    buildBlock(plan.model, {plan.width, plan.depth, 0.46F, 1.1F * pitchOf(fabric, plan.depth), hip, 0.36F}, fabric);
}

void buildHut(PropKit& kit) {
    const float radius = std::min(kit.prop.width, kit.prop.depth) / 2;
    const Fabric fabric{Walling::Plaster, rgb(0xb8845c), Roofing::Thatch, straw * kit.whim(0.82F, 1.08F)};
    buildDrum(kit.model, 0.9F * radius, 1.9F * radius, radius, 0, fabric);
    buildDrum(kit.model, 0, 0.9F * radius, 0.86F * radius, 0.86F * radius, fabric);
    kit.model.ball(up(1.86F * radius), 0.09F * radius, straw * 0.7F);
    Model(kit.model.canvas(), kit.prop.at).box({0, -0.84F * radius}, Vec{0.36F, 0.1F, 0.65F} * radius, rgb(0x2c2018));
}

void buildFloor(PropKit& kit) {
    const Fabric fabric = fabricOf(kit);
    const float width = kit.prop.width - 0.14F;
    const float depth = kit.prop.depth - 0.14F;
    const Colour floor = mix(kit.palette.road, timber, 0.6F);
    if (kit.prop.kind == Prop::Kind::Hut || kit.prop.kind == Prop::Kind::Mill) {
        kit.model.cylinder({}, up(0.1F), 0.4F * depth, 0.4F * depth, fabric.wall * 0.85F);
        kit.model.cylinder({}, up(0.105F), 0.34F * depth, 0.34F * depth, floor);
        return;
    }
    // As a model house is with its roof off, and plain, so that the tray in it is what is seen.
    kit.model.box({}, {width, depth, 0.015F}, [&](const FacePoint& point) {
        const Sett board = settAt(2.2F * point.along, 13 * point.across);
        return floor * (0.94F + 0.14F * board.tone - 0.14F * (1 - board.face) * kit.model.detail(26));
    });
    constexpr float height = 0.24F;
    const Model walls = kit.model.finished({.glow = 0.3F});
    const auto walling = [&](const FacePoint& point) {
        return point.at.z > height - 0.005F ? mix(fabric.wall, kit.palette.stone, 0.6F) * 0.86F
                                            : wallingAt(fabric, point.at.x + point.at.y, point.at.z, walls.canvas());
    };
    const float doorway = 0.2F;
    for (const float side : {-0.5F, 0.5F}) {
        walls.box({side * width, 0}, {0.06F, depth, height}, walling);
        walls.box({side * (width + doorway) / 2, depth / 2}, {(width - doorway) / 2 + 0.06F, 0.06F, height}, walling);
    }
    walls.box({0, -depth / 2}, {width + 0.06F, 0.06F, height}, walling);
    if (kit.prop.kind == Prop::Kind::House) {
        const float side = kit.whim.chance(0.5F) ? 1 : -1;
        walls.box({side * (width / 2 - 0.08F), 0}, {0.13F, 0.24F, 0.34F}, rgb(0x8c6c58));
        walls.box({-side * 0.2F * width, -0.12F * depth, 0.08F}, {0.26F, 0.16F, 0.025F}, timber * 1.45F);
    }
}

void buildRuin(PropKit& kit) {
    Fabric fabric = fabricOf(kit);
    const Plan plan(kit);
    fabric.walling = Walling::Stone;
    fabric.wall = mix(fabric.wall, kit.palette.stone * 1.15F, 0.6F);
    const Model model = plan.model.finished({.glow = 0.3F});
    const auto masonry = [&](const FacePoint& point) {
        return wallingAt(fabric, point.at.x + point.at.y, point.at.z, model.canvas()) *
               (0.86F + 0.3F * noise(point.at, 4));
    };
    model.box({}, {plan.width, plan.depth, 0.02F},
              fabric.snowy ? snow * 0.8F : mix(kit.palette.earth, kit.palette.stone, 0.4F) * 0.85F);
    // The corners stand, and the walls between them have slumped.
    for (int side = 0; side < 4; ++side) {
        const float span = side % 2 == 0 ? plan.width : plan.depth;
        const Model wall = model.part({}, pi / 2 * static_cast<float>(side))
                               .part({0, (side % 2 == 0 ? plan.depth : plan.width) / 2 - 0.04F});
        const std::array ends{kit.whim(0.1F, 0.95F), kit.whim(0.1F, 0.6F)};
        const int piers = static_cast<int>(span / 0.1F);
        for (int pier = 0; pier < piers; ++pier) {
            const float share = (static_cast<float>(pier) + 0.5F) / static_cast<float>(piers);
            const float height =
                std::max(ends[0] * (1 - 1.7F * share), ends[1] * (2.2F * share - 1.2F)) + kit.whim(0, 0.14F);
            wall.box({span * (share - 0.5F), 0}, {span / static_cast<float>(piers), 0.08F, std::max(0.06F, height)},
                     masonry);
        }
    }
    for (int piece = 0; piece < 46; ++piece) {
        const Vec at{kit.whim(-0.54F, 0.54F) * plan.width, kit.whim(-0.54F, 0.54F) * plan.depth, 0.01F};
        const Model rubble = model.part(at, kit.whim(0, pi));
        const Colour colour = mix(fabric.wall, fabric.snowy ? snow : fabric.roof, kit.whim(0, 0.5F)) * 0.85F;
        if (piece % 15 == 0) {
            rubble.rod({-0.2F, 0}, {0.2F, 0, 0.26F}, 0.016F, rgb(0x342820));
        } else {
            rubble.pitched(0.3F).box({}, {0.09F, 0.06F, 0.05F}, colour);
        }
    }
}

} // namespace sandtable::models
