#pragma once

#include "io/problem.h"
#include "storage/known_file.h"

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

#include <filesystem>

namespace sandtable {

/// A game, a drawing or rules, as something that is saved by name in a folder.
class Saveable : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a screen")
    Q_PROPERTY(QUrl saveFolder READ saveFolder WRITE setSaveFolder NOTIFY saveNameChanged)
    Q_PROPERTY(QUrl nearestFolder READ nearestFolder NOTIFY saveNameChanged)
    Q_PROPERTY(QString saveFolderName READ saveFolderName NOTIFY saveNameChanged)
    Q_PROPERTY(QString saveName MEMBER m_saveName NOTIFY saveNameChanged)
    Q_PROPERTY(QString fileName READ fileName NOTIFY saveNameChanged)

public:
    /// What a save would find in its place.
    enum class Found {
        Nothing,
        /// Its own file, as it was left.
        Same,
        /// Its own file, which something else has changed.
        Changed,
        /// Another file of its kind, or one too damaged to tell.
        Another,
        /// Such as a scenario where a game would go. It is never written over.
        OtherKind
    };
    Q_ENUM(Found)

    QUrl saveFolder() const { return QUrl::fromLocalFile(m_saveFolder); }
    QString saveFolderName() const;
    /// Where a file dialogue starts: the save folder, or until that is made, the nearest one above it.
    QUrl nearestFolder() const;
    void setSaveFolder(const QUrl& folder);
    /// Of the file that it is saved in, without the folder; empty if there is none yet.
    QString fileName() const;

    Q_INVOKABLE sandtable::Saveable::Found foundUnder(const QString& name) const;
    Q_INVOKABLE bool saveAs(const QString& name);
    Q_INVOKABLE sandtable::Saveable::Found foundInItsFile() const;
    /// Saves in its own file, whatever has been done to that since. False if it has none.
    Q_INVOKABLE bool saveAgain();
    /// Reads its own file again. What it held until then can still be had back.
    Q_INVOKABLE void reload() { read(QUrl::fromLocalFile(m_file.path)); }
    /// Offers an unused name beside its own file.
    Q_INVOKABLE void nameACopy();

signals:
    void saveNameChanged();
    /// A message for the player; `rule` may be empty. With no text, it takes the last one away.
    void notice(const QString& text, const QString& rule, bool trouble);

protected:
    Saveable(QString folder, QString suffix, std::string_view format)
        : m_saveFolder(std::move(folder)), m_suffix(std::move(suffix)), m_format(format) {}

    virtual Read<void> write(const std::filesystem::path& path) = 0;
    virtual void read(const QUrl& file) = 0;
    /// For one that is saved nowhere yet.
    void setName(const QString& name);
    void setFile(KnownFile file);
    const KnownFile& file() const { return m_file; }
    bool hasFile() const { return !m_file.path.isEmpty(); }

private:
    QString savePath(const QString& name) const;
    Found foundAt(const QString& path) const;
    bool saveTo(const QString& path);

    QString m_saveFolder;
    QString m_suffix;
    std::string m_format;
    QString m_saveName;
    KnownFile m_file;
};

/// The file, the place and the cause of the first problem.
QString describe(const QString& file, const Problems& problems);

} // namespace sandtable
