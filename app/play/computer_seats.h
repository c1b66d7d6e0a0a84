#pragma once

#include "play/computer_thread.h"

#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// Nothing for an id that is empty or unknown: a person.
inline std::optional<ComputerPlayer> playerFrom(const QString& id) { return computerPlayerFrom(id.toStdString()); }

/// The sides that the computer plays: who has which, whether it is paused, and the command that it has in mind.
class ComputerSeats : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the session")
    Q_PROPERTY(bool paused READ paused WRITE setPaused NOTIFY pausedChanged)

public:
    /// The game must live until the next `begin`.
    void begin(Game& game);

    /// Whether the game waits for a computer player.
    bool decides() const;
    /// Has that player choose its command, unless it has begun to. `mayGoOn` follows.
    void think();
    /// Drops whatever it has in mind, since the game is no longer as it was.
    void stopThinking();
    /// The command that it has chosen, once. Nothing while it thinks or is paused.
    std::optional<ai::Choice> takeChoice();
    /// What the hard player would do in this view.
    void advise(const View& view, const ComputerThread::Answer& answer) { m_thread.advise(view, answer); }

    const std::shared_ptr<const ai::PlayerFactory>& factory() const { return m_thread.factory(); }

    bool paused() const { return m_pace != Pace::Running; }
    void setPaused(bool paused) { setPace(paused ? Pace::Paused : Pace::Running); }
    /// Lets it give one command, and then pauses it.
    Q_INVOKABLE void stepOnce();
    /// Each is a computer player's id, or empty for a person.
    Q_INVOKABLE void seat(const QString& red, const QString& blue);
    /// Gives a person the side that is to play or, if that is a person's already, the other.
    Q_INVOKABLE void takeOver();

signals:
    void pausedChanged();
    void mayGoOn();
    /// The player wants its next command now.
    void hurried();
    void reseated();

private:
    enum class Pace : std::uint8_t { Running, Paused, OneCommand };
    enum class Thought : std::uint8_t { None, Thinking, Chosen };

    void setPace(Pace pace);
    void reseat(const PerSide<std::optional<ComputerPlayer>>& players);

    Game* m_game = nullptr;
    Pace m_pace = Pace::Running;
    Thought m_thought = Thought::None;
    ai::Choice m_choice;
    ComputerThread m_thread;
};

} // namespace sandtable
