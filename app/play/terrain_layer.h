#pragma once

#include "play/board.h"
#include "play/sheet.h"

#include <QQuickItem>
#include <QThreadPool>

namespace sandtable {

/// The terrain on screen. It is painted once, slid and stretched during a gesture, and painted again when that settles.
class TerrainLayer : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Board* board MEMBER m_board NOTIFY boardChanged REQUIRED)

public:
    explicit TerrainLayer(QQuickItem* parent = nullptr);

signals:
    void boardChanged();

protected:
    void componentComplete() override;
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    /// Paints the view on another thread, since that takes many frames.
    void sharpen();
    void show(Sheet sheet);

    Board* m_board = nullptr;
    /// The whole table, for whatever a gesture uncovers; then the view, sharp.
    std::array<Sheet, 2> m_sheets;
    bool m_repainted = false;
    /// Last, so that it has finished before the rest goes.
    QThreadPool m_painter;
};

} // namespace sandtable
