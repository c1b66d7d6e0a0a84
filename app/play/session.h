#pragma once

#include "io/saved_game.h"
#include "play/computer_thread.h"
#include "play/row_list_model.h"
#include "storage/autosave.h"
#include "storage/saveable.h"

#include <QElapsedTimer>
#include <QTimer>

namespace sandtable {

/// The game in the window. It shows the dice one roll at a time by making them one at a time, so what is on the screen
/// is never behind the game. Files are in session_files.cpp, the pace of play in session_flow.cpp, and real dice in
/// session_dice.cpp.
class Session : public sandtable::Saveable {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the window")
    Q_PROPERTY(bool playing READ playing NOTIFY playingChanged)
    Q_PROPERTY(QVariant status MEMBER m_status NOTIFY changed)
    Q_PROPERTY(QVariant briefing READ briefing NOTIFY began)
    Q_PROPERTY(QVariant result READ result NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* units READ units CONSTANT)
    Q_PROPERTY(QAbstractItemModel* log READ log CONSTANT)
    Q_PROPERTY(bool answering READ answering NOTIFY changed)
    Q_PROPERTY(bool paused READ paused WRITE setPaused NOTIFY pausedChanged)
    Q_PROPERTY(bool explaining MEMBER m_explaining WRITE setExplaining NOTIFY explainingChanged)
    Q_PROPERTY(bool realDice READ realDice WRITE setRealDice NOTIFY changed)
    Q_PROPERTY(bool covered MEMBER m_covered NOTIFY changed)
    Q_PROPERTY(QVariantList recap MEMBER m_recap NOTIFY viewerChanged)
    Q_PROPERTY(int beat READ beat WRITE setBeat NOTIFY beatChanged)

public:
    /// What runs a lesson: it may refuse a command, and may give one in a player's place.
    struct Guide {
        std::function<Verdict(const Command&)> vet;
        std::function<std::optional<Command>()> standIn;
    };

    Session();
    ~Session() override;

    void begin(OpenedGame opened);
    /// The same, for a game that was read from this file. Save then writes there, unless it is a scenario.
    void begin(OpenedGame opened, const QFileInfo& file);
    /// Does something that ends this game: at once if the game is kept, or else when the player has agreed.
    void onceSafe(std::function<void()> next);
    /// The game only tries out a drawing.
    void markTrial() { m_autosave.markTrial(); }
    /// Has the game kept, although no command has been given.
    void keepSoon();
    bool hasGame() const { return m_game != nullptr; }
    /// The game as whoever is at the screen may know it. All that is shown comes from this.
    const View& view() const { return *m_view; }
    /// The whole truth, which sees through the fog.
    const Game& game() const { return *m_game; }
    /// Whether the game waits for whoever is at the screen.
    bool personDecides() const;
    void advise(const ComputerThread::Answer& answer);
    /// Gives the game a command. A refusal is shown to the player.
    bool submit(const Command& command);
    void tell(const Refusal& refusal);
    /// Makes at once the rolls that are being shown.
    void hurry();

    /// Until another game begins. A guided game is not kept, and has no undo.
    void setGuide(std::optional<Guide> guide);
    /// The side from which the fog still hides something.
    std::optional<Side> secretsFrom() const { return viewerOf(m_game->state(), m_viewer); }
    /// The game waits while an earlier moment is shown, with its `story` so far. `news` is acted out.
    void showPast(View view, const Events& story, const Events& news);
    void showPresent();
    void setNote(int turn, const QString& note);
    /// Tells everything again, as when lengths have changed their unit.
    void retell();
    /// Whether the umpire may act now, as far as the window is concerned.
    bool atRest() const {
        return !m_inThePast && !m_covered && !m_guide && (personDecides() || (m_paused && computerDecides()));
    }

    bool realDice() const;
    void setRealDice(bool on);
    /// Whether the game waits to be told a real roll or card.
    bool awaitsDice() const;
    bool inThePast() const { return m_inThePast; }
    bool playing() const { return m_playing; }
    /// Whether either side has a standing answer.
    bool answering() const { return m_standing.red || m_standing.blue; }
    QVariantMap briefing() const;
    QVariantMap result() const;
    QAbstractItemModel* units() { return m_units; }
    QAbstractItemModel* log() { return m_log; }
    /// Milliseconds between rolls, by which all animation is timed. Zero turns it off.
    int beat() const { return m_beat; }
    void setBeat(int beat);
    bool paused() const { return m_paused; }
    void setPaused(bool paused);
    /// Whether the computer's reasons are shown.
    void setExplaining(bool explaining);

