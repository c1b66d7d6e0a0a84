#include "play/session.h"

#include "paint/qt_geometry.h"
#include "play/rows.h"
#include "play/save_folders.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>

namespace sandtable {

namespace {
constexpr int usualBeat = 700;
constexpr int longestBeat = 3000;

QString fileNameFrom(QString name) {
    static const QRegularExpression unsafe(QStringLiteral(R"([\x00-\x1f/\\:*?"<>|])"));
    return name.replace(unsafe, QStringLiteral("-")).trimmed();
}

QString describe(const QString& file, const Problems& problems) { return file + ": " + toQt(problems.front().text()); }
} // namespace

Session::Session()
    : m_beat(std::clamp(QSettings().value("beat", usualBeat).toInt(), 0, longestBeat)), m_saveFolder(savesFolder()) {
    m_nextRoll.setSingleShot(true);
    connect(&m_nextRoll, &QTimer::timeout, this, [this] {
        step();
        refresh(true);
    });
}

void Session::begin(OpenedGame opened) {
    leave();
    for (RowsModel** model : {&m_units, &m_log}) {
        if (*model != nullptr) {
            (*model)->deleteLater();
        }
        *model = new RowsModel(this);
    }
    m_game = std::make_unique<Game>(std::move(opened.game));
    m_game->setDiceSource(DiceSource::Seeded);
    m_autosave.clear();
    m_savedAs.clear();
    m_standing = {};
    m_saveName = fileNameFrom(toQt(m_game->scenario().title));
    m_sinceEnd.invalidate();
    emit saveNameChanged();
    emit began();
    refresh(false);
    m_playing = true;
    emit playingChanged();
    QStringList warnings;
    for (const Problem& warning : opened.warnings) {
        warnings << toQt(warning.text());
    }
    if (!warnings.isEmpty()) {
        emit notice(warnings.mid(0, 4).join('\n'), {}, true);
    }
}

bool Session::open(const QUrl& file) {
    const QFileInfo info(file.toLocalFile());
    Read<OpenedGame> opened = openGame(pathOf(info.filePath()));
    if (!opened) {
        emit notice(tr("That file could not be opened, and has been left as it was.") + '\n' +
                        describe(info.fileName(), opened.error()),
                    {}, true);
        return false;
    }
    begin(std::move(*opened));
    if (autosaves().contains(info)) {
        m_autosave = info.filePath();
    }
    return true;
}

void Session::leave() {
    m_nextRoll.stop();
    m_playing = false;
    emit playingChanged();
}

void Session::playAgain() { begin({Game(m_game->sharedRules(), freshSeed())}); }

QVariantMap Session::briefing() const { return m_game ? rows::briefing(m_game->scenario()) : QVariantMap(); }

QVariantMap Session::result() const { return m_game ? rows::result(*m_game) : QVariantMap(); }

void Session::setBeat(int beat) {
    m_beat = std::clamp(beat, 0, longestBeat);
    QSettings().setValue("beat", m_beat);
    emit beatChanged();
}

bool Session::submit(const Command& command) {
    const Verdict verdict = m_game->submit(command);
    if (!verdict) {
        tell(verdict.error());
        return false;
    }
    autosave();
    refresh(true);
    return true;
}

void Session::tell(const Refusal& refusal) { emit notice(toQt(refusal.message), toQt(refusal.rule), true); }

void Session::hurry() {
    if (m_nextRoll.isActive()) {
        while (step()) {
        }
        refresh(true);
    }
}

void Session::endGo() {
    // The second half of a double click must not end the other player's go too.
    constexpr int doubleClick = 400;
    if (m_nextRoll.isActive()) {
        hurry();
    } else if (m_beat == 0 || !m_sinceEnd.isValid() || m_sinceEnd.hasExpired(doubleClick)) {
        m_sinceEnd.start();
        submit({Verb::End});
    }
}

void Session::choose(int choice, bool always) {
    const Prompt prompt = m_game->rules().prompt(m_game->state());
    if (choice < 0 || choice >= std::ssize(prompt.choices)) {
        return;
    }
    if (always && prompt.mayStand) {
        m_standing[m_game->pending().side] = choice + 1 < std::ssize(prompt.choices);
    }
    submit(prompt.choices[choice].command);
}

void Session::askAgain() {
    m_standing = {};
    refresh(true);
}

std::optional<Command> Session::standingAnswer() const {
    const std::optional<bool> takesFirst = m_standing[m_game->pending().side];
    const Prompt prompt = takesFirst ? m_game->rules().prompt(m_game->state()) : Prompt();
    return prompt.mayStand ? std::optional((*takesFirst ? prompt.choices.front() : prompt.choices.back()).command)
                           : std::nullopt;
}

bool Session::step() {
    const std::optional<Command> answer = standingAnswer();
    return answer ? m_game->submit(*answer).has_value() : m_game->roll();
}

void Session::undo() {
    hurry();
    if (const Verdict verdict = m_game->undo(); !verdict) {
        tell(verdict.error());
        return;
    }
    refresh(false);
    autosave();
}

void Session::resign() {
    hurry();
    submit({Verb::Resign});
}

void Session::refresh(bool live) {
    m_nextRoll.stop();
    if (m_beat == 0) {
        while (step()) {
        }
    }
    const Events& events = m_game->events();
    m_log->truncate(static_cast<int>(events.size()));
    bool diceShowing = false;
    bool fallen = false;
    for (int i = m_log->rowCount(); i < std::ssize(events); ++i) {
        const QVariantMap row = rows::event(*m_game, events[i]);
        m_log->append(row);
        diceShowing = diceShowing || !events[i].dice.empty() || !events[i].duels.empty();
        fallen = fallen || events[i].what == Happening::Destroyed || !events[i].duels.empty();
        if (live) {
            emit happened(row);
        }
    }
    QList<QVariantMap> units;
    for (const UnitId id : m_game->situation().unitIds()) {
        units << rows::unit(*m_game, id);
    }
    QVariantMap status = rows::status(*m_game);
    if (standingAnswer()) {
        status["choices"] = QVariantList();
    }
    m_status = status;
    m_units->assign(units);
    emit changed();

    if (m_game->pending().isChance() || standingAnswer()) {
        m_nextRoll.start(diceShowing ? m_beat * (fallen ? 3 : 1) : m_beat / 5);
    } else if (live && !m_autosave.isEmpty()) {
        autosave();
    }
}

void Session::autosave() {
    if (m_autosave.isEmpty()) {
        m_autosave = newAutosave();
    }
    const Read<void> saved = saveGame(*m_game, pathOf(m_autosave));
    if (!saved && !m_autosaveFailed) {
        emit notice(tr("The game is not being kept as you play, so save it yourself. %1")
                        .arg(describe(m_autosave, saved.error())),
                    {}, true);
    }
    m_autosaveFailed = !saved;
}

QString Session::saveFolderName() const { return QDir::toNativeSeparators(m_saveFolder); }

void Session::setSaveFolder(const QUrl& folder) {
    m_saveFolder = folder.toLocalFile();
    emit saveNameChanged();
}

QString Session::savePath(const QString& name) const {
    const QString file = fileNameFrom(name);
    return QDir(m_saveFolder).filePath(file.endsWith(".sandtable") ? file : file + ".sandtable");
}

bool Session::saveExists(const QString& name) const { return QFile::exists(savePath(name)); }

bool Session::saveAs(const QString& name) {
    QDir().mkpath(m_saveFolder);
    m_saveName = name;
    emit saveNameChanged();
    return saveTo(savePath(name));
}

bool Session::saveAgain() { return !m_savedAs.isEmpty() && saveTo(m_savedAs); }

bool Session::saveTo(const QString& path) {
    const Read<void> saved = saveGame(*m_game, pathOf(path));
    const QString shown = QDir::toNativeSeparators(path);
    emit notice(saved ? tr("Saved as %1").arg(shown) : describe(shown, saved.error()), {}, !saved);
    m_savedAs = saved ? path : QString();
    return saved.has_value();
}

} // namespace sandtable
