#pragma once

#include "ai/foresight/chances.h"
#include "ai/strategy/strategist.h"

namespace sandtable::ai {

/// Dice and cards for an imagined game. Each depends on what it is for, and not on how many came before it, so two
/// games that are played differently still have much the same luck.
class ImaginedDice {
public:
    explicit ImaginedDice(std::uint64_t seed) : m_seed(seed) {}

    /// Rolls until there is a decision to make.
    void rollOn(const Rules& rules, State& state);

private:
    std::uint64_t m_seed;
    std::map<std::tuple<int, Purpose, Side, UnitId>, int> m_rolled;
};

/// Plays positions on between two quick players, to see how they would go. One thread at a time may use it.
class Playouts {
public:
    /// Both sides play with the brief's weights, at the least effort.
    explicit Playouts(const Strategist::Brief& brief, std::shared_ptr<const Rules> rules);

    /// Red's chance, once `lastTurn` is over or the game is. The brief's side begins with the scheme, if there is one.
    double play(State state, const Scheme* scheme, std::uint64_t seed, int lastTurn);
    ChanceEstimator& chances() { return m_chances; }
    /// A measure of all that it has done, which goes with the time taken.
    std::int64_t work() const { return m_work; }

private:
    std::shared_ptr<const Rules> m_rules;
    Side m_side;
    PerSide<std::unique_ptr<Strategist>> m_players;
    ChanceEstimator m_chances;
    std::int64_t m_work = 0;
};

} // namespace sandtable::ai
