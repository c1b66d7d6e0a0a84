#include "scenery/props/masonry.h"

#include "modelling/palette.h"
#include "scenery/ground/grain.h"

namespace sandtable::models {

namespace {
constexpr float storey = 0.46F;
constexpr Colour glass = rgb(0x202a36);

/// `aside` is from the middle of its bay, and `height` from its sill.
std::optional<Colour> windowAt(const Fabric& fabric, float aside, float height) {
    if (fabric.windows == Windows::Arched) {
        const float out = std::hypot(aside, 0.5F * std::max(0.F, height - 0.2F));
        return height > -0.04F && out < 0.06F ? std::optional(out < 0.042F ? rgb(0x28385c) : fabric.wall * 1.15F)
                                              : std::nullopt;
    }
    if (fabric.windows == Windows::None || height < -0.03F || height > 0.21F ||
        aside > (fabric.windows == Windows::Slits ? 0.03F : 0.115F)) {
        return std::nullopt;
    }
    if (fabric.windows == Windows::Slits) {
        return glass;
    }
    if (aside > 0.062F) {
        return fabric.trim;
    }
    const bool frame = height < 0 || aside < 0.007F || aside > 0.052F || std::abs(height - 0.11F) < 0.012F;
    return frame ? rgb(0xd8d2c0) : fabric.snowy ? rgb(0xf0b858) : glass;
}

/// Roofs sit this far out from their walls.
constexpr float overhang = 0.05F;

void buildTerrace(const Model& model, const Block& block, const Fabric& fabric) {
    model.box(up(block.eaves - 0.02F), {block.width, block.depth, 0.02F}, fabric.roof);
    for (const float side : {-0.5F, 0.5F}) {
        model.box({0, side * (block.depth - 0.06F), block.eaves}, {block.width, 0.06F, 0.08F}, fabric.wall * 1.03F);
        model.box({side * (block.width - 0.06F), 0, block.eaves}, {0.06F, block.depth, 0.08F}, fabric.wall * 1.03F);
    }
}
} // namespace

Colour facadeAt(const Block& block, const Fabric& fabric, float span, bool front, const FacePoint& point,
                const Canvas& canvas) {
    const float height = point.across;
    const float bays = std::max(1.F, std::floor(span / 0.33F));
    const float bay = span / bays;
    const float aside = std::abs(fraction(point.along / bay) - 0.5F) * bay;
    const float fromDoor = std::abs(point.along - (std::floor(bays / 2) + 0.5F) * bay);
    if (front && fromDoor < block.door / 2 + 0.015F && height < 0.3F + 0.3F * block.door) {
        return fromDoor > block.door / 2 ? fabric.wall * 0.7F
                                         : mix(timber, fabric.trim, 0.4F) * (0.62F + 0.2F * fraction(22 * fromDoor));
    }
    const float sill =
        fabric.windows == Windows::Arched ? height - (block.eaves - 0.44F) : fraction(height / storey) * storey - 0.15F;
    if (const std::optional<Colour> window = windowAt(fabric, aside, sill);
        window && height - sill + 0.2F < block.eaves) {
        return *window;
    }
    const float rung = fraction(height / storey);
    if (fabric.walling == Walling::HalfTimber &&
        (aside > bay / 2 - 0.018F || rung < 0.09F || std::abs(aside / bay + 1.5F * rung - 0.6F) < 0.06F)) {
        return rgb(0x4c3828);
    }
    // Dark where the rain splashes it, and under the eaves.
    return wallingAt(fabric, point.along + span, height, canvas) *
           (1 - 0.18F * ramp(0.12F, 0, height) - 0.16F * ramp(0.1F, 0, std::abs(block.eaves - height)));
}

Colour wallingAt(const Fabric& fabric, float along, float height, const Canvas& canvas) {
    const Colour stained = fabric.wall * (0.97F + 0.06F * noise(7 * along, 5 * height));
    switch (fabric.walling) {
    case Walling::Stone: {
        const Sett stone = settAt(8 * along, 11 * height);
        return stained * (0.92F + 0.2F * stone.tone - 0.24F * mix(0.3F, 1 - stone.face, canvas.detail(24)));
    }
    case Walling::Logs:
        return stained * (0.7F + 0.42F * std::sin(pi * fraction(height / 0.1F)));
    case Walling::Planks:
        return stained * (0.82F + 0.26F * chanceAt(floored(16 * along), 0) -
                          0.2F * ramp(0.2F, 0, fraction(16 * along)) * canvas.detail(30));
    default:
        return stained;
    }
}

Colour roofingAt(const Fabric& fabric, const FacePoint& point, const Canvas& canvas) {
    const float along = point.along;
    const float rise = point.across;
    const float stain = mottle(point.at, 3.2F, 3);
    const float course = rise / 0.07F;
    const int row = floored(course);
    float tone = 1;
    if (fabric.roofing == Roofing::Thatch) {
        tone = 1.02F + 0.2F * noise(75 * along, 11 * rise) * canvas.detail(50) + 0.09F * noise(22 * along, 6 * rise) -
               0.14F * fraction(rise / 0.17F + 0.25F * noise(30 * along, rise)) - 0.2F * ramp(0.05F, 0, rise);
    } else if (fabric.roofing == Roofing::Iron) {
        tone = 0.92F + 0.16F * chanceAt(floored(along / 0.2F), floored(rise / 0.34F)) +
               0.13F * std::sin(150 * along) * canvas.detail(30);
    } else if (fabric.roofing == Roofing::Pantiles) {
        tone =
            0.86F + 0.24F * chanceAt(floored(along / 0.07F), floored(rise / 0.11F)) +
            (0.36F * std::sin(pi * fraction(along / 0.07F)) - 0.2F - 0.1F * fraction(rise / 0.11F)) * canvas.detail(16);
    } else {
        const float tile = along / 0.075F + 0.5F * static_cast<float>(row);
        tone = 0.94F + 0.22F * chanceAt(floored(tile), row) -
               canvas.detail(15) * (0.28F * ramp(0.6F, 1, fraction(course)) + 0.15F * ramp(0.22F, 0, fraction(tile)));
    }
    const Colour growth = fabric.roofing == Roofing::Iron ? rgb(0x8c5434) : rgb(0x6c7044);
    const Colour roof = mix(fabric.roof * (tone * (1 + 0.16F * stain)), growth, 0.42F * ramp(0.2F, 0.65F, -stain));
    return fabric.snowy ? mix(roof * 0.85F, snow * (0.93F + 0.04F * stain),
                              ramp(0.05F, 0.08F, std::min(rise, 2.2F * point.inset) + 0.15F * stain))
                        : roof;
}

void buildWalls(const Model& model, const Block& block, const Fabric& fabric) {
    const Model walls = model.finished({.glow = 0.42F});
    const float x = block.width / 2;
    const float y = block.depth / 2;
    const std::array<Vec, 4> plan{{{-x, y}, {x, y}, {x, -y}, {-x, -y}}};
    const Vec eaves = up(block.eaves);
    for (int side = 0; side < 4; ++side) {
        const Vec a = plan.at(side);
        const Vec b = plan.at((side + 1) % 4);
        const auto paint = [&](FacePoint point) {
            point.along /= model.size();
            point.across /= model.size();
            return facadeAt(block, fabric, norm(b - a), side % 2 == 0 && block.door > 0, point, model.canvas());
        };
        if (side % 2 == 1 && block.hip == 0 && fabric.roofing != Roofing::Flat) {
            walls.face({a, b, b + eaves, mix(a, b, 0.5F) + eaves + up(block.pitch - 0.02F), a + eaves}, paint);
        } else {
            walls.face({a, b, b + eaves, a + eaves}, paint);
        }
    }
}

void buildRoof(const Model& model, const Block& block, const Fabric& fabric) {
    if (fabric.roofing == Roofing::Flat) {
        buildTerrace(model, block, fabric);
        return;
    }
    const bool thatch = fabric.roofing == Roofing::Thatch;
    const float x = block.width / 2 + overhang;
    const float y = block.depth / 2 + overhang;
    const float ridge = std::max(0.002F, x - block.hip);
    const float top = block.eaves + block.pitch;
    const float low = block.eaves - 0.02F;
    const Model roof = model.finished({.gloss = fabric.roofing == Roofing::Slates ? 0.25F : 0, .glow = 0.14F});
    const auto paint = [&](const FacePoint& point) { return roofingAt(fabric, point, model.canvas()); };
    const Colour capping = fabric.snowy ? snow * 0.92F : fabric.roof * (thatch ? 0.84F : 1.18F);
    for (const float side : {-1.F, 1.F}) {
        roof.face({{-x, side * y, low}, {x, side * y, low}, {ridge, 0, top}, {-ridge, 0, top}}, paint);
        if (block.hip > 0) {
            roof.face({{side * x, -y, low}, {side * x, y, low}, {side * ridge, 0, top}}, paint);
        }
        for (const float end : {-1.F, 1.F}) {
            const Colour verge = fabric.snowy ? timber : fabric.roof * 0.8F;
            roof.rod({end * x, side * y, low}, {end * ridge, 0, top}, thatch ? 0.022F : 0.013F,
                     block.hip > 0 ? capping : verge);
        }
    }
    roof.rod({-ridge, 0, top}, {ridge, 0, top}, thatch ? 0.042F : 0.022F, capping);
}

void buildBlock(const Model& model, const Block& block, const Fabric& fabric) {
    buildRoof(model, block, fabric);
    buildWalls(model, block, fabric);
}

void buildDrum(const Model& model, float from, float to, float radius, float topRadius, const Fabric& fabric) {
    model.finished({.glow = 0.25F}).cylinder(up(from), up(to), radius, topRadius, [&](FacePoint point) {
        if (topRadius > 0) {
            return wallingAt(fabric, point.along, point.across, model.canvas());
        }
        return roofingAt(fabric, point, model.canvas());
    });
}

} // namespace sandtable::models
