// E4: a house that fills its outline. It is built in the table's own axes.
#include "core/shapes.h"
#include "scenery/ground/grain.h"
#include "scenery/props/ground_plan.h"
#include "scenery/props/houses.h"

namespace sandtable::models {

namespace {
class HallBuilder {
public:
    explicit HallBuilder(PropKit& kit)
        : m_kit(kit), m_canvas(kit.model.canvas()), m_plan(*kit.prop.plan), m_size(m_plan.size), m_fabric(chosen()),
          m_slope(m_fabric.roofing == Roofing::Pantiles || m_fabric.roofing == Roofing::Iron ? 0.6F : 0.9F) {
        m_slope *= is(Scene::Mill) ? 0.6F : 1;
    }

    void whole() {
        if (is(Scene::Ruin)) {
            ruin();
            return;
        }
        m_fabric.roofing == Roofing::Flat ? terrace() : roof();
        walls(m_plan.eaves);
        if (is(Scene::Mill)) {
            standOn(Prop::Kind::Mill, m_plan.heart + Vec{0, 0.25F * m_plan.room}, Vec{1, 1} * (1.8F * m_size), pi);
        } else if (m_fabric.roofing == Roofing::Flat) {
            roofHouse();
        } else if (is(Scene::Church) && !m_plan.peaks.empty()) {
            const Vec west = m_plan.peaks.front();
            buildBelfry(m_kit,
                        Model(m_canvas, {west.x - 0.3F * west.z, west.y + 0.45F * west.z}, 0,
                              std::min(1.2F * m_size, 1.9F * west.z)),
                        m_fabric);
        } else {
            chimneys();
        }
    }

    /// As a model house is with its roof and upper floor off.
    void opened() {
        const Colour boards =
            is(Scene::Church) || is(Scene::Ruin) ? m_kit.palette.stone * 0.9F : mix(m_kit.palette.road, timber, 0.6F);
        const Vec grain = is(Scene::Church) ? Vec{4, 4} : Vec{1.6F, 9};
        buildFlats(m_canvas, m_plan.floor, 0.015F, [&](const FacePoint& point) {
            const Sett board = settAt(grain.x * point.at.x, grain.y * point.at.y);
            return boards * (0.94F + 0.16F * board.tone - 0.16F * (1 - board.face) * m_canvas.detail(20));
        });
        if (is(Scene::Ruin)) {
            brokenWalls(0.5F);
            return;
        }
        const float height = std::min(m_plan.eaves, 0.44F * m_size);
        walls(height);
        buildLining(m_canvas, m_plan, 0.09F * m_size, height, mix(m_fabric.wall, m_kit.palette.stone, 0.5F) * 0.9F);
    }

private:
    bool is(Scene scene) const { return m_plan.scene == scene; }

    Fabric chosen() {
        Fabric fabric = is(Scene::Church) && !m_kit.in(Climate::Desert) ? churchFabric(m_kit.climate) : fabricOf(m_kit);
        // So broad a roof in fresh tiles would outshine the troops.
        fabric.roof = mix(fabric.roof, rgb(0x74685c), fabric.roofing == Roofing::Flat ? 0.08F : 0.36F);
        if (is(Scene::Church)) {
            fabric.windows = Windows::Arched;
        } else if (is(Scene::Ruin)) {
            fabric.walling = Walling::Stone;
            fabric.wall = mix(fabric.wall, m_kit.palette.stone * 1.2F, 0.5F);
        } else if (is(Scene::Farm) && fabric.roofing != Roofing::Flat && fabric.roofing != Roofing::Pantiles) {
            fabric.roofing = Roofing::Thatch;
            fabric.roof = rgb(0xa8935e);
        }
        return fabric;
    }

