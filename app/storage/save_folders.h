#pragma once

#include <QDir>
#include <QLockFile>
#include <filesystem>

/// Where the window keeps games.
namespace sandtable {

std::filesystem::path pathOf(const QString& file);
/// A text file that is compiled into the program.
QByteArray resourceText(const QString& path);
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
/// Where the user's rule files are kept, and their armies.
QString rulesFolder();
QString armiesFolder();
/// Where the campaign designer keeps its campaigns.
QString campaignsFolder();
/// A folder for what the program keeps unasked.
QDir ownFolder(const QString& name);
/// Held for as long as the result lives. Null if a program that is still running has it.
std::unique_ptr<QLockFile> lockOn(const QString& lockFile);

} // namespace sandtable