    Q_INVOKABLE bool open(const QUrl& file);
    Q_INVOKABLE void endGo();
    Q_INVOKABLE void giveDice(const QList<int>& faces);
    Q_INVOKABLE void giveCard(int side);
    /// Makes this one roll, or turns this one card, although the rest are real.
    Q_INVOKABLE void rollForMe();
    /// With `always`, the side answers every such question that way until `askAgain`.
    Q_INVOKABLE void choose(int choice, bool always);
    Q_INVOKABLE void askAgain();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void resign();
    Q_INVOKABLE void playAgain();
    Q_INVOKABLE void playAgainInFog();
    /// Each is a computer player's id, or empty for a person.
    Q_INVOKABLE void seat(const QString& red, const QString& blue);
    Q_INVOKABLE void takeOver();
    /// Lets the computer give one command.
    Q_INVOKABLE void stepOnce();
    /// The next player is at the screen.
    Q_INVOKABLE void uncover();
    /// Back to the start screen.
    Q_INVOKABLE void leave();
    /// Keeps the game if it can. False if some of it is in no file.
    Q_INVOKABLE bool secure();
    /// The player's answer to `wouldBeLost`.
    Q_INVOKABLE void goAhead();
    /// Leaves the game, kept or not.
    Q_INVOKABLE void putAway();

signals:
    void playingChanged();
    void began();
    void wouldBeLost();
    void changed();
    void beatChanged();
    void pausedChanged();
    void explainingChanged();
    /// The screen is about to show another side's view, and must keep nothing of the last.
    void viewerChanged();
    /// A log row, as it happens.
    void happened(const QVariantMap& event);

private:
    Read<void> write(const std::filesystem::path& path) override;
    void restart(std::shared_ptr<const Rules> rules);
    bool canUndo() const;
    /// With `live`, what is new in the log is acted out.
    void refresh(bool live);
    Events extendLog(bool live);
    void showView();
    void showLog(const Events& story);
    Faces scoringFaces() const;
    void giveChance(const Input& input);
    void autosave();
    /// Makes one roll, turns one card or gives one standing answer. False if the game waits for a player.
    bool step();
    std::optional<Command> standingAnswer() const;

    void reseat(const Seats& seats);
    void goOn();
    bool computerDecides() const;
    void think();
    void stopThinking();
    /// Two people are playing under fog.
    bool sharesFog() const;
    bool awaitsHandover() const;
    void chooseViewer();
    void handOver();

    std::unique_ptr<Game> m_game;
    std::optional<View> m_view;
    /// Under fog, the side that the screen belongs to; none when two computers are being watched.
    std::optional<Side> m_viewer;
    bool m_covered = false;
    bool m_inThePast = false;
    std::optional<Guide> m_guide;
    /// How many of the game's events each side has watched, and how many the log has taken in, and for whom.
    PerSide<std::size_t> m_watched;
    std::size_t m_logged = 0;
    std::optional<Side> m_logSide;
    QVariantList m_recap;
    bool m_playing = false;
    QVariant m_status;
    /// New for each game, so that the screen of the last, which lingers for a moment, is not fed the rows of the next.
    RowListModel<QVariantMap>* m_units = nullptr;
    RowListModel<QVariantMap>* m_log = nullptr;
    int m_beat;
    /// Runs while something is being given time to be seen.
    QTimer m_pause;
    bool m_explaining;
    bool m_paused = false;
    bool m_stepping = false;
    bool m_thinking = false;
    /// The computer's next command, waiting for its moment.
    std::optional<ai::Choice> m_choice;
    bool m_unsaved = false;
    QElapsedTimer m_sinceEnd;
    Autosave m_autosave;
    QTimer m_saveSoon;
    bool m_autosaveFailed = false;
    /// The last autosave failed, and the player has not saved since.
    bool m_atRisk = false;
    std::function<void()> m_onceSafe;
    /// A side's standing answer: true to take its first choice, false its last.
    PerSide<std::optional<bool>> m_standing;
    ComputerThread m_thinker;
};

} // namespace sandtable
