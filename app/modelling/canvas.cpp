#include "modelling/canvas.h"

#include "modelling/leaves.h"

namespace sandtable::models {

namespace {
constexpr std::size_t mostCorners = 24;

Vec leastOf(Vec a, Vec b) { return {std::min(a.x, b.x), std::min(a.y, b.y)}; }
Vec mostOf(Vec a, Vec b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }
void raise(float& height, float to) { height = std::max(height, to); }

/// Calls `plot(x, y, height of the axis, normal in the projection's axes, radius in inches)`. `rise` is how much
/// nearer to the eye the far end is.
template <class Plot>
void traceRod(const Projection& projection, Vec from, Vec to, float fromRadius, float toRadius, float rise, Plot plot) {
    const float scale = projection.cellsPerInch;
    const Vec a = projection.cellOf(from);
    const Vec b = projection.cellOf(to);
    const float first = std::max(fromRadius * scale, 0.55F);
    const float last = std::max(toRadius * scale, 0.55F);
    const float widest = std::max(first, last);
    const float span = std::hypot(b.x - a.x + 1e-3F, b.y - a.y);
    const Vec along = Vec{b.x - a.x + 1e-3F, b.y - a.y} * (1 / span);
    const float steepness = rise * scale / std::hypot(span, rise * scale);
    const Vec reach{widest, widest};
    projection.forEachCell(leastOf(a, b) - reach, mostOf(a, b) + reach, [&](int x, int y) {
        const Vec offset{static_cast<float>(x) + 0.5F - a.x, static_cast<float>(y) + 0.5F - a.y};
        const float across = offset.x * along.y - offset.y * along.x;
        if (std::abs(across) > widest) {
            return;
        }
        const float travelled = dot(offset, along);
        const float here = mix(first, last, clamped(travelled / span));
        const float share =
            clamped((travelled + steepness * std::sqrt(std::max(0.F, here * here - across * across))) / span);
        const float radius = mix(first, last, share);
        const Vec out = offset - along * (span * share);
        if (const float depth = radius * radius - dot(out, out); depth > 0) {
            plot(x, y, mix(a.z, b.z, share), Vec{out.x, out.y, std::sqrt(depth)} * (1 / radius), radius / scale);
        }
    });
}

/// Calls `plot(x, y, height half way through, height of the surface, place on the unit ball)`.
template <class Plot>
void traceEllipsoid(const Projection& projection, Vec centre, const std::array<Vec, 3>& axes,
                    const std::array<Vec, 3>& inverse, Plot plot) {
    const auto toBall = [&](Vec v) { return Vec{dot(inverse[0], v), dot(inverse[1], v), dot(inverse[2], v)}; };
    Vec reach;
    for (const Vec axis : axes) {
        const Vec seen = axis + projection.shift * axis.z;
        reach = reach + seen * seen;
    }
    reach = Vec{std::sqrt(reach.x), std::sqrt(reach.y)} * projection.cellsPerInch;
    const Vec middle = projection.cellOf(centre);
    const Vec ray = toBall({-projection.shift.x, -projection.shift.y, 1});
    const float slowness = 1 / dot(ray, ray);
    projection.forEachCell(middle - reach, middle + reach, [&](int x, int y) {
        const Vec start = toBall(Vec{static_cast<float>(x) + 0.5F - middle.x, static_cast<float>(y) + 0.5F - middle.y} *
                                 (1 / projection.cellsPerInch));
        const float halfWay = -dot(start, ray) * slowness;
        if (const float square = halfWay * halfWay - (dot(start, start) - 1) * slowness; square > 0) {
            const float rise = halfWay + std::sqrt(square);
            plot(x, y, centre.z + halfWay, centre.z + rise, start + ray * rise);
        }
    });
}

/// A face in axes of its own.
struct FlatFace {
    explicit FlatFace(std::span<const Vec> given)
        : corners(given.first(std::min(given.size(), mostCorners))), along(normalised(corners[1] - corners[0])),
          normal(normalised(cross(along, corners.back() - corners[0]))), across(cross(normal, along)) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec inward = cross(normal, normalised(corners[(i + 1) % corners.size()] - corners[i]));
            // An edge of no length, as at a cone's tip, bounds nothing.
            edges[i] = dot(inward, inward) < 0.5F
                           ? up(1e3)
                           : Vec{dot(inward, along), dot(inward, across), dot(inward, corners[0] - corners[i])};
        }
    }

