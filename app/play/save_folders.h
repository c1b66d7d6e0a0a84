#pragma once

#include <QDir>
#include <filesystem>

/// Where the window keeps games.
namespace sandtable {

std::filesystem::path pathOf(const QString& file);
/// With any character that a file system might refuse replaced.
QString fileNameFrom(QString name);
/// The name, with a number after it if the folder has such a file already.
QString unusedName(const QDir& folder, const QString& name, const QString& suffix);
/// When the file was last written, for a list of files.
QString whenWritten(const QFileInfo& file);
/// Where Save offers to put a game.
QString savesFolder();
/// Where the designer offers to put a scenario.
QString scenariosFolder();
/// Every game is also kept as it is played, in a file of its own. The latest come first.
QFileInfoList autosaves();
/// A name for a new game's autosave. The oldest are removed to make room.
QString newAutosave();

} // namespace sandtable
