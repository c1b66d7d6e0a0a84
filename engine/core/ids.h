#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace sandtable {

/// A place in the scenario's list of units.
using UnitId = int;
inline constexpr UnitId noUnit = -1;

/// Each enumeration that appears in files specialises this with its names, in the order of its values.
template <class Enum> inline constexpr auto idsOf = nullptr;

template <class Enum> std::string_view idOf(Enum value) { return idsOf<Enum>.at(static_cast<std::size_t>(value)); }

enum class Side : std::uint8_t { Red, Blue };
template <> inline constexpr auto idsOf<Side> = std::to_array<std::string_view>({"red", "blue"});
inline constexpr std::array bothSides{Side::Red, Side::Blue};

inline Side enemyOf(Side side) { return side == Side::Red ? Side::Blue : Side::Red; }

template <class Value> struct PerSide {
    Value red{};
    Value blue{};

    Value& operator[](Side side) { return side == Side::Red ? red : blue; }
    const Value& operator[](Side side) const { return side == Side::Red ? red : blue; }
    friend bool operator==(const PerSide&, const PerSide&) = default;
};

/// Decides where a unit may go (T5) and what harms it (M11).
enum class UnitClass : std::uint8_t { Foot, Gun, Tank, LightArmour, SoftVehicle, Cavalry, Colonel, Headquarters };
template <>
inline constexpr auto idsOf<UnitClass> = std::to_array<std::string_view>(
    {"foot", "gun", "tank", "light-armour", "soft-vehicle", "cavalry", "colonel", "headquarters"});

class UnitClasses {
public:
    constexpr UnitClasses() = default;
    constexpr UnitClasses(std::initializer_list<UnitClass> classes) {
        for (const UnitClass each : classes) {
            add(each);
        }
    }

    constexpr void add(UnitClass added) { m_bits |= 1U << static_cast<unsigned>(added); }
    constexpr bool has(UnitClass asked) const { return (m_bits >> static_cast<unsigned>(asked) & 1U) != 0; }
    constexpr bool empty() const { return m_bits == 0; }

private:
    unsigned m_bits = 0;
};

} // namespace sandtable
