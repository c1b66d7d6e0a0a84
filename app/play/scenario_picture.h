#pragma once

#include "play/library.h"
#include "play/picture_item.h"

namespace sandtable {

/// One of the library's scenarios as a picture.
class ScenarioPicture : public sandtable::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Library* library MEMBER m_library NOTIFY subjectChanged REQUIRED)
    Q_PROPERTY(int scenario MEMBER m_scenario NOTIFY subjectChanged)
    Q_PROPERTY(bool armies MEMBER m_armies NOTIFY subjectChanged)
    Q_PROPERTY(bool modelled MEMBER m_modelled NOTIFY subjectChanged REQUIRED)

public:
    explicit ScenarioPicture(QQuickItem* parent = nullptr);

signals:
    void subjectChanged();

protected:
    void refresh(double dotsInAPixel) override;

private:
    Recipe recipe(double dotsInAPixel, models::Care care) const;

    Library* m_library = nullptr;
    int m_scenario = 0;
    bool m_armies = true;
    bool m_modelled = true;
    /// It is kept for the battle, which is likely to be played next.
    std::shared_ptr<const Landscape> m_landscape;
};

} // namespace sandtable
