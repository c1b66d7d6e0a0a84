#include "ai/strategy/temperament.h"

#include "core/dice.h"

namespace sandtable::ai {
namespace {

/// In the order of `Temperament`.
constexpr std::array<Leaning, 4> leaningOfTemperament{
    {{}, {.caution = 0.8, .drive = 1.5, .cover = 0.5}, {.caution = 1.25, .drive = 0.8, .cover = 2.5}, {.cover = 1.5}}};
constexpr double stealthOfTheWily = 0.02;

/// The first is the usual. Each of the others leans its own way, and is the next's opposite.
Leaning leaningOfManner(int manner) {
    Random random = seededRandom(0, (manner + 1) / 2);
    const auto upTo = [&](double factor) {
        return std::pow(factor, manner == 0 ? 0 : (manner % 2 == 0 ? 1 : -1) * random.between(-1, 1));
    };
    return {.caution = upTo(5),
            .points = upTo(5),
            .remoteness = upTo(8),
            .fightingTurns = upTo(2),
            .drive = upTo(5),
            .hunger = upTo(2),
            .threat = upTo(4),
            .cover = upTo(4),
            .denial = upTo(3)};
}

/// By temperament, then in the order of `Scheme::Kind`.
constexpr std::array<std::array<double, 9>, 4> likings{{{2, 2, 1, 0.5, 1, 3, 1, 1, 1},
                                                        {2, 4, 1.5, 0.2, 0.1, 0.5, 2, 1, 1},
                                                        {2, 1, 0.3, 0.2, 6, 4, 0.5, 1, 1},
                                                        {0.2, 0.2, 2, 3, 0.5, 0.3, 2, 1, 1}}};

} // namespace

Doctrine tempered(Doctrine doctrine, const Scheme& scheme) {
    doctrine.lean(leaningOfTemperament.at(static_cast<std::size_t>(scheme.temperament)));
    doctrine.lean(leaningOfManner(scheme.manner));
    doctrine.stealth += scheme.temperament == Temperament::Wily ? stealthOfTheWily : 0;
    if (scheme.manner != 0) {
        // Its first plan is what sets it apart.
        doctrine.passes = doctrine.openings = 1;
    }
    return doctrine;
}

double priceOfManner(Temperament temperament, int manner) {
    constexpr double againstItsNature = 0.04;
    const double nature = std::log(leaningOfTemperament.at(static_cast<std::size_t>(temperament)).caution);
    return againstItsNature * std::max(0.0, -nature * std::log(leaningOfManner(manner).caution));
}

double liking(Temperament temperament, Scheme::Kind kind) {
    return likings.at(static_cast<std::size_t>(temperament)).at(static_cast<std::size_t>(kind));
}

} // namespace sandtable::ai