    void walls(float height) const {
        // The door is in the wall that shows most.
        const auto front =
            std::ranges::max_element(m_plan.edges, {}, [](Segment edge) { return edge.from.x - edge.to.x; });
        float round = 0;
        for (const Segment& edge : m_plan.edges) {
            round -= static_cast<float>(length(edge)) / m_size;
            const Vec a = vecOf(edge.to);
            const Vec b = vecOf(edge.from);
            const float span = norm(b - a) / m_size;
            const Block block{.eaves = m_plan.eaves / m_size, .door = is(Scene::Farm) ? 0.3F : 0.17F};
            const auto paint = [&](FacePoint point) {
                point.along /= m_size;
                point.across /= m_size;
                // The short sides of a round house share one row of windows.
                const bool curved = span < 0.4F;
                point.along += curved ? round : 0;
                return facadeAt(block, m_fabric, curved ? 0.6F : span, !curved && &edge == &*front, point, m_canvas);
            };
            m_canvas.face(Corners{a, b, b + up(height), a + up(height)}, paint, {.glow = 0.42F});
        }
    }

    Vec raised(Vec corner) const { return {corner.x, corner.y, m_plan.eaves + m_slope * corner.z}; }

    bool isOnAWall(Vec at, double slack) const {
        return std::ranges::any_of(
            m_plan.edges, [p = pointOf(at), slack](Segment edge) { return distance(nearestOn(edge, p), p) < slack; });
    }

    /// A hip that rises from the middle of a wall is only where one wing runs into another.
    bool isASharpCorner(Vec at) const {
        std::vector<Point> ways;
        for (const Segment edge : m_plan.edges) {
            if (std::min(distance(edge.from, pointOf(at)), distance(edge.to, pointOf(at))) < 0.02) {
                ways.push_back(normalised(edge.to - edge.from));
            }
        }
        return ways.size() == 2 && dot(ways[0], ways[1]) < 0.8;
    }

    void roof() {
        const Finish finish{.gloss = m_fabric.roofing == Roofing::Slates ? 0.25F : 0, .glow = 0.14F};
        const bool thatch = m_fabric.roofing == Roofing::Thatch;
        const Colour capping = m_fabric.snowy ? snow * 0.92F : m_fabric.roof * (thatch ? 0.84F : 1.18F);
        const float thick = m_size * (thatch ? 0.036F : 0.022F);
        for (const Facet& slope : m_plan.slopes) {
            Facet corners;
            std::ranges::transform(slope, std::back_inserter(corners), [this](Vec corner) { return raised(corner); });
            Vec along = normalised(slope[1] - slope[0]);
            along = along.x + 0.1F * along.y < 0 ? -along : along;
            const auto tiles = [&](const FacePoint& point) {
                // From the table's corner, so that two wings which share a wall agree.
                return roofingAt(m_fabric, {dot(point.at, along) / m_size, point.across / m_size, 1, point.at},
                                 m_canvas);
            };
            m_canvas.face(corners, tiles, finish);
            m_canvas.rod(corners[0], corners[1], thick, thick, m_fabric.snowy ? timber : m_fabric.roof * 0.72F, finish);
            for (std::size_t i = 1; i < slope.size(); ++i) {
                const std::size_t next = (i + 1) % slope.size();
                const Vec low = slope[i].z < slope[next].z ? slope[i] : slope[next];
                if (std::abs(slope[i].z - slope[next].z) < 0.1F * low.z || isASharpCorner(low)) {
                    m_canvas.rod(corners[i], corners[next], thick, thick, capping, finish);
                }
            }
            dormers(slope);
        }
        const Colour lead = m_fabric.snowy ? snow * 0.92F : mix(m_fabric.roof, rgb(0x74787c), 0.6F);
        const auto leads = [&](const FacePoint& point) {
            return lead * (0.97F + 0.08F * mottle(point.at, 3, 2) - 0.12F * ramp(0.12F, 0, fraction(3 * point.at.x)));
        };
        buildFlats(m_canvas, m_plan.tops, m_plan.tops.empty() ? 0 : raised(m_plan.tops[0][0]).z, leads);
        buildFlats(m_canvas, m_plan.floor, m_plan.eaves - 0.01F, leads);
    }