    /// Calls `plot(x, y, point)` where the face is above what is there.
    template <class Plot> void trace(const Projection& projection, Plot plot) const {
        const Vec origin = projection.cellOf(corners[0]);
        const Vec a = (along + projection.shift * along.z) * projection.cellsPerInch;
        const Vec b = (across + projection.shift * across.z) * projection.cellsPerInch;
        const float area = a.x * b.y - a.y * b.x;
        if (std::abs(area) < 0.004F * projection.cellsPerInch * projection.cellsPerInch) {
            return;
        }
        Vec least = origin;
        Vec most = origin;
        for (const Vec corner : corners) {
            least = leastOf(least, projection.cellOf(corner));
            most = mostOf(most, projection.cellOf(corner));
        }
        projection.forEachCell(least, most, [&, perArea = 1 / area](int x, int y) {
            const Vec offset =
                Vec{static_cast<float>(x) + 0.5F - origin.x, static_cast<float>(y) + 0.5F - origin.y} * perArea;
            FacePoint point{offset.x * b.y - offset.y * b.x, offset.y * a.x - offset.x * a.y, 1e3};
            point.at = corners[0] + along * point.along + across * point.across;
            if (point.at.z <= projection.heights.at(x, y)) {
                return;
            }
            for (std::size_t i = 0; i < corners.size(); ++i) {
                point.inset = std::min(point.inset, edges[i].x * point.along + edges[i].y * point.across + edges[i].z);
            }
            if (point.inset > -2e-4F) {
                plot(x, y, point);
            }
        });
    }

    std::span<const Vec> corners;
    Vec along;
    Vec normal;
    Vec across;
    /// For each, how the distance inside it changes along and across, and what it is at the first corner.
    std::array<Vec, mostCorners> edges;
};

Colour washed(Colour colour, float facingViewer, const Finish& finish) {
    return colour * mix(1.F, 0.3F + 0.88F * facingViewer, finish.wash);
}

std::uint8_t byteOf(float share) { return static_cast<std::uint8_t>(clamped(share) * 255); }
} // namespace

Canvas::Canvas(const Framing& framing)
    : m_framing(framing), m_margin(2 + static_cast<int>(shadingReach * framing.dotsPerInch)),
      m_toViewer(normalised({0, framing.lean, 1})) {
    const QRect dots = framing.dots.adjusted(-m_margin, -m_margin, m_margin, m_margin);
    const auto samples = static_cast<float>(framing.samples);
    const Vec corner{static_cast<float>(dots.left()), static_cast<float>(dots.top())};
    m_view = {framing.dotsPerInch * samples,
              corner * samples,
              {0, -framing.lean},
              {dots.width() * framing.samples, dots.height() * framing.samples}};
    m_specks = {m_view.heights.width, m_view.heights.height};

    const float perInch = std::min(m_view.cellsPerInch, framing.shadowsPerInch);
    const float perDot = perInch / framing.dotsPerInch;
    const Vec shift{-toSun.x / toSun.z, -toSun.y / toSun.z};
    const Vec size = Vec{static_cast<float>(dots.width()), static_cast<float>(dots.height())} * perDot +
                     (shift - m_view.shift) * (framing.tallest * perInch);
    m_sunView = {perInch,
                 {std::floor(corner.x * perDot), std::floor(corner.y * perDot)},
                 shift,
                 {static_cast<int>(size.x) + 3, static_cast<int>(size.y) + 3}};
}

void Canvas::put(int x, int y, float z, Colour colour, Vec normal, const Finish& finish) {
    m_view.heights.at(x, y) = z;
    m_specks.at(x, y) = {{byteOf(colour.r), byteOf(colour.g), byteOf(colour.b)},
                         byteOf(finish.gloss / 2),
                         {static_cast<std::int8_t>(normal.x * 126), static_cast<std::int8_t>(normal.y * 126),
                          static_cast<std::int8_t>(normal.z * 126)},
                         byteOf(finish.glow)};
}

void Canvas::rod(Vec from, Vec to, float fromRadius, float toRadius, Colour colour, const Finish& finish) {
    traceRod(m_view, from, to, fromRadius, toRadius, dot(to - from, m_toViewer),
             [&](int x, int y, float axis, Vec seen, float radius) {
                 const Vec normal = fromViewer(seen);
                 if (const float z = axis + normal.z * radius; z > m_view.heights.at(x, y)) {
                     put(x, y, z, washed(colour, seen.z, finish), normal, finish);
                 }
             });
    // A hair would cast the shadow of a rope.
    if (finish.castsShadow && std::max(fromRadius, toRadius) * m_sunView.cellsPerInch > 0.25F) {
        traceRod(m_sunView, from, to, fromRadius, toRadius, dot(to - from, toSun),
                 [&](int x, int y, float axis, Vec, float) { raise(m_sunView.heights.at(x, y), axis); });
    }
}

