#include "modelling/model.h"

#include <boost/container/static_vector.hpp>

namespace sandtable::models {

namespace {
using FewCorners = boost::container::static_vector<Vec, 24>;

/// Turns the first axis toward the second.
void turnAxes(Vec& first, Vec& second, float angle) {
    const Vec turn = polar(angle, 1);
    const Vec was = std::exchange(first, first * turn.x + second * turn.y);
    second = second * turn.x - was * turn.y;
}
} // namespace

Model::Model(Canvas& canvas, Vec at, float facing, float size)
    : m_canvas(&canvas), m_origin(at), m_right(polar(facing, 1)), m_ahead{m_right.y, -m_right.x}, m_size(size) {}

Model Model::part(Vec at, float turn, float size) const {
    Model result = *this;
    result.m_origin = onTable(at);
    result.m_size *= size;
    if (turn != 0) {
        turnAxes(result.m_ahead, result.m_right, turn);
    }
    return result;
}

Model Model::pitched(float angle) const {
    Model result = *this;
    turnAxes(result.m_ahead, result.m_up, angle);
    return result;
}

Model Model::rolled(float angle) const {
    Model result = *this;
    turnAxes(result.m_right, result.m_up, angle);
    return result;
}

Model Model::stretched(Vec by) const {
    Model result = *this;
    for (Vec* axis : {&result.m_right, &result.m_ahead, &result.m_up}) {
        *axis = *axis * by;
    }
    return result;
}

Model Model::finished(const Finish& given) const {
    Model result = *this;
    result.finish = given;
    return result;
}

void Model::rod(Vec from, Vec to, float fromRadius, float toRadius, Colour colour) const {
    m_canvas->rod(onTable(from), onTable(to), fromRadius * m_size, toRadius * m_size, colour, finish);
}

void Model::ellipsoid(Vec centre, Vec radii, Colour colour, float cut) const {
    radii = radii * m_size;
    m_canvas->ellipsoid(onTable(centre), {m_right * radii.x, m_ahead * radii.y, m_up * radii.z}, cut, colour, finish);
}

void Model::face(Corners corners, Texture texture, float bend) const {
    FewCorners placed;
    for (const Vec corner : corners) {
        placed.push_back(onTable(corner));
    }
    m_canvas->face({placed.data(), placed.size()}, texture, finish, bend);
}

Colour Model::brushed(Colour colour, const FacePoint& point) const {
    const Vec at{point.at.x, point.at.y + point.at.z};
    const float grain = noise(at, 31);
    colour = colour * (1 + 0.07F * noise(at, 8) + 0.06F * grain * m_canvas->detail(31));
    return mix(colour, colour * 1.28F + Colour{0.1F, 0.09F, 0.07F},
               ramp(0.018F, 0.005F, point.inset) * (0.6F + 0.3F * grain));
}

void Model::panel(Corners corners, Colour colour) const {
    face(corners, [&](const FacePoint& point) { return brushed(colour, point); });
}

void Model::prism(Corners plan, float from, float to, float taper, Texture texture) const {
    FewCorners top;
    for (const Vec corner : plan) {
        top.push_back(corner * taper + up(to));
    }
    // The top goes first, as it hides most.
    face({top.data(), top.size()}, texture);
    for (std::size_t i = 0, last = plan.size() - 1; i < plan.size(); last = i++) {
        face({plan[last] + up(from), plan[i] + up(from), top[i], top[last]}, texture);
    }
}

void Model::prism(Corners plan, float from, float to, float taper, Colour colour) const {
    prism(plan, from, to, taper, [&](const FacePoint& point) { return brushed(colour, point); });
}

void Model::box(Vec foot, Vec extent, Texture texture, float taper) const {
    const float x = extent.x / 2;
    const float y = extent.y / 2;
    part(foot).prism({{-x, -y}, {x, -y}, {x, y}, {-x, y}}, 0, extent.z, taper, texture);
}

void Model::box(Vec foot, Vec extent, Colour colour, float taper) const {
    box(
        foot, extent, [&](const FacePoint& point) { return brushed(colour, point); }, taper);
}

void Model::cylinder(Vec from, Vec to, float fromRadius, float toRadius, Texture texture) const {
    const Vec axis = normalised(to - from);
    const Vec first = normalised(cross(axis, std::abs(axis.z) < 0.9F ? up(1) : Vec{1}));
    const Vec second = cross(axis, first);
    const float samples = std::max(fromRadius, toRadius) * m_size * m_canvas->view().cellsPerInch;
    const int sides = std::clamp(static_cast<int>(3.5F * std::sqrt(samples)), 6, 24);
    const float bend = 2 * pi / static_cast<float>(sides);
    FewCorners foot;
    FewCorners head;
    for (int side = 0; side < sides; ++side) {
        const Vec turn = polar(bend * static_cast<float>(side), 1);
        const Vec out = first * turn.x + second * turn.y;
        foot.push_back(from + out * fromRadius);
        head.push_back(to + out * toRadius);
    }
    if (toRadius > 0) {
        face({head.data(), head.size()}, texture);
    }
    face({foot.data(), foot.size()}, texture);
    for (int side = 0; side < sides; ++side) {
        const int next = (side + 1) % sides;
        // To the texture it is one face, with no edge but its ends.
        const auto round = [&](FacePoint point) {
            point.along += fromRadius * m_size * bend * static_cast<float>(side);
            point.inset = std::min(point.across, norm(head[0] - foot[0]) * m_size - point.across);
            return texture(point);
        };
        face({foot[side], foot[next], head[next], head[side]}, round, bend);
    }
}

void Model::cylinder(Vec from, Vec to, float fromRadius, float toRadius, Colour colour) const {
    cylinder(from, to, fromRadius, toRadius, [&](const FacePoint& point) { return brushed(colour, point); });
}

} // namespace sandtable::models
