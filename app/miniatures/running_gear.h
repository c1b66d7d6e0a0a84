#pragma once

#include "miniatures/paintwork.h"

/// Each is built on both sides of the model. `hub` is the right-hand one, and its height is the wheel's radius.
namespace sandtable::models {

void buildTyres(const Model& model, const Scheme& scheme, Vec hub, float width);
void buildSpokedWheels(const Model& model, const Scheme& scheme, Vec hub, Colour colour);

struct Tracks {
    float back;
    float front;
    /// From the centre line to their outer edge.
    float reach;
    float width;
    float height;
    int wheels;
};
void buildTracks(const Model& model, const Scheme& scheme, const Tracks& tracks);
/// The colour of their links.
Colour trackColour(const Scheme& scheme);

} // namespace sandtable::models
