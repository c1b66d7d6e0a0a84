#pragma once

#include "model/appearance.h"
#include "modelling/vec.h"

namespace sandtable::models {

enum class Hat : std::uint8_t {
    Brodie,
    Pot,
    TallPot,
    CoalScuttle,
    Adrian,
    FieldCap,
    Hood,
    Beret,
    PeakedCap,
    SunHelmet,
    Wolseley,
    Kepi,
    Slouch,
    Spiked,
    Turban
};

/// What a man carries on his body.
enum class Kit : std::uint8_t { Haversack, Knapsack, BlanketRoll, Canister, Bandolier, Patches };
/// Whose guns and vehicles an army has.
enum class Maker : std::uint8_t { British, American, Soviet, German, French, Victorian };
enum class Marking : std::uint8_t { None, Star, Cross, Roundel, Stripe };
/// On an army's colours.
enum class Device : std::uint8_t { Cross, Saltire, Bands, Disc };

/// How the figures, guns and vehicles of one `Uniform` are cut and painted.
struct Outfit {
    Hat hat;
    Hat officersHat;
    Kit kit;
    Colour coat;
    Colour trousers;
    /// Puttees, gaiters, socks or the legs of boots.
    Colour shins;
    Colour headgear;
    /// Collar, cuffs and hatband.
    Colour facings;
    Colour webbing;
    Colour skin = rgb(0xe2a67c);
    /// How far the coat hangs below the belt, on a man who is 1 tall.
    float skirt = 0.1F;
    bool shorts = false;
    bool bearded = false;

    Maker maker = Maker::Victorian;
    Colour paint = rgb(0x6c7a82);
    /// Sprayed or brushed over the paint, if it is not black.
    Colour camouflage;
    Colour secondCamouflage;
    Marking marking = Marking::None;
    Device device = Device::Cross;

    bool colonial() const { return maker == Maker::Victorian; }
};

const Outfit& outfitOf(Uniform uniform);

inline float lightnessOf(Colour colour) { return 0.3F * colour.r + 0.59F * colour.g + 0.11F * colour.b; }

inline bool isPale(Colour colour) { return lightnessOf(colour) > 0.6F; }

/// All that a model is painted from.
struct Scheme {
    Outfit outfit;
    Colour side;
    /// Of the ground, which dusts wheels and fills earthworks.
    Colour soil;
    /// From 0 close up to 1 with the whole table in view, where shapes must be bold and plain.
    float distance = 0;
    /// From 0 at full strength toward 1.
    float damage = 0;
    bool wrecked = false;

    /// The colour, or what is left of it on a wreck or the fallen.
    Colour worn(Colour colour) const {
        return wrecked ? mix(colour, Colour{1, 0.92F, 0.82F} * lightnessOf(colour), 0.55F) * 0.62F : colour;
    }
};

/// Paints that every army uses.
namespace paints {
inline constexpr Colour black = rgb(0x1c1b1c);
inline constexpr Colour gunmetal = rgb(0x34383e);
inline constexpr Colour steel = rgb(0xd4dae2);
inline constexpr Colour brass = rgb(0xe2b54a);
inline constexpr Colour walnut = rgb(0x74401e);
inline constexpr Colour leather = rgb(0x4c301c);
inline constexpr Colour deal = rgb(0xb48c54);
inline constexpr Colour canvas = rgb(0xd8caa2);
inline constexpr Colour ivory = rgb(0xf8f3e4);
inline constexpr Colour rust = rgb(0x7c4628);
inline constexpr Colour scarlet = rgb(0xc82c24);
} // namespace paints

} // namespace sandtable::models
