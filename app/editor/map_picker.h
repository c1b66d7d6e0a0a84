#pragma once

#include "editor/designer.h"
#include "io/map/map_import.h"

#include <QQuickPaintedItem>

namespace sandtable {

/// A map of real ground, and the frame that says which part of it becomes the table.
class MapPicker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the design screen")
    Q_PROPERTY(double yardsPerInch READ yardsPerInch WRITE setYardsPerInch NOTIFY changed)
    Q_PROPERTY(QString caption READ caption NOTIFY changed)

public:
    explicit MapPicker(Designer& designer) : m_designer(designer) {}

    const Map& map() const { return m_map; }
    const MapFrame& frame() const { return m_frame; }
    double yardsPerInch() const { return m_frame.yardsPerInch; }
    void setYardsPerInch(double yards);
    void setCentre(Point lonLat);
    QString caption() const;

    Q_INVOKABLE bool load(const QUrl& file);
    /// Puts the framed ground in place of the terrain, as one undo step, and says what was left out. Empty if it fails.
    Q_INVOKABLE QString accept();

signals:
    void changed();
    /// The map or its scale is new.
    void rescaled();

private:
    Designer& m_designer;
    QString m_file;
    Map m_map;
    MapFrame m_frame;
};

/// The map round the frame, which is dragged over it.
class MapPreview : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::MapPicker* picker MEMBER m_picker NOTIFY pickerChanged REQUIRED)

public:
    explicit MapPreview(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void pickerChanged();

protected:
    void componentComplete() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void recentre();
    /// From the inches of the frame that the view is centred on, to pixels.
    QTransform view() const;
    QRectF framed() const;

    MapPicker* m_picker = nullptr;
    MapFrame m_centredOn;
    QImage m_backdrop;
    QPointF m_grip;
};

} // namespace sandtable
