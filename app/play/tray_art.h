#pragma once

#include "paint/tray_tags.h"
#include "play/session.h"

#include <QQuickPaintedItem>

namespace sandtable {

/// One unit's tray, or its tag, drawn by the same painter as a picture of the table is.
class TrayArt : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Session* session MEMBER m_session NOTIFY subjectChanged REQUIRED)
    Q_PROPERTY(int unit MEMBER m_unit NOTIFY subjectChanged REQUIRED)
    Q_PROPERTY(bool tag MEMBER m_showsTag NOTIFY subjectChanged)
    Q_PROPERTY(bool spent MEMBER m_spent NOTIFY spentChanged)

public:
    explicit TrayArt(QQuickItem* parent = nullptr) : QQuickPaintedItem(parent) {}

    void paint(QPainter* painter) override;

signals:
    void subjectChanged();
    void spentChanged();

protected:
    void componentComplete() override;

private:
    void readSubject();

    Session* m_session = nullptr;
    int m_unit = 0;
    bool m_showsTag = false;
    bool m_spent = false;
    Look m_look;
    double m_facing = 0;
    Side m_side = Side::Red;
    TrayTag m_tag;
};

} // namespace sandtable
