#pragma once

#include "modelling/canvas.h"
#include "modelling/noise.h"

#include <initializer_list>

namespace sandtable::models {

/// The corners of a face or a plan, written between braces or kept elsewhere.
class Corners : public std::span<const Vec> {
public:
    using std::span<const Vec>::span;
    Corners(std::initializer_list<Vec> corners) : std::span<const Vec>(corners.begin(), corners.size()) {}
};

/// Something being built on a canvas, in axes of its own: x to its right, y ahead and z up. It is cheap to copy, and
/// a part of it is another `Model`.
class Model {
public:
    /// `facing` is clockwise from north.
    Model(Canvas& canvas, Vec at, float facing = 0, float size = 1);

    Canvas& canvas() const { return *m_canvas; }
    float size() const { return m_size; }
    Vec onTable(Vec own) const { return m_origin + direction(own) * m_size; }
    Vec direction(Vec own) const { return m_right * own.x + m_ahead * own.y + m_up * own.z; }
    /// As the canvas's, for a pattern in the model's own inches.
    float detail(float perInch) const { return m_canvas->detail(perInch / m_size); }

    /// Turned clockwise, as seen from above.
    Model part(Vec at, float turn = 0, float size = 1) const;
    /// With its nose raised.
    Model pitched(float angle) const;
    /// With its right side raised.
    Model rolled(float angle) const;
    /// Along the table's axes. Rods keep their thickness.
    Model stretched(Vec by) const;
    Model finished(const Finish& given) const;

    void rod(Vec from, Vec to, float fromRadius, float toRadius, Colour colour) const;
    void rod(Vec from, Vec to, float radius, Colour colour) const { rod(from, to, radius, radius, colour); }
    void ball(Vec centre, float radius, Colour colour) const { rod(centre, centre, radius, colour); }
    /// `cut` at 0 leaves a dome.
    void ellipsoid(Vec centre, Vec radii, Colour colour, float cut = -1) const;
    void face(Corners corners, Texture texture, float bend = 0) const;
    /// Mottled paint with a dry-brushed edge.
    void panel(Corners corners, Colour colour) const;
    /// A convex plan raised from one height to another, where it is `taper` times the size.
    void prism(Corners plan, float from, float to, float taper, Texture texture) const;
    void prism(Corners plan, float from, float to, float taper, Colour colour) const;
    /// `foot` is the middle of its underside.
    void box(Vec foot, Vec extent, Texture texture, float taper = 1) const;
    void box(Vec foot, Vec extent, Colour colour, float taper = 1) const;
    /// With flat ends: a wheel, a barrel, a tower or, with no `toRadius`, a cone.
    void cylinder(Vec from, Vec to, float fromRadius, float toRadius, Texture texture) const;
    void cylinder(Vec from, Vec to, float fromRadius, float toRadius, Colour colour) const;

    /// What `panel` paints with.
    Colour brushed(Colour colour, const FacePoint& point) const;

    Finish finish;

private:
    Canvas* m_canvas;
    Vec m_origin;
    Vec m_right;
    Vec m_ahead;
    Vec m_up = up(1);
    float m_size;
};

} // namespace sandtable::models
