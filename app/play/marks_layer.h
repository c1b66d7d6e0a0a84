#pragma once

#include "play/board.h"
#include "play/painted_layer.h"

namespace sandtable {

/// What is drawn on the table to explain it. One layer lies under the trays and changes seldom; the other lies over
/// them and follows the pointer.
class MarksLayer : public sandtable::PaintedLayer {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Board* board MEMBER m_board NOTIFY boardChanged REQUIRED)
    Q_PROPERTY(bool overTrays MEMBER m_overTrays NOTIFY boardChanged)

public:
    using PaintedLayer::PaintedLayer;

signals:
    void boardChanged();

protected:
    Camera* camera() const override { return m_board->camera(); }
    void paint(QPainter& painter) const override;
    void componentComplete() override;

private:
    Board* m_board = nullptr;
    bool m_overTrays = false;
};

} // namespace sandtable
