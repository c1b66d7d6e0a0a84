#include "play/thinker.h"

namespace sandtable {

struct Thinker::Minds {
    std::shared_ptr<const ai::Staff> staff;
    std::uint64_t seed = 0;
    PerSide<std::unique_ptr<ai::Player>> players;
};

void Thinker::begin(std::shared_ptr<const Rules> rules, std::uint64_t seed) {
    if (!m_staff || m_staff->rules() != rules) {
        m_staff = std::make_shared<ai::Staff>(std::move(rules));
    }
    m_seed = seed;
    forget();
}

void Thinker::forget() { m_minds = std::make_shared<Minds>(Minds{m_staff, m_seed, {}}); }

void Thinker::decide(const View& view, PlayerKind kind, Answer answer) {
    ask(
        [view, kind](Minds& minds) {
            const Side side = view.pending().side;
            std::unique_ptr<ai::Player>& player = minds.players[side];
            if (!player) {
                player = minds.staff->player(kind, side, minds.seed);
            }
            return player->decide(view);
        },
        std::move(answer));
}

void Thinker::advise(const View& view, Answer answer) {
    ask(
        [view](Minds& minds) {
            return minds.staff->player(PlayerKind::Hard, view.pending().side, minds.seed)->decide(view);
        },
        std::move(answer));
}

void Thinker::ask(std::function<ai::Choice(Minds&)> question, Answer answer) {
    m_pool.start([this, minds = m_minds, question = std::move(question), answer = std::move(answer)] {
        QMetaObject::invokeMethod(this, [this, minds, answer, choice = question(*minds)] {
            if (minds == m_minds) {
                answer(choice);
            }
        });
    });
}

} // namespace sandtable
