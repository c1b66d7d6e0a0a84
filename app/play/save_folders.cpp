#include "play/save_folders.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUuid>

namespace sandtable {

namespace {
QDir autosaveFolder() { return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/autosaves"}; }
} // namespace

std::filesystem::path pathOf(const QString& file) { return file.toStdU16String(); }

QString fileNameFrom(QString name) {
    static const QRegularExpression unsafe(QStringLiteral(R"([\x00-\x1f/\\:*?"<>|])"));
    return name.replace(unsafe, QStringLiteral("-")).trimmed();
}

QString unusedName(const QDir& folder, const QString& name, const QString& suffix) {
    // Short enough for any file system, in any script.
    const QString stem = fileNameFrom(name.left(60));
    QString unused = stem;
    for (int number = 2; folder.exists(unused + suffix); ++number) {
        unused = stem + ' ' + QString::number(number);
    }
    return unused;
}

QString whenWritten(const QFileInfo& file) {
    return QLocale().toString(file.lastModified(), QStringLiteral("d MMM, HH:mm"));
}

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
