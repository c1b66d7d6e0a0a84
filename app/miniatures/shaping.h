#pragma once

#include "modelling/model.h"

/// The sculptor's tools, beyond those of a `Model`.
namespace sandtable::models {

/// Left and right, as signs of x.
inline constexpr std::array bothHands{-1.F, 1.F};

namespace finishes {
inline constexpr Finish cloth{.wash = 1, .glow = 0.32F};
inline constexpr Finish satin{.gloss = 0.4F, .wash = 0.7F, .glow = 0.45F};
inline constexpr Finish metal{.gloss = 1.1F, .wash = 0.6F, .glow = 0.4F};
inline constexpr Finish armour{.gloss = 0.1F, .wash = 0.7F, .glow = 0.08F};
/// For flame and flags, which must never look dull.
inline constexpr Finish bright{.glow = 1};
} // namespace finishes

/// One dot of the picture, in the model's own inches.
inline float dotOn(const Model& model) { return 1 / (model.size() * model.canvas().framing().dotsPerInch); }
/// Whether a detail of this size is worth its cost.
inline bool shows(const Model& model, float size) { return size > dotOn(model); }
/// A radius, made large enough to be `dots` across.
inline float boldened(const Model& model, float radius, float dots) {
    return std::max(radius, std::min(dots * dotOn(model) / 2, 2.4F * radius));
}

/// A point of the table, in the model's axes.
Vec ownPoint(const Model& model, Vec onTable);
/// A length along the table's axes, in the model's.
inline Vec ownDirection(const Model& model, Vec onTable) {
    return ownPoint(model, model.onTable({}) + onTable * model.size());
}
/// A part at one point, whose y runs toward another.
Model aimed(const Model& model, Vec from, Vec toward);

/// A level rectangle, on the model's centre line.
struct Deck {
    float back;
    float front;
    float halfWidth;
    float z;
};
/// The solid between two decks.
void hull(const Model& model, const Deck& lower, const Deck& upper, Texture texture);
/// The same with no lid, as plates.
void walls(const Model& model, const Deck& lower, const Deck& upper, Texture texture);
/// A convex outline in y and z, drawn out from one x to another.
void extrude(const Model& model, Corners profile, float left, float right, Texture sides, Texture rim);
/// Flat paint on a convex face.
void patch(const Model& model, Corners corners, Colour colour);
/// Level, and of flat paint.
void disc(const Model& model, Vec centre, float radius, Colour colour);
/// A rod bent into a curve that starts toward `pull`.
void bow(const Model& model, Vec from, Vec pull, Vec to, float radius, Colour colour);

} // namespace sandtable::models
