#include "scenery/minefields.h"

#include "core/shapes.h"
#include "modelling/model.h"

namespace sandtable::models {

namespace {
constexpr float mineGap = 0.62F;
constexpr float tapeHeight = 0.2F;

Vec mineAt(int column, int row) {
    const float stagger = row % 2 == 0 ? 0.5F : 1;
    return Vec{static_cast<float>(column) + stagger, static_cast<float>(row) + 0.5F} * mineGap +
           Whim(hashOf(column, row, 70)).within(0.1F);
}

void buildMine(const Model& model, Climate climate) {
    const Colour paint = climate == Climate::Desert ? rgb(0x6c6044) : rgb(0x4a5044);
    const Model metal = model.finished({.gloss = 0.5F, .glow = 0.2F});
    metal.cylinder({}, up(0.04F), 0.095F, 0.085F, paint);
    metal.cylinder({}, up(0.06F), 0.045F, 0.04F, paint * 1.5F);
}

/// A skull and crossbones, about 2 across.
bool isOnSkull(Vec at) {
    const Vec half{std::abs(at.x), at.y};
    const bool head = norm(half - Vec{0, 0.34F}) < 0.5F || (half.x < 0.27F && at.y > -0.3F && at.y < 0.2F);
    const bool hollow = norm(half - Vec{0.21F, 0.28F}) < 0.15F || norm(half - Vec{0, 0.02F}) < 0.07F;
    const bool bones = std::abs(std::abs(at.y + 0.6F) - 0.3F * half.x) < 0.09F && half.x < 0.8F;
    return (head && !hollow) || bones;
}

/// It faces the viewer and leans well back, or it would be seen edge on.
void buildWarningBoard(Canvas& canvas, Vec at, const std::array<Colour, 2>& colours) {
    const float size = std::clamp(30 / canvas.framing().dotsPerInch, 1.F, 1.6F);
    const Model post(canvas, at, Whim(at, 71)(-0.2F, 0.2F), size);
    post.rod({}, up(0.3F), 0.022F, timber);
    const float half = 0.2F * size;
    post.part(up(0.36F))
        .pitched(0.62F)
        .finished({.glow = 0.75F})
        .face({{-0.2F, -0.2F}, {0.2F, -0.2F}, {0.2F, 0.2F}, {-0.2F, 0.2F}}, [&](const FacePoint& point) {
            const Vec on = Vec{point.along - half, std::abs(point.across) - half} * (1.25F / half);
            return point.inset < 0.1F * half || isOnSkull(on) ? colours[1] : colours[0];
        });
}

void buildTape(Canvas& canvas, Vec from, Vec to, float travelled, const std::array<Colour, 2>& colours) {
    const float dot = 1 / canvas.framing().dotsPerInch;
    const float stripe = std::max(0.16F, 4.5F * dot);
    const float span = norm(to - from);
    const float radius = std::max(0.02F, 1.15F * dot);
    for (int i = floored(travelled / stripe); static_cast<float>(i) * stripe < travelled + span; ++i) {
        const auto placeOf = [&](int end) {
            return mix(from, to, clamped((static_cast<float>(end) * stripe - travelled) / span)) + up(tapeHeight);
        };
        canvas.rod(placeOf(i), placeOf(i + 1), radius, radius, colours.at(i % 2), {.glow = 0.8F});
    }
}

void buildFence(Canvas& canvas, const Ring& ring, const std::array<Colour, 2>& colours, const Box& near) {
    // Set south by its lean, so that the tape is seen over the outline itself.
    const Vec lean{0, canvas.framing().lean * tapeHeight};
    float travelled = 0;
    float lastPicket = -1;
    float lastBoard = -2;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec from = vecOf(ring[i]) + lean;
        const Vec to = vecOf(ring[(i + 1) % ring.size()]) + lean;
        const int bays = 1 + static_cast<int>(norm(to - from) / 0.75F);
        for (int bay = 0; bay < bays; ++bay) {
            const Vec at = mix(from, to, static_cast<float>(bay) / static_cast<float>(bays));
            const Vec next = mix(from, to, static_cast<float>(bay + 1) / static_cast<float>(bays));
            const bool shows = near.contains(pointOf(at));
            const bool board = travelled - lastBoard > 2.7F;
            const bool picket = travelled - lastPicket > 0.35F;
            if (shows && next != at) {
                buildTape(canvas, at, next, travelled, colours);
            }
            if (shows && board) {
                buildWarningBoard(canvas, at, colours);
            } else if (shows && picket) {
                canvas.rod(at, at + up(0.36F) + Whim(at, 72).within(0.04F), 0.03F, 0.026F, timber * 1.25F,
                           {.wash = 0.6F, .glow = 0.4F});
            }
            lastBoard = board ? travelled : lastBoard;
            lastPicket = picket ? travelled : lastPicket;
            travelled += norm(next - at);
        }
    }
}

void layMines(Canvas& canvas, const Sites& sites, int field, const Box& box) {
    const KnownMines& mines = sites.works().mines[field];
    const Vec least = vecOf(box.clamp(mines.tract.bounds.min)) * (1 / mineGap);
    const Vec most = vecOf(box.clamp(mines.tract.bounds.max)) * (1 / mineGap);
    for (int row = floored(least.y); row <= floored(most.y); ++row) {
        for (int column = floored(least.x) - 1; column <= floored(most.x); ++column) {
            const Vec at = mineAt(column, row);
            Whim whim(hashOf(column, row, 73));
            if (box.contains(pointOf(at)) && sites.toMines(field, at) < -0.25F &&
                sites.distanceTo(Land::Water, at) > 0.1F && whim.chance(0.45F)) {
                buildMine(Model(canvas, at, whim(0, 2 * pi)).pitched(0.2F), sites.lands().climate());
            }
        }
    }
}
} // namespace

std::array<Colour, 2> tapeOf(const KnownMines& mines) {
    constexpr Colour black = rgb(0x24221e);
    if (!mines.colour) {
        return {rgb(0xf0c828), black};
    }
    const Colour side = rgb(*mines.colour);
    return {side, side.r + 2 * side.g > 2.1F ? black : rgb(0xf8f4e8)};
}

Vec mineNear(Vec at) {
    const int row = floored(at.y / mineGap);
    return mineAt(floored(at.x / mineGap - (row % 2 == 0 ? 0 : 0.5F)), row);
}

void buildMinefields(Canvas& canvas, const Sites& sites, const Box& box) {
    for (int field = 0; field < std::ssize(sites.works().mines); ++field) {
        if (const KnownMines& mines = sites.works().mines[field]; !mines.cleared) {
            layMines(canvas, sites, field, box.grown(0.5));
            forEachRing(mines.tract.region,
                        [&](const Ring& ring) { buildFence(canvas, ring, tapeOf(mines), box.grown(1.8)); });
        }
    }
}

} // namespace sandtable::models
