#include "play/session.h"

#include "io/scenario_reader.h"
#include "paint/qt_geometry.h"
#include "play/rows.h"
#include "storage/save_folders.h"
#include "storage/settings.h"

namespace sandtable {

namespace {

constexpr int longestBeat = 3000;
} // namespace

Session::Session()
    : Saveable(savesFolder(), ".sandtable"), m_beat(std::clamp(settings::beat.get(), 0, longestBeat)),
      m_explaining(settings::explaining.get()) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Session::goOn);
    m_saveSoon.setSingleShot(true);
    m_saveSoon.setInterval(1000);
    connect(&m_saveSoon, &QTimer::timeout, this, &Session::autosave);
}

void Session::begin(OpenedGame opened) {
    putAway();
    for (RowListModel<QVariantMap>** model : {&m_units, &m_log}) {
        if (*model != nullptr) {
            (*model)->deleteLater();
        }
        *model = new RowListModel<QVariantMap>(this);
    }
    m_game = std::make_unique<Game>(std::move(opened.game));
    m_guide.reset();
    m_inThePast = false;

    m_standing = {};
    setName(toQt(m_game->scenario().title));
    m_sinceEnd.invalidate();
    m_paused = m_unsaved = false;
    m_thinker.begin(m_game->sharedRules(), m_game->seed());
    // A resumed game's recap begins with the turn in hand.
    const Events& events = m_game->events();
    const auto turn = std::ranges::find(events.rbegin(), events.rend(), Happening::TurnBegan, &Event::what);
    m_watched.red = m_watched.blue = static_cast<std::size_t>(events.rend() - turn);
    m_view.emplace(*m_game, Side::Red);
    emit pausedChanged();
    emit began();
    chooseViewer();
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

void Session::restart(std::shared_ptr<const Rules> rules) {
    Game game(std::move(rules), freshSeed(), m_game->diceSource());
    for (const Side side : bothSides) {
        game.seat(side, m_game->seats()[side]);
    }
    onceSafe([this, game] { begin({game}); });
}

void Session::playAgain() { restart(m_game->sharedRules()); }

void Session::playAgainInFog() {
    std::vector<Option> options = m_game->scenario().rules.options;
    for (Option& option : options) {
        option.on = option.on || option.id == "fog";
    }
    restart(withOptions(m_game->scenario(), options).value().rules);
}

QVariantMap Session::briefing() const { return m_game ? rows::briefing(m_game->scenario()) : QVariantMap(); }

QVariantMap Session::result() const {
    return m_game ? rows::result(*m_view, m_game->state().result ? m_game->events() : Events()) : QVariantMap();
}

void Session::setBeat(int beat) {
    m_beat = std::clamp(beat, 0, longestBeat);
    settings::beat.set(m_beat);
    emit beatChanged();
}

bool Session::submit(const Command& command) {
    const bool umpiring = command.verb == Verb::Umpire && atRest();
    Verdict verdict;
    if (m_inThePast) {
        verdict = refuse("", tr("This is a replay. “Play on from here” makes a new game of it").toStdString());
    } else if (!personDecides() && !umpiring && m_game->pending().kind == Pending::Kind::Decision) {
        verdict = refuse("", tr("It is the other side’s turn").toStdString());
    } else if (m_guide) {
        verdict = m_guide->vet(command);
    }
    verdict = verdict ? m_game->submit(command) : verdict;
    if (!verdict) {
        tell(verdict.error());
        return false;
    }
    if (umpiring) {
        stopThinking();
    }
    autosave();
    refresh(true);
    return true;
}

void Session::tell(const Refusal& refusal) { emit notice(toQt(refusal.message), toQt(refusal.rule), true); }

void Session::endGo() {
    // The second half of a double click must not end the other player's go too.
    constexpr int doubleClick = 400;
    if (m_pause.isActive()) {
        hurry();
    } else if (m_beat == 0 || !m_sinceEnd.isValid() || m_sinceEnd.hasExpired(doubleClick)) {
        m_sinceEnd.start();
        submit({Verb::End});
    }
}

void Session::choose(int choice, bool always) {
    const Prompt prompt = personDecides() ? m_view->rules().prompt(m_view->state()) : Prompt();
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

bool Session::canUndo() const { return m_game->canUndo() && !m_covered && !m_guide && !m_inThePast; }

void Session::undo() {
    if (m_guide || m_inThePast) {
        return;
    }
    // Hurrying would let the computer answer the very command that is to be taken back.
    if (!computerDecides()) {
        hurry();
    }
    if (const Verdict verdict = m_game->undo(); !verdict) {
        tell(verdict.error());
        return;
    }
    stopThinking();
    refresh(false);
    autosave();
}

void Session::resign() {
    hurry();
    submit({Verb::Resign});
}

} // namespace sandtable
