#pragma once

#include "game/order_queue.h"
#include "io/saved_game.h"
#include "play/battle_log.h"
#include "play/briefing_row.h"
#include "play/computer_seats.h"
#include "play/game_keeper.h"
#include "play/handover.h"
#include "play/pacer.h"
#include "play/result_row.h"
#include "play/row_list_model.h"
#include "play/standing_answers.h"
#include "play/status_row.h"
#include "play/unit_row.h"

namespace sandtable {

/// The game in the window: it takes a person's commands, and between them moves the game on. It shows the dice one roll
/// at a time by making them one at a time, so what is on the screen is never behind the game. Its parts know nothing of
/// it or of each other.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the window")
    Q_PROPERTY(sandtable::GameKeeper* keeper READ keeper CONSTANT)
    Q_PROPERTY(sandtable::Pacer* pacer READ pacer CONSTANT)
    Q_PROPERTY(sandtable::ComputerSeats* computer READ computer CONSTANT)
    Q_PROPERTY(sandtable::Handover* handover READ handover CONSTANT)
    Q_PROPERTY(sandtable::BattleLog* log READ log CONSTANT)
    Q_PROPERTY(bool playing READ playing NOTIFY playingChanged)
    Q_PROPERTY(sandtable::StatusRow status READ status NOTIFY changed)
    Q_PROPERTY(sandtable::BriefingRow briefing READ briefing NOTIFY began)
    Q_PROPERTY(sandtable::ResultRow result READ result NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* units READ units CONSTANT)
    Q_PROPERTY(bool hasStandingAnswer READ hasStandingAnswer NOTIFY changed)
    /// For the button that calls off the waiting orders. Empty if there are none.
    Q_PROPERTY(QString callOffLabel READ callOffLabel NOTIFY changed)
    /// While the screen passes to a view that may know less than the last, nothing is to fade or turn.
    Q_PROPERTY(bool narrowing MEMBER m_narrowing NOTIFY narrowingChanged)

public:
    /// What runs a lesson: it may refuse a command, and may give one in a player's place.
    struct Guide {
        std::function<Verdict(const Command&)> vet;
        std::function<std::optional<Command>()> standIn;
    };

    Session();

    GameKeeper* keeper() { return &m_keeper; }
    Pacer* pacer() { return &m_pacer; }
    ComputerSeats* computer() { return &m_computer; }
    Handover* handover() { return &m_handover; }
    BattleLog* log() { return &m_log; }

    void begin(OpenedGame opened);
    /// The same, for a game that was read from this file.
    void begin(OpenedGame opened, const QFileInfo& file);
    /// The game only tries out a drawing.
    void markTrial() { m_keeper.markTrial(); }
    /// Until another game begins. A guided game is not kept, and has no undo.
    void setGuide(std::optional<Guide> guide);
    Q_INVOKABLE bool open(const QUrl& file);
    Q_INVOKABLE void playAgain();
    Q_INVOKABLE void playAgainInFog();
    /// Back to the start screen, once the game is safe.
    Q_INVOKABLE void leave();
    /// Leaves the game, kept or not.
    Q_INVOKABLE void close();

    bool hasGame() const { return m_game.has_value(); }
    /// The whole truth, which sees through the fog.
    const Game& game() const { return *m_game; }
    /// The game as whoever is at the screen may know it. All that is shown comes from this.
    const View& view() const { return *m_view; }
    /// The side from which the fog still hides something.
    std::optional<Side> foggedSide() const { return viewerOf(m_game->state(), m_handover.viewer()); }
    bool playing() const { return m_showing != Showing::Nothing; }
    bool replaying() const { return m_showing == Showing::Past; }
    /// The table is neither covered nor in a replay.
    bool showsPresent() const { return !replaying() && !m_handover.covered(); }
    bool guided() const { return m_guide.has_value(); }
    /// Whether the game waits for whoever is at the screen.
    bool personDecides() const;
    /// As far as the window is concerned.
    bool umpireMayAct() const;
    bool hasStandingAnswer() const { return m_answers.any(); }
    const StatusRow& status() const { return m_status; }
    BriefingRow briefing() const;
    ResultRow result() const;
    /// Of `UnitRow`s.
    QAbstractItemModel* units() { return m_units; }

