#pragma once

#include "io/saved_game.h"

#include <QFileInfoList>
#include <QLockFile>

namespace sandtable {

/// Keeps one game as it is played. Each game has a folder with its three latest saves, numbered, which is locked while
/// a window has the game: a lock whose program has gone is the sign of a crash.
class Autosave {
public:
    /// The latest save of each game, the latest game first.
    static QFileInfoList games();
    /// Of those, the games that were open at a crash. Each is given only once.
    static QFileInfoList takeInterrupted();
    /// Opens any file. If it is a damaged autosave, the one before it is opened, with a warning.
    static Read<OpenedGame> open(const QFileInfo& file);
    static bool holds(const QFileInfo& file);

    /// Goes on in the folder of this autosave, unless another window has it.
    void adopt(const QFileInfo& file);
    /// The next game to be kept gets a folder of its own.
    void close();
    void markTrial() { m_trial = true; }
    bool begun() const { return !m_folder.isEmpty(); }
    const QString& folder() const { return m_folder; }
    Read<void> keep(const Game& game);

private:
    QString m_folder;
    bool m_trial = false;
    std::unique_ptr<QLockFile> m_lock;
    /// The same game three times over would be no reserve.
    std::string m_latest;
};

} // namespace sandtable
