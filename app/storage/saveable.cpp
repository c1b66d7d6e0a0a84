#include "storage/saveable.h"

#include "storage/save_folders.h"

#include <QDir>

namespace sandtable {

QString describe(const QString& file, const Problems& problems) {
    return file + ": " + QString::fromStdString(problems.front().text());
}

void Saveable::setName(const QString& name, const QString& file) {
    m_saveName = file.isEmpty() ? unusedName(m_saveFolder, name, m_suffix) : name;
    m_savedAs = file;
    emit saveNameChanged();
}

QString Saveable::saveFolderName() const { return QDir::toNativeSeparators(m_saveFolder); }

QUrl Saveable::nearestFolder() const {
    QFileInfo folder(m_saveFolder);
    while (!folder.exists() && folder.absolutePath() != folder.absoluteFilePath()) {
        folder = QFileInfo(folder.absolutePath());
    }
    return QUrl::fromLocalFile(folder.absoluteFilePath());
}

void Saveable::setSaveFolder(const QUrl& folder) {
    m_saveFolder = folder.toLocalFile();
    emit saveNameChanged();
}

QString Saveable::savePath(const QString& name) const {
    const QString file = fileNameFrom(name);
    return QDir(m_saveFolder).filePath(file.endsWith(m_suffix) ? file : file + m_suffix);
}

bool Saveable::saveExists(const QString& name) const { return QFile::exists(savePath(name)); }

bool Saveable::saveAs(const QString& name) {
    QDir().mkpath(m_saveFolder);
    m_saveName = name;
    emit saveNameChanged();
    return saveTo(savePath(name));
}

bool Saveable::saveAgain() { return !m_savedAs.isEmpty() && saveTo(m_savedAs); }

bool Saveable::saveTo(const QString& path) {
    const Read<void> saved = write(pathOf(path));
    const QString shown = QDir::toNativeSeparators(path);
    emit notice(saved ? tr("Saved as %1").arg(shown) : describe(shown, saved.error()), {}, !saved);
    m_savedAs = saved ? path : m_savedAs;
    return saved.has_value();
}

} // namespace sandtable
