#pragma once

#include "ai/foresight/signs.h"

namespace sandtable::ai {

/// Turns the signs of a position into Red's chance: a neural net with one hidden layer. It is asked about each side in
/// turn, and the answers are subtracted, so that neither colour is favoured.
struct ChanceNet {
    static constexpr std::size_t nodes = 16;
    /// The side's own signs, its enemy's, the battle's, and 1.
    using Inputs = std::array<float, 2 * Signs::ofASide + Signs::ofTheBattle + 1>;

    std::array<Inputs, nodes> intoNodes{};
    std::array<float, nodes> fromNodes{};
    /// A side's own signs also count directly.
    std::array<float, Signs::ofASide> direct{};

    static Inputs inputsFor(Side side, const Signs& signs);
    /// From -1 to 1.
    float node(std::size_t number, const Inputs& inputs) const;
    double redChance(const Signs& signs) const;
};

/// From `lab fit`: see docs/performance.md.
const ChanceNet& fittedChanceNet();

} // namespace sandtable::ai
