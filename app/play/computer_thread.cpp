#include "play/computer_thread.h"

#include "ai/strategy/lessons.h"

namespace sandtable {

struct ComputerThread::Players {
    std::shared_ptr<const ai::PlayerFactory> factory;
    std::uint64_t seed = 0;
    PerSide<std::unique_ptr<ai::Player>> bySide;
};

void ComputerThread::begin(std::shared_ptr<const Rules> rules, std::uint64_t seed) {
    if (!m_factory || m_factory->rules() != rules) {
        m_factory = std::make_shared<ai::PlayerFactory>(std::move(rules));
    }
    m_seed = seed;
    forget();
}

void ComputerThread::forget() {
    m_players = std::make_shared<Players>(Players{m_factory, m_seed, {}});
    m_seated = {};
}

void ComputerThread::decide(const Game& game, Answer answer) {
    const Side side = game.pending().side;
    const auto past = std::exchange(m_seated[side], true) ? nullptr : std::make_shared<const Game>(game);
    ask(
        [view = View(game, side), side, past](Players& players) {
            std::unique_ptr<ai::Player>& player = players.bySide[side];
            if (past) {
                player = players.factory->player(past->computer(side).value_or(ComputerPlayer{}), side, players.seed);
                ai::recallGame(*player, *past, side);
            }
            return player->decide(view);
        },
        std::move(answer));
}

void ComputerThread::advise(const View& view, Answer answer) {
    ask(
        [view](Players& players) {
            const Side side = view.pending().side;
            const ai::Doctrine hard = ai::doctrineInBattle(PlayerKind::Hard, players.factory->study(),
                                                           players.factory->tactics(), side, side);
            return players.factory->player(hard, side, players.seed)->decide(view);
        },
        std::move(answer));
}

void ComputerThread::ask(std::function<ai::Choice(Players&)> question, Answer answer) {
    m_pool.start([this, players = m_players, question = std::move(question), answer = std::move(answer)] {
        QMetaObject::invokeMethod(this, [this, players, answer, choice = question(*players)] {
            if (players == m_players) {
                answer(choice);
            }
        });
    });
}

} // namespace sandtable
