#pragma once

#include "miniatures/outfit.h"
#include "miniatures/shaping.h"

namespace sandtable::models {

/// The texture of a gun or a vehicle: its paint and camouflage, dusted, chipped and scorched. The pattern is fixed to
/// the model, and turns with it.
class Paintwork {
public:
    Paintwork(const Model& model, const Scheme& scheme);

    /// Lighter or darker.
    Paintwork operator*(float tone) const;
    /// For the part by which a vehicle is known: a little lighter close up, and much lighter from afar.
    Paintwork pickedOut() const { return *this * (1.14F + (isPale(m_paint) ? 0 : 0.75F * m_scheme->distance)); }
    Colour operator()(const FacePoint& point) const;
    /// For rods, which take no texture.
    Colour plain() const { return m_paint * m_tone; }

private:
    Colour camouflaged(Vec at) const;

    const Scheme* m_scheme;
    Vec m_origin;
    std::array<Vec, 2> m_axes;
    float m_size;
    Colour m_paint;
    float m_tone = 1;
    /// How well the finest weathering shows.
    float m_grain;
};

/// The army's marking, lying level at the model's middle.
void paintMarking(const Model& model, const Scheme& scheme, float radius);
/// Shot holes in a level plate of this half-size, more as the damage grows.
void paintHits(const Model& model, const Scheme& scheme, Vec half);

/// The texture of planks, which run along a face's first edge.
struct Planks {
    Colour colour;
    /// On the table.
    float width;

    Colour operator()(const FacePoint& point) const;
};

/// The texture of louvres or ribs, which lie square to a face's first edge.
struct Slats {
    Slats(const Model& model, Colour ribs, float pitch)
        : colour(ribs), perInch(1 / (pitch * model.size())), depth(model.detail(1 / pitch)) {}

    Colour operator()(const FacePoint& point) const;

    Colour colour;
    float perInch;
    float depth;
};

} // namespace sandtable::models
