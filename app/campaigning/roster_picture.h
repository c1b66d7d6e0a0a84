#pragma once

#include "campaigning/theatre.h"
#include "play/picture_item.h"

namespace sandtable {

/// A unit of a campaign's roster, as a tray of figures at full strength.
class RosterPicture : public sandtable::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Theatre* theatre MEMBER m_theatre NOTIFY subjectChanged REQUIRED)
    Q_PROPERTY(int unit MEMBER m_unit NOTIFY subjectChanged REQUIRED)
    Q_PROPERTY(bool modelled MEMBER m_modelled NOTIFY subjectChanged REQUIRED)

public:
    explicit RosterPicture(QQuickItem* parent = nullptr);

signals:
    void subjectChanged();

protected:
    void refresh(double dotsInAPixel) override;

private:
    Theatre* m_theatre = nullptr;
    int m_unit = 0;
    bool m_modelled = true;
};

} // namespace sandtable
