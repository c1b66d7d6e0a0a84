#include "play/chance_chart_item.h"

#include "paint/chance_chart.h"
#include "paint/style.h"

namespace sandtable {

void ChanceChartItem::componentComplete() {
    QQuickPaintedItem::componentComplete();
    for (const auto signal : {&Debriefer::changed, &Debriefer::shownChanged}) {
        connect(m_debriefer, signal, this, [this] { update(); });
    }
}

void ChanceChartItem::paint(QPainter* painter) {
    if (const Replayer& replayer = m_debriefer->replayer(); replayer.active()) {
        paintChances(*painter, boundingRect(), replayer.scenario(), m_debriefer->chances(), m_debriefer->moments(),
                     style::cream.darker(130), replayer.inputsOnShow());
    }
}

} // namespace sandtable
