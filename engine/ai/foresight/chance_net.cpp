#include "ai/foresight/chance_net.h"

#include <numeric>

namespace sandtable::ai {

ChanceNet::Inputs ChanceNet::inputsFor(Side side, const Signs& signs) {
    Inputs inputs{};
    auto* next = std::ranges::copy(signs.sides[side], inputs.begin()).out;
    next = std::ranges::copy(signs.sides[enemyOf(side)], next).out;
    *std::ranges::copy(signs.battle, next).out = 1;
    return inputs;
}

float ChanceNet::node(std::size_t number, const Inputs& inputs) const {
    return std::tanh(std::transform_reduce(inputs.begin(), inputs.end(), intoNodes.at(number).begin(), 0.0F));
}

double ChanceNet::redChance(const Signs& signs) const {
    PerSide<double> favour;
    for (const Side side : bothSides) {
        const Inputs inputs = inputsFor(side, signs);
        favour[side] = std::inner_product(direct.begin(), direct.end(), inputs.begin(), 0.0F);
        for (std::size_t number = 0; number < nodes; ++number) {
            favour[side] += fromNodes.at(number) * node(number, inputs);
        }
    }
    return 1 / (1 + std::exp(favour.blue - favour.red));
}

} // namespace sandtable::ai
