#pragma once

#include "ai/foresight/playout.h"

namespace sandtable::ai {

/// One way to go on, and how it has done in imagined games.
struct Contender {
    Scheme scheme;
    /// Taken off its mean.
    double price = 0;
    double won = 0;
    int games = 0;

    double promise() const { return won / std::max(1, games) - price; }
};

/// Plays one position out in several ways, all on the same made-up dice and the same guesses at hidden enemies.
class Contest {
public:
    /// Each game is played in one of the `lanes`, whatever the number of cores, so that every machine gives the same.
    Contest(const Strategist::Brief& brief, const View& view, Random random, int lanes);

    Random& random() { return m_random; }
    /// In `Playouts::work`, so far.
    double work() const;
    /// Each plays so many more games, which is best even. Gives the work of one.
    double play(std::span<Contender> contenders, int games, int turnsAhead);
    /// Drops the worse half again and again until `left` are left, best first, with about that much more work.
    void narrow(std::vector<Contender>& contenders, std::size_t left, int turnsAhead, double allowed);

private:
    const Strategist::Brief& m_brief;
    const View& m_view;
    Random m_random;
    std::uint64_t m_firstSeed;
    Doctrine m_enemys;
    std::shared_ptr<const GroundStudy> m_study;
    std::vector<State> m_guesses;
    std::vector<std::unique_ptr<Playouts>> m_lanes;
    /// As last measured, by turns ahead.
    std::map<int, double> m_workOfAGame;
};

} // namespace sandtable::ai
