#pragma once

#include "core/ids.h"

/// How a scenario looks. None of it changes play.
namespace sandtable {

enum class Climate : std::uint8_t { Temperate, Desert, Winter, Steppe, Mediterranean, Veldt };
template <>
inline constexpr auto idsOf<Climate> =
    std::to_array<std::string_view>({"temperate", "desert", "winter", "steppe", "mediterranean", "veldt"});

/// An army's dress, and the pattern and paint of its guns and vehicles.
enum class Uniform : std::uint8_t {
    British,
    American,
    Soviet,
    German,
    French,
    DesertBritish,
    DesertGerman,
    SnowSuits,
    // About 1900.
    Redcoat,
    Bluecoat,
    Khaki,
    Boer,
    Tsarist,
    Meiji,
    Prussian,
    Dervish
};
template <>
inline constexpr auto idsOf<Uniform> = std::to_array<std::string_view>(
    {"british", "american", "soviet", "german", "french", "desert-british", "desert-german", "snow-suits", "redcoat",
     "bluecoat", "khaki", "boer", "tsarist", "meiji", "prussian", "dervish"});

inline bool isColonial(Uniform uniform) { return uniform >= Uniform::Redcoat; }

/// 0xrrggbb.
using Rgb = std::uint32_t;

} // namespace sandtable
