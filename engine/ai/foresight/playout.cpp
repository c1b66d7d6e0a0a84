#include "ai/foresight/playout.h"

namespace sandtable::ai {

void ImaginedDice::rollOn(const Rules& rules, State& state) {
    while (state.pending.isChance()) {
        const Pending asked = state.pending;
        const bool card = asked.kind == Pending::Kind::Card;
        const Side side = card ? Side::Red : asked.side;
        std::uint64_t seed = m_seed;
        for (const int part : {state.turn, static_cast<int>(asked.purpose), static_cast<int>(side), asked.unit}) {
            seed = seededRandom(seed, part).next();
        }
        const int number = m_rolled[{state.turn, asked.purpose, side, asked.unit}]++;
        const auto colour = [&] {
            const double place = seededRandom(seed, number).between(0, state.deck.red + state.deck.blue);
            return Card{place < state.deck.red ? Side::Red : Side::Blue};
        };
        Events ignored;
        if (!rules.apply(state, card ? Input(colour()) : Input(seededRoll(seed, number, asked.dice)), ignored)) {
            throw std::logic_error("the rules refused the dice that they asked for");
        }
    }
}

Playouts::Playouts(const Strategist::Brief& brief, std::shared_ptr<const Rules> rules)
    : m_rules(std::move(rules)), m_side(brief.side), m_chances(brief.study, brief.tactics, brief.side) {
    Doctrine quick = brief.doctrine;
    quick.passes = quick.openings = quick.guesses = 1;
    quick.replans = 0;
    for (const Side side : bothSides) {
        const Strategist::Brief its{
            brief.study, brief.tactics, quick, side, side == m_side ? brief.temperament : std::nullopt,
            0,           side != m_side};
        m_players[side] = std::make_unique<Strategist>(its, 0);
    }
}

double Playouts::play(State state, const Scheme* scheme, std::uint64_t seed, int lastTurn) {
    for (const Side side : bothSides) {
        m_players[side]->startAgain(seed, side == m_side ? scheme : nullptr, state.turn);
    }
    ImaginedDice dice(seed);
    for (dice.rollOn(*m_rules, state); !state.result && state.turn <= lastTurn; dice.rollOn(*m_rules, state)) {
        const Side side = state.pending.side;
        m_work += std::ranges::count(state.units, Place::Table, &UnitState::place);
        const Command command = m_players[side]->decide(View(m_rules, state, side)).command;
        Events ignored;
        // A guess at the hidden enemy may be a position that no game could reach, and then it is judged as it stands.
        if (!m_rules->routed(state, command).and_then([&](const Command& it) {
                return m_rules->apply(state, it, ignored);
            })) {
            break;
        }
    }
    return m_chances.redChance(state);
}

} // namespace sandtable::ai
