#pragma once

#include "editor/designer.h"

#include <QQuickPaintedItem>

namespace sandtable {

/// A palette's picture of a terrain type or, given a side, of a unit type.
class Swatch : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Designer* designer MEMBER m_designer NOTIFY subjectChanged REQUIRED)
    Q_PROPERTY(int type MEMBER m_type NOTIFY subjectChanged)
    Q_PROPERTY(int side MEMBER m_side NOTIFY subjectChanged)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    void paint(QPainter* painter) override;

signals:
    void subjectChanged();

protected:
    void componentComplete() override;

private:
    Designer* m_designer = nullptr;
    int m_type = 0;
    int m_side = -1;
};

} // namespace sandtable
