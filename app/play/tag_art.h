#pragma once

#include "paint/tray_tags.h"
#include "play/play_screen_model.h"

#include <QQuickPaintedItem>

namespace sandtable {

/// One unit's tag, which keeps itself beside the tray. Its parent's origin must be the table's corner.
class TagArt : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::PlayScreenModel* play MEMBER m_play NOTIFY subjectChanged REQUIRED)
    Q_PROPERTY(int unit MEMBER m_unit NOTIFY subjectChanged REQUIRED)
    /// Where the tray is shown, in inches.
    Q_PROPERTY(QPointF at MEMBER m_at NOTIFY atChanged)
    Q_PROPERTY(bool spent MEMBER m_spent NOTIFY spentChanged)

public:
    explicit TagArt(QQuickItem* parent = nullptr) : QQuickPaintedItem(parent) {}

    void paint(QPainter* painter) override;

signals:
    void subjectChanged();
    void atChanged();
    void spentChanged();

protected:
    void componentComplete() override;

private:
    void readUnit();
    void follow();

    PlayScreenModel* m_play = nullptr;
    int m_unit = 0;
    QPointF m_at;
    bool m_spent = false;
    TrayTag m_tag;
};

} // namespace sandtable
