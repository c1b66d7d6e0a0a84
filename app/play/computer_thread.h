#pragma once

#include "ai/player.h"

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace sandtable {

/// Runs the computer players of one game, off the window's thread.
class ComputerThread : public QObject {
    Q_OBJECT

public:
    using Answer = std::function<void(const ai::Choice&)>;

    ComputerThread() { m_pool.setMaxThreadCount(1); }

    void begin(std::shared_ptr<const Rules> rules, std::uint64_t seed);
    /// Asks the player that the game waits for. `answer` is called on this thread, unless `forget` comes first.
    void decide(const Game& game, Answer answer);
    /// As `decide`, from a hard player that has no scheme, and has had no part in the game.
    void advise(const View& view, Answer answer);
    const std::shared_ptr<const ai::PlayerFactory>& factory() const { return m_factory; }
    /// Drops any answer on its way, and the players with it. New ones will recall the game.
    void forget();

private:
    struct Players;

    void ask(std::function<ai::Choice(Players&)> question, Answer answer);

    std::shared_ptr<const ai::PlayerFactory> m_factory;
    std::uint64_t m_seed = 0;
    /// Whether the side's player has been made, or is about to be.
    PerSide<bool> m_seated;
    /// Only the pool's thread looks inside.
    std::shared_ptr<Players> m_players;
    /// Last, so that it waits for its thread before anything else goes.
    QThreadPool m_pool;
};

} // namespace sandtable
