#pragma once

#include "play/board.h"

#include <QImage>
#include <QQuickItem>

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
    struct Sheet {
        QImage image;
        /// The part of the table that it shows, in inches.
        QRectF inches;
    };

    Sheet paintSheet(const QTransform& view, const QRectF& pixels) const;

    Board* m_board = nullptr;
    /// The whole table, for whatever a gesture uncovers; then the view, sharp.
    std::array<Sheet, 2> m_sheets;
    bool m_repainted = false;
    QTimer m_settling;
};

} // namespace sandtable
