#include "play/save_folders.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace sandtable {

namespace {
QDir autosaveFolder() { return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/autosaves"}; }
} // namespace

std::filesystem::path pathOf(const QString& file) { return file.toStdU16String(); }

QString savesFolder() { return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Sandtable"; }

QString scenariosFolder() { return savesFolder() + "/Scenarios"; }

QFileInfoList autosaves() { return autosaveFolder().entryInfoList({"*.sandtable"}, QDir::Files, QDir::Time); }

QString newAutosave() {
    constexpr int kept = 10;
    for (const QFileInfo& old : autosaves().mid(kept - 1)) {
        QFile::remove(old.filePath());
    }
    autosaveFolder().mkpath(".");
    return autosaveFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".sandtable");
}

} // namespace sandtable
