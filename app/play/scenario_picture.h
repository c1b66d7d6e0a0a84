#pragma once

#include "play/library.h"

#include <QQuickPaintedItem>

namespace sandtable {

/// One of the library's scenarios as a picture.
class ScenarioPicture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Library* library MEMBER m_library NOTIFY subjectChanged REQUIRED)
    Q_PROPERTY(int scenario MEMBER m_scenario NOTIFY subjectChanged)
    Q_PROPERTY(bool armies MEMBER m_armies NOTIFY subjectChanged)

public:
    explicit ScenarioPicture(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void subjectChanged();

private:
    Library* m_library = nullptr;
    int m_scenario = 0;
    bool m_armies = true;
};

} // namespace sandtable
