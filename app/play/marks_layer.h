#pragma once

#include "play/board.h"
#include "play/sheet.h"

#include <QQuickItem>

namespace sandtable {

/// What is drawn on the table to explain it. One layer lies under the trays and changes seldom; the other lies over
/// them and follows the pointer. Like the terrain, both are slid and stretched until a gesture settles.
class MarksLayer : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Board* board MEMBER m_board NOTIFY boardChanged REQUIRED)
    Q_PROPERTY(bool overTrays MEMBER m_overTrays NOTIFY boardChanged)

public:
    explicit MarksLayer(QQuickItem* parent = nullptr) : QQuickItem(parent) { setFlag(ItemHasContents); }

signals:
    void boardChanged();

protected:
    void componentComplete() override;
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    void paint(QPainter& painter) const;

    Board* m_board = nullptr;
    bool m_overTrays = false;
    Sheet m_sheet;
    bool m_repainted = false;
};

} // namespace sandtable
