#include "play/handover.h"

#include "game/view.h"

namespace sandtable {

void Handover::begin(Game& game) {
    m_game = &game;
    // A resumed game's recap begins with the turn in hand.
    const Events& events = game.events();
    const auto turn = std::ranges::find(events.rbegin(), events.rend(), Happening::TurnBegan, &Event::what);
    m_watched.red = m_watched.blue = static_cast<std::size_t>(events.rend() - turn);
}

bool Handover::sharesScreen() const {
    return m_game->situation().foggy() && !m_game->state().result && !m_game->seats().red && !m_game->seats().blue;
}

bool Handover::otherDecides() const {
    return sharesScreen() && m_game->pending().kind == Pending::Kind::Decision && m_viewer != m_game->pending().side;
}

void Handover::chooseViewer() {
    const Seats& seats = m_game->seats();
    if (sharesScreen()) {
        handOver();
    } else if (!m_game->situation().foggy() || (seats.red && seats.blue)) {
        setViewer(std::nullopt, false);
    } else {
        setViewer(sideInView(*m_game), false);
    }
}

void Handover::handOver() {
    const Side side = sideInView(*m_game);
    const View known(*m_game, side);
    m_recap.clear();
    for (const Event& event : eventsSeen(*m_game, side, m_watched[side])) {
        if (event.what != Happening::CardTurned && event.what != Happening::GoBegan &&
            event.what != Happening::InitiativeRolled) {
            m_recap << eventRow(known, event);
        }
    }
    setViewer(side, true);
}

void Handover::setViewer(std::optional<Side> viewer, bool covered) {
    m_viewer = viewer;
    m_game->setViewer(viewer);
    m_covered = covered;
    emit coveredChanged();
    emit viewerChanged();
}

void Handover::noteWatched() {
    if (m_viewer && !m_covered) {
        m_watched[*m_viewer] = m_game->events().size();
    }
}

void Handover::uncover() {
    m_covered = false;
    emit uncovered();
    emit coveredChanged();
}

bool Handover::recapHasNews() const { return !std::ranges::all_of(m_recap, &EventRow::beginsTurn); }

} // namespace sandtable
