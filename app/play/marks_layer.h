#pragma once

#include "play/board.h"

#include <QQuickPaintedItem>

namespace sandtable {

/// What is drawn on the table to explain it. One layer lies under the trays and changes seldom; the other lies over
/// them and follows the pointer.
class MarksLayer : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Board* board MEMBER m_board NOTIFY boardChanged REQUIRED)
    Q_PROPERTY(bool overTrays MEMBER m_overTrays NOTIFY boardChanged)

public:
    explicit MarksLayer(QQuickItem* parent = nullptr) : QQuickPaintedItem(parent) {}

    void paint(QPainter* painter) override;

signals:
    void boardChanged();

protected:
    void componentComplete() override;

private:
    Board* m_board = nullptr;
    bool m_overTrays = false;
};

} // namespace sandtable
