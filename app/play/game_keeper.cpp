#include "play/game_keeper.h"

#include "io/file_kind.h"
#include "paint/qt_geometry.h"
#include "storage/preferences.h"
#include "storage/recorded_games.h"
#include "storage/save_folders.h"

#include <QDir>

namespace sandtable {

GameKeeper::GameKeeper() : Saveable(savesFolder(), ".sandtable", saveFormat) {
    m_soon.setSingleShot(true);
    m_soon.setInterval(1000);
    connect(&m_soon, &QTimer::timeout, this, &GameKeeper::autosave);
}

GameKeeper::~GameKeeper() {
    blockSignals(true);
    makeSafe();
}

void GameKeeper::begin(const Game& game) {
    m_game = &game;
    m_safety = Safety::Kept;
    m_wasOver = game.state().result.has_value();
    setName(toQt(game.scenario().title));
}

void GameKeeper::cameFrom(const QFileInfo& file, bool wasSaved) {
    if (Autosave::holds(file)) {
        m_autosave.adopt(file);
        return;
    }
    Preferences::noteRecent(file.filePath());
    if (wasSaved) {
        setFile(KnownFile::asItIs(file.absoluteFilePath()));
    }
}

void GameKeeper::end() {
    makeSafe();
    m_soon.stop();
    m_autosave.close();
    m_keepWith = {};
    m_safety = Safety::Off;
    m_warned = false;
}

void GameKeeper::setAutosaving(bool on) { m_safety = on ? Safety::Changed : Safety::Off; }

void GameKeeper::keepWith(std::function<Read<void>(const Game&)> keep) {
    m_keepWith = std::move(keep);
    m_wasOver = false;
    autosave();
}

void GameKeeper::noteChange() {
    if (m_safety != Safety::Off) {
        m_safety = Safety::Changed;
    }
}

void GameKeeper::autosave() {
    if (m_safety == Safety::Off) {
        return;
    }
    const Read<void> saved = (m_keepWith ? m_keepWith(*m_game) : m_autosave.keep(*m_game)).and_then([&] {
        return m_game->state().result && (!m_wasOver || isRecorded(*m_game)) ? recordGame(*m_game) : Read<void>();
    });
    m_safety = saved ? Safety::Kept : Safety::AtRisk;
    if (!saved && !m_warned) {
        const QString advice =
            m_keepWith ? tr("The campaign is not being kept. Back on its screen, War diary can save a copy. %1")
                       : tr("The game is not being kept as you play, so save it yourself. %1");
        const QString folder = m_keepWith ? ownFolder("campaigns").path() : m_autosave.folder();
        emit notice(advice.arg(describe(QDir::toNativeSeparators(folder), saved.error())), {}, true);
    }
    m_warned = !saved;
}

void GameKeeper::autosaveSoon() {
    noteChange();
    m_soon.start();
}

bool GameKeeper::makeSafe() {
    if (m_safety != Safety::Kept) {
        autosave();
    }
    return m_safety != Safety::AtRisk;
}

void GameKeeper::onceSafe(std::function<void()> next) {
    m_onceSafe = std::move(next);
    if (makeSafe()) {
        goAhead();
    } else {
        emit wouldBeLost();
    }
}

void GameKeeper::goAhead() {
    if (m_safety != Safety::Off) {
        m_safety = Safety::Kept;
    }
    if (const std::function<void()> next = std::exchange(m_onceSafe, {})) {
        next();
    }
}

void GameKeeper::read(const QUrl& file) {
    // A game that was opened and not yet played on has no autosave to come back to.
    noteChange();
    emit openWanted(file);
}

Read<void> GameKeeper::write(const std::filesystem::path& path) {
    return saveGame(*m_game, path).map([&] {
        if (m_safety == Safety::AtRisk) {
            m_safety = Safety::Kept;
        }
        Preferences::noteRecent(QString::fromStdU16String(path.u16string()));
    });
}

} // namespace sandtable
