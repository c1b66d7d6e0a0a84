#include "story/record.h"

namespace sandtable::story {

Record::Record(const Replay& replay, std::optional<Side> viewer)
    : m_replay(replay), m_viewer(viewerOf(replay.game().state(), viewer)), m_chapters(accountOf(replay, viewer)),
      m_firstTurn(m_chapters.empty() ? 1 : m_chapters.front().turn),
      m_start(replay.viewAt(replay.turnEnds().at(m_firstTurn - 1), m_viewer).state()),
      m_firstEvents(m_chapters.size()) {
    const Events& events = game().events();
    for (std::size_t i = 0; i < events.size(); ++i) {
        if (events[i].what == Happening::TurnBegan) {
            m_firstEvents.at(events[i].count - m_firstTurn) = i;
        }
    }
}

Situation Record::after(int turn) const {
    return rules().situation(turn < m_firstTurn ? m_start : m_chapters.at(turn - m_firstTurn).after);
}

State Record::stateAfter(int turn, std::size_t events) const {
    if (events == 0 || events >= eventsOf(turn).size()) {
        return after(events == 0 ? turn - 1 : turn).state();
    }
    std::size_t next = m_firstEvents.at(turn - m_firstTurn);
    for (; events > 0; ++next) {
        events -= toldTo(m_viewer, game().situation(), game().events().at(next)) ? 1 : 0;
    }
    return m_replay.viewAt(m_replay.momentOf(next - 1), m_viewer).state();
}

bool Record::takesPart(UnitId id) const {
    const State& state = end().state();
    const Place place = state.units[id].place;
    return place == Place::Hidden ? state.sightings[id].last.has_value() : place != Place::Absent;
}

} // namespace sandtable::story