    void dormers(const Facet& slope) const {
        const float scale = 0.72F * m_size;
        const float reach = 0.6F * scale / m_slope;
        const float span = norm(slope[1] - slope[0]);
        const int count = static_cast<int>((span - 2 * reach) / (0.8F * m_size) + 0.6F);
        const Vec peak = std::ranges::max(slope, {}, &Vec::z);
        if (is(Scene::Church) || is(Scene::Mill) || peak.z < reach) {
            return;
        }
        const Vec along = normalised(slope[1] - slope[0]);
        const Vec aside{-along.y, along.x};
        const Vec inward = dot(aside, peak - slope[0]) < 0 ? -aside : aside;
        for (int i = 0; i < count; ++i) {
            const Vec eaves = mix(slope[0], slope[1], 0.5F) +
                              along * (0.8F * m_size * (static_cast<float>(i) - static_cast<float>(count - 1) / 2));
            // One on the north side would be seen beyond the outline.
            if (inward.y < 0.6F && isOnAWall(eaves, 0.03)) {
                const float front = 0.1F * scale / m_slope;
                const Vec foot = eaves + inward * ((front + reach) / 2) + up(m_plan.eaves);
                buildBlock(Model(m_canvas, foot, std::atan2(inward.y, inward.x), scale),
                           {(reach - front) / scale, 0.36F, 0.4F, 0.18F}, m_fabric);
            }
        }
    }

    void chimneys() const {
        std::vector<Vec> built;
        for (const Vec peak : m_plan.peaks) {
            if (built.size() < 4 &&
                std::ranges::none_of(built, [&](Vec other) { return norm(other - peak) < 0.7F * m_size; })) {
                built.push_back(peak);
                buildChimney(Model(m_canvas, raised(peak), 0, 1.25F * m_size), up(-0.2F), 0.42F, m_fabric);
            }
        }
    }

    void terrace() const {
        buildFlats(m_canvas, m_plan.floor, m_plan.eaves,
                   [&](const FacePoint& point) { return m_fabric.roof * (1 + 0.1F * mottle(point.at, 4, 3)); });
        buildLining(m_canvas, m_plan, 0.08F * m_size, m_plan.eaves + 0.1F * m_size, m_fabric.wall * 1.03F,
                    m_plan.eaves);
    }

    /// An upper room, or a mosque's dome and minaret.
    void roofHouse() {
        const Vec at = m_plan.heart + Vec{0, 0.2F * m_plan.room, m_plan.eaves};
        const Segment longest = std::ranges::max(m_plan.edges, {}, [](Segment edge) { return length(edge); });
        const Vec along = vecOf((longest.to - longest.from) * (longest.to.x < longest.from.x ? -1 : 1));
        const float facing = bearingOf({-along.y, along.x});
        const float room = std::min(m_plan.room, 1.2F * m_size);
        if (is(Scene::Church)) {
            standOn(Prop::Kind::Church, at - up(0.25F * room),
                    Vec{1, 0.6F} * std::clamp(0.85F * norm(along), 1.7F * room, 2.9F * room), facing);
        } else {
            standOn(Prop::Kind::House, at, Vec{1.45F, 0.95F} * room, facing);
        }
    }

    void standOn(Prop::Kind kind, Vec at, Vec extent, float facing) const {
        build(m_canvas, {kind, at, facing, extent.x, extent.y}, m_kit.climate, false);
    }

