#pragma once

#include "ai/foresight/chances.h"
#include "ai/strategy/strategist.h"

namespace sandtable::ai {

/// Dice and cards for an imagined game. Each depends on what it is for, and not on how many came before it, so two
/// games that are played differently still have much the same luck. An odd seed turns every die of the seed before it
/// upside down, so that the luck of a pair of games evens out.
class ImaginedDice {
public:
    explicit ImaginedDice(std::uint64_t seed) : m_seed(seed) {}

    /// Rolls until there is a decision to make.
    void rollOn(const Rules& rules, State& state);

private:
    std::uint64_t m_seed;
    std::map<std::tuple<int, Purpose, Side, UnitId>, int> m_rolled;
};

/// Whether the game waits for a side to begin or go on with its go.
bool givesOrders(const State& state);

/// Plays positions on between two `hard` players in a hurry, to see how they would go. One thread at a time may use it.
class Playouts {
public:
    /// For the brief's side, whose enemy has no scheme.
    Playouts(const Strategist::Brief& brief, const Doctrine& enemys);

    /// Red's chance after the go in hand and so many turns, counting this one. With a scheme, the side plays that go in
    /// its manner, and then keeps to it in the usual manner.
    double play(State state, const Scheme* scheme, std::uint64_t seed, int turnsAhead);
    /// The position when the game is over.
    State ending(State state, std::uint64_t seed);
    ChanceEstimator& chances() { return m_chances; }
    /// A measure of all that it has done, which goes with the time taken.
    std::int64_t work() const { return m_work; }

private:
    bool playOne(State& state, ImaginedDice& dice);

    std::shared_ptr<const Rules> m_rules;
    Side m_side;
    Strategist m_own;
    std::unique_ptr<Commander> m_enemy;
    ChanceEstimator m_chances;
    std::int64_t m_work = 0;
};

} // namespace sandtable::ai
