#include "ai/strategy/temperament.h"

#include "model/secrets.h"

namespace sandtable::ai {
namespace {

/// In the order of `Temperament`.
constexpr std::array<Leaning, 4> leaningOfTemperament{
    {{}, {.caution = 0.8, .drive = 1.5, .cover = 0.5}, {.caution = 1.25, .drive = 0.8, .cover = 2.5}, {.cover = 1.5}}};
constexpr double stealthOfTheWily = 0.02;

constexpr std::array<Leaning, manners> leaningOfManner{
    {{},
     {.caution = 0.35},
     {.caution = 2.5},
     {.points = 3},
     {.points = 0.3},
     {.caution = 0.4, .fightingTurns = 2, .drive = 2},
     {.caution = 2, .fightingTurns = 0.5, .drive = 0.3},
     {.points = 2, .remoteness = 6, .possession = 4, .foresight = 0.4},
     {.caution = 0.6, .points = 2, .remoteness = 6, .denial = 4},
     {.fightingTurns = 2, .drive = 3},
     {.caution = 0.6, .points = 0.4, .hunger = 2, .threat = 2},
     {.caution = 2, .cautionAhead = 0.2, .cover = 3, .denial = 0.3}}};

/// By temperament, then in the order of `Scheme::Kind`.
constexpr std::array<std::array<double, 9>, 4> likings{{{2, 2, 1, 0.5, 1, 3, 1, 1, 1},
                                                        {2, 4, 1.5, 0.2, 0.1, 0.5, 2, 1, 1},
                                                        {2, 1, 0.3, 0.2, 6, 4, 0.5, 1, 1},
                                                        {0.2, 0.2, 2, 3, 0.5, 0.3, 2, 1, 1}}};

} // namespace

Doctrine tempered(Doctrine doctrine, const Scheme& scheme, const Scenario& scenario, Side side) {
    const bool mission = std::ranges::any_of(
        scenario.events, [side](const PlotEvent& event) { return event.winner() && mayKnow(side, event.secret); });
    doctrine.lean(scheme.defends ? doctrine.defending : Leaning{});
    doctrine.lean(mission ? doctrine.onAMission : Leaning{});
    doctrine.lean(mission && scheme.defends ? doctrine.againstAMission : Leaning{});
    doctrine.lean(scenario.rules.isOn("fog") ? doctrine.inFog : Leaning{});
    doctrine.lean(leaningOfTemperament.at(static_cast<std::size_t>(scheme.temperament)));
    doctrine.lean(leaningOfManner.at(scheme.manner % manners));
    doctrine.stealth += scheme.temperament == Temperament::Wily ? stealthOfTheWily : 0;
    return doctrine;
}

double liking(Temperament temperament, Scheme::Kind kind) {
    return likings.at(static_cast<std::size_t>(temperament)).at(static_cast<std::size_t>(kind));
}

} // namespace sandtable::ai
