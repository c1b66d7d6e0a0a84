#pragma once

#include "play/debriefer.h"

#include <QQuickPaintedItem>

namespace sandtable {

/// Each side's chance of winning, through the game that is being replayed.
class ChanceChartItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(ChanceChart)
    Q_PROPERTY(sandtable::Debriefer* debriefer MEMBER m_debriefer NOTIFY debrieferChanged REQUIRED)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    void paint(QPainter* painter) override;

signals:
    void debrieferChanged();

protected:
    void componentComplete() override;

private:
    Debriefer* m_debriefer = nullptr;
};

} // namespace sandtable
