#include "storage/autosave.h"

#include "core/speech.h"
#include "io/files.h"
#include "storage/save_folders.h"

#include <QDateTime>
#include <QUuid>

namespace sandtable {

namespace {
constexpr int gamesKept = 10;
constexpr int savesKept = 3;

QDir root() { return ownFolder("autosaves"); }

/// The latest first.
QFileInfoList savesIn(const QDir& folder) {
    return folder.entryInfoList({"*.sandtable"}, QDir::Files, QDir::Name | QDir::Reversed);
}

QString lockName(const QDir& folder) { return folder.filePath("open.lock"); }

/// A finished game or a trial is marked, and is counted apart, so that it never pushes out a battle in progress.
QString spareMark(const QDir& folder) { return folder.filePath("spare"); }

/// Makes room for one more game. A folder with no save in it is left by a crash during a first one.
void prune(bool forSpare) {
    QStringList kept;
    std::map<bool, int> counts{{forSpare, 1}};
    for (const QFileInfo& latest : Autosave::games()) {
        if (++counts[QFile::exists(spareMark(latest.dir()))] <= gamesKept) {
            kept << latest.path();
        }
    }
    for (const QFileInfo& folder : root().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (!kept.contains(folder.filePath()) && lockOn(lockName(folder.filePath()))) {
            QDir(folder.filePath()).removeRecursively();
        }
    }
}
} // namespace

QFileInfoList Autosave::games() {
    QFileInfoList latest;
    for (const QFileInfo& folder : root().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        latest << savesIn(folder.filePath()).mid(0, 1);
    }
    std::ranges::stable_sort(latest, std::greater(), [](const QFileInfo& file) { return file.lastModified(); });
    return latest;
}

QFileInfoList Autosave::takeInterrupted() {
    QFileInfoList files = games();
    files.removeIf(
        [](const QFileInfo& file) { return !QFile::exists(lockName(file.dir())) || !lockOn(lockName(file.dir())); });
    return files;
}

bool Autosave::holds(const QFileInfo& file) { return QFileInfo(file.absolutePath()).dir() == root(); }

Read<OpenedGame> Autosave::open(const QFileInfo& file) {
    Read<OpenedGame> opened = openGame(pathOf(file.filePath()));
    // One from a newer Sandtable is not damaged, and going on from an older one would push it out.
    if (opened || !holds(file) || opened.error().front().place == "version") {
        return opened;
    }
    for (const QFileInfo& other : savesIn(file.dir())) {
        if (other.fileName() >= file.fileName()) {
            continue;
        }
        if (Read<OpenedGame> earlier = openGame(pathOf(other.filePath()))) {
            earlier->warnings.push_back(
                {"", said("The latest autosave of this game could not be read, so this is one from just before it.")});
            return earlier;
        }
    }
    return opened;
}

void Autosave::adopt(const QFileInfo& file) {
    m_lock = lockOn(lockName(file.dir()));
    m_folder = m_lock ? file.path() : QString();
    // A trial that is taken up again has become a game.
    QFile::remove(spareMark(file.dir()));
}

void Autosave::close() { *this = {}; }

Read<void> Autosave::keep(const Game& game) {
    std::string text = savedText(game);
    if (text == m_latest) {
        return {};
    }
    const bool spare = m_trial || game.state().result;
    if (!begun()) {
        prune(spare);
        m_folder = root().filePath(QUuid::createUuid().toString(QUuid::Id128));
    }
    const QDir folder(m_folder);
    QDir().mkpath(m_folder);
    if (!m_lock) {
        m_lock = lockOn(lockName(folder));
    }
    const QFileInfoList earlier = savesIn(folder);
    const int number = earlier.isEmpty() ? 1 : earlier.first().baseName().toInt() + 1;
    return writeSave(pathOf(folder.filePath(QString::asprintf("%08d.sandtable", number))), text).map([&] {
        m_latest = std::move(text);
        if (spare && !QFile::exists(spareMark(folder))) {
            writeFile(pathOf(spareMark(folder)), "");
        }
        for (const QFileInfo& old : earlier.mid(savesKept - 1)) {
            QFile::remove(old.filePath());
        }
    });
}

} // namespace sandtable