    /// The corners stand, and the walls between them have slumped.
    void brokenWalls(float share) const {
        const auto masonry = [&](const FacePoint& point) {
            const Colour stone = wallingAt(m_fabric, point.at.x + point.at.y, point.at.z, m_canvas);
            return mix(stone, rgb(0x38302a), 0.35F * ramp(0.3F, 0.8F, noise(point.at, 2.4F)));
        };
        for (const Segment edge : m_plan.edges) {
            const auto span = static_cast<float>(length(edge));
            const int piers = 1 + static_cast<int>(span / (0.11F * m_size));
            const float each = span / static_cast<float>(piers);
            const Model wall =
                Model(m_canvas, vecOf(edge.from), bearingOf(vecOf(edge.to - edge.from))).finished({.glow = 0.35F});
            for (int pier = 0; pier < piers; ++pier) {
                const float along = each * (static_cast<float>(pier) + 0.5F);
                const Vec at = wall.onTable({0, along});
                const float corner = span > m_size ? ramp(0.5F * m_size, 0, std::min(along, span - along)) : 0;
                const float standing = 0.4F + 0.4F * corner + 0.5F * noise(at, 1.3F) + 0.2F * noise(at, 9);
                const bool window = pier % 5 > 2 && corner <= 0;
                wall.box(
                    {0.06F * m_size, along},
                    {0.12F * m_size, each, share * m_plan.eaves * std::clamp(standing, 0.12F, window ? 0.3F : 1.05F)},
                    masonry);
            }
        }
    }

    void ruin() {
        const Colour dust = m_fabric.snowy ? snow * 0.8F : mix(m_kit.palette.earth, m_kit.palette.road, 0.4F) * 0.9F;
        buildFlats(m_canvas, m_plan.floor, 0.015F,
                   [&](const FacePoint& point) { return dust * (1 + 0.3F * mottle(point.at, 5, 3)); });
        brokenWalls(1);
        const Box bounds = boundsOf(m_plan.walls);
        const int pieces = std::min(2000, static_cast<int>(36 * m_kit.prop.width * m_kit.prop.depth));
        for (int piece = 0; piece < pieces; ++piece) {
            const Vec at = vecOf(bounds.min) + vecOf(bounds.max - bounds.min) * Vec{m_kit.whim(), m_kit.whim()};
            const float heap = noise(at, 1.6F);
            const Model rubble(m_canvas, at + up(0.1F * clamped(heap)), m_kit.whim(0, 2 * pi), m_size);
            const Colour colour = mix(m_fabric.wall, m_fabric.snowy ? snow : rgb(0x8c6450), m_kit.whim(0, 0.9F));
            if (!covers(m_plan.walls, pointOf(at)) || (heap < -0.1F && piece % 4 != 0)) {
                continue;
            }
            if (piece % 17 == 0 && !isOnAWall(at, 0.4 * m_size)) {
                rubble.rod({-0.36F, 0}, {0.36F, 0, 0.3F}, 0.024F, rgb(0x342820));
            } else {
                rubble.pitched(0.35F).box({}, {0.12F, 0.08F, 0.06F}, colour * 0.85F);
            }
        }
    }

    PropKit& m_kit;
    Canvas& m_canvas;
    const GroundPlan& m_plan;
    float m_size;
    Fabric m_fabric;
    /// The roof's rise in an inch.
    float m_slope;
};
} // namespace

void buildFlats(Canvas& canvas, const std::vector<Facet>& flats, float height, Texture texture) {
    for (Facet flat : flats) {
        std::ranges::for_each(flat, [height](Vec& corner) { corner.z = height; });
        canvas.face(flat, texture, {.glow = 0.1F});
    }
}

void buildLining(Canvas& canvas, const GroundPlan& plan, float thickness, float to, Colour colour, float from) {
    for (const Segment edge : plan.edges) {
        const auto span = static_cast<float>(length(edge));
        Model(canvas, vecOf(edge.at(0.5)), bearingOf(vecOf(edge.to - edge.from)))
            .finished({.glow = 0.35F})
            .box({thickness / 2 + 0.006F, 0, from}, {thickness, std::max(0.01F, span - 0.012F), to - from},
                 [&](const FacePoint& point) { return colour * (1 + 0.1F * mottle(point.at, 7, 2)); });
    }
}

void buildHall(PropKit& kit, bool opened) {
    HallBuilder builder(kit);
    opened ? builder.opened() : builder.whole();
}

} // namespace sandtable::models
