#include "ai/foresight/playout.h"

namespace sandtable::ai {
namespace {

/// The estimate after the go is less true than a later one, and has less luck in it. A short game counts it a little.
constexpr double shareOfFirstEstimate = 0.25;
constexpr int turnsOfAShortGame = 2;

/// They change nothing before the first roll, and take long.
Strategist::Brief withoutSecondThoughts(Strategist::Brief brief) {
    brief.doctrine.replans = 0;
    return brief;
}

} // namespace

void ImaginedDice::rollOn(const Rules& rules, State& state) {
    while (state.pending.isChance()) {
        const Pending asked = state.pending;
        const bool card = asked.kind == Pending::Kind::Card;
        const Side side = card ? Side::Red : asked.side;
        const bool upsideDown = m_seed % 2 == 1;
        std::uint64_t seed = m_seed / 2;
        for (const int part : {state.turn, static_cast<int>(asked.purpose), static_cast<int>(side), asked.unit}) {
            seed = seededRandom(seed, part).next();
        }
        const int number = m_rolled[{state.turn, asked.purpose, side, asked.unit}]++;
        const auto colour = [&] {
            const double place = seededRandom(seed, number).between(0, 1);
            const double cards = state.deck.red + state.deck.blue;
            return Card{(upsideDown ? 1 - place : place) * cards < state.deck.red ? Side::Red : Side::Blue};
        };
        Dice dice = seededRoll(seed, number, asked.dice);
        for (auto& die : dice) {
            die = upsideDown ? dieFaces + 1 - die : die;
        }
        Events ignored;
        if (!rules.apply(state, card ? Input(colour()) : Input(dice), ignored)) {
            throw std::logic_error("the rules refused the dice that they asked for");
        }
    }
}

bool givesOrders(const State& state) {
    return state.pending.isDecision(Purpose::Orders) || state.pending.isDecision(Purpose::Card);
}

Playouts::Playouts(const Strategist::Brief& brief, const Doctrine& enemys)
    : m_rules(brief.study.sharedRules()), m_side(brief.side), m_own(withoutSecondThoughts(brief), 0),
      m_enemy(brief.tactics.commander(brief.study, hurried(enemys), enemyOf(brief.side), Random(0))),
      m_chances(brief.study, brief.tactics, brief.side) {}

double Playouts::play(State state, const Scheme* scheme, std::uint64_t seed, int turnsAhead) {
    const int turn = state.turn;
    ImaginedDice dice(seed);
    m_enemy->startAgain(chancesOf(enemyOf(m_side), seed));
    m_own.startAgain(seed, scheme, turn);
    const auto playUntil = [&](auto isOver) {
        dice.rollOn(*m_rules, state);
        while (!state.result && !(givesOrders(state) && isOver()) && playOne(state, dice)) {
        }
    };
    const bool wholeTurn = m_rules->actsUnitByUnit() && turnsAhead > 0;
    playUntil([&] { return scheme == nullptr || state.turn > turn || (state.pending.side != m_side && !wholeTurn); });
    if (turnsAhead == 0) {
        return m_chances.redChance(state);
    }
    const bool countsFirst = scheme != nullptr && turnsAhead <= turnsOfAShortGame;
    const double first = countsFirst ? m_chances.redChance(state) : 0;
    m_own.hurry();
    playUntil([&] { return state.turn >= std::max(1, turn) + turnsAhead; });
    const double last = m_chances.redChance(state);
    return countsFirst ? std::lerp(last, first, shareOfFirstEstimate) : last;
}

State Playouts::ending(State state, std::uint64_t seed) {
    ImaginedDice dice(seed);
    m_enemy->startAgain(chancesOf(enemyOf(m_side), seed));
    m_own.startAgain(seed, nullptr, state.turn);
    m_own.hurry();
    while (!state.result && playOne(state, dice)) {
    }
    return state;
}

/// A guess at the hidden enemy may be a position that no game could reach. Then a command is refused, and this is
/// false.
bool Playouts::playOne(State& state, ImaginedDice& dice) {
    const Side side = state.pending.side;
    m_work += std::ranges::count(state.units, Place::Table, &UnitState::place);
    Player& player = side == m_side ? static_cast<Player&>(m_own) : *m_enemy;
    Events ignored;
    const Verdict taken =
        m_rules->routed(state, player.decide(View(m_rules, state, side)).command).and_then([&](const Command& command) {
            return m_rules->apply(state, command, ignored);
        });
    dice.rollOn(*m_rules, state);
    return taken.has_value();
}

} // namespace sandtable::ai
