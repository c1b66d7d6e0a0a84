#pragma once

#include "game/view.h"
#include "play/action_row.h"
#include "play/side_row.h"

#include <QtQml/qqmlregistration.h>

namespace sandtable {

struct ScoreRow {
    Q_GADGET
    QML_VALUE_TYPE(scoreRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(int points MEMBER points CONSTANT)
    Q_PROPERTY(bool counts MEMBER counts CONSTANT)
    Q_PROPERTY(QString player MEMBER player CONSTANT)
    Q_PROPERTY(QString person MEMBER person CONSTANT)
    Q_PROPERTY(QString nerve MEMBER nerve CONSTANT)

public:
    QString name;
    QColor colour;
    int points = 0;
    /// False where a mission decides the battle, whatever the points.
    bool counts = true;
    /// A computer player's id, or empty for a person.
    QString player;
    /// The name that a person gave, if any.
    QString person;
    /// How near it is to its break point, if it has one.
    QString nerve;

    bool operator==(const ScoreRow&) const = default;
};

/// One part of the turn sequence.
struct StageRow {
    Q_GADGET
    QML_VALUE_TYPE(stageRow)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(bool current MEMBER current CONSTANT)
    Q_PROPERTY(bool hasArrow MEMBER hasArrow CONSTANT)

public:
    QString label;
    QColor colour;
    bool current = false;
    /// An arrow parts it from the stage before, as neither is the current one.
    bool hasArrow = false;

    bool operator==(const StageRow&) const = default;
};

/// The turn, its sequence, the score and what is being asked. A side is 0 for red, 1 for blue, or -1 for none.
struct StatusRow {
    Q_GADGET
    QML_VALUE_TYPE(statusRow)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString turn MEMBER turn CONSTANT)
    Q_PROPERTY(int turnNumber MEMBER turnNumber CONSTANT)
    Q_PROPERTY(QString turnRule MEMBER turnRule CONSTANT)
    Q_PROPERTY(QList<sandtable::StageRow> stages MEMBER stages CONSTANT)
    Q_PROPERTY(int stageLetters MEMBER stageLetters CONSTANT)
    Q_PROPERTY(QList<sandtable::SideRow> sides MEMBER sides CONSTANT)
    Q_PROPERTY(sandtable::ScoreRow red MEMBER red CONSTANT)
    Q_PROPERTY(sandtable::ScoreRow blue MEMBER blue CONSTANT)
    Q_PROPERTY(int computers MEMBER computers CONSTANT)
    Q_PROPERTY(int activeSide MEMBER activeSide CONSTANT)
    Q_PROPERTY(int askedSide MEMBER askedSide CONSTANT)
    Q_PROPERTY(sandtable::SideRow asked MEMBER asked CONSTANT)
    Q_PROPERTY(QString prompt MEMBER prompt CONSTANT)
    Q_PROPERTY(QList<sandtable::ActionRow> choices MEMBER choices CONSTANT)
    Q_PROPERTY(bool mayStand MEMBER mayStand CONSTANT)
    Q_PROPERTY(QString endLabel MEMBER endLabel CONSTANT)
    Q_PROPERTY(bool restMayStand MEMBER restMayStand CONSTANT)
    Q_PROPERTY(int cardsLeft MEMBER cardsLeft CONSTANT)
    Q_PROPERTY(int cardSide MEMBER cardSide CONSTANT)
    Q_PROPERTY(QString cardSideName MEMBER cardSideName CONSTANT)
    Q_PROPERTY(bool canUndo MEMBER canUndo CONSTANT)
    Q_PROPERTY(bool deciding MEMBER deciding CONSTANT)
    Q_PROPERTY(bool waiting MEMBER waiting CONSTANT)
    Q_PROPERTY(bool foggy MEMBER foggy CONSTANT)
    Q_PROPERTY(int viewer MEMBER viewer CONSTANT)
    Q_PROPERTY(bool replaying MEMBER replaying CONSTANT)
    Q_PROPERTY(bool over MEMBER over CONSTANT)

public:
    QString title;
    QString turn;
    int turnNumber = 0;
    QString turnRule;
    QList<StageRow> stages;
    /// The length of the sequence when it is written out.
    int stageLetters = 0;
    QList<SideRow> sides;
    ScoreRow red;
    ScoreRow blue;
    /// How many sides the computer plays.
    int computers = 0;
    int activeSide = 0;
    int askedSide = 0;
    SideRow asked;
    QString prompt;
    QList<ActionRow> choices;
    bool mayStand = false;
    QString endLabel;
    /// The main button has the rest of the side stand.
    bool restMayStand = false;
    int cardsLeft = 0;
    /// Whose card is in play.
    int cardSide = -1;
    QString cardSideName;
    bool canUndo = false;
    /// The decision in hand is for whoever is at the screen.
    bool deciding = false;
    /// It is for somebody else.
    bool waiting = false;
    bool foggy = false;
    int viewer = -1;
    bool replaying = false;
    bool over = false;

    bool operator==(const StatusRow&) const = default;
};

/// What the session knows that a view does not.
struct SessionFacts {
    /// The decision in hand is for whoever is at the screen.
    bool asking = false;
    bool canUndo = false;
    bool replaying = false;
    PerSide<std::optional<ComputerPlayer>> players;
    PerSide<std::string> names;
};

StatusRow statusRow(const View& view, const SessionFacts& facts);
ScoreRow scoreRow(const Situation& now, Side side, const std::string& person,
                  std::optional<ComputerPlayer> player = std::nullopt);
/// "Turn 3 of 8".
QString turnText(const Scenario& scenario, int turn);
QString turnText(int turn, int turns, std::optional<int> latest);

} // namespace sandtable
