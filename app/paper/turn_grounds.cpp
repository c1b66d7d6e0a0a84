#include "paper/turn_grounds.h"

#include "paint/terrain_painter.h"

namespace sandtable {

namespace {
constexpr std::size_t mostGroundsKept = 16;

GroundSheet blurredSheet(GroundSheet sheet) {
    sheet.dotsInAPixel /= 3;
    sheet.lettered = false;
    return sheet;
}
} // namespace

TurnGrounds::TurnGrounds(const story::Record& record, TableStyle style, const GroundSheet& sheet, bool blurred)
    : m_record(record), m_style(style), m_sheet(sheet), m_ground(blurred ? blurredSheet(sheet) : sheet),
      m_trail(record.start()), m_trailTurn(record.firstTurn() - 1) {}

QImage TurnGrounds::after(int turn) {
    if (const auto kept = m_kept.find(turn); kept != m_kept.end()) {
        return kept->second;
    }
    if (turn < m_trailTurn) {
        m_trail = ScarTrail(m_record.start());
        m_trailTurn = m_record.firstTurn() - 1;
    }
    while (m_style.showsScars() && m_trailTurn < turn) {
        m_trail.add(m_record.eventsOf(++m_trailTurn));
    }
    const Situation now = m_record.after(turn);
    if (m_ground.show(now, m_trail.scars(now.state().turn)) > 0) {
        m_shown = m_ground.image().scaled(m_sheet.dots().size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        m_shown.setDevicePixelRatio(m_sheet.dotsInAPixel);
        if (!m_ground.sheet().lettered) {
            QPainter painter(&m_shown);
            painter.translate(m_sheet.view().map(QPointF()));
            paintLettering(painter, now.space(), m_sheet.pixelsPerInch, framedBounds(now.table()), true);
        }
    }
    if (m_record.chapters().size() <= mostGroundsKept) {
        m_kept[turn] = m_shown;
    }
    return m_shown;
}

Scars TurnGrounds::scarsAt(const Situation& now, int turn, std::size_t events) const {
    if (!m_style.showsScars()) {
        return {};
    }
    ScarTrail trail(now);
    for (int earlier = m_record.firstTurn(); earlier < turn; ++earlier) {
        trail.add(m_record.eventsOf(earlier));
    }
    trail.add(std::span(m_record.eventsOf(turn)).first(events));
    return trail.scars(turn);
}

} // namespace sandtable