void Canvas::ellipsoid(Vec centre, const std::array<Vec, 3>& axes, float cut, Colour colour, const Finish& finish) {
    const float perVolume = 1 / dot(axes[0], cross(axes[1], axes[2]));
    const std::array inverse{cross(axes[1], axes[2]) * perVolume, cross(axes[2], axes[0]) * perVolume,
                             cross(axes[0], axes[1]) * perVolume};
    traceEllipsoid(m_view, centre, axes, inverse, [&](int x, int y, float, float z, Vec onBall) {
        if (onBall.z >= cut && z > m_view.heights.at(x, y)) {
            const Vec normal = normalised(inverse[0] * onBall.x + inverse[1] * onBall.y + inverse[2] * onBall.z);
            put(x, y, z, washed(colour, dot(normal, m_toViewer), finish), normal, finish);
        }
    });
    if (finish.castsShadow) {
        traceEllipsoid(m_sunView, centre, axes, inverse, [&](int x, int y, float halfWay, float, Vec onBall) {
            raise(m_sunView.heights.at(x, y), onBall.z >= cut ? halfWay : 0);
        });
    }
}

void Canvas::face(std::span<const Vec> corners, Texture texture, const Finish& finish, float bend) {
    const FlatFace flat(corners);
    const Vec normal = dot(flat.normal, m_toViewer) < 0 ? -flat.normal : flat.normal;
    const float turnPerInch = bend / (norm(corners[1] - corners[0]) + 1e-6F);
    flat.trace(m_view, [&](int x, int y, const FacePoint& point) {
        if (bend == 0) {
            put(x, y, point.at.z, texture(point), normal, finish);
            return;
        }
        const Vec curved = normalised(normal + flat.along * (point.along * turnPerInch - bend / 2));
        put(x, y, point.at.z, washed(texture(point), dot(curved, m_toViewer), finish), curved, finish);
    });
    if (finish.castsShadow) {
        flat.trace(m_sunView, [&](int x, int y, const FacePoint& point) { m_sunView.heights.at(x, y) = point.at.z; });
    }
}

void Canvas::clump(Vec centre, float radius, Vec outward, float leaf, Colour colour, Colour tips) {
    const Leaves leaves(centre, leaf);
    // Leaves stand out from a ball, and are cut away at its rim.
    const float depth = std::min(1.15F * leaf / radius, 0.5F);
    const auto trace = [&](const Projection& projection, auto plot) {
        const Vec middle = projection.cellOf(centre);
        const float reach = std::max(radius * projection.cellsPerInch, 0.75F);
        projection.forEachCell(middle - Vec{reach, reach}, middle + Vec{reach, reach}, [&](int x, int y) {
            const Vec out =
                Vec{static_cast<float>(x) + 0.5F - middle.x, static_cast<float>(y) + 0.5F - middle.y} * (1 / reach);
            const float square = dot(out, out);
            if (square >= 1 || centre.z + radius < projection.heights.at(x, y)) {
                return;
            }
            const Leaf found = leaves.at(out * radius);
            const float size = 1 - depth * (1 - found.height);
            if (square < size * size) {
                plot(x, y, Vec{out.x, out.y, std::sqrt(size * size - square)}, found);
            }
        });
    };
    const float crisp = 0.35F + 0.65F * detail(0.8F / leaf);
    trace(m_view, [&](int x, int y, Vec seen, const Leaf& found) {
        const Vec out = fromViewer(seen);
        if (const float z = centre.z + out.z * radius; z > m_view.heights.at(x, y)) {
            const float exposed =
                0.42F * out.z + 0.3F * outward.z + crisp * (0.6F * found.height + 0.5F * found.tone - 0.54F);
            put(x, y, z,
                mix(colour, tips, clamped(exposed)) * (0.66F + 0.26F * clamped(exposed + 0.35F) + 0.22F * seen.z),
                normalised(out * 0.75F + outward * 0.6F + found.tilt * (0.6F * crisp) + up(0.12F)), {.glow = 0.06F});
        }
    });
    trace(m_sunView,
          [&](int x, int y, Vec, const Leaf&) { raise(m_sunView.heights.at(x, y), centre.z - 0.3F * radius); });
}

} // namespace sandtable::models
