#pragma once

#include "core/geometry.h"

#include <cstdint>
#include <numbers>

/// The model table and its miniatures. Lengths are inches: x runs east, y south and z up. Angles are radians.
namespace sandtable::models {

inline constexpr float pi = std::numbers::pi_v<float>;

struct Vec {
    float x = 0;
    float y = 0;
    float z = 0;

    friend bool operator==(const Vec&, const Vec&) = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec operator-(Vec a) { return {-a.x, -a.y, -a.z}; }
    friend constexpr Vec operator*(Vec a, float k) { return {a.x * k, a.y * k, a.z * k}; }
    friend constexpr Vec operator*(Vec a, Vec b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
};

inline float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Vec cross(Vec a, Vec b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
inline float norm(Vec a) { return std::sqrt(dot(a, a)); }
inline Vec normalised(Vec a) { return a * (1 / (norm(a) + 1e-9F)); }
inline Vec polar(float angle, float radius, float z = 0) {
    return {std::cos(angle) * radius, std::sin(angle) * radius, z};
}
constexpr Vec up(float z) { return {0, 0, z}; }
inline Vec vecOf(Point p) { return {static_cast<float>(p.x), static_cast<float>(p.y)}; }
inline Point pointOf(Vec v) { return {v.x, v.y}; }
inline float radians(double degrees) { return static_cast<float>(degrees) * pi / 180; }
/// Clockwise from north, as a model's facing is.
inline float bearingOf(Vec direction) { return std::atan2(direction.x, -direction.y); }

/// As it is in the pot, from 0 to 1.
struct Colour {
    float r = 0;
    float g = 0;
    float b = 0;

    friend bool operator==(const Colour&, const Colour&) = default;
    friend constexpr Colour operator+(Colour a, Colour c) { return {a.r + c.r, a.g + c.g, a.b + c.b}; }
    friend constexpr Colour operator-(Colour a, Colour c) { return {a.r - c.r, a.g - c.g, a.b - c.b}; }
    friend constexpr Colour operator*(Colour a, float k) { return {a.r * k, a.g * k, a.b * k}; }
    friend constexpr Colour operator*(Colour a, Colour c) { return {a.r * c.r, a.g * c.g, a.b * c.b}; }
};

constexpr Colour rgb(std::uint32_t hex) {
    return Colour{static_cast<float>(hex >> 16U & 255U), static_cast<float>(hex >> 8U & 255U),
                  static_cast<float>(hex & 255U)} *
           (1 / 255.F);
}

template <class Value> constexpr Value mix(Value from, Value to, float share) { return from + (to - from) * share; }
inline float clamped(float share) {
    // Written so that it compiles to no branch.
    share = share > 0 ? share : 0;
    return share < 1 ? share : 1;
}
/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
inline float ramp(float from, float to, float value) {
    const float t = clamped((value - from) * (1 / (to - from)));
    return t * t * (3 - 2 * t);
}
/// Quicker than `std::floor` on the oldest processors that we build for.
inline int floored(float value) {
    const int cut = static_cast<int>(value);
    return cut - static_cast<int>(value < static_cast<float>(cut));
}
inline float fraction(float value) { return value - static_cast<float>(floored(value)); }

} // namespace sandtable::models
