#include "play/last_go_model.h"

#include "game/last_go.h"
#include "paint/name_text.h"

namespace sandtable {

LastGoModel::LastGoModel(Session& session, Replayer& replayer) : m_session(session), m_replayer(replayer) {
    connect(&session, &Session::began, this, [this] {
        m_askedAt = {};
        m_reader = sideInView(m_session.game());
    });
    connect(&session, &Session::changed, this, &LastGoModel::update);
}

void LastGoModel::chooseReader() {
    const View& view = m_session.view();
    const Seats& seats = m_session.game().seats();
    if (m_replayer.recalling()) {
        return;
    }
    if (m_session.replaying() || (seats.red && seats.blue)) {
        // An onlooker is shown the go in hand.
        m_reader = enemyOf(view.state().active);
    } else if (seats.red || seats.blue) {
        m_reader = seats.red ? Side::Blue : Side::Red;
    } else if (view.side()) {
        m_reader = *view.side();
    } else if (m_session.status().deciding) {
        m_reader = view.pending().side;
    }
}

void LastGoModel::noteAsking() {
    if (m_session.status().deciding) {
        const std::size_t told = m_session.log()->story().size();
        std::set<std::size_t>& asked = m_askedAt[m_reader];
        // Undo shortens the story.
        asked.erase(asked.upper_bound(told), asked.end());
        asked.insert(told);
    }
}

void LastGoModel::update() {
    chooseReader();
    noteAsking();
    const View& view = m_session.view();
    const Events& story = m_session.log()->story();
    const std::set<std::size_t>& asked = m_askedAt[m_reader];
    const bool watching = (m_session.replaying() && !m_replayer.recalling()) || m_session.game().seats()[m_reader];
    const auto chosen = [&](const Episode& episode) {
        const auto next = asked.lower_bound(episode.first);
        return watching || asked.empty() || episode.first < *asked.begin() ||
               (next != asked.end() && *next < episode.end);
    };
    const std::span<const Episode> episodes = sinceLastPlayed(story, m_session.log()->episodes(), m_reader, chosen);
    // A finished game's table is left clean, for its photograph.
    m_marks = view.state().result && !m_session.replaying() ? GoMarks() : goMarksOf(view.situation(), story, episodes);
    m_events = episodes.empty() ? 0 : story.size() - episodes.front().first;

    const bool theirsToPlay =
        m_session.status().deciding && m_session.status().choices.isEmpty() && !m_session.guided();
    const auto goes = std::ranges::count_if(episodes, [&](const Episode& episode) {
        return episode.kind == Episode::Kind::Go && episode.side == enemyOf(m_reader);
    });
    m_enemy = sideRow(view.scenario(), enemyOf(m_reader));
    m_summary = theirsToPlay ? withBriefNames(view.scenario(), summaryOf(view.scenario(), story, episodes, m_reader))
                             : QString();
    m_replayable = !m_summary.isEmpty();
    const QString name = briefName(view.situation().name(enemyOf(m_reader)));
    const auto beginsLaterTurn = [&](const Episode& each) {
        return each.kind == Episode::Kind::Turn && story[each.first].count > 1;
    };
    if (theirsToPlay && !m_replayable && std::ranges::any_of(episodes, beginsLaterTurn)) {
        m_title = tr("Your go again");
        m_summary = tr("The enemy has not played since your last.");
    } else if (goes == 0) {
        m_title = tr("Since your last go");
    } else {
        m_title = goes == 1 ? tr("%1: last go").arg(name) : tr("%1: last %2 goes").arg(name).arg(goes);
    }
    emit changed();
}

void LastGoModel::dismiss() {
    m_marks = {};
    m_summary.clear();
    emit changed();
}

void LastGoModel::replay() {
    if (m_replayable) {
        m_replayer.recall(m_events);
    }
}

} // namespace sandtable
