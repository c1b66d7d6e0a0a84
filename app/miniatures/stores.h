#pragma once

#include "miniatures/paintwork.h"

/// The clutter of an army. Each stands at its model's middle.
namespace sandtable::models {

void buildCrate(const Model& model, const Scheme& scheme);
/// Rounds laid side by side, ready to hand.
void buildRounds(const Model& model, int count);
void buildJerrycan(const Model& model, const Scheme& scheme);
void buildCask(const Model& model, const Scheme& scheme);
void buildShovel(const Model& model, const Scheme& scheme);
/// A rolled tarpaulin or blanket, strapped.
void buildBedroll(const Model& model, Vec from, Vec to, float radius, Colour colour);
/// Two courses, from one point to another.
void buildSandbags(const Model& model, const Scheme& scheme, Vec from, Vec to);
/// The same, round part of a circle. Angles are anticlockwise from the right.
void buildSandbags(const Model& model, const Scheme& scheme, float radius, float fromAngle, float toAngle);

} // namespace sandtable::models
