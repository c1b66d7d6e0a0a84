#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

namespace sandtable {

inline constexpr int dieFaces = 6;

/// The faces that came up, in the order rolled.
using Dice = std::vector<int>;

/// The faces that succeed. Morschauser's are sets, not thresholds (M10).
class Faces {
public:
    constexpr Faces() = default;
    constexpr Faces(std::initializer_list<int> faces) {
        for (const int face : faces) {
            add(face);
        }
    }
    static Faces upTo(int highest);

    constexpr void add(int face) { m_bits |= 1U << static_cast<unsigned>(face); }
    constexpr bool has(int face) const { return (m_bits >> static_cast<unsigned>(face) & 1U) != 0; }
    bool empty() const { return m_bits == 0; }
    double chance() const;
    int countIn(const Dice& dice) const;
    std::vector<int> list() const;
    /// "2, 4 or 6".
    std::string text() const;

    friend bool operator==(Faces, Faces) = default;

private:
    unsigned m_bits = 0;
};

/// SplitMix64. The standard distributions differ between libraries, and a seed must mean the same everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next();
    /// From 0 up to, but not including, `limit`.
    int below(int limit);
    double between(double low, double high);

private:
    std::uint64_t m_state;
};

/// The generator for one roll or card.
Random seededRandom(std::uint64_t seed, int rollNumber);
/// Depends on nothing but its arguments, so neither undo nor reloading buys a new roll.
Dice seededRoll(std::uint64_t seed, int rollNumber, int count);

} // namespace sandtable