    /// Gives the game a person's command. A refusal is shown to the player.
    bool submit(const Command& command);
    /// The same, with any order that it needs first. `end` is where a move was planned to end.
    bool order(const Command& command, const std::optional<Tray>& end = std::nullopt);
    /// The same for several units. What cannot be done at once waits for the side's next cards.
    bool order(std::vector<WaitingOrder> orders);
    /// Those that whoever is at the screen may know of.
    std::vector<WaitingOrder> waitingOrders() const;
    QString callOffLabel() const;
    /// Drops those orders, and has the rest no longer stand. False if there was nothing to call off.
    Q_INVOKABLE bool callOff();
    /// The same for a key, which must not drop the other player's orders by a slip.
    Q_INVOKABLE bool callOffOwn();
    /// The same for a change that is no command, such as a real roll.
    void alter(const std::function<Verdict(Game&)>& change);
    void showRefusal(const Refusal& refusal);
    /// Makes at once the rolls that are being shown.
    void hurry();
    void setNote(int turn, const QString& note);
    /// Where cards are drawn, it has the rest of the side stand.
    void endGo();
    /// With `always`, the side answers every such question that way until `askAgain`.
    Q_INVOKABLE void choose(int choice, bool always);
    Q_INVOKABLE void askAgain();
    Q_INVOKABLE void undo();
    /// K4: what giving up the field would cost the side that is to decide, as far as it knows. Empty if it can only
    /// resign.
    Q_INVOKABLE QString priceOfGivingUp() const;
    Q_INVOKABLE void resign();

    /// The game waits while an earlier moment is shown, with its `story` so far. `news` is acted out.
    void showPast(View view, const Events& story, const Events& news);
    void returnToPresent();
    /// Tells everything again, as when lengths have changed their unit.
    void retell();

signals:
    void playingChanged();
    void began();
    /// The view that is about to be shown may know less than the last, so nothing of that may stay on the screen.
    void viewNarrowed();
    void narrowingChanged();
    void changed();
    /// A message for the player; `rule` may be empty.
    void notice(const QString& text, const QString& rule, bool trouble);

private:
    enum class Showing : std::uint8_t { Nothing, Present, Past };
    /// What the log does at a refresh.
    enum class LogUpdate : std::uint8_t { ActOut, Retell };

    void restart(std::shared_ptr<const Rules> rules);
    /// Whether a person may give the command now, as far as the window is concerned. A refusal is shown.
    bool admit(const Command& command);
    /// Gives all of what was just queued that the game is ready for.
    void startQueue();
    bool mayKnowOrdersOf(Side side) const;
    bool callOffFor(std::initializer_list<Side> sides);
    void tellRemarks();
    std::optional<Command> standingAnswer() const;
    bool awaitsHandover() const;
    void chooseViewer();
    /// Makes one roll, turns one card, or gives one waiting order or standing answer. False if the game waits for a
    /// player.
    bool advance();
    /// Called when what was last shown has had its time.
    void goOn();
    void obeyComputer(const ai::Choice& choice);
    /// Shows the game as it now is, and sets going whatever comes next.
    void refresh(LogUpdate update);
    bool rollsOutOfSight() const;
    bool actsOutOfSight();
    /// Under fog, a waiting order of the player who is not at the screen may be the last command.
    bool otherPlayedLast() const;
    void showView();

    /// First, so that the keeper can still save it as the window closes.
    std::optional<Game> m_game;
    std::optional<View> m_view;
    /// Whose view was last shown.
    std::optional<Side> m_shownTo;
    bool m_narrowing = false;
    Showing m_showing = Showing::Nothing;
    std::optional<Guide> m_guide;
    StatusRow m_status;
    /// New for each game, as the log's rows are.
    RowListModel<UnitRow>* m_units = nullptr;
    StandingAnswers m_answers;
    OrderQueue m_queue;
    /// What has gone amiss since the player last gave it something.
    QStringList m_remarks;
    GameKeeper m_keeper;
    Pacer m_pacer;
    Handover m_handover;
    BattleLog m_log;
    ComputerSeats m_computer;
};

} // namespace sandtable
