#pragma once

#include "io/problem.h"

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

#include <filesystem>

namespace sandtable {

/// A game or a drawing, as something that is saved by name in a folder.
class Saveable : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It is a game keeper or a designer")
    Q_PROPERTY(QUrl saveFolder READ saveFolder WRITE setSaveFolder NOTIFY saveNameChanged)
    Q_PROPERTY(QUrl nearestFolder READ nearestFolder NOTIFY saveNameChanged)
    Q_PROPERTY(QString saveFolderName READ saveFolderName NOTIFY saveNameChanged)
    Q_PROPERTY(QString saveName MEMBER m_saveName NOTIFY saveNameChanged)

public:
    QUrl saveFolder() const { return QUrl::fromLocalFile(m_saveFolder); }
    QString saveFolderName() const;
    /// Where a file dialogue starts: the save folder, or until that is made, the nearest one above it.
    QUrl nearestFolder() const;
    void setSaveFolder(const QUrl& folder);

    Q_INVOKABLE bool saveExists(const QString& name) const;
    Q_INVOKABLE bool saveAs(const QString& name);
    /// Saves again under the last name. False if there is none yet.
    Q_INVOKABLE bool saveAgain();

signals:
    void saveNameChanged();
    /// A message for the player; `rule` may be empty. With no text, it takes the last one away.
    void notice(const QString& text, const QString& rule, bool trouble);

protected:
    Saveable(QString folder, QString suffix) : m_saveFolder(std::move(folder)), m_suffix(std::move(suffix)) {}

    virtual Read<void> write(const std::filesystem::path& path) = 0;
    /// `file` is where it is already saved, if anywhere.
    void setName(const QString& name, const QString& file = {});
    bool hasFile() const { return !m_savedAs.isEmpty(); }

private:
    QString savePath(const QString& name) const;
    bool saveTo(const QString& path);

    QString m_saveFolder;
    QString m_suffix;
    QString m_saveName;
    QString m_savedAs;
};

/// The file, the place and the cause of the first problem.
QString describe(const QString& file, const Problems& problems);

} // namespace sandtable
