#include "storage/save_folders.h"

#include "io/text.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QStandardPaths>

namespace sandtable {

std::filesystem::path pathOf(const QString& file) {
    // By way of UTF-8, since a path throws at half a surrogate pair.
    const QByteArray bytes = file.toUtf8();
    return std::u8string(bytes.begin(), bytes.end());
}

QByteArray resourceText(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : QByteArray();
}

QString fileNameFrom(QString name) {
    static const QRegularExpression unsafe(QStringLiteral(R"([\x00-\x1f/\\:*?"<>|])"));
    return name.replace(unsafe, QStringLiteral("-")).trimmed();
}

QString unusedName(const QDir& folder, const QString& name, const QString& suffix) {
    // Short enough for any file system, in any script.
    const QString stem = fileNameFrom(QString::fromStdString(std::string(startOf(name.toStdString(), 120))));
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

QString rulesFolder() { return savesFolder() + "/Rules"; }

QString armiesFolder() { return savesFolder() + "/Armies"; }

QString campaignsFolder() { return savesFolder() + "/Campaigns"; }

QDir ownFolder(const QString& name) {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + '/' + name};
}

std::unique_ptr<QLockFile> lockOn(const QString& lockFile) {
    auto lock = std::make_unique<QLockFile>(lockFile);
    // Only the death of its process frees it, however long the game or the drawing takes.
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace sandtable
