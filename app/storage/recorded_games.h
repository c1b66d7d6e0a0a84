#pragma once

#include "game/game.h"
#include "io/problem.h"

#include <QDateTime>

/// The service record on the disk: each finished game's save, and beside it a few lines that are quick to read.
namespace sandtable {

struct RecordedGame {
    /// Of its save.
    QString file;
    QString title;
    QString rules;
    QDateTime ended;
    int turns = 0;
    std::optional<Side> winner;
    PerSide<QString> sides;
    /// With none, a person played, who may have a name.
    PerSide<std::optional<PlayerKind>> computers;
    PerSide<QString> names;

    /// The person's side, if one person played the computer.
    std::optional<Side> soloSide() const;
};

bool isRecorded(const Game& finished);
/// A game that is there already is brought up to date, and keeps its day.
Read<void> recordGame(const Game& finished, const QDateTime& ended = QDateTime::currentDateTime());
/// The latest first. Those that are `known` are not read again. The first look also takes in any finished games among
/// the autosaves and in the folder of saves, which were kept before there was a record. It is too slow for the window's
/// thread.
QList<RecordedGame> recordedGames(const QList<RecordedGame>& known);

} // namespace sandtable
