// Where the session's game comes from, and how it is kept.
#include "play/session.h"

#include "storage/preferences.h"

#include <QDir>

namespace sandtable {

Session::~Session() {
    blockSignals(true);
    secure();
}

bool Session::open(const QUrl& file) {
    const QFileInfo info(file.toLocalFile());
    const Read<OpenedGame> opened = Autosave::open(info);
    if (!opened) {
        emit notice(tr("That file could not be opened, and has been left as it was.") + '\n' +
                        describe(info.fileName(), opened.error()),
                    {}, true);
        return false;
    }
    onceSafe([this, opened, info] { begin(*opened, info); });
    return true;
}

void Session::begin(OpenedGame opened, const QFileInfo& file) {
    const bool wasSaved = opened.wasSaved;
    begin(std::move(opened));
    if (Autosave::holds(file)) {
        m_autosave.adopt(file);
        return;
    }
    Preferences::noteRecent(file.filePath());
    if (wasSaved) {
        setName(file.completeBaseName(), file.absoluteFilePath());
    }
}

void Session::leave() {
    onceSafe([this] { putAway(); });
}

void Session::putAway() {
    m_pause.stop();
    stopThinking();
    secure();
    m_saveSoon.stop();
    m_autosave.close();
    m_playing = m_atRisk = m_autosaveFailed = false;
    emit playingChanged();
}

bool Session::secure() {
    if (m_playing && (m_unsaved || m_atRisk)) {
        autosave();
    }
    return !m_atRisk;
}

void Session::onceSafe(std::function<void()> next) {
    m_onceSafe = std::move(next);
    if (secure()) {
        goAhead();
    } else {
        emit wouldBeLost();
    }
}

void Session::goAhead() {
    m_atRisk = m_unsaved = false;
    if (const std::function<void()> next = std::exchange(m_onceSafe, {})) {
        next();
    }
}

Read<void> Session::write(const std::filesystem::path& path) {
    return saveGame(*m_game, path).map([&] {
        m_atRisk = false;
        Preferences::noteRecent(QString::fromStdU16String(path.u16string()));
    });
}

void Session::setNote(int turn, const QString& note) {
    m_game->setNote(turn, note.toStdString());
    keepSoon();
}

void Session::keepSoon() {
    m_unsaved = true;
    m_saveSoon.start();
}

void Session::autosave() {
    m_unsaved = false;
    if (m_guide) {
        return;
    }
    const Read<void> saved = m_autosave.keep(*m_game);
    if (!saved && !m_autosaveFailed) {
        emit notice(tr("The game is not being kept as you play, so save it yourself. %1")
                        .arg(describe(QDir::toNativeSeparators(m_autosave.folder()), saved.error())),
                    {}, true);
    }
    m_autosaveFailed = m_atRisk = !saved;
}

} // namespace sandtable
