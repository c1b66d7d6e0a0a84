#include "play/replay_chart.h"

#include "paint/style.h"

namespace sandtable {

void ReplayChart::componentComplete() {
    QQuickPaintedItem::componentComplete();
    connect(m_replayer, &Replayer::changed, this, [this] { update(); });
}

void ReplayChart::paint(QPainter* painter) {
    if (m_replayer->active()) {
        paintChart(*painter, boundingRect(), m_replayer->scenario(), m_replayer->strengths(), style::cream.darker(130),
                   m_replayer->turn());
    }
}

} // namespace sandtable
