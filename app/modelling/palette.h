#pragma once

#include "model/appearance.h"
#include "modelling/light.h"

namespace sandtable::models {

/// The colours of a climate. They are kept duller than the troops, which would otherwise be outshone.
struct Palette {
    /// The open ground, from its dampest to its driest.
    Colour lush;
    Colour turf;
    Colour dry;
    Colour earth;
    Colour road;
    Colour woodFloor;
    Colour shallows;
    Colour deeps;
    Colour stone;
    Colour tuft;
    std::array<Colour, 4> leaves;
    Daylight daylight;
};

const Palette& paletteOf(Climate climate);

inline constexpr Colour snow = rgb(0xeef1f5);
inline constexpr Colour timber = rgb(0x6e5438);

} // namespace sandtable::models
