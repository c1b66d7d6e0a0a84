#include "play/computer_seats.h"

namespace sandtable {

void ComputerSeats::begin(Game& game) {
    m_game = &game;
    m_thread.begin(game.sharedRules(), game.seed());
    m_thought = Thought::None;
    m_pace = Pace::Running;
    emit pausedChanged();
}

bool ComputerSeats::decides() const {
    return m_game->pending().kind == Pending::Kind::Decision && m_game->seats()[m_game->pending().side];
}

void ComputerSeats::think() {
    if (!decides() || m_thought != Thought::None) {
        return;
    }
    m_thought = Thought::Thinking;
    m_thread.decide(*m_game, [this](const ai::Choice& choice) {
        m_thought = Thought::Chosen;
        m_choice = choice;
        emit mayGoOn();
    });
}

void ComputerSeats::stopThinking() {
    m_thread.forget();
    m_thought = Thought::None;
    if (m_pace == Pace::OneCommand) {
        m_pace = Pace::Paused;
    }
}

std::optional<ai::Choice> ComputerSeats::takeChoice() {
    if (m_thought != Thought::Chosen || m_pace == Pace::Paused) {
        return std::nullopt;
    }
    m_thought = Thought::None;
    if (m_pace == Pace::OneCommand) {
        m_pace = Pace::Paused;
    }
    return m_choice;
}

void ComputerSeats::setPace(Pace pace) {
    m_pace = pace;
    emit pausedChanged();
    emit mayGoOn();
}

void ComputerSeats::stepOnce() {
    setPace(decides() || m_game->pending().isChance() ? Pace::OneCommand : Pace::Paused);
    emit hurried();
}

void ComputerSeats::seat(const QString& red, const QString& blue) { reseat({playerFrom(red), playerFrom(blue)}); }

void ComputerSeats::takeOver() {
    const Side side =
        m_game->pending().kind == Pending::Kind::Decision ? m_game->pending().side : m_game->state().active;
    PerSide<std::optional<ComputerPlayer>> players{m_game->computer(Side::Red), m_game->computer(Side::Blue)};
    players[players[side] ? side : enemyOf(side)].reset();
    reseat(players);
}

void ComputerSeats::reseat(const PerSide<std::optional<ComputerPlayer>>& players) {
    if (players.red == m_game->computer(Side::Red) && players.blue == m_game->computer(Side::Blue)) {
        return;
    }
    stopThinking();
    for (const Side side : bothSides) {
        // Whoever takes a side from the computer has come to play, not to watch.
        if (m_game->seats()[side] && !players[side]) {
            m_pace = Pace::Running;
        }
        m_game->setComputer(side, players[side]);
    }
    emit pausedChanged();
    emit reseated();
}

} // namespace sandtable
