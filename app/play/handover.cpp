#include "play/handover.h"

#include "game/view.h"

namespace sandtable {

bool Handover::sharesScreen() const {
    return m_game->situation().foggy() && !m_game->state().result && !m_game->seats().red && !m_game->seats().blue;
}

std::optional<Side> Handover::reader() const {
    const Seats& seats = m_game->seats();
    return seats.red.has_value() != seats.blue.has_value() ? sideInView(*m_game) : m_viewer;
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

void Handover::handOver() { setViewer(sideInView(*m_game), true); }

void Handover::setViewer(std::optional<Side> viewer, bool covered) {
    m_viewer = viewer;
    m_game->setViewer(viewer);
    m_covered = covered;
    emit coveredChanged();
    emit viewerChanged();
}

void Handover::uncover() {
    m_covered = false;
    emit uncovered();
    emit coveredChanged();
}

} // namespace sandtable
