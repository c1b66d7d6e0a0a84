#pragma once

#include "play/picture_item.h"

namespace sandtable {

/// The picture on a card of the gallery.
class CoverPicture : public sandtable::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    /// As in `CoverOrder`, one of these two.
    Q_PROPERTY(QString file MEMBER m_file NOTIFY subjectChanged)
    Q_PROPERTY(QString scenario MEMBER m_scenario NOTIFY subjectChanged)
    Q_PROPERTY(bool armies MEMBER m_armies NOTIFY subjectChanged)
    Q_PROPERTY(bool modelled MEMBER m_modelled NOTIFY subjectChanged REQUIRED)
    /// Of its upper corners.
    Q_PROPERTY(double radius MEMBER m_radius NOTIFY subjectChanged)

public:
    explicit CoverPicture(QQuickItem* parent = nullptr);

signals:
    void subjectChanged();

protected:
    void refresh(double dotsInAPixel) override;

private:
    QString m_file;
    QString m_scenario;
    bool m_armies = true;
    bool m_modelled = true;
    double m_radius = 0;
};

} // namespace sandtable
