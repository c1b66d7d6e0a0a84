// How a game goes on between a person's commands: dice, computer players, and under fog the change of seats.
#include "play/session.h"

#include "paint/qt_geometry.h"
#include "play/rows.h"
#include "storage/settings.h"

namespace sandtable {
namespace {

/// How many beats an event needs, to be followed.
double beatsFor(const Event& event) {
    if (event.what == Happening::Destroyed || !event.duels.empty()) {
        return 3;
    }
    if (!event.dice.empty() || event.what == Happening::Fired) {
        return 1;
    }
    return 0.2;
}

/// The same when a computer player is to go on, as nobody at the table has chosen what they have just seen.
double beatsToWatch(const Event& event) {
    if (event.what == Happening::Fired || event.what == Happening::GoBegan) {
        return 2;
    }
    return std::max(beatsFor(event), event.path.empty() && event.reason.empty() ? 0.4 : 1.2);
}

} // namespace

bool Session::personDecides() const {
    const Pending& pending = m_game->pending();
    return pending.kind == Pending::Kind::Decision && !m_game->seats()[pending.side] && !m_covered && !m_inThePast &&
           !awaitsHandover();
}

bool Session::computerDecides() const {
    return m_game->pending().kind == Pending::Kind::Decision && m_game->seats()[m_game->pending().side];
}

bool Session::sharesFog() const {
    return m_game->situation().foggy() && !m_game->state().result && !m_game->seats().red && !m_game->seats().blue;
}

bool Session::awaitsHandover() const {
    return sharesFog() && m_game->pending().kind == Pending::Kind::Decision && m_viewer != m_game->pending().side &&
           !standingAnswer();
}

void Session::chooseViewer() {
    const Seats& seats = m_game->seats();
    if (!m_game->situation().foggy() || (seats.red && seats.blue)) {
        m_viewer.reset();
    } else if (!sharesFog()) {
        m_viewer = seats.red ? Side::Blue : Side::Red;
    } else {
        // Nobody is known to be at the screen, so nothing is shown until it is somebody's turn.
        while (step()) {
        }
        handOver();
    }
    m_covered = sharesFog();
    emit viewerChanged();
}

void Session::handOver() {
    m_viewer = m_game->pending().side;
    m_covered = true;
    m_recap.clear();
    const View known(*m_game, m_viewer);
    for (const Event& event : eventsSeen(*m_game, m_viewer, m_watched[*m_viewer])) {
        if (event.what != Happening::CardTurned && event.what != Happening::GoBegan &&
            event.what != Happening::InitiativeRolled) {
            m_recap << rows::event(known, event);
        }
    }
}

void Session::uncover() {
    // The handover hid any warning about the autosave, so it is given again.
    m_covered = m_autosaveFailed = false;
    refresh(false);
}

void Session::setGuide(std::optional<Guide> guide) {
    m_guide = std::move(guide);
    m_unsaved = !m_guide;
    refresh(true);
}

std::optional<Command> Session::standingAnswer() const {
    if (m_guide) {
        return m_guide->standIn();
    }
    const Side side = m_game->pending().side;
    if (m_game->seats()[side] || !m_standing[side]) {
        return std::nullopt;
    }
    const Prompt prompt = m_game->rules().prompt(View(*m_game, side).state());
    return prompt.mayStand ? std::optional((*m_standing[side] ? prompt.choices.front() : prompt.choices.back()).command)
                           : std::nullopt;
}

bool Session::step() {
    const std::optional<Command> answer = standingAnswer();
    return answer ? m_game->submit(*answer).has_value() : m_game->roll();
}

void Session::hurry() {
    if (m_pause.isActive()) {
        while (!m_paused && step()) {
        }
        refresh(true);
        m_pause.stop();
        goOn();
    }
}

/// Called when what was last shown has had its time.
void Session::goOn() {
    if (!m_playing || m_inThePast || m_pause.isActive()) {
        return;
    }
    if (awaitsHandover()) {
        handOver();
        emit viewerChanged();
        refresh(false);
    } else if (step()) {
        refresh(true);
    } else if (m_choice && (!m_paused || std::exchange(m_stepping, false))) {
        const ai::Choice choice = *std::exchange(m_choice, std::nullopt);
        if (const Verdict verdict = m_game->submit(choice.command, choice.reason); !verdict) {
            // It would only choose the same again, so the side goes to a person.
            m_game->seat(m_game->pending().side, std::nullopt);
            chooseViewer();
            emit notice(tr("The computer could not find a legal command, so its side is now yours to play."), {}, true);
        }
        m_unsaved = true;
        refresh(true);
    }
}

void Session::think() {
    if (!computerDecides() || m_thinking || m_choice) {
        return;
    }
    const Side side = m_game->pending().side;
    m_thinking = true;
    m_thinker.decide(View(*m_game, side), *m_game->seats()[side], [this](const ai::Choice& choice) {
        m_thinking = false;
        m_choice = choice;
        goOn();
    });
}

void Session::stopThinking() {
    m_thinker.forget();
    m_thinking = m_stepping = false;
    m_choice.reset();
}

void Session::advise(const ComputerThread::Answer& answer) { m_thinker.advise(*m_view, answer); }

void Session::setPaused(bool paused) {
    m_paused = paused;
    emit pausedChanged();
    goOn();
}

void Session::stepOnce() {
    m_stepping = computerDecides() || m_game->pending().isChance();
    setPaused(true);
    hurry();
}

void Session::seat(const QString& red, const QString& blue) { reseat({rows::playerFrom(red), rows::playerFrom(blue)}); }

void Session::reseat(const Seats& seats) {
    const Seats before = m_game->seats();
    if (seats.red == before.red && seats.blue == before.blue) {
        return;
    }
    stopThinking();
    for (const Side side : bothSides) {
        m_game->seat(side, seats[side]);
        m_paused = m_paused && (seats[side] || !before[side]);
    }
    m_unsaved = true;
    chooseViewer();
    emit pausedChanged();
    refresh(false);
}

void Session::takeOver() {
    const Side side =
        m_game->pending().kind == Pending::Kind::Decision ? m_game->pending().side : m_game->state().active;
    Seats seats = m_game->seats();
    seats[seats[side] ? side : enemyOf(side)].reset();
    reseat(seats);
}

void Session::setExplaining(bool explaining) {
    m_explaining = explaining;
    settings::explaining.set(explaining);
    emit explainingChanged();
}

/// Brings the log up to date, and gives the events that are new to it.
Events Session::extendLog(bool live) {
    // The whole story is told once the fog has lifted.
    const bool whole = !live || std::exchange(m_logSide, m_view->side()) != m_view->side();
    Events news = live ? eventsSeen(*m_game, m_viewer, m_logged) : Events();
    if (whole) {
        showLog(eventsSeen(*m_game, m_viewer));
    }
    for (const Event& event : news) {
        const QVariantMap row = rows::event(*m_view, event);
        if (!whole) {
            m_log->append(row);
        }
        emit happened(row);
    }
    m_logSide = m_view->side();
    m_logged = m_game->events().size();
    if (m_viewer && !m_covered) {
        m_watched[*m_viewer] = m_logged;
    }
    return news;
}

void Session::showLog(const Events& story) {
    QList<QVariantMap> all;
    for (const Event& event : story) {
        all << rows::event(*m_view, event);
    }
    m_log->assign(all);
}

void Session::showView() {
    QList<QVariantMap> units;
    for (const UnitId id : m_view->situation().unitIds()) {
        units << rows::unit(*m_view, id);
    }
    m_status = rows::status(*m_view, {.asking = personDecides() && !standingAnswer(),
                                      .canUndo = canUndo(),
                                      .awaitsDice = awaitsDice(),
                                      .scoringFaces = scoringFaces(),
                                      .replaying = m_inThePast,
                                      .seats = m_game->seats()});
    m_units->assign(units);
    emit changed();
}

void Session::showPast(View view, const Events& story, const Events& news) {
    m_pause.stop();
    m_inThePast = true;
    m_view = std::move(view);
    showLog(story);
    for (const Event& event : news) {
        emit happened(rows::event(*m_view, event));
    }
    showView();
}

void Session::showPresent() {
    m_inThePast = false;
    refresh(false);
}

void Session::retell() {
    if (m_playing) {
        refresh(false);
    }
}

void Session::refresh(bool live) {
    if (m_inThePast) {
        return;
    }
    m_pause.stop();
    // A roll for a unit that is out of sight must not show even as a wait.
    const auto unseenRoll = [this] {
        const Pending& pending = m_game->pending();
        return m_viewer && pending.isChance() && pending.unit != noUnit &&
               !m_game->situation().knows(*m_viewer, pending.unit);
    };
    while ((m_beat == 0 && step()) || (unseenRoll() && m_game->rollFromSeed())) {
    }
    m_view.emplace(*m_game, m_viewer);
    const Events news = extendLog(live);

    showView();

    const bool waits = (m_game->pending().isChance() && !realDice()) || standingAnswer();
    if (waits || computerDecides() || awaitsHandover()) {
        double beats = waits ? 0.2 : 0;
        for (const Event& event : news) {
            beats = std::max(beats, waits ? beatsFor(event) : beatsToWatch(event));
        }
        m_pause.start(static_cast<int>(beats * m_beat));
        think();
    }
    const bool settled =
        !waits && (!computerDecides() || std::ranges::count(news, Happening::TurnBegan, &Event::what) > 0);
    if (settled && (m_unsaved || (live && m_autosave.begun()))) {
        autosave();
    }
}

} // namespace sandtable
