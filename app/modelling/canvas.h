#pragma once

#include "modelling/raster.h"

#include <QRect>
#include <span>

namespace sandtable::models {

/// The one sun, in the west-north-west.
inline constexpr Vec toSun{-0.6F, -0.35F, 0.7194F};

/// How a solid is painted, apart from its colour.
struct Finish {
    float gloss = 0;
    /// How much it darkens where it turns from view, as under a wash of ink.
    float wash = 0;
    /// How much it keeps its colour in shade, from 0 to 1.
    float glow = 0;
    bool castsShadow = true;
};

/// A place on a flat face.
struct FacePoint {
    /// From its first corner: along the first edge, and square to that.
    float along = 0;
    float across = 0;
    /// From the nearest edge.
    float inset = 0;
    Vec at;
};

/// Gives the colour at each `FacePoint`. It only borrows the function, which `std::function` would copy to the heap.
class Texture {
public:
    template <class Paint>
    Texture(const Paint& paint)
        : m_paint(&paint),
          m_call([](const void* own, const FacePoint& point) { return (*static_cast<const Paint*>(own))(point); }) {}

    Colour operator()(const FacePoint& point) const { return m_call(m_paint, point); }

private:
    const void* m_paint;
    Colour (*m_call)(const void*, const FacePoint&);
};

/// What a canvas takes in, and how finely.
struct Framing {
    float dotsPerInch = 0;
    /// From the table's corner.
    QRect dots;
    /// Each way, in a dot.
    int samples = 2;
    /// A point is drawn this share of its height to the north, so that walls and legs show and footprints stay put.
    float lean = 0.42F;
    /// No shadow falls on what is higher.
    float tallest = 2;
    /// The most cells to an inch that shadows are worked out in. The fewer, the softer.
    float shadowsPerInch = 400;
};

/// The heights of solids, as seen from one direction.
struct Projection {
    float cellsPerInch = 0;
    /// Of its first cell, in cells from the table's corner.
    Vec corner;
    /// Where an inch of height moves a point to.
    Vec shift;
    Raster<float> heights;

    Vec cellOf(Vec at) const {
        return {(at.x + at.z * shift.x) * cellsPerInch - corner.x, (at.y + at.z * shift.y) * cellsPerInch - corner.y,
                at.z};
    }
    /// The point that is seen at the middle of a cell, if it is at this height.
    Vec pointAt(int x, int y, float z) const {
        return {(static_cast<float>(x) + 0.5F + corner.x) / cellsPerInch - z * shift.x,
                (static_cast<float>(y) + 0.5F + corner.y) / cellsPerInch - z * shift.y, z};
    }
    /// Calls `visit(x, y)` for each cell whose middle is between two corners.
    template <class Visit> void forEachCell(Vec least, Vec most, Visit visit) const {
        const int left = std::max(0, floored(least.x + 0.5F));
        const int right = std::min(heights.width, floored(most.x + 0.5F));
        const int bottom = left < right ? std::min(heights.height, floored(most.y + 0.5F)) : 0;
        for (int y = std::max(0, floored(least.y + 0.5F)); y < bottom; ++y) {
            for (int x = left; x < right; ++x) {
                visit(x, y);
            }
        }
    }
};

/// A solid's surface at one sample, packed to keep a canvas within the processor's cache.
struct Speck {
    std::array<std::uint8_t, 3> colour;
    std::uint8_t gloss;
    std::array<std::int8_t, 3> normal;
    std::uint8_t glow;
};

/// Solids standing on level ground, before they are lit. What is below the ground is cut off.
class Canvas {
public:
    /// Solids shade what is this near them, so the canvas reaches that far past its dots.
    static constexpr float shadingReach = 0.24F;

    explicit Canvas(const Framing& framing);

    const Framing& framing() const { return m_framing; }
    /// The dots round the framing that are also drawn.
    int margin() const { return m_margin; }
    const Projection& view() const { return m_view; }
    const Projection& sunView() const { return m_sunView; }
    const Raster<Speck>& specks() const { return m_specks; }
    Vec toViewer() const { return m_toViewer; }

    /// Falls from 1 to 0 as a pattern of this many marks to an inch gets too fine to show.
    float detail(float perInch) const { return clamped(m_view.cellsPerInch / perInch / 1.6F - 0.6F); }

    /// Tapered, with round ends. It is never drawn thinner than a sample.
    void rod(Vec from, Vec to, float fromRadius, float toRadius, Colour colour, const Finish& finish);
    /// A ball stretched to three half-axes. Only the part above `cut`, from -1 to 1 along the third, is drawn.
    void ellipsoid(Vec centre, const std::array<Vec, 3>& axes, float cut, Colour colour, const Finish& finish);
    /// Flat and convex, of at most 24 corners, and seen from either side. It is lit as if it curved by `bend` radians
    /// along its first edge.
    void face(std::span<const Vec> corners, Texture texture, const Finish& finish, float bend = 0);
    /// A clump of foliage, with leaves about `leaf` across. It is lit partly as the crown is, which faces `outward`.
    void clump(Vec centre, float radius, Vec outward, float leaf, Colour colour, Colour tips);

private:
    void put(int x, int y, float z, Colour colour, Vec normal, const Finish& finish);
    /// A direction in the viewer's axes, in the table's.
    Vec fromViewer(Vec seen) const {
        return {seen.x, seen.y * m_toViewer.z + seen.z * m_toViewer.y, seen.z * m_toViewer.z - seen.y * m_toViewer.y};
    }

    Framing m_framing;
    int m_margin;
    Vec m_toViewer;
    Projection m_view;
    Projection m_sunView;
    Raster<Speck> m_specks;
};

} // namespace sandtable::models
