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

Playouts::Playouts(const Strategist::Brief& brief, const Doctrine& enemys)
    : m_rules(brief.study.sharedRules()), m_side(brief.side), m_own(brief, 0),
      m_enemy(brief.tactics.commander(brief.study, hurried(enemys), enemyOf(brief.side), Random(0))),
      m_chances(brief.study, brief.tactics, brief.side) {}

double Playouts::play(State state, const Scheme* scheme, std::uint64_t seed, int lastTurn) {
    ImaginedDice dice(seed);
    m_enemy->startAgain(chancesOf(enemyOf(m_side), seed));
    m_own.startAgain(seed, scheme, state.turn);
    if (scheme == nullptr || playOut(state, dice, state.turn)) {
        m_own.hurry();
        playOut(state, dice, lastTurn);
    }
    return m_chances.redChance(state);
}

/// A guess at the hidden enemy may be a position that no game could reach. Then a command is refused, and this is false.
bool Playouts::playOut(State& state, ImaginedDice& dice, int lastTurn) {
    for (dice.rollOn(*m_rules, state); !state.result && state.turn <= lastTurn; dice.rollOn(*m_rules, state)) {
        const Side side = state.pending.side;
        m_work += std::ranges::count(state.units, Place::Table, &UnitState::place);
        Player& player = side == m_side ? static_cast<Player&>(m_own) : *m_enemy;
        Events ignored;
        if (!m_rules->routed(state, player.decide(View(m_rules, state, side)).command).and_then([&](const Command& it) {
                return m_rules->apply(state, it, ignored);
            })) {
            return false;
        }
    }
    return true;
}

} // namespace sandtable::ai
