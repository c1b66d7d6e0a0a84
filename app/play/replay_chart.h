#pragma once

#include "play/replayer.h"

#include <QQuickPaintedItem>

namespace sandtable {

/// Each side's strength by turn, in the game that is being replayed.
class ReplayChart : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Replayer* replayer MEMBER m_replayer NOTIFY replayerChanged REQUIRED)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    void paint(QPainter* painter) override;

signals:
    void replayerChanged();

protected:
    void componentComplete() override;

private:
    Replayer* m_replayer = nullptr;
};

} // namespace sandtable
