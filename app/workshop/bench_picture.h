#pragma once

#include "paint/sprites.h"
#include "play/picture_item.h"
#include "workshop/bench_model.h"

namespace sandtable {

/// A close view of one of the two units on the bench, on its ground.
class BenchPicture : public sandtable::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::BenchModel* bench MEMBER m_bench NOTIFY subjectChanged REQUIRED)
    Q_PROPERTY(int side MEMBER m_side NOTIFY subjectChanged REQUIRED)
    Q_PROPERTY(bool modelled MEMBER m_modelled NOTIFY subjectChanged REQUIRED)

public:
    using PictureItem::PictureItem;

signals:
    void subjectChanged();

protected:
    void componentComplete() override;
    void refresh(double dotsInAPixel) override;

private:
    BenchModel* m_bench = nullptr;
    int m_side = 0;
    bool m_modelled = true;
    /// The tray, the look and width of its ground, and the size. Most changes leave the picture as it is.
    std::tuple<SpriteOrder, std::string, double, QSize> m_subject;
};

} // namespace sandtable
