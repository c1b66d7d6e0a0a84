#include "play/replayer.h"

#include "game/luck.h"
#include "game/plot_episodes.h"
#include "paint/qt_geometry.h"

namespace sandtable {

namespace {
LuckRow luckRow(const Scenario& scenario, const Events& story, Side side) {
    const auto luck = luckOf(story, side);
    LuckRow row{.side = sideRow(scenario, side), .verdict = toQt(luck.verdict())};
    for (const auto& line : luck.lines) {
        row.lines << LuckLineRow{
            .what = toQt(line.what),
            .figures =
                Replayer::tr("%1 of %2 · %3 expected").arg(line.scored).arg(line.tries).arg(line.expected, 0, 'f', 1)};
    }
    return row;
}

/// Even with animation off, since a replay that took no time would show nothing.
int recallBeat(int beat) { return std::max(450, beat * 5 / 4); }
} // namespace

Replayer::Replayer(Session& session) : m_session(session) {
    connect(&session, &Session::playingChanged, this, &Replayer::drop);
    connect(&m_ticks, &QTimer::timeout, this, &Replayer::tick);
}

void Replayer::open() {
    if (!active()) {
        load();
        emit opened();
        show({});
    }
}

void Replayer::recall(std::size_t events) {
    if (active()) {
        return;
    }
    load();
    for (std::size_t told = 0; told < events && m_moment > 0; --m_moment) {
        told += m_replay->eventsBetween(m_moment - 1, m_moment, m_viewer).size();
    }
    m_recalling = true;
    m_ticks.start(recallBeat(m_session.pacer()->beat()) / 2);
    show({});
}

void Replayer::tick() {
    if (!m_recalling) {
        goTo(m_moment + 1);
    } else if (m_moment == last()) {
        close();
    } else {
        const Events news = m_replay->eventsBetween(m_moment, m_moment + 1, m_viewer);
        ++m_moment;
        // Cards, orders and rolls to recover need not be waited for a second time.
        const bool worthSeeing = std::ranges::any_of(news, [](const Event& event) {
            return !event.path.empty() || event.what == Happening::Fired || event.what == Happening::Lost ||
                   beginsPlotEpisode(event) || !event.duels.empty();
        });
        const int beat = recallBeat(m_session.pacer()->beat());
        m_ticks.start(worthSeeing ? beat : beat / 5);
        show(news);
    }
}

void Replayer::load() {
    m_session.hurry();
    m_replay.emplace(m_session.game(), m_session.foggedSide());
    const std::vector<int> ends = m_replay->turnEnds();
    m_turnEnds = {ends.begin(), ends.end()};
    m_moment = m_session.game().state().result ? ends.front() : last();
    m_viewer = m_session.game().state().result ? std::nullopt : m_session.handover()->reader();
    m_strengths = strengthsIn(*m_replay, m_viewer);
    emit began();
}

void Replayer::drop() {
    m_ticks.stop();
    m_recalling = false;
    m_replay.reset();
    emit changed();
}

void Replayer::close() {
    if (active()) {
        drop();
        m_session.returnToPresent();
    }
}

int Replayer::turn() const {
    return static_cast<int>(std::ranges::lower_bound(m_turnEnds, m_moment) - m_turnEnds.begin());
}

bool Replayer::mayChooseViewer() const {
    return m_replay && m_replay->game().situation().foggy() && !m_session.foggedSide();
}

void Replayer::show(const Events& news) {
    const Events story = m_replay->eventsBetween(-1, m_moment, m_viewer);
    const Scenario& scenario = m_replay->game().scenario();
    m_luck = {luckRow(scenario, story, Side::Red), luckRow(scenario, story, Side::Blue)};
    m_session.showPast(m_replay->viewAt(m_moment, m_viewer), story, news);
    emit changed();
}

void Replayer::goTo(int moment) {
    if (!active()) {
        return;
    }
    if (m_recalling) {
        setRunning(false);
    }
    const int from = std::exchange(m_moment, std::clamp(moment, 0, last()));
    if (m_moment == last() || m_moment == m_stopsAt) {
        setRunning(false);
    }
    show(m_moment == from + 1 ? m_replay->eventsBetween(from, m_moment, m_viewer) : Events());
}

void Replayer::stepTurn(int direction) {
    const bool atAnEnd = m_turnEnds.contains(m_moment);
    goTo(m_turnEnds.value(turn() + (direction > 0 ? static_cast<int>(atAnEnd) : -1), direction > 0 ? last() : 0));
}

void Replayer::setRunning(bool running) {
    if (std::exchange(m_recalling, false)) {
        emit opened();
    }
    m_stopsAt = last();
    if (running && m_moment == last()) {
        goTo(0);
    }
    running&& active() ? m_ticks.start(std::max(150, m_session.pacer()->beat() * 5 / 4)) : m_ticks.stop();
    emit changed();
}

void Replayer::run(int from, int to) {
    goTo(from);
    setRunning(true);
    m_stopsAt = to;
}

void Replayer::setViewer(int side) {
    if (mayChooseViewer()) {
        m_viewer = side < 0 ? std::nullopt : std::optional(static_cast<Side>(side));
        m_strengths = strengthsIn(*m_replay, m_viewer);
        show({});
    }
}

QString Replayer::note() const {
    const bool noted = active() && m_session.game().notes().contains(turn());
    return noted ? toQt(m_session.game().notes().at(turn())) : QString();
}

void Replayer::setNote(const QString& note) {
    m_session.setNote(turn(), note);
    emit changed();
}

void Replayer::branch() {
    if (active()) {
        branchAfter(inputsOnShow(), std::nullopt, [] {});
    }
}

void Replayer::branchAfter(std::size_t inputs, std::optional<Side> person, const std::function<void()>& then) {
    m_session.keeper()->autosaveSoon();
    m_session.keeper()->onceSafe([this, inputs, person, then] {
        Game game = Replay(m_session.game(), m_session.foggedSide()).branchAfter(inputs, freshSeed());
        if (person) {
            game.setComputer(*person, std::nullopt);
        }
        m_session.begin({std::move(game), true});
        m_session.keeper()->autosaveSoon();
        const Seats& seats = m_session.game().seats();
        m_session.computer()->setPaused(seats.red && seats.blue);
        emit m_session.notice(tr("This is a new game. The other is kept, under Continue on the start screen."), {},
                              false);
        then();
    });
}

} // namespace sandtable
