#pragma once

#include "editor/design_screen_model.h"
#include "paint/sprites.h"
#include "play/picture_item.h"

#include <variant>

namespace sandtable {

/// A palette's picture of a terrain type in the draft's climate or, given a side, of a unit type in that side's dress.
class Swatch : public sandtable::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::DesignScreenModel* design MEMBER m_design NOTIFY subjectChanged REQUIRED)
    Q_PROPERTY(int type MEMBER m_type NOTIFY subjectChanged)
    Q_PROPERTY(int side MEMBER m_side NOTIFY subjectChanged)

public:
    using PictureItem::PictureItem;

signals:
    void subjectChanged();

protected:
    void componentComplete() override;
    void refresh(double dotsInAPixel) override;

private:
    using Subject = std::variant<std::pair<GroundSheet, QRect>, SpriteOrder>;

    void showTerrain(double dotsInAPixel);
    void showUnit(double dotsInAPixel);
    /// Notes it. Most edits change no swatch.
    bool isNew(const Subject& subject);

    DesignScreenModel* m_design = nullptr;
    int m_type = 0;
    int m_side = -1;
    Subject m_subject;
};

} // namespace sandtable
