#pragma once

#include "campaigning/theatre.h"
#include "play/picture_item.h"

namespace sandtable {

/// The country that a campaign is fought over.
class TheatreGround : public sandtable::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Theatre* theatre MEMBER m_theatre NOTIFY subjectChanged REQUIRED)

public:
    using PictureItem::PictureItem;

signals:
    void subjectChanged();

protected:
    void componentComplete() override;
    void refresh(double dotsInAPixel) override;

private:
    Theatre* m_theatre = nullptr;
    std::tuple<std::string, Climate, int, int> m_shown;
};

/// The arrows between its battles.
class TheatreRoads : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Theatre* theatre MEMBER m_theatre NOTIFY changed REQUIRED)
    Q_PROPERTY(QSizeF card MEMBER m_card NOTIFY changed REQUIRED)
    /// The battle that something is being dragged from, or -1. With a colour that is an arrow, and otherwise its card.
    Q_PROPERTY(int held MEMBER m_held NOTIFY changed)
    Q_PROPERTY(QColor heldColour MEMBER m_heldColour NOTIFY changed)
    Q_PROPERTY(QPointF pointer MEMBER m_pointer NOTIFY changed)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    void paint(QPainter* painter) override;

signals:
    void changed();

protected:
    void componentComplete() override;

private:
    Theatre* m_theatre = nullptr;
    QSizeF m_card;
    int m_held = -1;
    QColor m_heldColour = Qt::transparent;
    QPointF m_pointer;
};

} // namespace sandtable
